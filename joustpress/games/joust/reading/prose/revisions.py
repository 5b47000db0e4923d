"""A list and the changes that follow it: "as last round, but swap the last two"."""

import re
from collections.abc import Iterator

from joustpress.frozen import frozen
from joustpress.games.joust.reading.prose.conditions import conditional_rides, plain
from joustpress.games.joust.reading.prose.lexicon import LAST, PASSES
from joustpress.games.joust.reading.prose.passes import (
    BREAKS,
    Rides,
    lists_in,
    single_breaks,
    trimmed,
)
from joustpress.reading.messages.words import Word, signs_of

_OPENERS = BREAKS + "BQVz"
_NO_CHANGE = re.compile("[MRE][:,]?[KY]+|[KY]+[MR][KY]*")


@frozen
class Known:
    """The lists that a message can build on. Each is empty if there is none."""

    # What "the same as last time" stands for.
    earlier: Rides = ()
    # What a change is made to if the message has no list of its own.
    standing: Rides = ()


def readings_of(words: list[Word], known: Known) -> set[Rides]:
    """Every way to read all the words."""
    words = single_breaks(trimmed(words))
    signs = signs_of(words)
    found: set[Rides] = set()
    for end in _joints(signs):
        for rides, repeats in _openings(words[:end], known):
            if end == len(words):
                found.add(rides)
            elif len(rides) >= PASSES:
                found |= _revised(rides, words[end:], known, marked=repeats)
    if not found and len(known.standing) >= PASSES:
        return _revised(known.standing, words, known, marked=False)
    return found


def _joints(signs: str) -> list[int]:
    """Where one statement may end and the next begin."""
    inside = re.finditer(f"(?<=[^{BREAKS}BQV])[{BREAKS}BQVW]|(?<=Y)[PM]", signs)
    return [*(found.start() for found in inside), len(signs)]


def _without(words: list[Word], signs: str) -> list[Word]:
    return single_breaks(trimmed([word for word in words if word.sign not in signs]))


def _openings(words: list[Word], known: Known) -> Iterator[tuple[Rides, bool]]:
    """Each list that the words can be, and whether it is an earlier round's."""
    signs = signs_of(words)
    if old := re.match(f"[{_OPENERS}]*ZP,?P[,&]*P", signs):
        # "Instead of helm, helm, crest".
        words, signs = words[old.end() - 1 :], f"Q{signs[old.end() :]}"
    elif old := re.fullmatch(f"[{_OPENERS}]*(P,P,P)[,(](NP,P,P)", signs):
        # "Helm, helm, swipe, not helm, swipe, swipe".
        new, gone = ([w.value for w in words[slice(*old.span(n))] if w.sign == "P"] for n in (1, 2))
        yield from [(tuple(map(plain, new)), False)] if new != gone else []
    start = len(signs) - len(signs.lstrip(_OPENERS))
    marked = bool(re.search("[QVz]", signs[:start] + signs[-1:]))
    words = trimmed(words[start : len(signs.rstrip("z"))])
    signs = signs_of(words)
    if re.fullmatch(f"[YK](?:[{BREAKS}]?[YK])*", signs):
        yield from [(known.earlier, True)] if known.earlier else []
    elif signs == "WY":
        yield from [(known.earlier[::-1], True)] if len(known.earlier) == PASSES else []
    elif spelt_out := re.fullmatch(f"[YK][{BREAKS}](.*P.*)|(.*P.*?)[{BREAKS}]?Y", signs):
        lists = lists_in(words[slice(*spelt_out.span(spelt_out.lastindex or 0))], known.earlier)
        yield from ((one, False) for one in lists if one == known.earlier or not known.earlier)
    if re.match("K?MY", signs):
        # "Keep the first as last round, and the second becomes shield".
        words = [word for word in words if word.text not in ("becomes", "become", "is now")]
    if not re.fullmatch("[^MSYK]*Y", signs):
        lists = lists_in(words, known.earlier)
        yield from ((one, False) for one in lists if len(one) >= PASSES or not marked)


def _revised(rides: Rides, words: list[Word], known: Known, *, marked: bool) -> set[Rides]:
    """`marked` is true once the words have said that a change is coming."""
    signs = signs_of(words)
    joints = [0, *_joints(signs)]
    reached: dict[int, set[tuple[Rides, bool]]] = {at: set() for at in joints}
    reached[0].add((rides, marked))
    for start, end in ((a, b) for a in reached for b in reached if a < b):
        said = trimmed(words[start:end])
        for before, was_marked in list(reached[start])[:8]:
            now = was_marked or bool(re.search("[BQVZz]|P,?NP|NP,?P", signs_of(said)))
            after = _changed(before, said, known) if now else []
            keeps = _NO_CHANGE.fullmatch(signs_of(_without(said, "B"))) and "P" in signs
            reached[end] |= {(one, now) for one in after} | ({(before, True)} if keeps else set())
    return {one for one, _ in reached[len(signs)]}


