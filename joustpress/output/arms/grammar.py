"""Reads one coat's words: the field, and then each thing that lies on it."""

from joustpress.output.arms.coat import COUNTERCHANGED, CoatField
from joustpress.output.arms.shapes import STRIPED
from joustpress.output.arms.things import Thing
from joustpress.output.arms.tinctures import PATTERNS
from joustpress.output.arms.words import BlazonWord

_END = BlazonWord("end", "", "")
_NOUNS = ("charge", "ordinary")


def _field_first(words: list[BlazonWord]) -> list[BlazonWord]:
    """Turns "a gold lion on a blue field" and "a blue shield with ..." into the heralds' order."""
    words = [word for word in words if word.kind not in ("field", "party")]
    kinds = [word.kind for word in words]

    def bare(at: int) -> bool:
        return at >= len(kinds) or kinds[at] not in _NOUNS

    if kinds[:4] == ["tincture", "and", "tincture", "division"]:
        return [words[3], *words[:3], *words[4:]]
    for ending in (["on", "tincture"], ["on", "count", "tincture"]):
        if kinds[-len(ending) :] == ending:
            return [words[-1], *words[: -len(ending)]]
    for opening in (["on", "count", "tincture"], ["on", "tincture"], ["count", "tincture"]):
        if kinds[: len(opening)] == opening and bare(len(opening)):
            return words[len(opening) - 1 :]
    for at in range(len(words)) if kinds[:1] not in (["tincture"], ["division"]) else ():
        for middle in (["on", "count", "tincture"], ["on", "tincture"]):
            if kinds[at : (end := at + len(middle))] == middle and bare(end):
                return [words[end - 1], *words[:at], *words[end:]]
    return words


