"""What a search through the ploys has to tell a player, and an organiser."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from joustpress.games.joust.odds.balance import METHOD, BalanceRow, rated, trials
from joustpress.games.joust.odds.best import Mix, best_mix, best_replies
from joustpress.games.joust.odds.exact import Odds
from joustpress.games.joust.odds.matchup import Matchup
from joustpress.games.joust.odds.tilt import Entry
from joustpress.games.joust.rules.effects import Ploy, Score
from joustpress.games.joust.rules.ploys import leaves_of
from joustpress.games.joust.rules.settings import JoustRules

WEIGHING = (
    f"Points and wins are those of the rules page. {METHOD} The guaranteed points are a sterner "
    "test: both knights may mix all plain lists of three, and the plain knight knows whom he meets."
)


class Reply(NamedTuple):
    ploys: tuple[Entry, ...]
    odds: Odds


class Advice(NamedTuple):
    reply: Reply
    plain_reply: Reply
    mix: Mix


def advise(joust: Matchup) -> Advice:
    found = best_replies(joust.tilt, joust.start, joust.orders[1])
    reply, plain = (
        Reply(one, joust.odds(leaves_of(one))) for one in (found.conditional, found.plain)
    )
    return Advice(reply, plain, best_mix(joust.tilt, {joust.start: 1.0}))


def weigh(
    rules: JoustRules, tick: Callable[[], None] | None = None
) -> list[tuple[BalanceRow, Mix]]:
    """Each row of the balance table, with that knight's best mix."""
    weighed = []
    for row, trial in rated(list(trials(rules))):
        weighed.append((row, best_mix(trial.tilt, trial.starts)))
        if tick:
            tick()
    return weighed


def as_written(ploys: Sequence[Entry]) -> str:
    """The orders as a tourney file would have them."""
    return f"[{', '.join(one if isinstance(one, str) else _condition(one) for one in ploys)}]"


def _condition(entry: Mapping[Score, Ploy]) -> str:
    ploys = list(entry.values())
    cases = [f"{score}: {ploy}" for score, ploy in entry.items() if ploys.count(ploy) == 1]
    cases += {f"else: {ploy}" for ploy in ploys if ploys.count(ploy) > 1}
    return f"{{{', '.join(cases)}}}"
