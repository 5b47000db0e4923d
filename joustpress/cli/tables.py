"""Figures in columns. No line is wrapped, so that a long fraction can be copied whole."""

from collections.abc import Sequence
from textwrap import fill

from joustpress.cli.console import show


def show_table(align: str, *rows: Sequence[str]) -> None:
    """`align` has < or > for each column."""
    from wcwidth import wcswidth as width

    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = []
        for side, room, text in zip(align, widths, row, strict=True):
            gap = " " * (room - width(text))
            cells.append(text + gap if side == "<" else gap + text)
        show("  ".join(cells).rstrip())


def show_note(text: str) -> None:
    show("\n" + fill(text, 79))
