"""Friendlies, exact odds and forecasts. None of them shows a die of the real event."""

import re
from typing import NamedTuple

from joustpress import disk
from joustpress.dice.rolls import GivenDice
from joustpress.english import listed
from joustpress.event.forecast import estimates
from joustpress.event.live.coming import refuse_thin_field
from joustpress.event.live.finding import is_live, open_ledger
from joustpress.event.playing import friendly as friendlies
from joustpress.problems import refuse
from joustpress.progress import Progress, ticker
from joustpress.protocol.odds import Advice, Balance, Chances, ExactOdds
from joustpress.reading.names import find_entry
from joustpress.record.whole import Record
from joustpress.registry import GAMES, descriptor, terms_of
from joustpress.tourney import Entry, Tourney

MOST_RUNS = 10_000_000


class Odds(NamedTuple):
    sides: tuple[Entry, Entry]
    chances: Chances
    advice: Advice | None


def friendly(tourney: Tourney, a: str, b: str, dice: str | None = None) -> Record:
    """A record whose round 1 is the one bout. `dice` gives the faces, as "3,5,1"."""
    first, second = find_entry(tourney, a), find_entry(tourney, b)
    if first is second:
        cause = f"Both names are {first.name}."
        raise refuse(str(tourney.path), cause, "Name two different entrants.")
    given = None if dice is None else GivenDice(_faces(dice))
    record = friendlies.friendly(tourney, first, second, given.dice if given else None)
    if given:
        given.finish()
    return record


def odds(
    tourney: Tourney, a: str, b: str, best: bool = False, progress: Progress | None = None
) -> Odds:
    """The exact odds on standing orders, which in a live event are secret."""
    sides = find_entry(tourney, a), find_entry(tourney, b)
    ticker(progress if best else None, "Working it out", None)
    return Odds(sides, *_exact(tourney).between(tourney, *sides, best))


def rests_on_secrets(tourney: Tourney) -> bool:
    """Whether a friendly or its odds must be kept private, for the standing orders behind them."""
    return is_live(tourney)


def balance(tourney: Tourney, progress: Progress | None = None) -> Balance:
    return _exact(tourney).balance(tourney, progress)


def forecast(
    tourney: Tourney,
    runs: int | None = None,
    seed: int = 0,
    progress: Progress | None = None,
    workers: int | None = None,
) -> tuple[estimates.Forecast, Record]:
    """The forecast, and the public record that it starts from. One worker starts no process."""
    if runs is not None and not 1 <= runs <= MOST_RUNS:
        raise refuse("--runs", f"There cannot be {runs} runs.", f"Give from 1 to {MOST_RUNS:,}.")
    record = open_ledger(tourney).record
    if not record.rounds:
        refuse_thin_field(tourney)
    runs = runs or estimates.usual_runs(tourney.game, len(record.field or tourney.entries))
    tick = ticker(None if record.finished else progress, "Forecasting", runs)
    workers = workers or disk.machine.cores()
    return estimates.forecast(tourney, record, runs, seed, workers=workers, tick=tick), record


def _exact(tourney: Tourney) -> ExactOdds:
    if found := descriptor(tourney.game).odds():
        return found
    bouts = listed([terms_of(game).bouts for game in GAMES if descriptor(game).odds()])
    cause = f"Exact odds are for {bouts}, and this event is under {tourney.rules.name} rules."
    raise refuse(tourney.place_of("rules"), cause, "Try joustpress forecast.")


def _faces(text: str) -> list[int]:
    faces = re.findall(r"[^\s,;]+", text)
    for face in faces:
        if not re.fullmatch("[0-9]{1,7}", face):
            raise refuse("--dice", f'"{face}" is not the face of a die.', "Write them as 3,5,1.")
    return list(map(int, faces))
