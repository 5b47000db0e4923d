"""Mistakes in files of phrases."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from joustpress.output.story.cast import CAST_FACTS, CAST_WORDS
from joustpress.output.story.marks import Clause, Part, Placeholder, every_part, parse, whose
from joustpress.output.story.phrase_files import Group, PhraseFile
from joustpress.output.story.phrasebook import conditions
from joustpress.problems import Place, Problem

_OPEN_KINDS = ("virtue", "origin", "favour", "by")
_MARKS = "Words go in { }, topics in < >, choices in [ | ] and stress in * *, each closed again."


def proofread(files: list[PhraseFile], bundled: list[PhraseFile]) -> list[Problem]:
    """`bundled` says which topics there are, and what each may ask for."""
    reader = _Proofreader(files, bundled)
    problems = [problem for read in files for problem in reader.faults(read)]
    problems += reader.circles()
    return sorted(problems, key=lambda problem: (problem.place.file, problem.place.line or 0))


def _unknown(place: Place, cause: str, name: str, known: Iterable[str]) -> Problem:
    choices = sorted(known)
    if near := get_close_matches(name, choices, 1):
        return Problem(place, cause, f"Did you mean {near[0]}?")
    return Problem(place, cause, f"There are: {', '.join(choices)}.")


def _is_house_rule(fact: str, facts: frozenset[str]) -> bool:
    """May it name the organiser's own Virtue, origin or favour, and not a misspelt one of ours?"""
    kind, _, name = fact.partition("-")
    ours = [known.partition("-")[2] for known in facts if known.startswith(f"{kind}-")]
    return kind in _OPEN_KINDS and bool(name and ours) and not get_close_matches(name, ours, 1, 0.8)


def _parts(text: str) -> list[Part]:
    try:
        return list(every_part(parse(text)))
    except ValueError:
        return []


def _clauses(group: Group) -> Iterator[tuple[str, Place]]:
    for text, line in group.phrases:
        for part in _parts(text) if "<" in text else ():
            if isinstance(part, Clause):
                yield part.topic, Place(group.place.file, line)


class _Proofreader:
    def __init__(self, files: list[PhraseFile], bundled: list[PhraseFile]) -> None:
        self._groups = [group for read in (*bundled, *files) for group in read.groups]
        self._facts: dict[str, frozenset[str]] = {}
        self._words: dict[str, frozenset[str]] = {}
        # Topics that are about two sides.
        self._paired: set[str] = set()
        for read in bundled:
            topics = {group.topic for group in read.groups}
            if any("foe" in text for group in read.groups for text, _ in group.phrases):
                self._paired |= topics
            for topic in topics:
                self._facts[topic] = read.facts | self._facts.get(topic, CAST_FACTS)
                self._words[topic] = read.words | self._words.get(topic, CAST_WORDS)
        self._own = {group.place.file for read in files for group in read.groups}
        self._written = {group.topic for read in files for group in read.groups}
        self._used = {topic for group in self._groups for topic, _ in _clauses(group)}
        self._topics = {group.topic for group in self._groups}
        # A clause of the organiser's own might be used anywhere.
        self._any_fact = CAST_FACTS.union(*self._facts.values())
        self._any_word = CAST_WORDS.union(*self._words.values())

    def faults(self, read: PhraseFile) -> Iterator[Problem]:
        yield from read.problems
        for topic, place in read.replaces.items():
            if topic not in self._facts:
                yield _unknown(place, f"There is no topic {topic} to replace.", topic, self._facts)
            elif topic not in self._written:
                cause = f"You replace {topic}, but have no phrases of your own for it."
                yield Problem(place, cause, "Write some, or take it out of `replace`.")
        for group in read.groups:
            if group.topic in self._facts or group.topic in self._used:
                yield from self._in_group(group)
                if not group.phrases and not read.problems:
                    yield Problem(group.place, "There is no phrase here.", "Add one, or remove it.")
            else:
                cause = f"There is no topic {group.topic}, and no phrase uses it as a clause."
                yield _unknown(group.place, cause, group.topic, self._facts)

    def _in_group(self, group: Group) -> Iterator[Problem]:
        words = self._words.get(group.topic, self._any_word)
        facts = self._facts.get(group.topic, self._any_fact) | words
        for condition, _ in conditions(group.guard):
            fact = whose(condition)[0]
            if fact not in facts and not _is_house_rule(fact, facts):
                yield _unknown(group.place, f"{group.topic} has no fact {fact}.", fact, facts)
        for text, line in group.phrases:
            yield from self._in_phrase(text, Place(group.place.file, line), group.topic, words)

    def _in_phrase(
        self, text: str, place: Place, topic: str, words: frozenset[str]
    ) -> Iterator[Problem]:
        try:
            parts = parse(text)
        except ValueError as stray:
            yield Problem(place, f"This phrase has a stray {stray}.", _MARKS)
            return
        alone = topic in self._facts and topic not in self._paired
        for part in every_part(parts):
            if alone and isinstance(part, Placeholder | Clause) and part.foes:
                yield Problem(
                    place, f"There is no foe in {topic}.", "Write the phrase without him."
                )
            elif isinstance(part, Placeholder) and part.name not in words:
                yield _unknown(place, f"{topic} has no word {{{part.name}}}.", part.name, words)
            elif isinstance(part, Clause) and part.topic not in self._topics:
                yield _unknown(place, f"There is no topic {part.topic}.", part.topic, self._topics)

    def circles(self) -> list[Problem]:
        uses: dict[str, dict[str, Place]] = {}
        for group in self._groups:
            uses.setdefault(group.topic, {}).update(_clauses(group))
        try:
            TopologicalSorter(uses).prepare()
        except CycleError as error:
            circle = error.args[1][::-1]
            cause = f"These topics use each other without end: {' > '.join(circle)}."
            places = (uses[user][used] for user, used in pairwise(circle))
            place = max(places, key=lambda place: place.file in self._own)
            return [Problem(place, cause, "Take one of the clauses out.")]
        return []
