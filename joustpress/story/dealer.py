"""Deals phrases: of those that fit, the freshest, and of the fresh the most specific."""

import hashlib
from collections import deque
from dataclasses import dataclass, field

from joustpress.problems import Place
from joustpress.story.phrasebook import Phrasebook, Rank, Ranked, conditions
from joustpress.story.prose import Paragraph, Span, Throw, Throws
from joustpress.story.scene import NOBODY, Scene
from joustpress.story.sentences import DICE, finished
from joustpress.story.wording import Choice, Clause, Part, Verb, Word, every_part, parse, whose

# A guard that has just been used waits this many deals, or one wet pass would get all the rain.
_REST = 4

# A fact, whether it is the foe's, and whether it must hold.
_Condition = tuple[str, bool, bool]


@dataclass(slots=True)
class Phrase:
    text: str
    place: Place
    parts: tuple[Part, ...]
    # Where its choices start.
    offset: int
    uses: int = 0
    dealt_at: int = 0


@dataclass(slots=True)
class _Deck:
    """Phrases with the same conditions, the least recently used on top."""

    conditions: frozenset[_Condition]
    rank: Rank
    insists: bool
    phrases: deque[Phrase] = field(default_factory=deque)
    dealt_at: int = -_REST


class _Topic:
    def __init__(self, groups: list[Ranked], seed: str) -> None:
        decks: dict[object, _Deck] = {}
        for group, rank in groups:
            guard = {(*whose(fact), holds) for fact, holds in conditions(group.guard)}
            for text, line in group.phrases:
                parts = parse(text)
                words = (p for p in every_part(parts) if type(p) is Word and p.name != "dice")
                asks = frozenset(guard.union((word.name, word.foes, True) for word in words))
                key = asks, rank, group.guard.endswith("!")
                deck = decks.get(key) or decks.setdefault(key, _Deck(*key))
                place = Place(group.place.file, line)
                deck.phrases.append(Phrase(text, place, parts, _number(seed, text)))
        for deck in decks.values():
            deck.phrases = deque(sorted(deck.phrases, key=lambda phrase: phrase.offset))
        self.decks = sorted(decks.values(), key=lambda deck: deck.phrases[0].offset)
        asked = {condition for deck in self.decks for condition in deck.conditions}
        self._mine = frozenset(fact for fact, foes, _ in asked if not foes)
        self._foes = frozenset(fact for fact, foes, _ in asked if foes)
        self._fitting: dict[object, list[list[_Deck]]] = {}
        self.deals = 0

    def fitting(self, scene: Scene) -> list[list[_Deck]]:
        """The decks that fit, in tiers: a later one is used only if no earlier one can be."""
        facts = self._mine & scene.facts, self._foes & (scene.foe or NOBODY).facts
        if facts not in self._fitting:
            tiers: list[list[_Deck]] = [[], [], [], []]
            for deck in self.decks:
                if all((fact in facts[foes]) == holds for fact, foes, holds in deck.conditions):
                    tiers[2 * (deck.rank == "spare") + (not deck.insists)].append(deck)
            self._fitting[facts] = [tier for tier in tiers if tier]
        return self._fitting[facts]

    def preference(self, deck: _Deck) -> tuple[int, bool, bool, int, int]:
        detail = sum(fact not in _EVERYONES for fact, _, _ in deck.conditions)
        resting = (detail > 0 or deck.rank == "own") and self.deals - deck.dealt_at < _REST
        return deck.phrases[0].dealt_at, resting, deck.rank != "own", -detail, deck.dealt_at


_EVERYONES = frozenset({"name", "name's", "full", "he", "him", "his", "himself"})


def _number(seed: str, text: str) -> int:
    return int.from_bytes(hashlib.sha256(f"story/{seed}/{text}".encode()).digest()[:6])


class Dealer:
    """One for a whole tourney. `seed` is its commitment, so wording owes nothing to the dice."""

    def __init__(self, book: Phrasebook, seed: str) -> None:
        self._book = book
        self._seed = seed
        self._topics: dict[str, _Topic] = {}
        # Topics that had to be told and had no phrase that fitted.
        self.unsaid: set[str] = set()

    def say(self, topic: str, scene: Scene, *dice: tuple[Throw, ...]) -> Paragraph:
        """Each lot of dice goes at the phrase's next {dice}, or else before its last stop."""
        spans = self._deal(topic, scene)
        if spans is None:
            self.unsaid.add(topic)
        return finished(spans or [], [Throws(throws) for throws in dice])

    def maybe(self, topic: str, scene: Scene) -> Paragraph:
        """Nothing, if no phrase fits."""
        return finished(self._deal(topic, scene) or [], [])

    def clause(self, topic: str, scene: Scene) -> Paragraph:
        """As it is written, to be used as a word in other phrases."""
        return tuple(self._deal(topic, scene) or ())

    def pick(self, label: str, sides: int) -> int:
        """A number from 0 for the story's own whims, such as the weather."""
        return _number(self._seed, label) % sides

    def phrases(self) -> list[Phrase]:
        topics = map(self._topic, self._book)
        return [phrase for topic in topics for deck in topic.decks for phrase in deck.phrases]

    def _topic(self, name: str) -> _Topic:
        if name not in self._topics:
            self._topics[name] = _Topic(self._book.get(name, []), self._seed)
        return self._topics[name]

    def _deal(self, name: str, scene: Scene) -> list[Span] | None:
        topic = self._topic(name)
        for tier in topic.fitting(scene):
            for deck in sorted(tier, key=topic.preference) if len(tier) > 1 else tier:
                phrase = deck.phrases[0]
                deck.phrases.rotate(-1)
                spans: list[Span] = []
                if self._fill(phrase.parts, scene, phrase.offset + phrase.uses, spans):
                    topic.deals += 1
                    phrase.uses += 1
                    phrase.dealt_at = deck.dealt_at = topic.deals
                    return spans
        return None

    def _fill(self, parts: tuple[Part, ...], scene: Scene, turn: int, spans: list[Span]) -> bool:
        """False if one of its clauses has nothing that fits."""
        for part in parts:
            if isinstance(part, str):
                spans.append(part)
            elif isinstance(part, Word):
                side = scene.foe if part.foes and scene.foe else scene
                word = (DICE,) if part.name == "dice" else side.words[part.name]
                spans += (word,) if isinstance(word, str) else word
            elif isinstance(part, Clause):
                clause = self._deal(part.topic, scene.turned() if part.foes else scene)
                if clause is None:
                    return False
                spans += clause
            elif isinstance(part, Choice):
                if not self._fill(part.options[turn % len(part.options)], scene, turn, spans):
                    return False
            elif isinstance(part, Verb):
                side = scene.foe if part.foes and scene.foe else scene
                spans.append(part.plural if "they" in side.facts else part.singular)
            else:
                spans.append(part)
        return True