def _changed(rides: Rides, words: list[Word], known: Known) -> Iterator[Rides]:
    signs = signs_of(words)
    opening = words[: len(signs) - len(signs.lstrip(_OPENERS))]
    if any(
        w.sign in "QVz" or (w.sign == "B" and w.text not in ("but", "except", "though", "however"))
        for w in (*opening, *[w for w in words[-1:] if w.sign == "z"])
    ):
        # "No, not dodge. Helm, helm, swipe".
        refusal = re.match(r"NP\.", signs[len(opening) :])
        refused = plain(words[len(opening) + 1].value) if refusal else None
        rest = words[len(opening) + (3 if refusal else 0) :]
        whole = lists_in(_without(rest, "z"), known.earlier)
        yield from (one for one in whole if len(one) >= PASSES and refused not in one)
    said = _without(words, "BQzT" if "S" not in signs else "Qz")
    said = _without(said[1:], "") if said and said[0].sign == "B" else said
    verb = next((word.text.split()[-1] for word in said if word.sign == "V"), "")
    exchanges = "W" in signs or verb.startswith(("swap", "switch", "flip"))
    bare = _without(said, "VW")
    if "W" in signs and not bare and len(rides) == PASSES:
        yield rides[::-1]
    elif exchanges and (pair := _pair(rides, bare)):
        order = {pair[0]: pair[1], pair[1]: pair[0]}
        yield tuple(rides[order.get(n, n) - 1] for n in range(1, len(rides) + 1))
    elif "W" not in signs:
        yield from _replaced(rides, bare, verb, explicit=bool(verb) or "z" in signs)


def _named(word: Word, rides: Rides) -> list[int]:
    return [max(len(rides), PASSES) if n == LAST else n for n in word.value.passes]


def _places(word: Word, rides: Rides) -> list[int]:
    return [number for number, ride in enumerate(rides, 1) if ride == plain(word.value)]


def _pair(rides: Rides, words: list[Word]) -> list[int] | None:
    """The two passes that are to change places."""
    if not re.fullmatch("M|M&?M|P&P", signs_of(words)):
        return None
    said = [word for word in words if word.sign != "&"]
    each = [_named(word, rides) if word.sign == "M" else _places(word, rides) for word in said]
    pair = [number for numbers in each for number in numbers]
    return (
        pair if len(set(pair)) == len(pair) == 2 and all(each) and max(pair) <= len(rides) else None
    )


def _replaced(rides: Rides, words: list[Word], verb: str, *, explicit: bool) -> Iterator[Rides]:
    old, words = _old_ploy(rides, words, verb)
    labels = [word for word in words if word.sign == "M"]
    if len({tuple(_named(word, rides)) for word in labels}) > 1 or not (labels or old):
        return
    passes = _named(labels[0], rides) if labels else _places(old, rides) if old else []
    if old and not _is_there(old, passes, labels, rides):
        return
    new = _without(words, "M")
    if not passes or min(passes) < 1 or max(passes) > len(rides) + 1:
        return
    if signs_of(new) == "P":
        # "But shield first" may move the shield that is there, or add another.
        moves = labels and not (old or explicit) and len(_places(new[0], rides)) == 1
        if moves and (new[0].lead.endswith("the") or not (labels[0].value.firm or labels[0].lead)):
            return
        options = {(plain(new[0].value),) * len(passes)}
    elif "P" in signs_of(new) and len(passes) == 1 and 1 < passes[0] <= len(rides):
        options = {(one,) for one in conditional_rides(new, rides[passes[0] - 1], labelled=True)}
    else:
        return
    for option in options:
        given = dict(enumerate(rides, 1)) | dict(zip(passes, option, strict=True))
        yield tuple(given[number] for number in sorted(given))


def _old_ploy(rides: Rides, words: list[Word], verb: str) -> tuple[Word | None, list[Word]]:
    """The ploy that is to go, if one is named, and the other words."""
    signs = signs_of(words)
    if named := re.search("[ZN]P", signs):
        return words[named.end() - 1], words[: named.start()] + words[named.end() :]
    two = re.match("[M:,]*(P)[M(,&]*(P)", signs)
    if not (verb and two):
        return None, words
    old, new = words[two.start(1)], words[two.start(2)]
    turns = bool(re.search(r"\b(?:to|into|for|with|by)\b", new.lead)) and not re.search(
        r"\bto\b", old.lead
    )
    if verb in ("be", "become", "becomes", "now", "drop", "make") and "," not in signs:
        turns = turns or verb == "drop" or new.lead in ("", "a", "an", "another")
    # "Swap the helm with the shield" may mean either, if there is a shield.
    either = (
        verb.startswith(("swap", "switch"))
        and _places(new, rides)
        and re.search("with|the$", new.lead)
    )
    if not turns or either:
        return None, []
    return old, words[: two.start(1)] + words[two.end(1) :]


def _is_there(old: Word, passes: list[int], labels: list[Word], rides: Rides) -> bool:
    places = _places(old, rides)
    if not labels:
        return len(places) == 1
    # "The second helm" may be the one in the second pass, or the second of two.
    nth = places[passes[0] - 1 :][:1] if not labels[0].value.firm and not old.lead else []
    return set(passes) <= set(places) and nth in ([], passes)
