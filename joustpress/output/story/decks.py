"""One topic's phrases, and which of them comes next."""

import hashlib
import math
import re
from bisect import insort, insort_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from operator import attrgetter

from joustpress.output.story.marks import Part, Placeholder, parse, whose
from joustpress.output.story.phrasebook import Rank, Ranked, conditions
from joustpress.output.story.scene import NOBODY, Scene
from joustpress.problems import Place

# All these are counted in deals of the topic.
# A guard that has just been used waits, or one wet pass would get all the rain.
_REST = 4
# A special phrase is noticed more than a plain one, so it waits longer each time, up to thrice.
_WEAR = 40
# A phrase that would echo a word of its sentence gives way to one that is this much less fresh.
_ECHO = 60
# A simile is remembered, so it waits until there is hardly anything else.
_SIMILE_WAITS = 600

# Counts as a word of any phrase that is long or has a simile, so that two of them echo.
_FLOURISH = "*"
_LONG = 7
_SIMILE = re.compile(r"\blike (?!that|all)|\bas (?:if|though|\w+ as an?) ")

_WORD = re.compile(r"\{[^{}]*\}")
_MARKS = re.compile(r"\{[^}]*\}|<[^>]*>")
_NOTICED = re.compile(r"^so\b|\b(?:and|but|who|for|bit|hit|off|[a-z]{4,})\b|[;:]")
# "Mark" and "marked" are one word to the ear.
_ENDING = re.compile(r"ed\b(?<=[a-z]{6})|ing\b(?<=[a-z]{7})|s\b(?<=[a-z]{3}[a-rt-z]s)")
# Nobody minds these in two sentences running.
JOINTS = frozenset({"and", "but", "who", "for", "with", "from", "lance", _FLOURISH})
_DEALT_AT = attrgetter("dealt_at")
_NO_WORDS = frozenset[str]()
# Using one of these does not make a phrase any more specific.
_ALWAYS_THERE = frozenset({"dice", "host", "title", "veteran", "child"})
_EVERYONES = frozenset({"name", "name's", "full", "he", "him", "his", "himself"})

# A fact, whether it is the foe's, and whether it must hold.
_Condition = tuple[str, bool, bool]
JESTS = "jest", False, True


def stable_hash(seed: str, label: str) -> int:
    return int.from_bytes(hashlib.sha256(f"story/{seed}/{label}".encode()).digest()[:6])


@cache
def _parts(text: str) -> tuple[Part, ...]:
    return parse(text)


@cache
def _has_simile(text: str) -> bool:
    return ("like " in text or "as " in text) and bool(_SIMILE.search(text))


@cache
def _noticed(text: str) -> frozenset[str]:
    """The words that a reader would notice twice in one sentence."""
    text = _MARKS.sub("", text).lower()
    words = _NOTICED.findall(_ENDING.sub("", text))
    if len(text.split()) >= _LONG or _has_simile(text):
        words.append(_FLOURISH)
    return frozenset(words)


@dataclass(slots=True, eq=False)
class Phrase:
    """Most are never dealt in a small tourney, so each is parsed only when it is wanted."""

    text: str
    place: Place
    # Its place in the shuffle, and where its choices start.
    offset: int
    uses: int = 0
    # When it was last dealt, and any wait that it has on top of that.
    dealt_at: int = -1

    def __reduce__(self) -> tuple[object, ...]:
        # Thousands are saved after each round, and slots are slow to pickle.
        return Phrase, (self.text, self.place, self.offset, self.uses, self.dealt_at)

    @property
    def parts(self) -> tuple[Part, ...]:
        return _parts(self.text)

    @property
    def words(self) -> frozenset[str]:
        return _noticed(self.text)

    def waits(self, turn: int) -> int:
        """A flourish sits out a `turn` of its deck, while the plain phrases come round again."""
        if _FLOURISH not in _noticed(self.text):
            return 0
        return _SIMILE_WAITS if _has_simile(self.text) else turn


@dataclass(slots=True, eq=False)
class Deck:
    """Phrases with the same conditions, the least recently used first."""

    conditions: frozenset[_Condition]
    rank: Rank
    insists: bool
    phrases: list[Phrase] = field(default_factory=list)
    dealt_at: int = -_REST

    def put_back(self, phrase: Phrase, dealt_at: int) -> None:
        """The phrase was dealt for a sentence that was given up, and is as fresh as it was."""
        phrase.uses, phrase.dealt_at = phrase.uses - 1, dealt_at
        self.phrases.remove(phrase)
        insort_left(self.phrases, phrase, key=_DEALT_AT)

    def top(self, said: frozenset[str], before: frozenset[str]) -> tuple[int, Phrase]:
        """Its best phrase to follow the words of this sentence and the last, and its staleness."""
        best = self.phrases[0]
        stale = best.dealt_at + _ECHO
        for phrase in self.phrases:
            if phrase.dealt_at >= stale:
                break
            words = _noticed(phrase.text)
            if said.isdisjoint(words):
                if before.isdisjoint(words):
                    return phrase.dealt_at, phrase
                # It gives way too if it echoes the sentence before, but less readily.
                echo = len(self.phrases) // 3
            else:
                echo = len(self.phrases) if said & words == {_FLOURISH} else _ECHO
            if phrase.dealt_at + echo < stale:
                stale, best = phrase.dealt_at + echo, phrase
        return stale, best


