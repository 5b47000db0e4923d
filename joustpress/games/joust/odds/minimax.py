"""The mix of choices that guarantees most in a game of two, by linear programming."""

from collections.abc import Sequence
from typing import NamedTuple

# A share under this is the solver's rounding.
_NOTHING = 1e-7


class Solution(NamedTuple):
    value: float
    # By place in the table; only those that are used.
    rows: dict[int, float]


def maximin(table: Sequence[Sequence[float]]) -> Solution:
    """One player picks a row, unseen, and wins what stands in the column that the other picks."""
    import highspy

    solver, endless = highspy.Highs(), highspy.kHighsInf  # type: ignore[no-untyped-call]
    solver.setOptionValue("output_flag", False)
    # One unknown for each row's share, and a last for the value.
    count = len(table)
    solver.addVars(count + 1, [0.0] * count + [-endless], [endless] * (count + 1))
    solver.changeColCost(count, -1.0)
    unknowns = list(range(count + 1))
    for column in zip(*table, strict=True):
        solver.addRow(0.0, endless, count + 1, unknowns, [*column, -1.0])
    solver.addRow(1.0, 1.0, count, unknowns[:count], [1.0] * count)
    solver.run()
    if solver.getModelStatus() != highspy.HighsModelStatus.kOptimal:
        raise ArithmeticError(f"the linear program ended as {solver.getModelStatus()}")
    *shares, value = solver.getSolution().col_value
    used = {row: round(share, 9) for row, share in enumerate(shares) if share > _NOTHING}
    return Solution(value, used)
