"""What the story remembers from one bout and round to the next, in any game."""

from dataclasses import dataclass, field

from joustpress.english import ordinal
from joustpress.record.bouts import Bout
from joustpress.record.results import FORFEIT
from joustpress.record.rounds import Round, Standing
from joustpress.record.whole import Record
from joustpress.wording.notices import in_the_cut

_TEENS = "thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"


def placing(rank: int) -> str:
    """A place in words as far as counts are, so that "18th" does not stand beside "ninth"."""
    return _TEENS.split()[rank - 13] if 13 <= rank <= 20 else ordinal(rank)


@dataclass(slots=True)
class Form:
    """One entrant's bouts so far. Walkovers and lots are left out, and given results count."""

    bouts: int = 0
    wins: int = 0
    losses: int = 0
    # Wins in a row, or losses in a row if it is negative.
    streak: int = 0
    last: Bout | None = None
    # His wins, by their outcome.
    won_by: dict[str, int] = field(default_factory=dict)
    # By foe: their last bout, and the title of its round.
    met: dict[int, tuple[Bout, str]] = field(default_factory=dict)


class FormBook(dict[int, Form]):
    def __missing__(self, entrant: int) -> Form:
        return self.setdefault(entrant, Form())

    def enter(self, bout: Bout, round_name: str) -> None:
        for entrant in bout.sides if bout.passes or bout.by_hand else ():
            form, fought = self[entrant], bout.outcome != FORFEIT
            form.bouts, form.last = form.bouts + 1, bout if fought else None
            if fought:
                form.met[bout.foe_of(entrant)] = bout, round_name
            if bout.winner == entrant:
                form.wins, form.streak = form.wins + 1, max(form.streak, 0) + 1
                form.won_by[bout.outcome] = form.won_by.get(bout.outcome, 0) + 1
            elif bout.winner is None:
                form.streak = 0
            else:
                form.losses, form.streak = form.losses + 1, min(form.streak, 0) - 1


class TableSoFar:
    """The leaderboard after a round; empty after one that has none."""

    def __init__(self, then: Record, played: Round | None) -> None:
        self.rows = [row for row in played.standings if not row.withdrawn] if played else []
        self.by_id: dict[int, Standing] = {row.id: row for row in self.rows}
        self.leaders = [row.id for row in self.rows if row.rank == 1]
        self.places = len(in_the_cut(then, played)) if played else 0
        self.last_in: Standing | None = None
        self.first_out: Standing | None = None
        # Nobody is inside or outside if all qualify, nor is one whose rank straddles the line.
        self.inside: set[int] = set()
        self.outside: set[int] = set()
        if 0 < self.places < len(self.rows):
            self.last_in, self.first_out = self.rows[self.places - 1 : self.places + 1]
            self.inside = {row.id for row in self.rows if row.rank < self.first_out.rank}
            self.outside = {row.id for row in self.rows if row.rank > self.last_in.rank}

    def near_the_line(self, entrant: int) -> bool:
        """Is he in one of the last few places that qualify?"""
        return self.by_id[entrant].rank > max(self.places - 3, self.places // 2)

    def place_of(self, entrant: int) -> str:
        """His place, as in "fifth"; "" if withdrawals above him make it sound the wrong side."""
        rank = self.by_id[entrant].rank
        return "" if entrant in self.inside and rank > self.places else placing(rank)
