"""The marks that the standard pages have always had, so that a page without them can be named."""

from joustpress.record.bouts import Bout
from joustpress.record.rounds import Round
from joustpress.record.whole import Record
from joustpress.wording import addresses


def expected_marks(record: Record) -> dict[str, dict[str, list[str]]]:
    """For each page's address, what it shows in words, and the keys of the marks for that."""
    keys = [f"{played.number}/key" for played in record.rounds]
    pages = {
        addresses.FRONT: {"the champion": ["champion"] * (record.champion is not None)},
        addresses.FAIRNESS: {"the commitment or a key": ["commitment", *keys]},
    }
    for played in record.rounds:
        number = played.number
        pages[addresses.round_page(number)] = {
            "a result": [key for bout in played.bouts for key in _result(played, bout)],
            "a die": [f"{number}/{roll.label}" for roll in played.rolls],
        }
        for bout in played.bouts:
            pages[addresses.bout_page(number, bout)] = {"a result": _result(played, bout)}
        if played.standings:
            figures = ("name", "rank", "points", "wins", "losses")
            rows = [f"{number}/{one.id}/{name}" for one in played.standings for name in figures]
            for address in (addresses.leaderboard_page(number), addresses.LEADERBOARD):
                pages[address] = {"some or all of the leaderboard": rows}
    return pages


def _result(played: Round, bout: Bout) -> list[str]:
    fields = ("a", "b") if bout.winner is None else ("winner", "loser")
    return [f"{played.number}/{bout.pairing}/{bout.ride}/{field}" for field in (*fields, "outcome")]
