"""What a post says of lances, ploys and favours."""

from joustpress.record.bouts import Bout, Pass
from joustpress.record.whole import Record
from joustpress.wording.titles import counted


def brings(record: Record, bout: Bout, side: int) -> str:
    if bout.before is None:
        return ""
    favour, carry, notes = record.by_id[bout.sides[side]].favour, bout.before[side], []
    if favour != "none":
        left = f"{counted(carry['rerolls'], 're-roll')} left" if carry["rerolls"] else "spent"
        notes.append(f"{favour}, {left}")
    if carry["wounds"]:
        notes.append(f"carries {counted(carry['wounds'], 'wound')}")
    return "; ".join(notes)


def pass_note(ridden: Pass) -> str:
    return " v ".join(ploy.capitalize() for ploy in ridden.ploys)
