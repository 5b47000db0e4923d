"""Has a chronicler tell chosen rounds, in keeping with the words that are already published."""

import pickle
import re
from collections import Counter
from collections.abc import Iterable
from io import BytesIO
from typing import Any, Literal, Protocol, cast

from joustpress.output.game_output import output_for
from joustpress.output.round_view import RoundView, as_published
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.decks import stable_hash
from joustpress.output.story.keeping.script import Script, script_of
from joustpress.output.story.keeping.spoken import add_missing_lines
from joustpress.output.story.phrasebook import Phrasebook
from joustpress.output.story.prose import Paragraph, RoundStory, Span, plain
from joustpress.output.story.scene import NOBODY, Scene
from joustpress.record.codec import fingerprint
from joustpress.record.whole import Record
from joustpress.registry import descriptor

# To `skip` is to deal no phrase. To `trace` is to give, in place of each sentence, a hash of the
# facts and words that its phrases could have used.
Manner = Literal["tell", "skip", "trace"]

_CLAUSE = re.compile(r"<(?:foe\.)?([^<>]*)>")
_MARK = re.compile(r"\{([^{}]*)\}")


class Chronicler(Protocol):
    def tell_round(self, view: RoundView) -> RoundStory:
        """Tells a round as it was published. It is called for each in turn, from the Parade.

        Between rounds the chronicler may be pickled, so all that it remembers must allow that.
        """


class Teller:
    """Each `telling` has the phrases in another order, and the same weather and onlookers.

    `coined` holds the names that have been made up so far, and grows.
    """

    def __init__(
        self, record: Record, book: Phrasebook, coined: dict[str, Paragraph], telling: str = ""
    ) -> None:
        self._record, self._game, self._coined = record, output_for(record), coined
        self._dealer = _KeepingDealer(book, record.commitment, coined, telling)
        self._chronicler = cast(Chronicler, descriptor(record.game).chronicler(self._dealer))
        # The round that it has come to.
        self.number = 0

    def next_script(self, manner: Manner = "tell") -> Script:
        view = as_published(self._record, self.number, self._game)
        self.number, self._dealer.manner = self.number + 1, manner
        script = script_of(self._chronicler.tell_round(view), view.played)
        add_missing_lines(script, view.played, view.record)
        return script

    def skip_to(self, number: int) -> "Teller":
        """The chronicler learns what happened in the rounds before, and words none of it."""
        while self.number < number:
            self.next_script("skip")
        return self

    def saved(self) -> bytes:
        """All that the chronicler remembers, and where each deck has come to."""
        given = self._not_saved()
        places = {id(one): place for place, one in enumerate(given)}

        def by_place(value: Any) -> Any:
            place = places.get(id(value))
            return value.__reduce_ex__(5) if place is None else (_given, (place,))

        # A persistent_id would be asked about every word.
        saver = pickle.Pickler(file := BytesIO())
        saver.dispatch_table = dict.fromkeys(map(type, given), by_place)
        saver.dump((self.number, self._dealer, self._chronicler))
        return file.getvalue()

    def resume(self, saved: bytes) -> None:
        """It goes on from where another left off, who had the same phrases and earlier rounds."""
        given = self._not_saved()

        class Loader(pickle.Unpickler):
            def find_class(self, module: str, name: str) -> Any:
                found = super().find_class(module, name)
                return given.__getitem__ if found is _given else found

        self.number, self._dealer, self._chronicler = Loader(BytesIO(saved)).load()
        self._dealer.coined = self._coined

    def _not_saved(self) -> list[object]:
        """What every teller is given. A later round moves nothing in this list."""
        played = (one for each in self._record.rounds for one in (each, *each.bouts))
        return [self._dealer.book, self._game, *played]

    def hear(self, paragraphs: Iterable[Paragraph]) -> None:
        """Later sentences will avoid echoing these."""
        for paragraph in paragraphs:
            self._dealer.hear(paragraph)


def _given(place: int) -> object:
    """In a saved teller, this stands for what is not saved. Only `resume` knows what that is."""
    raise LookupError(place)


class _KeepingDealer(Dealer):
    def __init__(
        self, book: Phrasebook, seed: str, coined: dict[str, Paragraph], telling: str
    ) -> None:
        super().__init__(book, seed + telling)
        self.manner: Manner = "tell"
        self._commitment = seed
        self.coined = coined
        self._coinings = Counter[str]()
        self._asked: dict[str, frozenset[str]] = {}

    def pick(self, label: str, sides: int) -> int:
        return stable_hash(self._commitment, label) % sides

    def clause(self, topic: str, scene: Scene) -> Paragraph:
        """A clause about nobody is a made-up name, such as a lady's. Once given, it stands."""
        if scene.words:
            return super().clause(topic, scene)
        kind = " ".join([topic, *sorted(scene.facts)])
        self._coinings[kind] += 1
        dealt = tuple(super()._deal(topic, scene) or ())
        return self.coined.setdefault(f"{kind}/{self._coinings[kind]}", dealt)

    def hear(self, paragraph: Paragraph) -> None:
        for span in paragraph:
            self._echoes.add(span)
        self._echoes.end_sentence(counts=False)

    def _deal(self, name: str, scene: Scene) -> list[Span] | None:
        if self.manner == "tell":
            return super()._deal(name, scene)
        return [f"{self._trace(name, scene) if self.manner == 'trace' else name}."]

    def _trace(self, topic: str, scene: Scene) -> str:
        asked = self._asked_by(topic)
        known = [
            [fact, plain((word,) if isinstance(word := side.words.get(fact, ""), str) else word)]
            for side in (scene, scene.foe or NOBODY)
            for fact in ["", *sorted(asked & side.facts)]
        ]
        return fingerprint([topic, known])

    def _asked_by(self, topic: str) -> frozenset[str]:
        """Every fact and word that the topic's phrases, or their clauses, ask for."""
        if topic not in self._asked:
            self._asked[topic], names = frozenset(), {"name"}
            for group, _ in self.book.get(topic, ()):
                text = " ".join(phrase for phrase, _ in group.phrases)
                for mark in (*re.findall(r"[^\s,!]+", group.guard), *_MARK.findall(text)):
                    names.add(mark.removeprefix("-").removeprefix("foe."))
                names.update(*map(self._asked_by, set(_CLAUSE.findall(text))))
            self._asked[topic] = frozenset(names)
        return self._asked[topic]
