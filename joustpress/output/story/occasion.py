"""The event's tone and its host, in any game."""

from joustpress.output.story.cast import quoted
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.prose import Paragraph
from joustpress.output.story.scene import NOBODY, Scene
from joustpress.record.whole import Record

# The fewest sentences from one joke to the next.
_BETWEEN_JESTS = {"wry": 10, "heroic": 50}


class Occasion:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        self._host: Paragraph = ()

    def of(self, then: Record, *, solemn: bool = False) -> Scene:
        """A round's tone and {host}. It also sets how often the dealer may jest, if at all."""
        tone = then.billing.tone
        self._dealer.between_jests = None if solemn else _BETWEEN_JESTS[tone]
        self._host = self._host or self._dealer.clause("host-name", NOBODY)
        return NOBODY.plus(tone, host=quoted(then.billing.host) or self._host)
