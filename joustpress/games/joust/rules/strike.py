"""One strike, from the hit to the fall, with its re-rolls."""

from typing import Protocol

from joustpress.games.joust.rules import needs
from joustpress.games.joust.rules.effects import RollKind
from joustpress.games.joust.rules.events import DieKind, FactKind
from joustpress.games.joust.rules.knight import Rider
from joustpress.games.joust.rules.needs import Need
from joustpress.games.joust.rules.settings import JoustRules
from joustpress.games.joust.rules.stance import Causes, Stance


class Judge(Protocol):
    """Answers for the dice. Seeded dice, given dice and exact odds each bring their own.

    A side is 0 for the first-named knight and 1 for the other.
    """

    def passes(
        self, side: int, kind: DieKind, need: int, causes: Causes, reroll: str | None
    ) -> bool:
        """Did this roll pass?"""

    def note(self, side: int | None, kind: FactKind, causes: Causes = ()) -> None:
        """The judge is told of something that took no die."""


class Clash:
    """Two knights within one pass. `riders` holds their state as the strikes land."""

    def __init__(
        self,
        rules: JoustRules,
        stances: tuple[Stance, Stance],
        riders: tuple[Rider, Rider],
        judge: Judge,
    ) -> None:
        self.rules = rules
        self.stances = stances
        self.riders = list(riders)
        self.judge = judge

    def strike(self, side: int, *, with_lance: bool = True) -> None:
        if self.attack(side, with_lance=with_lance):
            self.take_blow(1 - side)

    def attack(self, side: int, *, with_lance: bool = True) -> bool:
        """The striker's rolls, which change only him. True if his foe has a blow to take."""
        striker, foe = self.stances[side], self.stances[1 - side]
        hit = needs.to_hit(self.rules, striker, foe)
        if hit.need is None:
            self.judge.note(side, "auto_hit", hit.causes)
        elif not self._roll(side, "hit", hit):
            return False
        if striker.ploy == "crest":
            if self._roll(side, "crest", needs.to_take_crest(striker)):
                self._score(side, 2, "crest_taken")
            return False
        wound = needs.to_wound(self.rules, striker, foe)
        if wound.need is None:
            self.judge.note(side, "cannot_wound", wound.causes)
            return False
        lands = self._roll(side, "wound", wound)
        if lands and with_lance:
            self._score(side, 1, "lance")
        return lands

    def _score(self, side: int, lances: int, fact: FactKind) -> None:
        rider = self.riders[side]
        self.riders[side] = rider._replace(lances=rider.lances + lances)
        self.judge.note(side, fact)

    def take_blow(self, side: int) -> None:
        """The struck knight's rolls, which change only him."""
        striker, struck = self.stances[1 - side], self.stances[side]
        last_wound = self.riders[side].wounds_left == 1
        save = needs.to_save(self.rules, striker, struck)
        if save.need is None:
            self.judge.note(side, "no_save", save.causes)
        elif self._roll(side, "save", save, vital=last_wound):
            return
        self._wound(side, "wounded")
        if last_wound:
            self._put_down(side, "knocked_out")
            return
        seat = needs.to_keep_seat(striker, struck)
        if seat.need is None:
            self.judge.note(side, "firm_seat", seat.causes)
        elif not self._roll(side, "seat", seat, vital=True):
            self._put_down(side, "unhorsed")
            if self.rules.fall_wounds:
                self._wound(side, "fall_wound")

    def _wound(self, side: int, fact: FactKind) -> None:
        rider = self.riders[side]
        self.riders[side] = rider._replace(wounds_left=rider.wounds_left - 1)
        self.judge.note(side, fact)

    def _put_down(self, side: int, how: FactKind) -> None:
        self.riders[side] = self.riders[side]._replace(down=how)
        self.judge.note(side, how)

    def _roll(self, side: int, kind: RollKind, wanted: Need, *, vital: bool = False) -> bool:
        need, causes = wanted
        assert need is not None
        if self.judge.passes(side, kind, need, causes, None):
            return True
        if cause := self._virtue_reroll(side, kind):
            return self.judge.passes(side, kind, need, (*causes, cause), "virtue")
        if self._spend_favour(side, kind, vital):
            return self.judge.passes(side, kind, need, (*causes, "favour"), "favour")
        return False

    def _virtue_reroll(self, side: int, kind: RollKind) -> str | None:
        stance, rider = self.stances[side], self.riders[side]
        if not stance.gifts:
            return None
        gifts = [g for g in stance.gifts if g.effect.kind == "reroll" and kind in g.effect.rolls]
        # One that never runs out goes before one that does.
        for gift in sorted(gifts, key=lambda gift: gift.effect.once):
            bit = gift.effect.once << stance.knight.gifts.index(gift)
            if not rider.spent & bit:
                self.riders[side] = rider._replace(spent=rider.spent | bit)
                return gift.cause
        return None

    def _spend_favour(self, side: int, kind: RollKind, vital: bool) -> bool:
        policy, rider = self.stances[side].knight.policy, self.riders[side]
        if kind not in policy.rerolls or rider.rerolls <= (0 if vital else policy.reserve):
            return False
        self.riders[side] = rider._replace(rerolls=rider.rerolls - 1)
        return True
