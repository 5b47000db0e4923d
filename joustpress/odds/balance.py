"""How much each Virtue and origin in force is worth against a plain knight."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from joustpress.games.joust.effects import Origin, Ploy
from joustpress.games.joust.knight import Rider, arm, sure_favour
from joustpress.games.joust.ploys import HABITS, leaves_of
from joustpress.games.joust.rules import JoustRules, Policy, Profile
from joustpress.odds.courses import Book
from joustpress.odds.position import Position, pack
from joustpress.odds.prospects import Prospects
from joustpress.odds.swing import LARGEST_ON_A_PAGE
from joustpress.odds.tilt import Calls, Tilt
from joustpress.record.codec import from_data
from joustpress.record.whole import Record

# A favour must last a tourney, so one joust gets only its share.
JOUSTS_TO_A_FAVOUR = 4
FAVOURS = "A favour that comes with a Virtue is spread over four jousts; nobody else has one."
METHOD = (
    "Each row is a knight's average points and chance to win against a plain knight, worked out "
    "over every fall of the dice. The plain knight keeps to Shield, Helm or Swipe, picked at "
    "random. The other rides whichever suits him best: one of those three, or Crest and then "
    "Helm. That choice is worth something in itself, so compare a row with that of a knight "
    f"who has no Virtue. {FAVOURS}"
)

_LISTS: tuple[tuple[Ploy, ...], ...] = (("shield",), ("helm",), ("swipe",), ("crest", "helm"))
_PLAIN = ""


class Row(NamedTuple):
    kind: Literal["virtue", "origin"]
    # As the rules name it: "Discipline", "the Penitent", "High Elf".
    name: str
    points: float
    # From 0 to 1.
    wins: float


class Trial(NamedTuple):
    """One row's knight against the plain one."""

    kind: Literal["virtue", "origin"]
    name: str
    tilt: Tilt
    # Each position that the joust may start from, and its chance.
    starts: dict[Position, float]
    size: int


def balance(record: Record) -> list[Row]:
    """Virtues, then origins, the strongest first. Empty where pages have no odds."""
    if record.game != "joust":
        return []
    due = list(trials(from_data(JoustRules, record.rules.game)))
    if any(trial.size > LARGEST_ON_A_PAGE for trial in due):
        return []
    calls = {his: [Calls(leaves_of(his), leaves_of([foes])) for foes in HABITS] for his in _LISTS}
    return ranked([max(_row(trial, calls[his]) for his in _lists_for(trial)) for trial in due])


def ranked(rows: list[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: (row.kind != "virtue", -round(row.points, 9)))


def trials(rules: JoustRules) -> Iterator[Trial]:
    # Virtues are tried on the first origin that may have one.
    bearer = next((key for key, origin in rules.origins.items() if origin.has_virtues), _PLAIN)
    with_plain = replace(rules, origins=rules.origins | {_PLAIN: Origin("", "own")})
    book, plain = Book(rules), arm(with_plain, Profile(bearer), Policy())

    def trial(kind: Literal["virtue", "origin"], name: str, profile: Profile) -> Trial:
        knight = arm(rules, profile, Policy(reserve=0))
        tilt, foe = Tilt(book, (knight, plain)), Rider(plain.figures.wounds, 0)
        worth = rules.favours.get(sure_favour(rules, profile) or "", 0)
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


def _lists_for(trial: Trial) -> list[tuple[Ploy, ...]]:
    forbidden = set(trial.tilt.knights[0].forbidden)
    # A knight without orders aims for the Shield, whatever his Virtue.
    return [ploys for ploys in _LISTS if ploys == ("shield",) or forbidden.isdisjoint(ploys)]


def _row(trial: Trial, against: list[Calls]) -> Row:
    points = wins = 0.0
    for calls in against:
        prospects = Prospects(trial.tilt, calls)
        for start, chance in trial.starts.items():
            worth = prospects.after(start, 0)
            points += chance * worth.points / len(against)
            wins += chance * worth.a_wins / len(against)
    return Row(trial.kind, trial.name, points, wins)
