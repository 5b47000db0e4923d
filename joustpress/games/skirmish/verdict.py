"""What decided a fight. Blows and wounds, the two figures beside a result, never do."""

from joustpress.english import counted
from joustpress.games.skirmish.recorded import deeds_of, detail_of
from joustpress.games.skirmish.rules.events import MoraleTest
from joustpress.record.bouts import Bout


def decided_by(bout: Bout, names: tuple[str, str]) -> str:
    """Whole sentences; "" if the result says it all."""
    if not bout.passes or bout.outcome in ("felled", "wiped_out"):
        return ""
    tests = (deed for deed in deeds_of(bout, bout.passes[-1]) if isinstance(deed, MoraleTest))
    routs = [
        f"{names[test.side]} failed a second morale test running in turn {len(bout.passes)},"
        f" with {morale_score(test)}."
        for test in tests
        if test.result == "routs"
    ]
    if routs:
        return " ".join(routs)
    (a, b), time = detail_of(bout.passes[-1]).lost, f"After {counted(len(bout.passes), 'turn')}"
    if a == b:
        return f"{time}, the fallen of each side were worth {a} points." if a else ""
    return f"{time}, {names[0]} had lost models worth {counted(a, 'point')}, and {names[1]} {b}."


def morale_score(test: MoraleTest) -> str:
    """The score and what it needed, as in "10, needing 8 or less"."""
    passed = test.result in ("holds", "rallies")
    if passed != (test.score <= test.rating):
        return "a double 1, which always passes" if passed else "a double 6, which always fails"
    return f"{test.score}, needing {test.rating} or less"
