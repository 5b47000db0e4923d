"""The leaderboard and the team table."""

from dataclasses import dataclass
from itertools import pairwise

from joustpress.output.posts import document as doc
from joustpress.record.rounds import Round, TeamResult
from joustpress.record.whole import Record
from joustpress.registry import terms_of
from joustpress.wording.notices import in_the_cut, tie_note


@dataclass(frozen=True, slots=True)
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


def leaderboard(record: Record, played: Round) -> Leaderboard | None:
    if not played.standings:
        return None
    terms, rules, through = terms_of(record.game), record.rules.format, in_the_cut(record, played)
    signs = {terms.score: doc.SIGNS[terms.symbol], terms.hurt: doc.SIGNS["wound"]}
    columns = {"points": "Pts", "wins": "W", "draws": "D", "losses": "L"}
    if not any(standing.draws for standing in played.standings):
        del columns["draws"]
    for tally in terms.tallies:
        if tally == terms.score or tally in rules.tie_breaks:
            columns[tally] = signs.get(tally, tally[:3].capitalize())

    rows, qualifiers = [], set(through)
    for one in played.standings:
        name = record.by_id[one.id].name + (", withdrawn" if one.withdrawn else "")
        figures = (one.tallies[c] if c in one.tallies else getattr(one, c) for c in columns)
        style: doc.Style | None = "bold" if one.id in qualifiers else None
        last_through = [one.id] == through[-1:] and one is not played.standings[-1]
        cells = (str(one.rank), name, *map(str, figures))
        rows.append(doc.Row(cells, "strike" if one.withdrawn else style, last_through))

    head = ("#", terms.entrant.capitalize(), *columns.values())
    key = ", ".join(f"{columns[c]} {terms.tallies.get(c, c)}" for c in columns if c != "points")
    ties = [
        f"{record.by_id[above.id].name} is above {record.by_id[below.id].name}"
        f" on {tie_note(record, above, below)}."
        for above, below in pairwise(played.standings)
        if above.above_by == "die"
    ]
    order = ", then ".join(terms.tallies.get(one, one) for one in rules.tie_breaks)
    table = doc.Table(head, tuple(rows), names=1)
    final = played.number == rules.league_rounds
    return Leaderboard([table], final, len(through), key, order, ties)


def team_table(record: Record, result: TeamResult) -> list[doc.Block]:
    rows = tuple(
        doc.Row(
            (name, str(result.wins[team]), str(result.score[team])),
            "bold" if team == result.winner else None,
        )
        for team, name in enumerate(record.rules.format.team_names)
    )
    return [doc.Table(("Team", "Wins", terms_of(record.game).score.capitalize()), rows, names=0)]


def team_verdict(record: Record, result: TeamResult) -> str:
    if result.winner is None:
        return "The day is shared."
    why = f", on {terms_of(record.game).score}" if result.wins[0] == result.wins[1] else ""
    return f"The day goes to {record.rules.format.team_names[result.winner]}{why}."
