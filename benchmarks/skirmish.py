"""How long a skirmish takes, and whether either edge of the field has the better of it."""

import hashlib
import statistics
import time
from collections import Counter
from dataclasses import replace

from joustpress.dice.rolls import seeded
from joustpress.games.skirmish.rules.game import Skirmish
from joustpress.games.skirmish.rules.settings import Cover, Model, Warband
from joustpress.games.skirmish.rules.tables import DARK_AGES
from joustpress.protocol.game import Side
from joustpress.record.codec import to_data

GAMES = 1000

_CHIEF = Model("", "3", "sword", shield="shield", attributes=("command", "shieldwall"))
_SPEARMAN = Model("", "2", "spear", shield="shield", attributes=("shieldwall",))
_ARCHER = Model("", "2", "knife", ("bow",), attributes=("trained shot",))
_BERSERKER = Model("", "2", "great weapon", attributes=("berserker",))
_RIDER = Model("", "2", "hand axe", ("javelin",), mount="horse")
TWELVE = (_CHIEF, *[_SPEARMAN] * 6, *[_ARCHER] * 2, *[_BERSERKER] * 2, _RIDER)
# The same from either edge.
COVER = (
    Cover(21, 23, 6, 2, "heavy", blocks=True),
    Cover(6, 12, 8, 8, "medium"),
    Cover(34, 28, 8, 8, "medium"),
)


def mirror_games(models: tuple[Model, ...], **house_rules: object) -> tuple[Counter, list[float]]:
    """Wins by side (None for a draw), and the CPU time of each game."""
    game = Skirmish(to_data(replace(DARK_AGES, budget=200, **house_rules)))
    a, b = (Side(n, to_data(Warband(models, 1)), {}, {}, lambda slot: "") for n in (1, 2))
    wins, times = Counter(), []
    for number in range(GAMES):
        dice = seeded(hashlib.sha256(f"mirror-{number}".encode()).hexdigest())
        began = time.process_time()
        wins[game.contest(a, b, dice).winner] += 1
        times.append(time.process_time() - began)
    return wins, times


def main() -> None:
    for title, (wins, times) in (
        ("12 against 12, with cover", mirror_games(TWELVE, cover=COVER)),
        ("A duel", mirror_games((_CHIEF,), start="contact")),
    ):
        print(
            f"{title}: of {GAMES} mirror games the first-named won {wins[1]}, the second"
            f" {wins[2]}, and {wins[None]} were drawn. CPU time for a game: median"
            f" {statistics.median(times):.3f} s, longest {max(times):.3f} s."
        )


if __name__ == "__main__":
    main()
