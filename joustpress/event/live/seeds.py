"""Seeds that can keep a secret."""

import secrets

from joustpress.problems import Problem
from joustpress.reading.starter import example_seeds
from joustpress.tourney import Tourney

SHORTEST = 16
_FEWEST_CHARACTERS = 4


def fresh_seed() -> str:
    return secrets.token_hex(16)


def seed_problem(tourney: Tourney) -> Problem | None:
    """Why a live event cannot start on this seed, with a better one on offer."""
    if tourney.seed in example_seeds():
        cause = "This seed belongs to an example, so anyone could work out every die."
    elif len(tourney.seed) < SHORTEST or len(set(tourney.seed)) < _FEWEST_CHARACTERS:
        cause = f"This seed could be guessed: a live event needs {SHORTEST} or more mixed letters."
    else:
        return None
    remedy = f"Use a fresh one, and keep it secret. For example: seed: {fresh_seed()}"
    return Problem(tourney.place_of("seed"), cause, remedy)
