"""What each knight has become known for, and what the crowd calls him for it."""

from collections import Counter, defaultdict
from typing import Literal

from joustpress.games.joust.recorded import events_in
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.prose import Paragraph
from joustpress.output.story.scene import NOBODY
from joustpress.output.story.sentences import amount, number
from joustpress.record.bouts import DEFENDER, STAND_IN, Bout

Repute = Literal["dodger", "crest-hunter", "feller"]

FELLED = ("unhorsed", "knocked_out")
# The rarest first: it is the one that he is known by.
_REPUTES: tuple[Repute, ...] = ("dodger", "crest-hunter", "feller")
# In how many jousts he must have done it to be known for it, and to earn a byname.
_KNOWN_AFTER: dict[Repute, int] = {"dodger": 1, "crest-hunter": 1, "feller": 2}
_NAMED_AFTER = 2
# A byname that many have means nothing.
_BYNAMES_OF_A_KIND = 2


def dodged(bout: Bout, entrant: int) -> bool:
    side = bout.sides.index(entrant)
    return any(ridden.ploys and ridden.ploys[side] == "dodge" for ridden in bout.passes)


def took_crest(bout: Bout, entrant: int) -> bool:
    return any(event.by == entrant for event in events_in(bout, "crest_taken"))


def deeds_in(bout: Bout, entrant: int) -> list[Repute]:
    felled = bout.winner == entrant and bout.outcome in FELLED
    done = dodged(bout, entrant), took_crest(bout, entrant), felled
    return [repute for repute, did in zip(_REPUTES, done, strict=True) if did]


class Reputations:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        # For each knight, in how many jousts he has done each.
        self.deeds: defaultdict[int, Counter[Repute]] = defaultdict(Counter)
        self._named_for: dict[int, Repute] = {}
        self.bynames: dict[int, Paragraph] = {}
        # Those whose byname has been heard in this joust.
        self.hailed: set[int] = set()

    def of(self, entrant: int) -> Repute | None:
        deeds = self.deeds[entrant]
        known = (repute for repute in _REPUTES if deeds[repute] >= _KNOWN_AFTER[repute])
        return self._named_for.get(entrant) or next(known, None)

    def byname_of(self, entrant: int) -> Paragraph:
        """Nothing, if he has none or this joust has had it already."""
        return () if entrant in self.hailed else self.bynames.get(entrant, ())

    def words(self, entrant: int, repute: Repute, more: int = 0) -> dict[str, str | Paragraph]:
        """What phrases may say of that reputation. `more` is for a deed that is not yet entered."""
        count = self.deeds[entrant][repute] + more
        return {
            "byname": self.byname_of(entrant),
            "times": {1: "once", 2: "twice"}.get(count) or f"{number(count)} times",
            "outings": amount(count, "joust"),
        }

    def enter(self, bout: Bout) -> list[int]:
        """Gives those who have just earned a byname."""
        named = []
        self.hailed.clear()
        for entrant in bout.sides if bout.passes or bout.by_hand else ():
            for repute in deeds_in(bout, entrant) if entrant not in (STAND_IN, DEFENDER) else ():
                self.deeds[entrant][repute] += 1
                earned = self.deeds[entrant][repute] >= _NAMED_AFTER and bout.winner == entrant
                taken = list(self._named_for.values()).count(repute)
                if (
                    earned
                    and bout.passes
                    and taken < _BYNAMES_OF_A_KIND
                    and entrant not in self.bynames
                ):
                    self._named_for[entrant] = repute
                    self.bynames[entrant] = self._dealer.clause("byname", NOBODY.plus(repute))
                    named.append(entrant)
        return named
