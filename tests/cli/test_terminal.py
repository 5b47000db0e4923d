import io
import re
import sys

from joustpress.cli.console import progress_bar
from joustpress.cli.tables import show_table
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
    assert re.findall(r"(\d+)%", playing) == ["0", "25", "75", "100"]
    assert working == "Working it out..."


def test_a_file_or_a_pipe_is_shown_no_bar(monkeypatch):
    monkeypatch.setattr(sys, "stderr", io.StringIO())
    with progress_bar() as progress:
        assert progress is None


def test_columns_allow_for_wide_letters_and_joined_emoji(capsys):
    show_table("<>", ("騎士", "1"), ("👍🏽", "2"), ("Ame\u0301", "3"))
    assert capsys.readouterr().out == "騎士  1\n👍🏽    2\nAme\u0301   3\n"
