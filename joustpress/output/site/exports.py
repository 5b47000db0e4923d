"""Standings and results as CSV that a spreadsheet opens as plain text and numbers."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping

from joustpress.formats.catalog import format_of
from joustpress.output.site.fates import Fate, places
from joustpress.output.site.record_index import RecordIndex
from joustpress.wording.standings import rulings_until

Cells = list[str | int | None]

# A spreadsheet set to another separator starts a new cell after a semicolon or a tab.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[=+\-@＝＋－＠])")
_NUMBER_OR_DATE = re.compile(r"[\W\d]*\d[\W\d]*(e[+-]?\d+)?|true|false", re.IGNORECASE)


def as_text(text: str) -> str:
    """With an apostrophe before whatever a spreadsheet would work out or convert."""
    guarded = _FORMULA.sub(r"\1'", text)
    return f"'{text}" if guarded == text and _NUMBER_OR_DATE.fullmatch(text) else guarded


def _csv(rows: Iterable[Cells]) -> bytes:
    sheet = io.StringIO()
    csv.writer(sheet).writerows(
        [as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    # Excel takes a file for UTF-8 only if it starts with the mark.
    return sheet.getvalue().encode("utf-8-sig")


def standings_csv(annals: RecordIndex, fates: Mapping[int, Fate]) -> bytes:
    """The latest leaderboard or, in an event without one, how far each has got."""
    league = format_of(annals.record.rules.format).scores
    return _csv(_league_rows(annals, fates) if league else _career_rows(annals, fates))


def _league_rows(annals: RecordIndex, fates: Mapping[int, Fate]) -> Iterator[Cells]:
    tallies = list(annals.terms.tallies)
    rulings = rulings_until(annals.record, len(annals.record.rounds))
    head: Cells = ["rank", "name", "player", "points", "wins", "draws", "losses", *tallies]
    yield [*head, "standing", *(["points_by_ruling"] if rulings else [])]
    for one in annals.league[-1].standings if annals.league else ():
        entrant = annals.who[one.id].entrant
        results = [one.points, one.wins, one.draws, one.losses, *(one.tallies[t] for t in tallies)]
        row: Cells = [one.rank, entrant.name, entrant.colour.player, *results, fates[one.id].words]
        yield [*row, rulings[one.id]] if rulings else row


def _career_rows(annals: RecordIndex, fates: Mapping[int, Fate]) -> Iterator[Cells]:
    terms, teams = annals.terms, annals.record.rules.format.team_names
    head: Cells = ["name", "player", "team", "wins", "draws", "losses", terms.score, terms.hurt]
    ranks = places(fates)
    yield [*head, "standing", "rank"]
    for number, fate in fates.items():
        one = annals.who[number]
        team = "" if one.entrant.team is None else teams[one.entrant.team]
        results = [one.wins, one.draws, one.losses, one.score, one.hurt]
        yield [one.name, one.entrant.colour.player, team, *results, fate.words, ranks[number]]


def results_csv(annals: RecordIndex) -> bytes:
    measures = ("points", annals.terms.score, annals.terms.hurt)
    head: Cells = ["round", "stage", "pairing", "ride", "a", "b", "winner", "outcome"]
    rows = [head + [f"{measure}_{side}" for measure in measures for side in "ab"]]
    for meetings in annals.meetings:
        for meeting in meetings:
            played, bout, (a, b) = meeting.played, meeting.bout, meeting.sides
            winner = "" if bout.winner is None else annals.who[bout.winner].name
            row: Cells = [played.number, played.stage, bout.pairing, bout.ride]
            row += [a.who.name, b.who.name, winner, bout.outcome]
            rows.append([*row, a.points, b.points, a.score, b.score, a.hurt, b.hurt])
    return _csv(rows)
