"""The joust's keys, as a form shows them."""

from dataclasses import asdict

from joustpress.games.joust.reading.house_rules import PLAIN_KEYS
from joustpress.games.joust.reading.written import (
    only_listed,
    written_die,
    written_favours,
    written_gift,
)
from joustpress.games.joust.rulebook.effects import described, effects_in_words
from joustpress.games.joust.rulebook.favours import favour_in_words
from joustpress.games.joust.rules.effects import Stats
from joustpress.games.joust.rules.settings import (
    ALL_ROLLS,
    LEADERBOARD,
    HouseKnight,
    JoustRules,
    RerollPolicy,
)
from joustpress.games.joust.rules.virtues import VIRTUES
from joustpress.reading.hints import FormGuide, Hint, plain_options
from joustpress.reading.kinds import MARKDOWN, TEXT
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
    "profile": Hint("Characteristics"),
    "ws": Hint("Weapon Skill"),
    "profile.save": Hint("Armour save", "With 7+ there is none."),
    "house_rules.wounds": Hint(hidden=True),
    "house_rules.save": Hint(hidden=True),
    "passes": Hint(about="The passes before lances are counted."),
    "first_to": Hint("Race to", "So many lances, in place of a set number of passes."),
    "outrance": Hint("À outrance"),
    "to_hit": Hint("Fixed roll to hit", "Such as 4+. With none, Weapon Skill sets the roll."),
    "to_wound": Hint("Fixed roll to wound", "With none, Strength and Toughness set the roll."),
    "favour_need": Hint("Roll for a favour", "What he needs to reach the table. With 1+ all do."),
    "favour_die": Hint("Die for the table of favours", "Such as D10 or 2D6."),
    "favours": Hint(
        about="Each token that a lady can give. With no rolls filled in, they take one face of the"
        " die each, in this order. A face that none has gives no favour.",
        row="favour",
        whole=True,
    ),
    "favours.roll": Hint("Won on a roll of", "Such as 3, 1-2 or 5+.", schema=TEXT),
    "favours.rerolls": Hint("Re-rolls", "They must last the whole event."),
    "favours.effects": Hint(about="What it does in every joust.", row="effect"),
    "only_listed": Hint(
        "Use only my own",
        "Drops those of ours that you have not changed or added. Add yours first. To keep one of"
        " ours, add it by name.",
        options={"virtues": "Virtues", "origins": "Origins"},
    ),
    "description": Hint(
        about="Your own words, which players read before its rules.",
        schema=MARKDOWN.schema(),
    ),
    "effects.wounds": Hint("Extra wounds", "With 1, he can take one more."),
    "effects.to_save": Hint("To save", "1 is a better save, and -1 a worse."),
    "effects.foe_to_hit": Hint("Foe's roll to hit", "With -1, he is harder to hit."),
    "effects.foe_to_save": Hint("Foe's roll to save", "With -1, his blows pierce armour."),
    "effects.save": Hint("Armour save", "In place of his own."),
    "effects.wound_at_worst": Hint("Wounds at worst on", ""),
    "effects.crest_need": Hint("Takes the crest on", ""),
    "effects.foe_seat": Hint("Foe stays seated on", ""),
    "effects.auto_hit": Hint("Hits without a roll", "Or on 3+ against a Dodge."),
    "when.wounded": Hint("He is wounded", ""),
    "when.foe_wounded": Hint("His foe is wounded", ""),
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
    does = {key: effects_in_words(one.effects, rules.origins) for key, one in rules.virtues.items()}
    virtues = {
        key: f"{one.name}: {described(one.description, does[key])}".removesuffix(": ")
        for key, one in rules.virtues.items()
    }
    names = {key: one.name for key, one in rules.origins.items()}
    origins = {
        key: f"{one.name}: {one.description}".removesuffix(": ")
        for key, one in rules.origins.items()
    }
    favours = plain_options(*rules.favours, "none")
    favours |= {
        one.name: f"{favours[one.name]}: {favour_in_words(rules, one.name)}"
        for one in rules.favour_details
    }
    hints = _FIXED | {
        "origin": Hint(about="", options=origins),
        "when.foe_origin": Hint("His foe's origin is", "", options=names),
        "virtue": Hint(
            about="One special gift. Only some origins can have one.",
            options=virtues | {"none": "None"},
        ),
        "favour": Hint(
            about="A lady's token, such as a veil. Left empty, he rolls for one.",
            options=favours,
        ),
        "effects.favour": Hint(options=plain_options(*rules.favours, "none")),
    }
    entry = {"origin": rules.usual_origin, "rerolls": ALL_ROLLS, "reserve": RerollPolicy().reserve}
    return FormGuide(hints, _in_full(rules), entry, ("origin", "virtue"))


def _in_full(rules: JoustRules) -> Data:
    plain = {key.name: getattr(rules, key.name) for key in PLAIN_KEYS}
    return {name: "none" if value is None else value for name, value in plain.items()} | {
        "profile": asdict(rules.figures),
        "points": asdict(rules.points),
        "favour_die": written_die(rules),
        "favours": written_favours(rules),
        "only_listed": only_listed(LEADERBOARD, rules),
        "ban": rules.banned,
        "virtues": {key: written_gift(one) for key, one in rules.virtues.items()},
        "origins": {
            key: written_gift(one) | {"virtues": one.has_virtues, "profile": _given(one.stats)}
            for key, one in rules.origins.items()
        },
        "stand_in": _knight(rules.stand_in),
        "black_knight": _knight(rules.black_knight),
    }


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
