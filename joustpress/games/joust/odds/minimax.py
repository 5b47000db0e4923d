"""The mix of choices that guarantees most in a game of two.

Few choices are ever worth making. So a small part of the table is solved, each player's best reply
to that solution is added to the part, and so on until neither has a better one. All of it is done
in whole numbers, so no rounding can mislead the search.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

# The table is rounded to so many parts of a point.
_PARTS = 10**11
# A share under this comes of that rounding.
_NOTHING = 1e-7

# How often each row or column is chosen, in proportion.
_Weights = dict[int, int]


class Solution(NamedTuple):
    value: float
    # By place in the table; only those that are used.
    rows: dict[int, float]


def maximin(table: Sequence[Sequence[float]]) -> Solution:
    """One player picks a row, unseen, and wins what stands in the column that the other picks."""
    floor = min(map(min, table)) - 1
    wins = [[round((win - floor) * _PARTS) for win in row] for row in table]
    by_column = list(zip(*wins, strict=True))
    rows, columns = [0], [0]
    while True:
        his, foes = _simplex(wins, rows, columns)
        # Both sets of weights have the same sum, so these two can be compared.
        most, row = max((_weighed(one, foes), -place) for place, one in enumerate(wins))
        least, column = min((_weighed(one, his), place) for place, one in enumerate(by_column))
        if most == least:
            break
        rows, columns = sorted({*rows, -row}), sorted({*columns, column})
    total = sum(his.values())
    shares = {row: round(his[row] / total, 9) for row in sorted(his) if his[row] / total > _NOTHING}
    return Solution(float(Fraction(least, total * _PARTS)) + floor, shares)


def _weighed(wins: Sequence[int], weights: _Weights) -> int:
    return sum(wins[place] * weight for place, weight in weights.items())


def _simplex(
    wins: list[list[int]], rows: list[int], columns: list[int]
) -> tuple[_Weights, _Weights]:
    """Returns both players' best mixes of these rows and columns. Every win must be positive.

    It makes the columns' weights add up to as much as they can while no row wins more than 1.
    """
    width, height = len(columns), len(rows)
    # Each line has the columns, then a slack for each row, then its limit.
    lines = [
        [*(wins[row][column] for column in columns), *(int(row == other) for other in rows), 1]
        for row in rows
    ]
    lines.append([-1] * width + [0] * (height + 1))
    basis, divisor = list(range(width, width + height)), 1
    # Taking the first that will do, to enter and to leave, is Bland's rule: it cannot cycle.
    while (enters := next((n for n, cost in enumerate(lines[-1]) if cost < 0), None)) is not None:
        *_, leaves = min(
            (Fraction(line[-1], line[enters]), basis[n], n)
            for n, line in enumerate(lines[:-1])
            if line[enters] > 0
        )
        pivot = lines[leaves]
        for n, line in enumerate(lines):
            if n != leaves:
                # Dividing by the pivot before this one never leaves a remainder.
                pairs = zip(line, pivot, strict=True)
                lines[n] = [(a * pivot[enters] - b * line[enters]) // divisor for a, b in pairs]
        basis[leaves], divisor = enters, pivot[enters]
    his = dict(zip(rows, lines[-1][width:-1], strict=True))
    return his, {columns[at]: lines[n][-1] for n, at in enumerate(basis) if at < width}
