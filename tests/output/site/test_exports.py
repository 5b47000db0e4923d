import csv
import io

import pytest

from joustpress.output.site.exports import as_text
from tests.support import sites


def sheet(event, name):
    data = sites.files(event)[name]
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize(
    "text",
    ["=SUM(A1)", "+1+1", "-2+3", "@everyone", " =1", "＝1", "0123", "2024-02-30", "1e5", "TRUE"],
)
def test_what_a_spreadsheet_would_work_out_or_convert_is_marked_as_text(text):
    assert as_text(text) == f"'{text}"


def test_a_formula_cannot_hide_behind_another_separator():
    assert as_text("Sir;=SUM(A1)\t@x") == "Sir;'=SUM(A1)\t'@x"


@pytest.mark.parametrize("text", ["Sir-Kay", "Henry (8)", "***", "No", 'Sir "Lucky" O\'Neil', ""])
def test_other_text_is_left_alone(text):
    assert as_text(text) == text


def test_standings_read_back_as_the_record_has_them():
    live, rows = sites.record("live"), sheet("live", "standings.csv")
    due = [(s.rank, live.by_id[s.id].name, s.points) for s in live.rounds[-1].standings]
    assert [(int(r["rank"]), r["name"].removeprefix("'"), int(r["points"])) for r in rows] == due
    assert {"'=SUM(A1)", "'@everyone", "'0123"} < {row["name"] for row in rows}


def test_results_have_a_row_for_each_bout():
    live, rows = sites.record("live"), sheet("live", "results.csv")
    bouts = [bout for played in live.rounds for bout in played.bouts]
    for bout, row in zip(bouts, rows, strict=True):
        winner = "" if bout.winner is None else live.by_id[bout.winner].name
        assert row["winner"] == as_text(winner)
        assert (int(row["points_a"]), int(row["points_b"])) == bout.points
        assert (int(row["lances_a"]), int(row["lances_b"])) == bout.tallies["lances"]


def test_without_a_league_the_standings_go_by_how_far_each_got():
    standings = [row["standing"] for row in sheet("knockout", "standings.csv")]
    assert standings[:4] == ["Champion", "Runner-up", *["Out in the semi-finals"] * 2]
    assert len(standings) == 11
