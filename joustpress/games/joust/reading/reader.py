"""The joust as reading sees it."""

from collections.abc import Mapping

from joustpress.games.joust.reading import written
from joustpress.games.joust.reading.effects import RollKinds
from joustpress.games.joust.reading.favours import COUNT
from joustpress.games.joust.reading.house_rules import HOUSE_KEYS, with_house_rules
from joustpress.games.joust.reading.ploy_lists import read_back, read_ploys
from joustpress.games.joust.reading.ploy_words import Unreadable, words_of
from joustpress.games.joust.reading.profiles import PROFILE_KEYS, Profiles
from joustpress.games.joust.rules.knight import arm, sure_favour
from joustpress.games.joust.rules.ploys import LONGEST_LIST, PLOYS, SCORES, leaves_of
from joustpress.games.joust.rules.settings import ALL_ROLLS, JoustRules, Profile, RerollPolicy
from joustpress.games.joust.rules.virtues import DEFAULT_ORIGIN
from joustpress.problems import NOWHERE
from joustpress.reading.game_messages import GameMessages
from joustpress.reading.hints import FormGuide
from joustpress.reading.keys import Given, Key
from joustpress.reading.kinds import LINE, NAME, Choice, OrNone, Schema
from joustpress.reading.nodes import Node
from joustpress.reading.report import Report
from joustpress.record.bouts import Data
from joustpress.record.codec import from_data, to_data
from joustpress.tourney import Orders

_PLAIN = Profile(DEFAULT_ORIGIN)
_VOWS = ("knightly", "questing", "grail")
_VOW = Choice(
    _VOWS,
    {"knight's vow": "knightly"}
    | {form.format(vow): vow for vow in _VOWS for form in ("{} vow", "the {} vow", "{} knight")},
)
_PLOY: Schema = {"anyOf": [{"enum": [*PLOYS, 1, 2, 3, 4, 5]}, {"type": "string"}]}
_CONDITION: Schema = {
    "type": "object",
    "properties": dict.fromkeys((*SCORES, "else"), _PLOY),
    "additionalProperties": False,
}


class JoustReader:
    entrant = "knight"
    entrants = "knights"
    orders_key = "ploys"
    entry_keys: tuple[Key, ...] = (
        *PROFILE_KEYS,
        Key("rerolls", RollKinds(), "What he spends his favour on: `all`, `never` or a list."),
        Key("reserve", COUNT, "Re-rolls that he keeps for a roll that would put him down: `1`."),
        Key("vow", OrNone(_VOW, ""), "`knightly`, `questing` or `grail`, for colour only."),
        Key("horse", NAME, "His horse's name, for the story.", ("steed",)),
        Key("lady", LINE, "The lady whose favour he asks, for the story."),
    )
    house_keys: tuple[Key, ...] = HOUSE_KEYS
    orders_schema: Schema = {  # noqa: RUF012
        "anyOf": [
            {"type": "array", "items": {"anyOf": [_PLOY, _CONDITION]}, "maxItems": LONGEST_LIST},
            _CONDITION,
            _PLOY,
        ]
    }
    headings: Mapping[str, str] = {
        "reserve": "reserves?",
        "rerolls": "re ?rolls?",
        "favour": "favou?r",
        "virtue": "virtues?",
        "origin": "origin|race|nation|homeland|faction",
        "vow": "vow",
        "horse": "horse|steed|mount",
        "lady": "lady",
        "ploys": "ploys?|tactics|orders",
    }
    sheet_help: tuple[str, ...] = (
        "The ploys are Shield, Helm, Crest, Swipe and Dodge, or their numbers, 1 to 5.",
        "For example: helm, swipe, dodge if ahead else crest",
        'A pasted list such as "1. Aim for Helm" may run over several lines.',
    )

    def __init__(self, rules: Data) -> None:
        self.rules = rules
        self._rules = from_data(JoustRules, rules)
        self._profiles = Profiles(self._rules)

    def apply_house_rules(self, given: Given, report: Report) -> None:
        self._rules = with_house_rules(self._rules, given, report)
        self._profiles = Profiles(self._rules)
        self.rules = to_data(self._rules)

    def profile(self, given: Given, report: Report) -> Data:
        if "favour" in given.blank:
            cause = "favour: is empty, so this knight has none."
            report.warn(given.at("favour"), cause, "To let him roll for one, take the line out.")
        profile = self._profiles.read(given, Profile(self._rules.usual_origin), report)
        data: Data = to_data(self._profiles.allowed(profile, given, report))
        return data

    def policy(self, given: Given, report: Report) -> Data:
        if "rerolls" in given.blank:
            cause = "rerolls: is empty, so this knight never spends his favour."
            report.warn(given.at("rerolls"), cause, "Write rerolls: all, or rerolls: never.")
        rerolls = given.get("rerolls", () if "rerolls" in given.blank else ALL_ROLLS)
        data: Data = to_data(RerollPolicy(rerolls, given.get("reserve", RerollPolicy().reserve)))
        return data

    def orders(self, node: Node, profile: Data, report: Report) -> Orders | None:
        courses = read_ploys(node, report)
        if not courses:
            return None
        his = from_data(Profile, profile)
        knight = arm(self._rules, his, RerollPolicy(), sure_favour(self._rules, his) or "")
        for effect, source in knight.gifts:
            for ploy in effect.ploys if effect.kind == "forbid" else ():
                for course in [one for one in courses if ploy in one.cases.values()][:1]:
                    cause = f"{self._source(source)} forbids the {ploy.title()}."
                    report.error(course.place, cause, "Ask the player for another ploy.")
        leaves = leaves_of([course.cases for course in courses])
        return Orders(leaves, read_back(courses), node.place)

    def _source(self, cause: str) -> str:
        kind, _, key = cause.partition(":")
        if kind == "virtue":
            return f"The Virtue of {self._rules.virtues[key].name}"
        if kind == "favour":
            return f"The {key}, this knight's favour,"
        return f"The {self._rules.origins[key].name} origin"

    def messages(self) -> GameMessages:
        from joustpress.games.joust.reading.messages import JoustMessages

        return JoustMessages(self._rules)

    def continues_orders(self, heading: str) -> bool:
        try:
            words_of(heading, NOWHERE)
        except Unreadable:
            from joustpress.games.joust.reading.prose.lexicon import is_no_name

            return heading.strip(" -*•").isdigit() or is_no_name(heading)
        return any(map(str.isalnum, heading))

    def form_guide(self) -> FormGuide:
        from joustpress.games.joust.reading.guide import form_guide

        return form_guide(self._rules)

    def written_house_rules(self, in_force: Data) -> Data:
        return written.written_house_rules(self._rules, from_data(JoustRules, in_force))

    def written_entry(self, profile: Data, policy: Data) -> Data:
        entry = written.written_profile(_PLAIN, from_data(Profile, profile))
        entry |= to_data(from_data(RerollPolicy, policy))
        return entry | ({"rerolls": "never"} if entry.get("rerolls") == [] else {})