class BlazonReader:
    """Passes over what it cannot read, and adds a sentence on it to `faults`."""

    def __init__(self, words: list[BlazonWord], faults: list[str]) -> None:
        self._words = _field_first(words)
        self._faults = faults
        self._at = 0
        self._named: list[str] = []
        self._last_count = 1

    def _peek(self, ahead: int = 0) -> BlazonWord:
        at = self._at + ahead
        return self._words[at] if at < len(self._words) else _END

    def _take(self, kind: str) -> str:
        """The meaning of the next word if it is of that kind, or else ""."""
        word = self._peek()
        if word.kind != kind:
            return ""
        self._at += 1
        return word.meaning

    def _take_all(self, *kinds: str) -> list[BlazonWord]:
        start = self._at
        while self._peek().kind in kinds:
            self._at += 1
        return self._words[start : self._at]

    def _leave_out(self, words: list[BlazonWord]) -> None:
        if words:
            self._faults.append(f'We cannot draw "{" ".join(w.text for w in words)[:80]}".')

    def _tincture(self) -> str:
        word = self._peek()
        if self._take("same"):
            if -len(self._named) <= int(word.meaning) < len(self._named):
                return self._named[int(word.meaning)]
            self._faults.append(f'"{word.text}" points to a tincture that has not been named.')
            return ""
        tincture = self._take("tincture")
        if tincture not in ("", "proper", COUNTERCHANGED, *self._named):
            self._named.append(tincture)
        return tincture

    def _plain_tincture(self) -> str:
        return "" if self._peek().meaning in ("proper", COUNTERCHANGED) else self._tincture()

    def field(self) -> CoatField | None:
        self._leave_out(self._take_all("unknown"))
        is_fur = self._peek().meaning == "vairy"
        if self._peek().kind == "division" and not is_fur:
            return self._divided()
        tincture = self._pattern() if is_fur else self._plain_tincture()
        return CoatField((tincture,)) if tincture else None

    def _divided(self) -> CoatField | None:
        division, line, pieces = self._take("division"), self._take("line"), 6
        if self._peek(1).kind == "count" and self._take("of"):
            number, wanted = self._peek().text, self._count()
            if wanted >= 3 and (division in STRIPED or (division, wanted) == ("gyronny", 8)):
                pieces = wanted
            else:
                self._faults.append(f'We cannot draw "{division} of {number}".')
        line = line or self._take("line")
        self._leave_out(self._take_all("unknown", "turn", "line", "division", "of"))
        division = "chequy" if division == "compony" else division
        if line and division in ("chequy", "lozengy"):
            self._faults.append(f'We cannot draw "{division}" with lines that are "{line}".')
            line = ""
        if not (first := self._plain_tincture()):
            return None
        self._take("and")
        if not (second := self._plain_tincture()):
            self._faults.append(f'"{division}" needs a second tincture.')
            return CoatField((first,))
        return CoatField((first, second), division, line, pieces)

    def things(self) -> list[Thing]:
        things = []
        while self._peek() is not _END:
            if thing := self._thing():
                things.append(thing)
        # A tincture serves everything before it that has none.
        later = ""
        for thing in reversed(things):
            later = thing.tincture = thing.tincture or later
        return things

    def _count(self) -> int:
        count = self._take("count")
        return self._last_count if count == "as many" else int(count or 0)

    def _thing(self) -> Thing | None:
        start = self._at
        joined = bool(self._take_all("and"))
        covers = bool(self._take("covering"))
        place = "over all" if covers else self._take("place") or self._take("semy")
        if place == "semy":
            self._take("of")
        link = self._take("on") or self._take("bearing") or self._take("between")
        held = self._take("holding")
        place = place or self._take("place")
        count, tincture, line = self._count(), self._tincture(), self._take("line")
        before = self._take_all("posture", "unknown", "place") if count else []
        before += self._take_all("posture", "unknown")
        unknown = [word for word in before if word.kind == "unknown"]
        noun = self._peek()
        if noun.kind in _NOUNS:
            self._at += 1
            self._leave_out(unknown)
        elif unknown:
            noun = unknown[0]
        else:
            self._at = max(self._at, start + 1)
            self._leave_out(self._words[start : self._at])
            return None
        thing = Thing(noun, link, count or 1, tincture, place, line, joined, covers)
        thing.postures = [word for word in before if word.kind == "posture"]
        thing.place = place or next((w.meaning for w in before if w.kind == "place"), "")
        if not count and place != "semy" and thing.is_plural():
            thing.count = {"in orle": 8, "in saltire": 2}.get(thing.place, 3)
            if thing.count == 3:
                self._faults.append(f'"{noun.text}" needs a number before it, so we draw three.')
        while self._detail(thing):
            pass
        if held or noun.kind == "unknown":
            self._leave_out([w for w in self._words[start : self._at] if w.kind != "and"])
            thing.noun = noun._replace(kind="unknown")
        self._last_count = thing.count if thing.count > 1 else self._last_count
        return thing

    def _detail(self, thing: Thing) -> bool:
        """Reads one more word about that thing, if the next is one."""
        kind, is_charge = self._peek().kind, thing.noun.kind != "ordinary"
        if kind in ("tincture", "same") and not thing.tincture:
            thing.tincture = self._tincture()
        elif kind == "division" and not thing.tincture:
            thing.tincture = self._pattern()
        elif kind == "line" and not thing.line:
            thing.line = self._take("line")
        elif kind == "edging":
            edging = self._take("edging")
            thing.edging = edging, self._plain_tincture() if thing.tincture else ""
        elif kind == "posture":
            thing.postures += self._take_all("posture")
        elif kind == "turn":
            # An arrow is drawn with its point down already.
            as_drawn = thing.noun.meaning == "arrow" and "point" in self._peek().text.lower()
            thing.turns += [self._take("turn")] * (not as_drawn)
        elif self._peek().meaning == "fretty" and not thing.tincture:
            self._leave_out(self._take_all("ordinary"))
        elif kind == "armed" and is_charge:
            self._trimming(thing)
        elif kind == "unknown" or (kind == "of" and self._peek(1).kind == "unknown"):
            self._unknown_detail(thing)
        elif kind == "place" and is_charge and not thing.place and not self._opens_next(thing):
            thing.place = self._take("place")
        elif kind == "and" and self._peek(1).kind in (
            "armed",
            "unknown",
            "posture",
            "edging",
            "turn",
        ):
            self._at += 1
        else:
            return kind == "count" and is_charge and self._rows(thing)
        return True

    def _pattern(self) -> str:
        word, divided = self._peek(), self._divided()
        if divided is None:
            return ""
        if divided.division in PATTERNS and not divided.line:
            name = "compony" if word.meaning == "compony" else divided.division
            return "-".join([name.replace(" ", "_"), *divided.tinctures])
        self._faults.append(f'We cannot draw anything but the field "{word.text}".')
        return divided.tinctures[0]

    def _trimming(self, thing: Thing) -> None:
        start = self._at
        while self._take("armed"):
            self._take("and")
        self._leave_out(self._take_all("unknown"))
        if self._peek().meaning == "proper":
            self._take("tincture")
        elif tincture := self._plain_tincture():
            thing.armed = tincture
        else:
            self._leave_out(self._words[start : self._at])

    def _unknown_detail(self, thing: Thing) -> None:
        """A tincture after it is its own, as in "crowned or", if the thing has one already."""
        words = self._take_all("unknown", "of")
        if self._peek().kind == "count" and self._peek(1).kind == "unknown" and len(words) > 1:
            words += self._take_all("count", "unknown")
        if thing.tincture and self._peek().kind in ("tincture", "same"):
            words.append(self._peek())
            self._tincture()
        if thing.noun.kind != "unknown":
            self._leave_out(words)

    def _rows(self, thing: Thing) -> bool:
        """Reads "two and one" after three of something."""
        rows: list[int] = []
        ahead = 0
        while sum(rows) < thing.count:
            ahead += self._peek(ahead).kind == "and"
            if self._peek(ahead).kind != "count" or not self._peek(ahead).meaning.isdigit():
                return False
            rows.append(int(self._peek(ahead).meaning))
            ahead += 1
        if len(rows) < 2 or sum(rows) != thing.count or self._peek(ahead).kind in _NOUNS:
            return False
        thing.rows, self._at = tuple(rows), self._at + ahead
        return True

    def _opens_next(self, thing: Thing) -> bool:
        """Is the next word "in chief" as in "a lion or, in chief three stars"?"""
        place, then = self._peek().meaning, self._peek(1)
        if then.kind == "on" and place == "over all":
            return True
        if then.kind != "count":
            return place == "in orle" and then.kind == "charge"
        before_ordinary = self._peek(2).kind == "ordinary" and place != "over all"
        return not before_ordinary and bool(thing.tincture or place != "in pale")
