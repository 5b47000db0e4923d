"""What form services add to an export by themselves: columns, rows and stand-in answers."""

import re

from joustpress.reading.grids import Line
from joustpress.reading.spelling import EMAIL, fold

_MICROSOFT_TIMES = {"starttime", "completiontime"}
_MAIL_HEADING = re.compile(r"(?i)mail|messagerie|correo|posta|e-?post")
# A quiz repeats each question's heading over its marks.
_MARKING = re.compile(r"(?i)\[(?:score|feedback)\]\s*$|^(?:points|feedback) - ")
# SurveyMonkey and Qualtrics describe the columns in further rows under the headings.
_DESCRIPTION = re.compile(r'(?:Open-Ended )?Response|\{"ImportId":.*')
_NOBODY = {"anonymous", "anonymoususer", "anonym", "anonyme", "anonimo", "unknown", "guest"}


def account_name_column(headings: list[str]) -> int | None:
    """Microsoft Forms fills its own "Name" column from the account of whoever answers."""
    folded = [fold(heading[:100]) for heading in headings]
    if "name" not in folded:
        return None
    at = folded.index("name")
    # In any language it is the fifth column, after the number, two times and the address.
    in_place = at >= 4 and folded[at - 4] == "id" and _MAIL_HEADING.search(headings[at - 1])
    renumbered = not {"name1", "name2"}.isdisjoint(folded) and at > 0 and folded[at - 1] == "email"
    return at if in_place or renumbered or _MICROSOFT_TIMES.intersection(folded) else None


def is_marking(heading: str) -> bool:
    return bool(_MARKING.search(heading[:1000]))


def answers(rows: list[Line]) -> list[Line]:
    """The rows under the headings, without those that only describe the columns."""
    for at, (_, cells) in enumerate(rows[:2]):
        if any(cells) and all(_DESCRIPTION.fullmatch(cell) for cell in cells if cell):
            return rows[at + 1 :]
    return rows


def holds_addresses(rows: list[Line], column: int) -> bool:
    """Google Forms heads the addresses that it collects with "Username"."""
    cells = [cells[column] for _, cells in rows if column < len(cells) and cells[column]]
    return bool(cells) and all(EMAIL.fullmatch(cell) for cell in cells)


def is_nobody(sender: str) -> bool:
    return fold(sender) in _NOBODY
