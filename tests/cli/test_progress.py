import io
import sys

from joustpress.cli.console import progress_bar
from joustpress.progress import ticker


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_a_terminal_is_shown_each_piece_of_work_on_a_line_of_its_own(monkeypatch):
    monkeypatch.setattr(sys, "stderr", screen := Terminal())
    with progress_bar() as progress:
        tick = ticker(progress, "Playing", 4)
        tick()
        tick(2)
        ticker(progress, "Working it out", None)
    playing, working, _ = screen.getvalue().split("\n")
    assert [share for share in ("25%", "50%", "75%") if share in playing] == ["25%", "75%"]
    assert working == "Working it out..."


def test_a_file_or_a_pipe_is_shown_no_bar(monkeypatch):
    monkeypatch.setattr(sys, "stderr", io.StringIO())
    with progress_bar() as progress:
        assert progress is None
