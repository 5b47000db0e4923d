"""The chart of ranks that led to a leaderboard."""

from typing import NamedTuple

from joustpress.output.round_view import Career
from joustpress.output.site.record_index import RecordIndex
from joustpress.record.rounds import Round

# More lines than this cannot be told apart.
CHARTED = 24
# As many rounds as fit across a phone.
_COLUMNS = 6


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
