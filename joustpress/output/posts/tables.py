"""The leaderboard and the team table."""

from itertools import pairwise

from joustpress.english import listed
from joustpress.formats.catalog import format_of
from joustpress.frozen import frozen
from joustpress.output.posts import document as doc
from joustpress.output.round_view import RoundView
from joustpress.record.rounds import TeamResult
from joustpress.record.whole import Record
from joustpress.registry import terms_of


@frozen
class Leaderboard:
    table: list[doc.Block]
    final: bool
    # How many go through to the knock-out.
    cut: int
    # What each column's heading stands for, and the order in which they count.
    key: str
    order: str
    # Where it came to the die.
    ties: list[str]
    # Rulings, and a place in the cut that is undecided.
    notes: list[str]


def leaderboard(view: RoundView) -> Leaderboard | None:
    played, terms, rules = view.played, view.terms, view.record.format_rules
    if not played.standings:
        return None
    signs = {terms.score: doc.SIGNS[terms.symbol], terms.hurt: doc.SIGNS["wound"]}
    columns = {"points": "Pts", "wins": "W", "draws": "D", "losses": "L"}
    if not any(standing.draws for standing in played.standings):
        del columns["draws"]
    for tally in terms.tallies:
        if tally == terms.score or tally in rules.tie_breaks:
            columns[tally] = signs.get(tally, tally[:3].capitalize())

    rows = []
    for row in view.table:
        one = row.standing
        name = row.who.name + (", withdrawn" if one.withdrawn else "")
        figures = (one.tallies[c] if c in one.tallies else getattr(one, c) for c in columns)
        style: doc.Style | None = "bold" if row.through else None
        cells = (str(one.rank), name, *map(str, figures))
        rows.append(doc.Row(cells, "strike" if one.withdrawn else style, row.last_through))

    head = ("#", terms.entrant.capitalize(), *columns.values())
    key = ", ".join(f"{columns[c]} {terms.tallies.get(c, c)}" for c in columns if c != "points")
    ties = [
        f"{above.who.name} is above {below.who.name} on {above.tie}."
        for above, below in pairwise(view.table)
        if above.standing.above_by == "die"
    ]
    order = ", then ".join(terms.tallies.get(one, one) for one in rules.tie_breaks)
    table = doc.Table(head, tuple(rows), names=1)
    final = format_of(rules).settles_table(rules, played.number)
    notes = [f"{row.who.name}: {row.ruling}." for row in view.table if row.ruling]
    if (cut := view.cut).level:
        notes.append(f"{cut.undecided}: {listed([view.who[one].name for one in cut.level])}.")
    notes += filter(None, [cut.byes])
    return Leaderboard([table], final, len(cut.through) + cut.places_left, key, order, ties, notes)


def team_table(record: Record, result: TeamResult) -> list[doc.Block]:
    rows = tuple(
        doc.Row(
            (name, str(result.wins[team]), str(result.score[team])),
            "bold" if team == result.winner else None,
        )
        for team, name in enumerate(record.rules.format.team_names)
    )
    return [doc.Table(("Team", "Wins", terms_of(record.game).score.capitalize()), rows, names=0)]
