"""How much each Virtue, origin and favour in force is worth against a plain knight."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from joustpress.cache import cached
from joustpress.games.joust.odds.courses import StrikeCache
from joustpress.games.joust.odds.position import Position, pack
from joustpress.games.joust.odds.prospects import Prospects, Stakes
from joustpress.games.joust.odds.swing import LARGEST_ON_A_PAGE
from joustpress.games.joust.odds.tilt import Calls, Entry, Tilt
from joustpress.games.joust.rules.effects import Origin, Ploy, Score
from joustpress.games.joust.rules.knight import Knight, Rider, arm, sure_favour
from joustpress.games.joust.rules.ploys import HABITS, leaves_of
from joustpress.games.joust.rules.settings import JoustRules, Profile, RerollPolicy
from joustpress.record.bouts import Leaves
from joustpress.record.codec import from_data
from joustpress.record.whole import Record

# A favour must last a tourney, so one joust gets only its share.
JOUSTS_TO_A_FAVOUR = 4
FAVOURS = (
    "Nobody rolls for a favour, and the re-rolls of one that is given are spread over four jousts."
)
METHOD = (
    "Each row is a knight's average points and chance to win against a plain knight, worked out "
    "over every fall of the dice. The plain knight keeps to the ploy that serves plain knights "
    "best, whoever he meets. The other sends the best for him of seven lists, which between them "
    f"use Shield, Helm, Swipe and Crest. {FAVOURS}"
)

_PLAIN = ""
Kind = Literal["virtue", "origin", "favour"]


class BalanceRow(NamedTuple):
    kind: Kind
    # As the rules name it: "Discipline", "the Penitent", "High Elf".
    name: str
    points: float
    # From 0 to 1.
    wins: float


class Trial(NamedTuple):
    """One row's knight against the plain one."""

    kind: Kind
    name: str
    tilt: Tilt
    # Each position that the joust may start from, and its chance.
    starts: dict[Position, float]
    size: int


def balance(record: Record) -> list[BalanceRow]:
    """Virtues, origins and favours, each the strongest first. Empty where pages have no odds."""
    return list(_rows_under(json.dumps(record.rules.game)))


@lru_cache(maxsize=8)
def _rows_under(rules: str) -> tuple[BalanceRow, ...]:
    """Every round asks again, and most events have the same rules."""
    return cached(f"balance {rules}", lambda: _rows(from_data(JoustRules, json.loads(rules))))


def _rows(rules: JoustRules) -> tuple[BalanceRow, ...]:
    due = list(trials(rules))
    if not due or any(trial.size > LARGEST_ON_A_PAGE for trial in due):
        return ()
    return tuple(row for row, _ in rated(due))


def rated(due: list[Trial]) -> list[tuple[BalanceRow, Trial]]:
    stakes = Stakes(due[0].tilt.strike_cache)
    usual = _usual_ploy(due[0].tilt.strike_cache, due[0].tilt.knights[1], stakes)
    lists = [(his, Calls(his, leaves_of([usual]))) for his in map(leaves_of, _lists(usual))]
    rows = [
        (max(_row(trial, calls, stakes) for his, calls in lists if _allows(trial, his)), trial)
        for trial in due
    ]
    return sorted(rows, key=lambda pair: (get_args(Kind).index(pair[0].kind), -pair[0].points))


def trials(rules: JoustRules) -> Iterator[Trial]:
    # Virtues are tried on the first origin that may have one.
    bearer = next((key for key, origin in rules.origins.items() if origin.has_virtues), _PLAIN)
    with_plain = replace(rules, origins=rules.origins | {_PLAIN: Origin("", "own")})
    # They keep no re-roll in reserve, since each has only this joust's share.
    policy = RerollPolicy(reserve=0)
    strike_cache, plain = StrikeCache(rules), arm(with_plain, Profile(bearer), policy)

    def trial(kind: Kind, name: str, profile: Profile) -> Trial:
        favour = sure_favour(with_plain, profile) or ""
        knight = arm(with_plain, profile, policy, favour)
        tilt, foe = Tilt(strike_cache, (knight, plain)), Rider(plain.figures.wounds, 0)
        worth = rules.favours.get(favour, 0)
        each, over = divmod(worth, JOUSTS_TO_A_FAVOUR)
        shares = {each: 1 - over / JOUSTS_TO_A_FAVOUR, each + 1: over / JOUSTS_TO_A_FAVOUR}
        riders = {(Rider(knight.figures.wounds, n), foe): p for n, p in shares.items() if p}
        starts = {pack(pair): chance for pair, chance in riders.items()}
        return Trial(kind, name, tilt, starts, max(map(tilt.size, riders)))

    for key, virtue in rules.virtues.items():
        if bearer != _PLAIN and key not in rules.banned:
            yield trial("virtue", virtue.name, Profile(bearer, key))
    for key, origin in rules.origins.items():
        yield trial("origin", origin.name, Profile(key))
    # Favours that are only re-rolls need no table to rank them.
    if any(favour.effects for favour in rules.favour_details):
        for name, _ in rules.table_of_favours.rows:
            yield trial("favour", name, Profile(bearer, favour=name))


def _usual_ploy(strike_cache: StrikeCache, plain: Knight, stakes: Stakes) -> Ploy:
    """The one that guarantees most between two plain knights who each keep to one."""
    tilt, start = Tilt(strike_cache, (plain, plain)), pack((Rider(plain.figures.wounds, 0),) * 2)

    def points(his: Ploy, foes: Ploy) -> float:
        calls = Calls(leaves_of([his]), leaves_of([foes]))
        return round(Prospects(tilt, calls, stakes).after(start, 0).real, 9)

    return max(HABITS, key=lambda his: min(points(his, foes) for foes in HABITS))


def _lists(usual: Ploy) -> list[list[Entry]]:
    crest_if_level: Mapping[Score, Ploy] = {"ahead": usual, "level": "crest", "behind": usual}
    openings: tuple[Ploy, ...] = (*HABITS, "crest")
    changes: list[list[Entry]] = [[opening, usual] for opening in openings if opening != usual]
    # With no orders he aims for the Shield, and no Virtue can forbid that.
    return [[], ["helm"], ["swipe"], *changes, [usual, usual, crest_if_level]]


def _allows(trial: Trial, orders: Leaves) -> bool:
    return set(orders.values()).isdisjoint(trial.tilt.knights[0].forbidden)


def _row(trial: Trial, calls: Calls, stakes: Stakes) -> BalanceRow:
    prospects, worth = Prospects(trial.tilt, calls, stakes), 0j
    for start, chance in trial.starts.items():
        worth += chance * prospects.after(start, 0)
    return BalanceRow(trial.kind, trial.name, round(worth.real, 9), round(worth.imag, 9))
