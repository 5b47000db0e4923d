"""A knight's origin, Virtue, favour and figures, under the rules in force."""

import re
from dataclasses import replace

from joustpress.games.joust.rules.effects import Stats
from joustpress.games.joust.rules.knight import sure_favour
from joustpress.games.joust.rules.settings import JoustRules, Profile
from joustpress.games.joust.rules.virtues import ORIGINS, VIRTUES
from joustpress.reading.keys import Given, Key, KeySection
from joustpress.reading.kinds import NAME, Choice, OrNone, Whole, open_choice
from joustpress.reading.nodes import Scalar
from joustpress.reading.report import Report
from joustpress.reading.spelling import fold, means_none, quoted

_EVERYDAY_ORIGINS = {
    "bretonnian": "brettonian, brettonnian, brettonia, bretonnians,"
    " bret, brets, brett, breton, grail knight, questing knight, knight errant, knight of the"
    " realm",
    "empire": "reiksguard, reiksguard knight",
    "high elf": "asur, he, helf, silver helm, dragon prince",
    "wood elf": "asrai, we, welf, woodie, glade rider, wild rider",
}

_STAT = Whole(1, 10)
NEED = Whole(1, 7, need=True)
FIGURES = KeySection(
    (
        Key("ws", _STAT, "Weapon Skill, from 1 to 10.", ("weapon skill",)),
        Key("strength", _STAT, "Strength, from 1 to 10.", ("s",)),
        Key("toughness", _STAT, "Toughness, from 1 to 10.", ("t",)),
        Key("wounds", _STAT, "Wounds, from 1 to 10.", ("w",)),
        Key("initiative", _STAT, "Initiative, from 1 to 10. It counts only with maces.", ("i",)),
        Key("attacks", _STAT, "Attacks, from 1 to 10. They count only with maces.", ("a",)),
        Key("save", OrNone(NEED, 7), "The armour save, such as `4+`, or `none`.", ("sv", "armour")),
    )
)
PROFILE_KEYS = (
    Key(
        "origin",
        open_choice(*ORIGINS),
        "`bretonnian` (the default), `empire`, `high elf`, `wood elf`, or one from house rules.",
        ("race",),
    ),
    Key("virtue", open_choice(*VIRTUES, "none"), "One Virtue, or none. Only Bretonnians have one."),
    Key(
        "favour",
        open_choice("veil", "wimple", "kirtle", "girdle", "garter", "tress", "none"),
        "A lady's favour, or `none`, in place of the roll at the Parade.",
        ("favor", "lady's favour"),
    ),
    Key("profile", FIGURES, "Figures that differ from the origin's.", ("stats",)),
)


def simple_virtue(text: str) -> str:
    return fold(re.sub(r"(?i)^(?:the )?(?:virtue of )?(?:the )?", "", " ".join(text.split())))


def _simple_origin(text: str) -> str:
    text = re.sub(r"(?i)^(?:the|an?) | knights?$", "", text)
    return re.sub("(?:elven|elves|elvish)$", "elf", fold(text))


def new_name(key: Scalar, what: str, report: Report) -> str | None:
    name = NAME.read(key, f"The name of {what}", report)
    if name is not None and (means_none(name) or not simple_virtue(name) or ":" in name):
        report.error(key.place, f"{quoted(name)} cannot be the name of {what}.", "Use a word.")
        return None
    return name


def virtue_choice(rules: JoustRules, *, everyday: bool = True) -> Choice:
    """Banned Virtues are known too, so that taking one is not called a misspelling.

    Players' `everyday` words do not count in house rules, where such a word names a new Virtue.
    """
    ours = {key: one for key, one in VIRTUES.items() if key in (*rules.virtues, *rules.banned)}
    known = ours | rules.virtues
    names = {virtue.name: key for key, virtue in (*VIRTUES.items(), *known.items())}
    also = {"ardor": "ardour", "knightly ardor": "ardour", "valor": "valour", "no virtue": "none"}
    if everyday:
        also |= {"impetuosity": "impetuous", "impetuousness": "impetuous", "jousting": "joust"}
        also |= {"penitence": "penitent", "stoic": "stoicism"}
        also |= {f"{name} virtue": key for key in known for name in (key, known[key].name)}
    return Choice((*known, "none"), also | names, simple_virtue)


def origin_choice(rules: JoustRules, *, everyday: bool = True) -> Choice:
    also = dict.fromkeys(("bretonnia", "bretonian", "bretonia"), "bretonnian")
    also |= {"imperial": "empire"}
    if everyday:
        also |= {
            word: key for key, words in _EVERYDAY_ORIGINS.items() for word in words.split(", ")
        }
    names = {origin.name: key for key, origin in rules.origins.items()}
    return Choice(tuple(rules.origins), also | names, _simple_origin)


def changed_stats(stats: Stats, given: Given | None) -> Stats:
    """A figure that is written with no value goes back to the usual one."""
    return stats if given is None else replace(stats, **dict.fromkeys(given.blank), **given)


class Profiles:
    def __init__(self, rules: JoustRules) -> None:
        self._rules = rules
        self._origins = origin_choice(rules)
        self._virtues = virtue_choice(rules)
        self._favours = Choice((*rules.favours, "none"), simplify=simple_virtue)

    def read(self, given: Given, usual: Profile, report: Report) -> Profile:
        origin = self._choose(given, "origin", self._origins, report) or usual.origin
        origin = self._rules.usual_origin if origin == "none" else origin
        virtue = self._choose(given, "virtue", self._virtues, report)
        if virtue not in (None, "none") and not self._rules.origins[origin].has_virtues:
            cause = f"A knight of {self._rules.origins[origin].name} origin has no Virtue."
            report.error(given.at("virtue"), cause, "Write virtue: none, or change the origin.")
        if not self._rules.origins[origin].has_virtues:
            virtue = "none"
        virtue = virtue or usual.virtue
        favour = self._choose(given, "favour", self._favours, report) or usual.favour
        stats = changed_stats(usual.stats, given.get("profile"))
        return Profile(origin, None if virtue == "none" else virtue, favour, stats)

    def allowed(self, profile: Profile, given: Given, report: Report) -> Profile:
        """Holds a player's knight to the bans, which do not bind the organiser's own."""
        if profile.virtue in self._rules.banned:
            cause = f"The Virtue of {VIRTUES[profile.virtue].name} is banned in this tourney."
            report.error(given.at("virtue"), cause, "Choose another, or take it out of ban:.")
            return replace(profile, virtue=None)
        favour = sure_favour(self._rules, profile)
        if favour not in (None, "none", *self._rules.favours):
            cause = f"This Virtue gives a {favour}, and the house rules have no such favour."
            report.error(given.at("virtue"), cause, "Choose another, or add it under favours:.")
        return profile

    def _choose(self, given: Given, key: str, choice: Choice, report: Report) -> str | None:
        node = given.get(key)
        if key in given.blank:
            return "none"
        if isinstance(node, Scalar) and means_none(node.text) and not choice.find(node.text):
            return "none"
        return None if node is None else choice.read(node, f"{key}:", report)
