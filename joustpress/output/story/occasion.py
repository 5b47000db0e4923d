"""The event's tone and its host, in any game."""

from joustpress.output.story.cast import quoted
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.prose import Paragraph, plain
from joustpress.output.story.scene import NOBODY, Scene
from joustpress.record.whole import Record

# The fewest sentences from one joke to the next.
_BETWEEN_JESTS = {"wry": 10, "heroic": 50}
_NAMES_TO_TRY = 8


def _outline(word: str) -> str:
    """What names that a reader would confuse have in common, such as Jocelin and Joscelin."""
    return word[:1] + word[-3:]


def names_in(then: Record) -> frozenset[str]:
    """The outline of each word of the entrants' names, and of their ladies'."""
    names = (f"{one.name} {one.colour.lady}" for one in then.entrants)
    return frozenset(_outline(word) for name in names for word in name.split())


def new_name(dealer: Dealer, topic: str, taken: frozenset[str]) -> Paragraph:
    """A name for someone whom the story invents, if possible one whose last word is not taken."""
    for _ in range(_NAMES_TO_TRY):
        name = dealer.clause(topic, NOBODY)
        if _outline(plain(name).rpartition(" ")[2]) not in taken:
            break
    return name


class Occasion:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        self._host: Paragraph = ()

    def of(self, then: Record, *, solemn: bool = False) -> Scene:
        """A round's tone and {host}. It also sets how often the dealer may jest, if at all."""
        tone = then.billing.tone
        self._dealer.between_jests = None if solemn else _BETWEEN_JESTS[tone]
        self._host = self._host or new_name(self._dealer, "host-name", names_in(then))
        return NOBODY.plus(tone, host=quoted(then.billing.host) or self._host)
