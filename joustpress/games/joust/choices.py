"""What a player may choose for a knight under the rules in force, and what he knows of a foe."""

from collections.abc import Mapping
from typing import NamedTuple

from joustpress.games.joust.reading.profiles import origin_choice, virtue_choice
from joustpress.games.joust.recorded import carry_of, joust_rules, profile_of
from joustpress.games.joust.rulebook import play
from joustpress.games.joust.rulebook.effects import figures_in_words
from joustpress.games.joust.rulebook.entry import open_virtues, origin_in_words, virtue_in_words
from joustpress.games.joust.rules.effects import Origin, Virtue
from joustpress.games.joust.rules.knight import sure_favour
from joustpress.games.joust.rules.ploys import LONGEST_LIST, PLOYS
from joustpress.games.joust.rules.settings import ALL_ROLLS, Profile, RerollPolicy
from joustpress.output.round_view import Career, Meeting
from joustpress.reading.kinds import Choice
from joustpress.record.whole import Record

# A race has no set number of passes.
_PASSES_OF_A_RACE = 3


class Gift(NamedTuple):
    """An origin or a Virtue."""

    # What the message calls it.
    value: str
    name: str
    words: str
    forbids: list[str]
    is_usual: bool = False
    has_virtues: bool = False


def _gift(key: str, one: Origin | Virtue, words: str, choice: Choice) -> Gift:
    forbids = [ploy for effect in one.effects if effect.kind == "forbid" for ploy in effect.ploys]
    # House rules may give two the same name.
    value = one.name if choice.find(one.name) == key else key
    return Gift(value, one.name[:1].upper() + one.name[1:], words, [*map(str, forbids)])


class JoustChoices:
    longest = LONGEST_LIST
    rolls = ALL_ROLLS
    reserve = RerollPolicy().reserve

    def __init__(self, record: Record) -> None:
        rules = self._rules = joust_rules(record.rules)
        words = {rule.name: rule.text for rule in play.ploys()}
        self.ploys: Mapping[str, str] = {ploy: words[ploy.capitalize()] for ploy in PLOYS}
        self.passes = min(_PASSES_OF_A_RACE if rules.first_to else rules.passes, LONGEST_LIST)
        self.figures = figures_in_words(rules.figures, ("initiative", "attacks"))
        self.has_favours = bool(rules.favours)
        self.has_rerolls = any(rules.favours.values())

    def origins(self) -> list[Gift]:
        choice = origin_choice(self._rules)
        return [
            _gift(key, one, origin_in_words(self._rules, one), choice)._replace(
                is_usual=key == self._rules.usual_origin, has_virtues=one.has_virtues
            )
            for key, one in self._rules.origins.items()
        ]

    def virtues(self) -> list[Gift]:
        """Without any that gives a favour which the house rules lack."""
        rules, choice = self._rules, virtue_choice(self._rules)
        return [
            _gift(key, rules.virtues[key], virtue_in_words(rules, rules.virtues[key]), choice)
            for key in open_virtues(rules)
            if sure_favour(rules, Profile(rules.usual_origin, key))
            in (None, "none", *rules.favours)
        ]

    def gifts(self, career: Career) -> list[tuple[str, str]]:
        """His origin and Virtue, where they make a difference, and what each does."""
        profile, found = profile_of(career.entrant), []
        origin = self._rules.origins.get(profile.origin)
        if origin and (words := origin_in_words(self._rules, origin, to_choose=False)):
            found.append((origin.name, words))
        if virtue := self._rules.virtues.get(profile.virtue or ""):
            found.append((f"Virtue of {virtue.name}", virtue_in_words(self._rules, virtue)))
        return found

    def wounds(self, career: Career) -> int:
        """Those that he carries into his next joust."""
        for meeting in reversed(career.meetings):
            if meeting.bout.after:
                side = meeting.bout.sides.index(career.entrant.id)
                return carry_of(meeting.bout.after[side]).wounds
        return 0

    def ridden(self, career: Career) -> list[tuple[Meeting, list[str]]]:
        """His ploys in each joust, the latest first."""
        found = []
        for meeting in reversed(career.meetings):
            side = meeting.bout.sides.index(career.entrant.id)
            if ploys := [one.ploys[side].capitalize() for one in meeting.bout.passes if one.ploys]:
                found.append((meeting, ploys))
        return found
