"""The joust's house rules."""

from dataclasses import replace

from joustpress import limits
from joustpress.games.joust.reading import profiles
from joustpress.games.joust.reading.effects import FACE, PASS_NUMBER
from joustpress.games.joust.reading.favours import COUNT
from joustpress.games.joust.reading.lists import LIST_KEYS, with_lists
from joustpress.games.joust.reading.profiles import FIGURES, NEED, PROFILE_KEYS, Profiles
from joustpress.games.joust.reading.surprises import warn_of_surprises
from joustpress.games.joust.rules.settings import HouseKnight, JoustRules, Profile
from joustpress.games.joust.rules.virtues import VIRTUES
from joustpress.reading.keys import Given, Key, KeySection, ListOf, twice
from joustpress.reading.kinds import FLAG, NAME, Choice, OrNone, Whole, open_choice
from joustpress.reading.nodes import Node
from joustpress.reading.report import Report
from joustpress.reading.spelling import fold
from joustpress.reading.splits import SPLIT

POINTS = KeySection(
    (
        Key("down", SPLIT, "For a foe unhorsed or knocked out: `[10, 0]`.", ("unhorsed",)),
        Key("two_lances", SPLIT, "For a lead of two lances or more: `[8, 2]`."),
        Key("one_lance", SPLIT, "For a lead of one lance: `[6, 4]`."),
        Key("draw", COUNT, "For each knight when both are down: `5`."),
    )
)
HOUSE_KNIGHT = KeySection((Key("name", NAME, "His name."), *PROFILE_KEYS), short="name")

_SAVES = Choice(("usual", "net", "none"), {"no": "none", "off": "none", "false": "none"})
_TIES = Choice(("at_once", "die"), {"simultaneous": "at_once", "dice": "die", "roll": "die"})
# Each of these is a field of the rules as it stands. 0 stands for none.
PLAIN_KEYS = (
    Key("passes", PASS_NUMBER, "The passes before lances are counted, from 1 to 20: `3`."),
    Key(
        "first_to",
        OrNone(PASS_NUMBER, 0),
        "A race to this many lances, from 1 to 20.",
        ("race_to",),
    ),
    Key("outrance", FLAG, "Sharp lances, for +2 Strength.", ("a outrance",)),
    Key("save_modifiers", _SAVES, "Saves worsen above Strength 3 (`usual`), 4 (`net`), or `none`."),
    Key("to_hit", OrNone(FACE, 0), "A fixed need to hit, such as `4+`. Modifiers still apply."),
    Key("to_wound", OrNone(FACE, 0), "A fixed need to wound, such as `2+`."),
    Key("equal_speed", _TIES, "Equal ploys strike `at_once`, or a `die` decides who leads."),
    Key("fall_wounds", FLAG, "A fall costs a further wound."),
    Key("wounds_carry", FLAG, "Wounds do not heal between jousts.", ("wounds_carry_over",)),
    Key("favour_need", OrNone(NEED, 7), "The roll for a favour: `4+`.", ("favor_need",)),
)
HOUSE_KEYS = (
    *PLAIN_KEYS,
    Key("profile", FIGURES, "Every knight's figures, before his origin changes them.", ("stats",)),
    Key("wounds", Whole(1, 10), "Short for `profile: {wounds: ...}`."),
    Key("save", OrNone(NEED, 7), "Short for `profile: {save: ...}`."),
    Key("points", POINTS, "The points table."),
    Key(
        "ban",
        ListOf(open_choice(*VIRTUES), limits.HOUSE_ITEMS),
        "Virtues that no player may take.",
        ("banned", "bans", "banned_virtues", "ban_virtues"),
    ),
    *LIST_KEYS,
    Key("stand_in", HOUSE_KNIGHT, "Who meets the odd knight out: a name, or a whole knight."),
    Key("black_knight", HOUSE_KNIGHT, "Who holds the field in the tableaux."),
)


def with_house_rules(base: JoustRules, given: Given, report: Report) -> JoustRules:
    plain = {key.name: given[key.name] for key in PLAIN_KEYS if key.name in given}
    plain |= {key: None for key, value in plain.items() if type(value) is int and value == 0}
    rules = replace(
        base,
        **plain,
        figures=replace(base.figures, **_figures(given, report)),
        points=replace(base.points, **given.get("points", {})),
    )
    if rules.first_to and "passes" in given:
        cause = "passes: counts for nothing in a race to a number of lances."
        report.warn(given.at("passes"), cause, "Take out either passes: or first_to:.")
    rules = with_lists(rules, given, report)
    rules = replace(
        rules,
        stand_in=_house_knight(rules, rules.stand_in, given.get("stand_in"), report),
        black_knight=_house_knight(rules, rules.black_knight, given.get("black_knight"), report),
    )
    warn_of_surprises(rules, given, report)
    return _with_bans(rules, given.get("ban", ()), report)


def _figures(given: Given, report: Report) -> dict[str, int]:
    figures = dict(given.get("profile", {}))
    for key in ("wounds", "save"):
        if key in given and key in figures:
            twice(key, given["profile"].at(key), given.at(key), report)
        if key in given:
            figures[key] = given[key]
    return figures


def _house_knight(
    rules: JoustRules, usual: HouseKnight, given: Given | None, report: Report
) -> HouseKnight:
    usual = replace(usual, profile=_without_the_dropped(rules, usual.profile))
    if given is None:
        return usual
    name = given.get("name", usual.name)
    if fold(name) in ("none", "false", "off"):
        cause = "The organiser's own knight cannot be left out."
        report.error(given.place, cause, "Give him a name, or take this key out.")
    return HouseKnight(name, Profiles(rules).read(given, usual.profile, report))


def _without_the_dropped(rules: JoustRules, profile: Profile) -> Profile:
    origin = profile.origin if profile.origin in rules.origins else rules.usual_origin
    kept = profile.virtue in rules.virtues and (
        origin == profile.origin or rules.origins[origin].has_virtues
    )
    return replace(profile, origin=origin, virtue=profile.virtue if kept else None)


def _with_bans(rules: JoustRules, nodes: tuple[Node, ...], report: Report) -> JoustRules:
    choice = replace(profiles.virtue_choice(rules), words=tuple(VIRTUES))
    named = {choice.read(node, "ban:", report) for node in nodes}
    banned = tuple(key for key in VIRTUES if key in named)
    kept = (rules.stand_in.profile.virtue, rules.black_knight.profile.virtue)
    virtues = {key: one for key, one in rules.virtues.items() if key not in banned or key in kept}
    return replace(rules, virtues=virtues, banned=banned)
