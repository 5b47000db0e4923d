"""What the pages say of ploys, favours and the reasons for a need."""

from collections import Counter
from typing import NamedTuple

from joustpress.games.joust.rules.ploys import PLOYS
from joustpress.output.round_view import Career
from joustpress.record.bouts import Pass, Roll
from joustpress.record.whole import Record

_DEEDS = {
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


class JoustView:
    def __init__(self, record: Record) -> None:
        self._rules = record.rules.game

    def reasons(self, ridden: Pass) -> list[Reason]:
        """Why each need of the pass is not the plain one."""
        firsts = (e for e in ridden.events if isinstance(e, Roll) and e.causes and not e.reroll)
        needs = dict.fromkeys((roll.by, roll.kind, roll.need, roll.causes) for roll in firsts)
        return [
            Reason(by, f"{need}+ {_DEEDS.get(kind, kind)}", [self._cause(c) for c in causes])
            for by, kind, need, causes in needs
            if by is not None
        ]

    def _cause(self, cause: str) -> str:
        source, _, key = cause.removeprefix("foe-").partition(":")
        if not key:
            return _PLAIN_CAUSES.get(cause, cause)
        whose = "the foe's" if cause.startswith("foe-") else "the"
        if source == "ploy":
            return f"{whose} {key.capitalize()}"
        name = self._rules.get(f"{source}s", {}).get(key, {}).get("name", key)
        return f"{whose} Virtue of {name}" if source == "virtue" else f"{whose} {name} origin"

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
        if name not in self._rules["favours"]:
            return None
        worth = left = self._rules["favours"][name]
        for meeting in career.meetings:
            if meeting.bout.after:
                left = meeting.bout.after[meeting.bout.sides.index(career.entrant.id)]["rerolls"]
        return Favour(name, worth, left)
