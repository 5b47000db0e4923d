"""Notices when a sentence repeats five words running from earlier in the tourney."""

import re
from functools import lru_cache

from joustpress.output.story.prose import Span, Strong, Throws
from joustpress.output.story.sentences import NUMBERS

RUN = 5
# After so many sentences, echoes cannot be avoided and are no longer worth the time to look for.
_SENTENCES_KEPT = 1200

_WORD = re.compile(r"(?<!')\b[a-z\d][\w-]*")
# A reader hears the same sentence whoever it is about, and whatever the count.
_SOMEONE = ("@",)
_ALIKE = dict.fromkeys("he she they him her them his their".split(), "@") | dict.fromkeys(
    [*NUMBERS, *"none first second third fourth fifth sixth seventh eighth ninth".split()], "#"
)


@lru_cache(maxsize=1 << 14)
def _words_in(text: str) -> tuple[str, ...]:
    found = _WORD.findall(text.lower())
    return tuple("#" if word.isdigit() else _ALIKE.get(word, word) for word in found)


class Echoes:
    def __init__(self) -> None:
        # Those of the sentence that is being made.
        self.words: list[str] = []
        self.listening = True
        self._heard: set[tuple[str, ...]] = set()
        self._sentences = 0

    def add(self, span: Span) -> None:
        if isinstance(span, str):
            self.words += _words_in(span)
        elif isinstance(span, Strong):
            self.words += _words_in(span.text)
        elif not isinstance(span, Throws):
            self.words += _SOMEONE

    def heard_since(self, start: int) -> bool:
        """Has a run that ends at that word, or later, been heard before?"""
        return not self._heard.isdisjoint(_runs(self.words[max(0, start - RUN + 1) :]))

    def end_sentence(self, *, counts: bool = True) -> None:
        if self.words:
            self._heard.update(_runs(self.words))
            self.words = []
        self._sentences += counts
        self.listening = self._sentences < _SENTENCES_KEPT
        if not self.listening:
            self._heard.clear()


def _runs(words: list[str]) -> "zip[tuple[str, ...]]":
    return zip(words, words[1:], words[2:], words[3:], words[4:], strict=False)
