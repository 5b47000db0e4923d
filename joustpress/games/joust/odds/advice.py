"""What a search through the ploys has to tell a player, and an organiser."""

from collections.abc import Mapping, Sequence

from joustpress import tourney as tourneys
from joustpress.games.joust.odds.balance import METHOD, rated, trials
from joustpress.games.joust.odds.best import Mix, best_mix, best_replies
from joustpress.games.joust.odds.matchup import (
    LARGEST,
    LARGEST_SEARCHED,
    Matchup,
    check_size,
    matchup,
)
from joustpress.games.joust.odds.swing import LARGEST_ON_A_PAGE
from joustpress.games.joust.odds.tilt import Entry
from joustpress.games.joust.rules.effects import Ploy, Score
from joustpress.games.joust.rules.game import Joust
from joustpress.games.joust.rules.ploys import leaves_of
from joustpress.progress import Progress, ticker
from joustpress.protocol.odds import Advice, Balance, Chances, Reply, Share, Worth
from joustpress.tourney import Tourney

WEIGHING = (
    f"Points and wins are those of the rules page. {METHOD} The guaranteed points are a sterner "
    "test: both knights may mix all plain lists of three, and the plain knight knows whom he meets."
)


class JoustOdds:
    """The joust's `ExactOdds`."""

    def between(
        self, tourney: Tourney, a: tourneys.Entry, b: tourneys.Entry, best: bool
    ) -> tuple[Chances, Advice | None]:
        joust = matchup(tourney, a, b, LARGEST_SEARCHED if best else LARGEST)
        return joust.odds(), advise(joust) if best else None

    def balance(self, tourney: Tourney, progress: Progress | None) -> Balance:
        due = list(trials(Joust(tourney.rules.game).rules))
        check_size(tourney, max(trial.size for trial in due), LARGEST_ON_A_PAGE)
        rows, tick = [], ticker(progress, "Weighing", len(due))
        for row, trial in rated(due):
            mix = best_mix(trial.tilt, trial.starts)
            rows.append(Worth(*row, _shares(mix), mix.points))
            if tick:
                tick()
        return Balance(WEIGHING, rows)


def advise(joust: Matchup) -> Advice:
    found = best_replies(joust.tilt, joust.start, joust.orders[1])
    reply, plain = (
        Reply(one, as_written(one), joust.odds(leaves_of(one)))
        for one in (found.conditional, found.plain)
    )
    mix = best_mix(joust.tilt, {joust.start: 1.0})
    return Advice(reply, plain, _shares(mix), mix.points)


def _shares(mix: Mix) -> tuple[Share, ...]:
    return tuple(Share(ploys, as_written(ploys), share) for ploys, share in mix.lists.items())


def as_written(ploys: Sequence[Entry]) -> str:
    """The orders as a tourney file would have them."""
    return f"[{', '.join(one if isinstance(one, str) else _condition(one) for one in ploys)}]"


def _condition(entry: Mapping[Score, Ploy]) -> str:
    ploys = list(entry.values())
    cases = [f"{score}: {ploy}" for score, ploy in entry.items() if ploys.count(ploy) == 1]
    cases += {f"else: {ploy}" for ploy in ploys if ploys.count(ploy) > 1}
    return f"{{{', '.join(cases)}}}"
