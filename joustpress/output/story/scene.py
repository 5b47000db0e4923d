"""What is true at one moment of the story, from one side."""

from collections.abc import Mapping
from itertools import compress

from joustpress.output.story.prose import Paragraph

# A str is our own text. Anything that a user wrote goes in a Paragraph, as a Name or Quoted.
Words = Mapping[str, str | Paragraph]


class Scene:
    """Having a word is also a fact, so a phrase that uses {horse} needs no guard for it."""

    __slots__ = ("facts", "foe", "words")

    def __init__(
        self,
        facts: frozenset[str] = frozenset(),
        words: Words | None = None,
        foe: "Scene | None" = None,
    ) -> None:
        self.facts = facts
        self.words = words or {}
        self.foe = foe

    def plus(self, *facts: str, **words: str | Paragraph | None) -> "Scene":
        """The scene with more facts and words, and the same foe. Empty ones are left out."""
        if not words:
            return Scene(self.facts.union(facts), self.words, self.foe)
        given = {name: word for name, word in words.items() if word}
        return Scene(self.facts.union(facts, given), {**self.words, **given}, self.foe)

    def given(self, truths: Mapping[str, object]) -> "Scene":
        """The scene with those facts whose values are true."""
        return Scene(self.facts.union(compress(truths, truths.values())), self.words, self.foe)

    def within(self, setting: "Scene") -> "Scene":
        return Scene(self.facts | setting.facts, {**setting.words, **self.words})

    def against(self, foe: "Scene") -> "Scene":
        return Scene(self.facts, self.words, foe)

    def turned(self) -> "Scene":
        """The same moment from the foe's side."""
        return (self.foe or NOBODY).against(self)


NOBODY = Scene()
