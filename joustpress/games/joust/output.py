"""What posts and pages say of ploys, favours, odds and the joust's honours."""

from collections.abc import Sequence
from functools import cached_property

from joustpress.english import counted
from joustpress.games.joust.odds.balance import METHOD, balance
from joustpress.games.joust.odds.swing import ASSUMPTION, Swings
from joustpress.games.joust.recorded import (
    carry_of,
    events_in,
    joust_rules,
    profile_of,
)
from joustpress.games.joust.rules.knight import arm
from joustpress.games.joust.rules.settings import RerollPolicy
from joustpress.output.game_output import Chances, GameOutput
from joustpress.output.honours import Honour, bouts_of, most, tallied
from joustpress.record.bouts import Bout, Data, Pass
from joustpress.record.rounds import Round
from joustpress.record.whole import Entrant


class JoustOutput(GameOutput):
    swing_assumes = ASSUMPTION
    balance_method = METHOD

    @cached_property
    def _swings(self) -> Swings:
        return Swings(self.record)

    def page_view(self) -> object:
        from joustpress.games.joust.pages import JoustView

        return JoustView(self.record)

    def form_view(self) -> object:
        from joustpress.games.joust.choices import JoustChoices

        return JoustChoices(self.record)

    def limits_of(self, entrant: Entrant) -> Data:
        rules = joust_rules(self.record.rules)
        knight = arm(rules, profile_of(entrant), RerollPolicy(), entrant.favour)
        return {"forbidden": list(knight.forbidden)}

    def brings(self, bout: Bout, side: int) -> str:
        if bout.before is None:
            return ""
        favour, carry = self.record.by_id[bout.sides[side]].favour, carry_of(bout.before[side])
        notes = []
        if carry.rerolls:
            notes.append(f"{favour}, {counted(carry.rerolls, 're-roll')} left")
        elif joust_rules(self.record.rules).favours.get(favour):
            notes.append(f"{favour}, {'re-rolls spent' if carry.favour else 'spent'}")
        elif favour != "none":
            notes.append(favour)
        if carry.wounds:
            notes.append(f"carries {counted(carry.wounds, 'wound')}")
        return "; ".join(notes)

    def pass_note(self, ridden: Pass) -> str:
        return " v ".join(ploy.capitalize() for ploy in ridden.ploys)

    def swing(self, bout: Bout) -> tuple[Chances, ...] | None:
        return self._swings.of(bout)

    def work_out_swings(self) -> None:
        self._swings.work_out_all()

    def upset(self, played: Round) -> Bout | None:
        return self._swings.upset(played)

    def balance(self) -> Sequence[object]:
        return balance(self.record)

    def feats(self) -> list[Honour | None]:
        record, bouts = self.record, list(bouts_of(self.record))
        falls = ((bout, fall.by) for bout in bouts for fall in events_in(bout, "unhorsed"))
        unhorsers = (bout.foe_of(fallen) for bout, fallen in falls if fallen is not None)
        given = (b.winner for b in bouts if b.by_hand == "given" and b.outcome == "unhorsed")
        crest_takers = (event.by for bout in bouts for event in events_in(bout, "crest_taken"))
        return [
            most(record, "Most lances broken", tallied(record, "lances"), "lance"),
            most(record, "Most foes unhorsed", (*unhorsers, *given), "foe"),
            most(record, "Most crests taken", crest_takers, "crest"),
        ]
