"""What a face needs of the operations: progress to draw, and steps to word."""

from typing import get_args

from joustpress.cli.printing import STEPS
from joustpress.operations import releasing, running
from joustpress.operations.opening import open_tourney
from joustpress.operations.steps import StepKind
from tests.support.commands import EventFolder


def test_long_work_reports_each_step_to_the_callback(tmp_path, monkeypatch):
    tourney = open_tourney(EventFolder(tmp_path, knights=4, rules="knockout").file)
    heard = []
    running.play(tourney, lambda *report: heard.append(report))
    assert heard == []
    monkeypatch.setattr(running, "LARGE_FIELD", 4)
    running.play(tourney, lambda *report: heard.append(report))
    assert heard[:3] == [("Playing", done, 4) for done in range(3)]


def test_writing_it_up_moves_on_with_each_rounds_story_posts_and_pages(tmp_path, monkeypatch):
    tourney = open_tourney(EventFolder(tmp_path, knights=4, rules="knockout").file)
    record, heard = running.play(tourney), []
    monkeypatch.setattr(releasing, "LARGE_FIELD", 4)
    releasing.render(record, tmp_path / "out", tourney, lambda *report: heard.append(report))
    _, done, totals = zip(*heard, strict=True)
    assert len(set(done)) == 1 + 3 * len(record.rounds) and list(done) == sorted(done)
    assert (done[0], {done[-1]}) == (0, set(totals))


def test_the_command_line_can_word_every_kind_of_step():
    assert set(STEPS) == set(get_args(StepKind))
