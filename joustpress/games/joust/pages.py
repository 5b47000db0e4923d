"""What the pages say of ploys, favours and the reasons for a need."""

from collections import Counter
from typing import NamedTuple

from joustpress.games.joust.recorded import (
    carry_of,
    joust_rules,
    kind_of,
)
from joustpress.games.joust.rulebook.favours import favour_in_words
from joustpress.games.joust.rules.events import Cause, EventKind
from joustpress.games.joust.rules.ploys import PLOYS
from joustpress.output.round_view import Career
from joustpress.record.bouts import Pass, Roll
from joustpress.record.whole import Record

_DEEDS: dict[EventKind, str] = {
    "hit": "to hit",
    "wound": "to wound",
    "crest": "to take the crest",
    "save": "to save",
    "seat": "to keep the saddle",
}
_PLAIN_CAUSES = {
    "skill": "the difference in Weapon Skill",
    "strength": "the Strength of the blow",
    "outrance": "sharp lances",
    "fixed": "a need that the rules fix",
}


class Reason(NamedTuple):
    by: int
    deed: str
    causes: list[str]


class Favour(NamedTuple):
    name: str
    worth: int
    left: int
    # Its description and effects.
    words: str


class JoustView:
    def __init__(self, record: Record) -> None:
        self._rules = joust_rules(record.rules)

    def reasons(self, ridden: Pass) -> list[Reason]:
        """Why each need of the pass is not the plain one."""
        firsts = (e for e in ridden.events if isinstance(e, Roll) and e.causes and not e.reroll)
        needs = dict.fromkeys((roll.by, kind_of(roll), roll.need, roll.causes) for roll in firsts)
        return [
            Reason(
                by, f"{need}+ {_DEEDS.get(kind, kind)}", [*dict.fromkeys(map(self._cause, causes))]
            )
            for by, kind, need, causes in needs
            if by is not None
        ]

    def _cause(self, spelt: str) -> str:
        cause = Cause.read(spelt)
        if not cause.key:
            return _PLAIN_CAUSES.get(spelt, spelt)
        whose = "the foe's" if cause.foes else "the"
        if not cause.is_gift:
            return f"{whose} {cause.key.capitalize()}"
        if cause.source == "favour":
            return f"{whose} {cause.key} (a favour)"
        is_virtue = cause.source == "virtue"
        # A later round's house rules may have dropped it.
        gift = (self._rules.virtues if is_virtue else self._rules.origins).get(cause.key)
        name = gift.name if gift else cause.key
        return f"{whose} Virtue of {name}" if is_virtue else f"{whose} {name} origin"

    def ploys(self, career: Career) -> list[tuple[str, int]]:
        """How many passes he has ridden with each; empty if none."""
        ridden = Counter(
            one.ploys[meeting.bout.sides.index(career.entrant.id)]
            for meeting in career.meetings
            for one in meeting.bout.passes
            if one.ploys
        )
        return [(ploy.capitalize(), ridden[ploy]) for ploy in PLOYS] if ridden else []

    def favour(self, career: Career) -> Favour | None:
        name = career.entrant.favour
        if name not in self._rules.favours:
            return None
        worth = left = self._rules.favours[name]
        for meeting in career.meetings:
            if meeting.bout.after:
                side = meeting.bout.sides.index(career.entrant.id)
                left = carry_of(meeting.bout.after[side]).rerolls
        return Favour(name, worth, left, favour_in_words(self._rules, name, with_rerolls=False))
