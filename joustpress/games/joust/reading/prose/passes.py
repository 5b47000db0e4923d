"""Sifted words as a list: which of them belong together, and to which passes."""

import re
from collections.abc import Iterator
from dataclasses import replace

from joustpress.frozen import frozen
from joustpress.games.joust.reading.prose.conditions import Ride, conditional_rides, plain
from joustpress.games.joust.reading.prose.lexicon import LAST, PASSES
from joustpress.reading.messages.words import Word, signs_of

# A ride for each pass, from the first.
Rides = tuple[Ride, ...]

BREAKS = ",.:&(_"
_LONGEST_ITEM = 24
_MOST_PASSES = 12
_PLAIN = re.compile("(?:[MR]+[,.:(]*)?(?:X:?)?(?:PY?|[YKC])(?:[:(]?X)?(?:[:(]?[MR]+)?Y?|KMY")
_ALL = tuple(range(1, PASSES + 1))


@frozen
class _SoFar:
    given: tuple[tuple[int, Ride], ...] = ()
    # The last pass that was given.
    cursor: int = 0
    # What "the rest" are to be.
    rest: Ride | None = None
    # The signs that must come before the next item if it names no pass.
    needs: str = ""

    def ride(self, number: int) -> Ride | None:
        return dict(self.given).get(number)


def lists_in(words: list[Word], earlier: Rides) -> set[Rides]:
    """Every way to read all the words as a list. `earlier` is what "as last round" stands for."""
    words, signs = trimmed(words), signs_of(trimmed(words))
    reached: list[set[_SoFar]] = [{_SoFar()}, *(set() for _ in words)]
    for at in range(len(words)):
        start = at + len(signs[at:]) - len(signs[at:].lstrip(BREAKS + "T"))
        for end in range(start + 1, min(start + _LONGEST_ITEM, len(words)) + 1):
            for so_far in reached[at] if signs[end - 1] not in BREAKS + "T" else ():
                reached[end].update(_Item(words, at, start, end, so_far).added(earlier))
    finished = (_finished(so_far) for so_far in reached[-1] if so_far.given)
    return {rides for rides in finished if rides}


def trimmed(words: list[Word]) -> list[Word]:
    signs = signs_of(words)
    return words[len(signs) - len(signs.lstrip(BREAKS)) : len(signs.rstrip(BREAKS))]


def _finished(so_far: _SoFar) -> Rides | None:
    given = dict(so_far.given)
    if so_far.rest:
        left = [number for number in _ALL if number not in given] or [max(given) + 1]
        given |= dict.fromkeys(left, so_far.rest)
    numbers = range(1, len(given) + 1)
    return tuple(given[n] for n in numbers) if all(n in given for n in numbers) else None


