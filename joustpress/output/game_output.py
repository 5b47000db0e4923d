"""What a game adds to posts and pages.

Its legend for posts is templates/posts/GAME/legend.j2. Each of these templates under
templates/site/games/GAME/ is used if it is there, and sees the game's `page_view()` as `game`:

    bout.html      under the heading of a bout's page; it must not give the result away
    pass.html      in each pass, after the story: `meeting`, `ridden` (the Pass), `number` (from 1)
    scene.html     the same, but before the log and the score
    result.html    after the result: `meeting`
    entrant.html   on an entrant's page: `career`

These make the players' pages, and see the game's `form_view()` as `form`. Without the first two,
a player gets a plain box for each line of the entry form, and one for his orders.

    entry.html     the game's part of an entry
    orders.html    the orders for the coming round
    foe.html       on the card of a foe: `career`
"""

from collections.abc import Sequence
from typing import NamedTuple, cast

from joustpress.output.honours import Honour, longest, most, places, tallied
from joustpress.record.bouts import Bout, Data, Pass
from joustpress.record.rounds import Round
from joustpress.record.whole import Entrant, Record
from joustpress.registry import descriptor, terms_of


class Chances(NamedTuple):
    """Each side's chance to win. What is left over is the chance of a draw."""

    a: float
    b: float


class GameOutput:
    """A game's subclass overrides only what it has something to say about."""

    # What `swing` takes for granted, and how `balance` is worked out, each in whole sentences.
    swing_assumes = ""
    balance_method = ""

    def __init__(self, record: Record) -> None:
        self.record = record

    def page_view(self) -> object:
        """What the game's own page templates may ask for."""
        return None

    def form_view(self) -> object:
        """What the game's parts of the players' pages may ask for."""
        return None

    def limits_of(self, entrant: Entrant) -> Data:
        """What the game's script must know of an entrant to offer him only lawful orders."""
        return {}

    def brings(self, bout: Bout, side: int) -> str:
        """What a side, 0 or 1, brings to a bout: "veil, 1 re-roll left"."""
        return ""

    def pass_note(self, ridden: Pass) -> str:
        """What a post says beside the title of a pass: "Helm v Shield"."""
        return ""

    def decided_by(self, bout: Bout, names: tuple[str, str]) -> str:
        """Whole sentences, for a result that the score and the wounds do not explain."""
        return ""

    def roster(self, entrant: Entrant) -> list[str]:
        """Who is in a side of more than one, a line for each kind."""
        return []

    def swing(self, bout: Bout) -> tuple[Chances, ...] | None:
        """The odds beforehand, then after each pass, so that the last is the result."""
        return None

    def work_out_swings(self) -> None:
        """Those of every bout, if it can remember them for `swing`."""

    def upset(self, played: Round) -> Bout | None:
        """The round's win against the longest odds."""
        return None

    def balance(self) -> Sequence[object]:
        """The rows of the balance table on the rules page."""
        return []

    def feats(self) -> list[Honour | None]:
        """The honours for deeds, each None if nobody has earned it."""
        terms = terms_of(self.record.game)
        title, scores = f"Most {terms.tallies[terms.score]}", tallied(self.record, terms.score)
        return [most(self.record, title, scores, "in all", "in all")]


def output_for(record: Record) -> GameOutput:
    return cast(GameOutput, descriptor(record.game).output(record))


def honours(record: Record) -> list[Honour]:
    """The honours earned so far: places first, and then feats."""
    return [*places(record), *filter(None, (*output_for(record).feats(), longest(record)))]
