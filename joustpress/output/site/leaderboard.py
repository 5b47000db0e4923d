"""The leaderboard after a round, and the chart of ranks that led to it."""

from dataclasses import dataclass
from typing import NamedTuple

from joustpress.output.site.record_index import Career, RecordIndex
from joustpress.record.rounds import Round, Standing
from joustpress.wording.notices import in_the_cut, tie_note

# More lines than this cannot be told apart.
CHARTED = 24
# As many rounds as fit across a phone.
_COLUMNS = 6


@dataclass(frozen=True, slots=True)
class LeaderboardRow:
    standing: Standing
    who: Career
    # Places gained since the round before; None if he was not in that table.
    moved: int | None
    shared: bool
    # What puts him above the next, where points do not.
    tie: str
    through: bool
    # The cut falls under this row.
    last_through: bool


def rows_after(annals: RecordIndex, played: Round) -> list[LeaderboardRow]:
    cut, table = in_the_cut(annals.record, played), played.standings
    through, rows = set(cut), []
    for place, standing in enumerate(table):
        who = annals.who[standing.id]
        before = who.standings.get(played.number - 1)
        below = table[place + 1] if place + 1 < len(table) else None
        neighbours = table[max(place - 1, 0) : place + 2]
        rows.append(
            LeaderboardRow(
                standing,
                who,
                moved=before.rank - standing.rank if before else None,
                shared=sum(other.rank == standing.rank for other in neighbours) > 1,
                tie=tie_note(annals.record, standing, below) if below else "",
                through=standing.id in through,
                last_through=below is not None and cut[-1:] == [standing.id],
            )
        )
    return rows


class Point(NamedTuple):
    # Across, in hundredths of the chart; down, in rows.
    x: float
    row: int
    rank: int


class Line(NamedTuple):
    who: Career
    points: list[Point]


class RankChart(NamedTuple):
    columns: list[tuple[float, int]]
    lines: list[Line]
    rows: int
    # Some of the field is left out, and the lowest row stands for every place below.
    cropped: bool


def rank_chart(annals: RecordIndex, played: Round) -> RankChart | None:
    """Of the last few rounds up to this one; None while there is only one."""
    rounds = [one for one in annals.league if one.number <= played.number][-_COLUMNS:]
    if len(rounds) < 2:
        return None
    across = [round(100 * (n + 0.5) / len(rounds), 1) for n in range(len(rounds))]
    lines = {one.id: Line(annals.who[one.id], []) for one in played.standings[:CHARTED]}
    for x, earlier in zip(across, rounds, strict=True):
        for place, standing in enumerate(earlier.standings):
            if standing.id in lines:
                lines[standing.id].points.append(Point(x, min(place, CHARTED), standing.rank))
    cropped = len(played.standings) > CHARTED
    columns = [(x, one.number) for x, one in zip(across, rounds, strict=True)]
    return RankChart(columns, list(lines.values()), len(lines) + cropped, cropped)
