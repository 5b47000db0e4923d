"""What a game is told about a message, and what it says of it."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import Protocol

from joustpress.frozen import frozen
from joustpress.record.bouts import Data, Leaves


@frozen
class Message:
    """A player's message. Each part is plain text, without markup."""

    own: str
    # With what he has struck out.
    quoted: str = ""
    signature: str = ""
    # The subject of a reply, which someone else wrote.
    subject: str = ""
    has_picture: bool = False


@frozen
class Setting:
    """All that a message may refer to without spelling it out."""

    # The round that orders would be for. None in a file, where any round's number is let by.
    round: int | None = None
    round_title: str = ""
    own_names: Sequence[str] = ()
    other_names: Sequence[str] = ()
    # The sender's orders by round: those that stood in earlier ones, and any sent for this one.
    sent: Mapping[int, Leaves] = field(default_factory=dict, repr=False)

    @property
    def this_round(self) -> Leaves | None:
        return self.sent.get(self.round or 0)

    @property
    def last_round(self) -> Leaves | None:
        return self.sent.get((self.round or 0) - 1)


@frozen
class FoundOrders:
    """`text` is in the game's plain wording. With a `question` it is a guess, and may be empty."""

    text: str
    question: str = ""


@frozen
class Mention:
    """A choice that some text names, such as an origin, and where it does so."""

    key: str
    # Empty if it could be more than one choice, as "an elf" could.
    value: str
    start: int
    end: int
    # It may be only an everyday word, so it matters only if the key is not given otherwise.
    faint: bool = False


class GameMessages(Protocol):
    """A game's part in reading messages, under the rules in force."""

    # Keys of an entry, each with a pattern for labels that only a message gives it.
    labels: Mapping[str, str]
    # Keys whose value is a list, with an item on each line.
    listed_keys: tuple[str, ...]
    # Keys that affect play, with the origin first. A doubt about one is worth a question.
    settled_keys: tuple[str, ...]
    # Keys of free text, each with a pattern for the words that come before it in a sentence.
    introductions: Mapping[str, str]

    def orders_in(self, message: Message, profile: Data, setting: Setting) -> FoundOrders | None:
        """None if the message plainly has no orders."""

    def written(self, leaves: Leaves, profile: Data) -> str:
        """Orders in the plain wording, on one line."""

    def orders_data(self, text: str, profile: Data) -> list[Data]:
        """Orders in the plain wording as data for programs, even if the rules forbid them."""

    def choices(self, key: str) -> Sequence[str]:
        """The values of a key that is one of a few choices, as players know them. Else empty."""

    def mentions(self, text: str, key: str = "") -> list[Mention]:
        """The choices that the text names. With `key`, it is an answer for that key."""

    def is_item(self, line: str) -> bool:
        """Whether a line with no label belongs under the first of `listed_keys`."""