# Decks that fit, each with how many more conditions it has than the plainest of them.
Tier = list[tuple[Deck, int]]


class Topic:
    def __init__(self, groups: list[Ranked], seed: str) -> None:
        decks: dict[object, Deck] = {}
        for group, rank in groups:
            guard = frozenset((*whose(fact), holds) for fact, holds in conditions(group.guard))
            insists = group.guard.endswith("!")
            for text, line in group.phrases:
                key = _with_needs(guard, text), rank, insists
                deck = decks.get(key) or decks.setdefault(key, Deck(*key))
                deck.phrases.append(
                    Phrase(text, Place(group.place.file, line), stable_hash(seed, text))
                )
        for deck in decks.values():
            deck.phrases.sort(key=lambda phrase: phrase.offset)
        self.decks = sorted(decks.values(), key=lambda deck: deck.phrases[0].offset)
        asked = {condition for deck in self.decks for condition in deck.conditions}
        self._mine = frozenset(fact for fact, foes, _ in asked if not foes)
        self._foes = frozenset(fact for fact, foes, _ in asked if foes)
        self._fitting: dict[object, list[Tier]] = {}
        self._deals = 0

    def fitting(self, scene: Scene, *, jest: bool = False) -> list[Tier]:
        """A later tier is used only if no earlier one can be."""
        mine = self._mine & scene.facts
        if jest and "jest" in self._mine:
            mine |= {"jest"}
        facts = mine, self._foes and self._foes & (scene.foe or NOBODY).facts
        if (known := self._fitting.get(facts)) is None:
            tiers: list[list[Deck]] = [[], [], [], []]
            true = {(fact, False, fact in facts[0]) for fact in self._mine}
            true |= {(fact, True, fact in facts[1]) for fact in self._foes}
            for deck in self.decks:
                if deck.conditions <= true:
                    tiers[2 * (deck.rank == "spare") + (not deck.insists)].append(deck)
            known = self._fitting[facts] = [_graded(tier) for tier in tiers if tier]
        return known

    def candidates(
        self, scene: Scene, said: frozenset[str], before: frozenset[str], *, jest: bool
    ) -> Iterator[tuple[Deck, Phrase]]:
        """The best first. The rest are for when it has a clause that nothing fits."""
        for tier in self.fitting(scene, jest=jest):
            yield self._best(tier, said, before)
            # The best may stay unfit for long, so the rest must take turns too.
            rest = [(deck, phrase) for deck, _ in tier for phrase in deck.phrases]
            yield from sorted(rest, key=lambda one: (one[1].dealt_at, one[0].rank != "own"))

    def _best(
        self, tier: Tier, said: frozenset[str], before: frozenset[str]
    ) -> tuple[Deck, Phrase]:
        """The freshest; of the equally fresh, the organiser's own, then the most specific."""
        if len(tier) == 1:
            return tier[0][0], tier[0][0].top(said, before)[1]
        ranked, freshest = [], math.inf
        for place, (deck, detail) in enumerate(tier):
            # No phrase of a deck is fresher than its first.
            if deck.phrases[0].dealt_at > freshest:
                continue
            own = deck.rank == "own"
            # A phrase for a rare moment may not get another.
            dealt_at, phrase = deck.top(said, _NO_WORDS if own or detail else before)
            if detail and not own:
                dealt_at += _WEAR * min(phrase.uses, 3)
            if dealt_at > freshest:
                continue
            freshest = dealt_at
            resting = (own or detail > 0) and self._deals - deck.dealt_at < _REST
            ranked.append((dealt_at, resting, not own, -detail, deck.dealt_at, place, phrase))
        *_, place, phrase = min(ranked)
        return tier[place][0], phrase

    def dealt(self, deck: Deck, phrase: Phrase) -> None:
        self._deals += 1
        phrase.uses += 1
        deck.dealt_at = self._deals
        phrase.dealt_at = self._deals + (
            0 if deck.rank == "own" else phrase.waits(len(deck.phrases))
        )
        deck.phrases.remove(phrase)
        insort(deck.phrases, phrase, key=_DEALT_AT)


@cache
def _with_needs(guard: frozenset[_Condition], text: str) -> frozenset[_Condition]:
    return guard | _needs(*_WORD.findall(text))


@cache
def _needs(*marks: str) -> frozenset[_Condition]:
    """A phrase fits only where the scene has its words. Whoever has a name has pronouns too."""
    words = (
        part
        for part in parse("".join(marks))
        if type(part) is Placeholder and part.name not in _ALWAYS_THERE
    )
    return frozenset(("name" if name in _EVERYONES else name, foes, True) for name, foes in words)


@cache
def _detail(conditions: frozenset[_Condition]) -> int:
    return sum(holds and fact != "name" for fact, _, holds in conditions)


def _graded(decks: list[Deck]) -> Tier:
    details = [_detail(deck.conditions) for deck in decks]
    least = min(details)
    return [(deck, detail - least) for deck, detail in zip(decks, details, strict=True)]
