"""The joust's keys, as a form shows them."""

from dataclasses import asdict

from joustpress.games.joust.reading.effects import written_effect
from joustpress.games.joust.reading.house_rules import PLAIN_KEYS
from joustpress.games.joust.reading.profiles import DEFAULT_ORIGIN
from joustpress.games.joust.rulebook.effects import effects_in_words
from joustpress.games.joust.rules.effects import Origin, Stats, Virtue
from joustpress.games.joust.rules.settings import ALL_ROLLS, HouseKnight, JoustRules, RerollPolicy
from joustpress.games.joust.rules.virtues import VIRTUES
from joustpress.reading.hints import FormGuide, Hint, plain_options
from joustpress.record.bouts import Data

_FIXED = {
    "ploys": Hint(
        "Standing ploys",
        "A ploy is what he tries in a pass: Shield, Helm, Crest, Swipe or Dodge. He rides these"
        " whenever his player sends none, as in: helm, swipe, dodge if ahead else crest",
    ),
    "rerolls": Hint("Spends his favour on", "The kinds of failed roll that he rolls again."),
    "reserve": Hint("Re-rolls kept back"),
    "vow": Hint(about="For the story only."),
    "profile": Hint("Figures"),
    "ws": Hint("Weapon Skill"),
    "profile.save": Hint("Armour save", "With 7+ there is none."),
    "house_rules.wounds": Hint(hidden=True),
    "house_rules.save": Hint(hidden=True),
    "passes": Hint(about="The passes before lances are counted."),
    "first_to": Hint("Race to", "So many lances, in place of a set number of passes."),
    "outrance": Hint("À outrance"),
    "to_hit": Hint("To hit"),
    "favour_need": Hint("Roll for a favour", "What a knight needs at the Parade to win one."),
    "favours": Hint(about="Each token that a lady can give, with its re-rolls.", row="favour"),
    "ban": Hint("Banned Virtues", options={key: one.name for key, one in VIRTUES.items()}),
    "house_rules.virtues": Hint(about="A Virtue is a Bretonnian's special gift.", row="Virtue"),
    "origins": Hint(about="Where knights come from, and what that gives them.", row="origin"),
    "origins.virtues": Hint("May take a Virtue", ""),
    "effects": Hint(about="All that it does. Fill in only what applies.", row="effect"),
    "effects.once": Hint("Only once", "It re-rolls only the first failure of each joust."),
    "virtues.name": Hint(about="What follows “the Virtue of”."),
    "origins.name": Hint(about="Its name in posts."),
    "effects.reroll": Hint("Re-rolls"),
    "when": Hint("Only when"),
    "points": Hint(about="The winner's, and then the loser's."),
    "stand_in": Hint("The stand-in", "Your own knight, who meets the odd one out."),
}


def form_guide(rules: JoustRules) -> FormGuide:
    virtues = {
        key: f"{one.name}: {effects_in_words(one.effects)}".removesuffix(": ")
        for key, one in rules.virtues.items()
    }
    hints = _FIXED | {
        "origin": Hint(about="", options={key: one.name for key, one in rules.origins.items()}),
        "virtue": Hint(
            about="One special gift. Only some origins can have one.",
            options=virtues | {"none": "None"},
        ),
        "favour": Hint(
            about="A lady's token, which gives re-rolls. Left empty, he rolls for one.",
            options=plain_options(*rules.favours, "none"),
        ),
        "effects.favour": Hint(options=plain_options(*rules.favours, "none")),
    }
    entry = {"origin": DEFAULT_ORIGIN, "rerolls": ALL_ROLLS, "reserve": RerollPolicy().reserve}
    return FormGuide(hints, _in_full(rules), entry, ("origin", "virtue"))


def _in_full(rules: JoustRules) -> Data:
    plain = {key.name: getattr(rules, key.name) for key in PLAIN_KEYS}
    return {name: "none" if value is None else value for name, value in plain.items()} | {
        "profile": asdict(rules.figures),
        "points": asdict(rules.points),
        "favours": rules.favours,
        "ban": rules.banned,
        "virtues": {key: _gift(one) for key, one in rules.virtues.items()},
        "origins": {
            key: _gift(one) | {"virtues": one.has_virtues, "profile": _given(one.stats)}
            for key, one in rules.origins.items()
        },
        "stand_in": _knight(rules.stand_in),
        "black_knight": _knight(rules.black_knight),
    }


def _gift(one: Virtue | Origin) -> Data:
    return {"name": one.name, "effects": [written_effect(effect) for effect in one.effects]}


def _given(stats: Stats) -> Data:
    return {name: value for name, value in asdict(stats).items() if value is not None}


def _knight(knight: HouseKnight) -> Data:
    profile = knight.profile
    return {
        "name": knight.name,
        "origin": profile.origin,
        "virtue": profile.virtue or "none",
        "favour": profile.favour,
        "profile": _given(profile.stats),
    }