class _Item:
    """Some words, tried as the next item of a list."""

    def __init__(self, words: list[Word], at: int, start: int, end: int, so_far: _SoFar) -> None:
        self._all = words
        self._before = signs_of(words[at:start])
        self._words = words[start:end]
        self._so_far = so_far
        if "e" in signs_of(self._words):
            self._words = trimmed([word for word in self._words if word.sign != "e"])
        self._if_needed = len(self._words) < end - start
        self._signs = signs_of(self._words)
        self._joined_on = bool(at) and not self._before
        self._after_that = end == len(words) and any(
            word.text.endswith("after that") for word in words[at:start]
        )
        self._after_else = bool(at) and words[at - 1].sign == "E"

    def added(self, earlier: Rides) -> Iterator[_SoFar]:
        signs, so_far = self._signs, self._so_far
        if re.fullmatch("M[,.:(]*P(?:[,&]P){1,2}|P(?:[,&]P){0,1}&PM", signs):
            yield from self._one_each()
        # "Crest in the second, otherwise helm".
        is_rest = signs in ("EP", "PE") and "S" not in signs_of(self._all) and so_far.cursor > 1
        is_rest = is_rest and len(so_far.given) < PASSES and self._words[-1].text[:3] != "if "
        # "Helm, every pass".
        is_whole = signs == "P,M" and len(self._all) == 3 and self._words[2].value.passes == _ALL
        is_plain = is_rest or is_whole or bool(_PLAIN.fullmatch(signs))
        # "For the next two, dodge if ahead".
        cases = signs[1:] if signs[:1] == "X" and self._words[0].text[:4] == "next" else signs
        if not (is_plain or (re.search("[SU]", cases) and not re.search("[XKC]", cases))):
            return
        is_rest |= self._after_that and not is_plain and so_far.cursor == 1 and "M" not in signs
        is_rest |= "R" in signs
        passes = self._passes(is_rest)
        if passes is None or not self._fits(passes, is_rest):
            return
        if is_plain:
            rides = [self._plain(number, earlier) for number in passes or (0,)]
            options = [] if None in rides else [[ride for ride in rides if ride]]
        else:
            # Nobody is ahead or behind in the first pass, so such words are about something else.
            found = () if passes == (1,) else self._conditional()
            options = [[ride] * (len(passes) or 1) for ride in found]
        for option in options:
            if is_rest:
                yield replace(so_far, rest=option[0], needs="M")
                continue
            given = (*so_far.given, *zip(passes, option, strict=True))
            several = len(passes) > 1 and signs[0] == "M"
            needs = "M" if passes == _ALL and "M" in signs else "T" if several else ""
            yield _SoFar(given, max(passes), so_far.rest, needs)

    def _one_each(self) -> Iterator[_SoFar]:
        """As in "helm and swipe for the first two passes"."""
        rides = [plain(word.value) for word in self._words if word.sign == "P"]
        passes, so_far = self._passes(is_rest=False) or (), self._so_far
        if len(passes) == len(rides) and not self._joined_on and not any(map(so_far.ride, passes)):
            given = (*so_far.given, *zip(passes, rides, strict=True))
            yield _SoFar(given, max(passes), so_far.rest)

    def _passes(self, is_rest: bool) -> tuple[int, ...] | None:
        cursor = self._so_far.cursor
        last = max(PASSES, cursor + 1) if cursor >= PASSES and self._is_in_order() else PASSES
        labels = {
            tuple(last if n == LAST else n for n in word.value.passes)
            for word in self._words
            if word.sign == "M"
        }
        counts = [word.value for word in self._words if word.sign == "X"]
        if len(labels) > 1 or len(counts) > 1 or (is_rest and (labels or self._so_far.rest)):
            return None
        if is_rest:
            return ()
        named = labels.pop() if labels else None
        if not counts or (named and len(named) == counts[0]):
            return named or (cursor + 1,)
        if named and len(named) > 1:
            return None
        first = (
            cursor + 1 if not named else named[0] + 1 - counts[0] if named[0] == last else named[0]
        )
        return tuple(range(first, first + counts[0]))

    def _is_in_order(self) -> bool:
        return [number for number, _ in self._so_far.given] == list(
            range(1, self._so_far.cursor + 1)
        )

    def _fits(self, passes: tuple[int, ...], is_rest: bool) -> bool:
        signs, before, so_far = self._signs, self._before, self._so_far
        first, loose = self._words[0], any(word.loose for word in self._words)
        if any(so_far.ride(n) or not 0 < n <= _MOST_PASSES for n in passes):
            return False
        if self._if_needed and min(passes or (so_far.cursor + 1,)) <= PASSES:
            return False
        if self._joined_on and not self._may_join_on(first):
            return False
        if self._joined_on and self._after_else and first.sign != "M":
            # In "else helm", the helm is that case's, and does not start a pass.
            return False
        if "X" in signs and not self._count_faces_its_ploy():
            return False
        if is_rest or "M" in signs:
            # In "helm and shield for the last two", the label may be for both.
            shared = (is_rest or len(passes) > 1) and signs[0] != "M" and before == "&"
            return not (shared and so_far.cursor and self._last_was_bare())
        if "_" in before or not self._is_in_order() or so_far.needs not in ("", *before):
            return False
        if not so_far.given:
            return "T" not in before
        if loose and "." in before and "T" not in before and "X" not in signs:
            return False
        return max(passes) <= PASSES or (not loose and "X" not in signs and self._runs_on())

    def _may_join_on(self, first: Word) -> bool:
        """With no mark between, "swipe at his helm" is not two ploys."""
        if first.sign == "P":
            return bool(
                re.fullmatch(
                    r"(?:again ?)?(?:(?:aim|go)(?: for| at)?(?: the)?|a|another)?", first.lead
                )
            )
        return first.sign in "MXS"

    def _count_faces_its_ploy(self) -> bool:
        count = next(word for word in self._words if word.sign == "X")
        if self._signs.index("X") == len(self._signs.partition("P")[0].rstrip(":")) - 1:
            return not (self._joined_on and re.match("x |twice|thrice|once", count.text))
        return not re.fullmatch(r"double|triple|treble|one|[2-4]|two|three|both", count.text)

    def _last_was_bare(self) -> bool:
        at = next(n for n, word in enumerate(self._all) if word is self._words[0])
        return bool(re.search("(?:^|[,.&T])(?<!M[,.])P&$", signs_of(self._all[:at])))

    def _runs_on(self) -> bool:
        """Whether a fourth ploy goes on with the list, and is not the start of another."""
        if "T" in self._before or self._if_needed:
            return True
        marks = {word.text for word in self._all if word.sign in BREAKS and word.sign != "&"}
        signs = signs_of(self._all)
        one_kind = len(marks) + ("PP" in signs) <= 1
        # Six may be two lists of three.
        return (
            signs.count("P") < 2 * PASSES
            and one_kind
            and not re.search("[_MXS]", signs)
            and signs.count("&") <= 1
        )

    def _plain(self, number: int, earlier: Rides) -> Ride | None:
        ride = min((w for w in self._words if w.sign in "PYKC"), key=lambda w: "PYKC".index(w.sign))
        then = earlier[number - 1] if 0 < number <= len(earlier) else None
        previous = self._so_far.ride(self._so_far.cursor)
        if ride.sign == "P":
            agrees = "Y" not in self._signs or not earlier or plain(ride.value) in (then, previous)
            return plain(ride.value) if agrees else None
        if ride.sign == "C":
            return self._so_far.ride(ride.value)
        if ride.sign == "Y":
            return then if "M" in self._signs else None
        # A bare "same" is the pass before, unless the message looks back to a round as well.
        keeps = ride.text.startswith(("keep", "leave", "stay", "unchanged", "no change", "as "))
        return None if keeps or not number or "Y" in signs_of(self._all) else previous

    def _conditional(self) -> set[Ride]:
        words = [word for word in self._words if word.sign not in "MRXYz"]
        # "If I am behind, make it crest".
        words = [word for word in words if word.text not in ("make it", "make that")]
        labelled = "M" in self._signs or "R" in self._signs or "T" in self._before
        return conditional_rides(single_breaks(trimmed(words)), None, labelled=labelled)


def single_breaks(words: list[Word]) -> list[Word]:
    """Of marks that stand together, the one that parts most."""
    kept: list[Word] = []
    for word in words:
        if kept and word.sign in BREAKS and kept[-1].sign in BREAKS:
            kept[-1] = min(kept[-1], word, key=lambda mark: "_(.,:&".index(mark.sign))
        else:
            kept.append(word)
    return kept
