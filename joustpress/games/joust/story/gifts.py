"""Finds where one of the event's own Virtues, origins or favours changed what a blow did."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from joustpress.games.joust.recorded import brought_to, gift_of
from joustpress.games.joust.rules import needs
from joustpress.games.joust.rules.effects import Favour, RollKind
from joustpress.games.joust.rules.events import Cause
from joustpress.games.joust.rules.game import mount
from joustpress.games.joust.rules.knight import Knight, arm
from joustpress.games.joust.rules.passes import Riders
from joustpress.games.joust.rules.ploys import PLOYS, SPEED
from joustpress.games.joust.rules.settings import JoustRules, Profile, RerollPolicy
from joustpress.games.joust.rules.stance import Stance, square_up
from joustpress.games.joust.story.strikes import StrikeEvents
from joustpress.record.bouts import Bout

_ROLLS: tuple[RollKind, ...] = ("seat", "save", "wound", "hit")


class Difference(NamedTuple):
    """Without `cause`, a gift that `owner` has, this would have gone otherwise for `knight`."""

    # A kind of roll, or "wounds" for whether a wound was his last.
    kind: str
    knight: int
    well: bool
    owner: int
    cause: Cause


class Gifts:
    """Follows one joust. The rules are asked what each roll would have needed without a gift."""

    def __init__(self, rules: JoustRules, bout: Bout, profiles: list[Profile]) -> None:
        self._rules, self._bout = rules, bout
        brought = brought_to(bout)
        a, b = (
            arm(rules, profile, RerollPolicy(), brought[one].favour if brought else "")
            for one, profile in zip(bout.sides, profiles, strict=True)
        )
        self._knights = a, b
        self._told: set[Difference] = set()
        self._own = [
            (side, cause)
            for side, knight in enumerate(self._knights)
            for cause in dict.fromkeys(cause for _, cause in knight.gifts)
            if _is_own(rules, Cause.read(cause))
        ]

    def in_pass(self, number: int, strikes: list[StrikeEvents]) -> Iterator[Difference]:
        """The last thing that a gift decided in each strike, unless the joust has had its like."""
        if self._own and self._bout.before and self._bout.passes[number - 1].ploys:
            for strike in strikes:
                found = [*self._in_wounds(number, strike), *self._in_rolls(number, strike)]
                if found and found[0] not in self._told:
                    self._told.add(found[0])
                    yield found[0]

    def _riders(self, ridden: int) -> Riders:
        tallies = self._bout.passes[ridden - 1].tallies if ridden else {}
        lances, wounds = tallies.get("lances", (0, 0)), tallies.get("wounds", (0, 0))
        a, b = (
            rider._replace(wounds_left=rider.wounds_left - wounds[side], lances=lances[side])
            for side, rider in enumerate(map(mount, self._knights, self._bout.before or ()))
        )
        return a, b

    def _in_rolls(self, number: int, strike: StrikeEvents) -> Iterator[Difference]:
        sides, riders = self._bout.sides, self._riders(number - 1)
        first, second = (PLOYS[SPEED[ploy] - 1] for ploy in self._bout.passes[number - 1].ploys)  # type: ignore[index]
        by = sides.index(strike.by)
        # A hit that came to nothing is not worth explaining.
        for kind in ("wound",) if strike.result in ("glance", "crest-held") else _ROLLS:
            for roll in strike.rolls(kind)[-1:]:
                for side, cause in self._own:
                    a, b = self._knights
                    knights = (a, _without(b, cause)) if side else (_without(a, cause), b)
                    stances = square_up(self._rules, knights, riders, number, (first, second))
                    passes = self._passes(kind, roll.value, stances[by], stances[1 - by])
                    if passes != roll.passed and roll.by is not None:
                        yield Difference(kind, roll.by, roll.passed, sides[side], Cause.read(cause))

    def _passes(self, kind: RollKind, value: int, striker: Stance, foe: Stance) -> bool:
        if kind == "seat":
            need = needs.to_keep_seat(striker, foe).need
        else:
            rule = {"hit": needs.to_hit, "wound": needs.to_wound, "save": needs.to_save}[kind]
            need = rule(self._rules, striker, foe).need
        return kind in ("hit", "seat") if need is None else value >= need

    def _in_wounds(self, number: int, strike: StrikeEvents) -> Iterator[Difference]:
        struck = self._bout.foe_of(strike.by)
        side, out = self._bout.sides.index(struck), "knocked_out" in strike
        if "wounded" not in strike or "unhorsed" in strike:
            return
        left = self._riders(number)[side].wounds_left
        # A knight with one wound may have had no more to lose.
        gifts = self._knights[side].gifts if self._knights[side].figures.wounds > 1 else ()
        for effect, cause in gifts:
            if effect.kind == "wounds" and (effect.value < 0 if out else left == effect.value):
                yield Difference("wounds", struck, not out, struck, Cause.read(cause))


def _is_own(rules: JoustRules, cause: Cause) -> bool:
    gift = gift_of(rules, cause)
    return isinstance(gift, Favour) or gift.source == "own"


def _without(knight: Knight, cause: str) -> Knight:
    return replace(knight, gifts=tuple(gift for gift in knight.gifts if gift.cause != cause))
