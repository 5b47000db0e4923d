"""The rules in force, in words for players, each marked with where it comes from."""

from collections.abc import Iterator
from dataclasses import replace

from joustpress.formats.catalog import format_of
from joustpress.protocol.revisions import in_force
from joustpress.protocol.rulebook import MEANINGS, SOURCES, Rule, Section, Source
from joustpress.record.rules import Rules
from joustpress.record.whole import Entrant, Record
from joustpress.registry import descriptor, terms_of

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


def rules_in_force(record: Record, revision: int | None = None) -> list[Section]:
    """The rules that apply to this event, and no others. It needs no entrants and no rounds."""
    game, stock = descriptor(record.game), []
    if record.rules.name in game.rule_sets:
        stock = _written(record.game, game.rulebook().in_full(game.rules(record.rules.name)))
    unchanged = {rule for section in stock for rule in section.rules}

    def marked(rule: Rule) -> Rule:
        return rule if rule in unchanged else replace(rule, source="own")

    *sections, small_print = (
        Section(section.title, tuple(map(marked, section.rules)))
        for section in _written(record.game, record.rules)
    )
    revised = _revised(record, revision or in_force(record))
    return [*sections, replace(small_print, rules=(*small_print.rules, *revised))]


def _revised(record: Record, latest: int) -> Iterator[Rule]:
    """The rules that the event's revision has added, and from when if it began under another."""
    rules = record.rules.format
    for revision, rule in format_of(rules).revised(rules, terms_of(record.game)):
        if revision <= latest:
            older = sum(played.revision < revision for played in record.rounds)
            since = f" This holds from round {older}, with revision {revision} of the rules."
            yield replace(rule, text=rule.text + since) if older else rule


def _written(game: str, rules: Rules) -> list[Section]:
    book, terms = descriptor(game).rulebook(), terms_of(game)
    format_ = format_of(rules.format)
    course = Section(
        "The tourney", tuple(format_.course(rules.format, terms, book.stand_in(rules)))
    )
    if not book.has_formats:
        course = replace(course, rules=tuple(replace(r, source="house") for r in course.rules))
    small_print = tuple(format_.small_print(rules.format, terms))
    sections = [
        course,
        *book.sections(rules),
        Section("The draw, and coming and going", small_print),
    ]
    return [section for section in sections if section.rules]


def describe(record: Record, entrant: Entrant) -> str:
    """An entrant in a few words, as in "Bretonnian, Virtue of Purity"."""
    return descriptor(record.game).rulebook().describe(record.rules, entrant)


def entry_form(record: Record) -> list[tuple[str, str]]:
    """What a player sends to enter: each field, and a hint."""
    form = [("Name", f"what your {terms_of(record.game).entrant} is called")]
    book = descriptor(record.game).rulebook()
    if book.has_pronouns(record.rules):
        form.append(("Pronouns", "he, she or they"))
    if format_of(record.rules.format).has_teams:
        form.append(("Team", "{} or {}; optional".format(*record.rules.format.team_names)))
    form += book.entry_form(record.rules)
    form.append(("Arms", 'a picture, or a blazon such as "Azure, a lion or"; optional'))
    return form
