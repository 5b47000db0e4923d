"""Reads a blazon: the field, and then each thing that lies on it."""

from joustpress.output.arms.assembly import Thing, assemble
from joustpress.output.arms.coat import COUNTERCHANGED, BlazonError, Coat, CoatField
from joustpress.output.arms.painter import picture_of
from joustpress.output.arms.shapes import STRIPED
from joustpress.output.arms.words import ROUNDELS, BlazonWord, words_of

_END = BlazonWord("end", "", "")
_MOST_WORDS = 60


def blazon_fault(blazon: str) -> str | None:
    """Why we cannot draw it, in a sentence that names the word; None if we can."""
    try:
        picture_of(read_blazon(blazon))
    except BlazonError as fault:
        return str(fault)
    return None


def read_blazon(blazon: str) -> Coat:
    words = words_of(blazon)
    if len(words) > _MOST_WORDS:
        raise BlazonError(f"We cannot draw a blazon of more than {_MOST_WORDS} words.")
    reader = _BlazonReader(_field_first(words))
    return assemble(reader.field(), reader.things())


def _field_first(words: list[BlazonWord]) -> list[BlazonWord]:
    """Turns "a gold lion on a blue field" and "a blue shield with ..." into the heralds' order."""
    words = [word for word in words if word.kind not in ("field", "party")]
    for ending in (["on", "tincture"], ["on", "count", "tincture"]):
        if [word.kind for word in words[-len(ending) :]] == ending:
            return [words[-1], *words[: -len(ending)]]
    for opening in (["on", "count", "tincture"], ["on", "tincture"], ["count", "tincture"]):
        size = len(opening)
        bare = all(word.kind not in ("charge", "ordinary") for word in words[size : size + 1])
        if bare and [word.kind for word in words[:size]] == opening:
            return words[size - 1 :]
    return words


class _BlazonReader:
    def __init__(self, words: list[BlazonWord]) -> None:
        self._words = words
        self._at = 0
        self._named: list[str] = []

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

    def _stuck(self, wanted: str) -> BlazonError:
        if self._peek() is not _END:
            return BlazonError(f'We cannot draw "{self._peek().text}" where {wanted} should be.')
        after = f' after "{self._words[-1].text}"' if self._words else ""
        return BlazonError(f"The blazon needs {wanted}{after}.")

    def _tincture(self) -> str:
        word = self._peek()
        if self._take("same"):
            if not -len(self._named) <= int(word.meaning) < len(self._named):
                raise BlazonError(f'"{word.text}" points to a tincture that has not been named.')
            return self._named[int(word.meaning)]
        tincture = self._take("tincture")
        if tincture not in ("", "proper", COUNTERCHANGED, *self._named):
            self._named.append(tincture)
        return tincture

    def _plain_tincture(self, wanted: str) -> str:
        if self._peek().meaning in ("proper", COUNTERCHANGED) or not (found := self._tincture()):
            raise self._stuck(wanted)
        return found

    def field(self) -> CoatField:
        division = self._take("division")
        if not division:
            return CoatField((self._plain_tincture("the field's tincture"),))
        line, pieces = self._take("line"), 6
        if self._take("of"):
            number = self._peek()
            if not self._take("count"):
                raise self._stuck("a number")
            pieces = int(number.meaning)
            if pieces < 3 or not (division in STRIPED or (division, pieces) == ("gyronny", 8)):
                raise BlazonError(f'We cannot draw "{division} of {number.text}".')
        line = line or self._take("line")
        first = self._plain_tincture("the field's first tincture")
        self._take("and")
        second = self._plain_tincture("the field's second tincture")
        return CoatField((first, second), division, line, pieces)

    def things(self) -> list[Thing]:
        things = []
        while self._peek() is not _END:
            things.append(self._thing())
        # A tincture serves everything before it that has none.
        later = ""
        for thing in reversed(things):
            later = thing.tincture or later
            thing.tincture = ROUNDELS.get(thing.noun.meaning, later)
            if not thing.tincture:
                raise BlazonError(f'"{thing.noun.text}" needs a tincture after it, such as gules.')
        return things

    def _thing(self) -> Thing:
        self._take("and")
        place = self._take("place") or self._take("semy")
        if place == "semy":
            self._take("of")
        link = self._take("on") or self._take("bearing") or self._take("between")
        count, tincture, line = self._take("count"), self._tincture(), self._take("line")
        postures = self._postures()
        noun = self._peek()
        if not (self._take("charge") or self._take("ordinary")):
            raise self._stuck("a charge or an ordinary")
        plural = noun.text.lower().endswith("s") and not noun.meaning.endswith("s")
        if plural and not count and place != "semy":
            raise BlazonError(f'"{noun.text}" needs a number before it, such as three.')
        thing = Thing(noun, link, int(count or 1), tincture, place, line, postures=postures)
        while self._detail(thing):
            pass
        return thing

    def _postures(self) -> list[BlazonWord]:
        start = self._at
        while self._take("posture"):
            pass
        return self._words[start : self._at]

    def _detail(self, thing: Thing) -> bool:
        """Reads one more word about that thing, if the next is one."""
        kind, is_charge = self._peek().kind, thing.noun.kind == "charge"
        if kind in ("tincture", "same") and not thing.tincture:
            thing.tincture = self._tincture()
        elif kind == "line" and not thing.line:
            thing.line = self._take("line")
        elif kind == "posture":
            thing.postures += self._postures()
        elif kind == "turn":
            thing.turns.append(self._take("turn"))
        elif kind == "armed" and is_charge:
            while self._take("armed"):
                self._take("and")
            if self._peek().meaning == "proper":
                self._take("tincture")
            else:
                thing.armed = self._plain_tincture("a tincture")
        elif kind == "place" and is_charge and not thing.place and not self._opens_next(thing):
            thing.place = self._take("place")
        else:
            return False
        return True

    def _opens_next(self, thing: Thing) -> bool:
        """Is the next word "in chief" as in "a lion or, in chief three stars"?"""
        if self._peek(1).kind != "count":
            return False
        before_ordinary = self._peek(2).kind == "ordinary" and self._peek().meaning != "over all"
        return not before_ordinary and bool(thing.tincture or self._peek().meaning != "in pale")
