"""The rules in force, in words for players, each marked with where it comes from."""

from dataclasses import replace

from joustpress.games.joust.rulebook import entry as joust
from joustpress.games.skirmish.rulebook import entry as skirmish
from joustpress.protocol.rulebook import MEANINGS, SOURCES, GameBook, Rule, Section, Source
from joustpress.protocol.terms import TERMS
from joustpress.record.rules import Rules
from joustpress.record.whole import Entrant, Record
from joustpress.rule_sets import RULE_SETS
from joustpress.wording.rulebook import formats

__all__ = [
    "MEANINGS",
    "SOURCES",
    "Rule",
    "Section",
    "Source",
    "describe",
    "entry_form",
    "rules_in_force",
]

BOOKS: dict[str, GameBook] = {
    "joust": joust.BOOK,
    "skirmish": skirmish.BOOK,
}


def rules_in_force(record: Record) -> list[Section]:
    """Only the rules that apply to this event. It needs no entrants and no rounds."""
    base = RULE_SETS.get(record.rules.name)
    known = base and base.game == record.game
    stock = _written(base.game, BOOKS[base.game].in_full(base.rules)) if base and known else []
    unchanged = {rule for section in stock for rule in section.rules}

    def marked(rule: Rule) -> Rule:
        return rule if rule in unchanged else replace(rule, source="own")

    return [
        Section(section.title, tuple(map(marked, section.rules)))
        for section in _written(record.game, record.rules)
    ]


def _written(game: str, rules: Rules) -> list[Section]:
    book, terms = BOOKS[game], TERMS[game]
    course = formats.course(rules.format, terms, book.stand_in(rules))
    if not book.has_formats:
        course = replace(course, rules=tuple(replace(r, source="house") for r in course.rules))
    sections = [course, *book.sections(rules), formats.small_print(rules.format, terms)]
    return [section for section in sections if section.rules]


def describe(record: Record, entrant: Entrant) -> str:
    """As in "Bretonnian, Virtue of Purity"."""
    return BOOKS[record.game].describe(record.rules, entrant)


def entry_form(record: Record) -> list[tuple[str, str]]:
    """What a player sends to enter: each field, and a hint."""
    form = [("Name", f"what your {TERMS[record.game].entrant} is called")]
    # Only a lone fighter is spoken of by a pronoun.
    if record.rules.game.get("most_models", 1) == 1:
        form.append(("Pronouns", "he, she or they"))
    if record.rules.format.kind == "teams":
        form.append(("Team", "{} or {}; optional".format(*record.rules.format.team_names)))
    form += BOOKS[record.game].entry_form(record.rules)
    form.append(("Arms", 'a picture, or a blazon such as "Azure, a lion or"; optional'))
    return form
