"""Deals phrases and fills them in."""

from joustpress.output.story.decks import JESTS, JOINTS, Deck, Phrase, Topic, stable_hash
from joustpress.output.story.echoes import Echoes
from joustpress.output.story.marks import Alternatives, Clause, Part, Placeholder, Verb
from joustpress.output.story.phrasebook import Phrasebook
from joustpress.output.story.prose import Paragraph, Span, Strong, Throw, Throws
from joustpress.output.story.scene import Scene
from joustpress.output.story.sentences import DICE, finished

# A phrase that echoes the tourney so far is put back so many times for a topic, and for a sentence.
_TRIES, _TRIES_IN_ALL = 2, 3


class Dealer:
    """One dealer serves a tourney. `seed` is the commitment, so wording owes the dice nothing."""

    def __init__(self, book: Phrasebook, seed: str) -> None:
        self.book = book
        self._seed = seed
        self._own = {topic for topic in book if any(rank == "own" for _, rank in book[topic])}
        self._topics: dict[str, Topic] = {}
        # The words of the sentence that is being made, and of the one before.
        self._said = self._before = frozenset[str]()
        self._echoes = Echoes()
        self._tries_left = 0
        # The sentence's phrases so far, each with when it had last been dealt.
        self._in_hand: list[tuple[Deck, Phrase, int]] = []
        # The fewest sentences from one phrase that is guarded by `jest` to the next, or None.
        self.between_jests: int | None = None
        self._since_jest = 0
        # Topics that had to be told and had no phrase that fitted.
        self.unsaid: set[str] = set()

    def say(self, topic: str, scene: Scene, *dice: tuple[Throw, ...]) -> Paragraph:
        """Each lot of dice goes at the phrase's next {dice}, or else before its last stop."""
        spans = self._deal(topic, scene)
        if spans is None:
            self.unsaid.add(topic)
        return finished(spans or [], [*map(Throws, dice)])

    def maybe(self, topic: str, scene: Scene) -> Paragraph:
        """A sentence, or nothing if no phrase fits."""
        return finished(self._deal(topic, scene) or [], [])

    def clause(self, topic: str, scene: Scene) -> Paragraph:
        """A phrase as it is written, to be used as a word in other phrases."""
        return tuple(self._deal(topic, scene) or ())

    def has_own(self, *topics: str) -> bool:
        """Has the organiser phrases of his own for any of these?"""
        return not self._own.isdisjoint(topics)

    def pick(self, label: str, sides: int) -> int:
        """A number from 0 for the story's own choices, such as the weather."""
        return stable_hash(self._seed, label) % sides

    def phrases(self) -> list[Phrase]:
        topics = map(self._topic, self.book)
        return [phrase for topic in topics for deck in topic.decks for phrase in deck.phrases]

    def _topic(self, name: str) -> Topic:
        if name not in self._topics:
            self._topics[name] = Topic(self.book.get(name, []), self._seed)
        return self._topics[name]

    def _deal(self, name: str, scene: Scene) -> list[Span] | None:
        spans: list[Span] = []
        self._said, self._before = frozenset(), self._said - JOINTS
        self._tries_left = _TRIES_IN_ALL if self._echoes.listening else 0
        self._in_hand.clear()
        dealt = self._add(name, scene, spans)
        self._echoes.end_sentence()
        self._since_jest += dealt
        return spans if dealt else None

    def _add(self, name: str, scene: Scene, spans: list[Span], tries: int = _TRIES) -> bool:
        topic, length, said = self._topics.get(name) or self._topic(name), len(spans), self._said
        words, since_jest = self._echoes.words, self._since_jest
        start, held = len(words), len(self._in_hand)
        jest = self.between_jests is not None and since_jest >= self.between_jests
        for deck, phrase in topic.candidates(scene, said, self._before, jest=jest):
            self._said = said | phrase.words
            if jest and JESTS in deck.conditions:
                self._since_jest = 0
            filled = self._fill(phrase.parts, scene, phrase.offset + phrase.uses, spans)
            last_dealt = phrase.dealt_at
            if filled:
                topic.dealt(deck, phrase)
                if deck.rank == "own":
                    self._tries_left = 0
                if not (tries and self._tries_left and self._echoes.heard_since(start)):
                    self._in_hand.append((deck, phrase, last_dealt))
                    return True
            for inner_deck, clause, dealt_at in reversed(self._in_hand[held:]):
                inner_deck.put_back(clause, dealt_at)
            del spans[length:], words[start:], self._in_hand[held:]
            self._said, self._since_jest = said, since_jest
            if filled:
                self._tries_left -= 1
                return self._add(name, scene, spans, tries - 1)
        return False

    def _fill(self, parts: tuple[Part, ...], scene: Scene, turn: int, spans: list[Span]) -> bool:
        """Adds the parts to `spans`. Gives False if no phrase fits one of their clauses."""
        put = self._put if self._echoes.listening else list.append
        for part in parts:
            if type(part) is str:
                put(spans, part)
            elif type(part) is Placeholder:
                side = scene.foe if part.foes and scene.foe else scene
                word = (DICE,) if part.name == "dice" else side.words.get(part.name)
                if word is None:
                    return False
                for span in (word,) if isinstance(word, str) else word:
                    put(spans, span)
            elif type(part) is Clause:
                if not self._add(part.topic, scene.turned() if part.foes else scene, spans):
                    return False
            elif isinstance(part, Alternatives):
                if not self._fill(part.options[turn % len(part.options)], scene, turn, spans):
                    return False
            elif isinstance(part, Verb):
                side = scene.foe if part.foes and scene.foe else scene
                put(spans, part.plural if "they" in side.facts else part.singular)
            elif isinstance(part, Strong):
                put(spans, part)
        return True

    def _put(self, spans: list[Span], span: Span) -> None:
        spans.append(span)
        self._echoes.add(span)
