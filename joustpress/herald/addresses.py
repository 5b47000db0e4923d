"""Where each page is, from the root of the site. Posts link to these, so they never change."""

import re

from anyascii import anyascii

from joustpress.record.bouts import Bout
from joustpress.record.whole import Entrant

FRONT = "index.html"
LEADERBOARD = "leaderboard.html"
BRACKET = "bracket.html"
RULES = "rules.html"
HONOURS = "honours.html"
FAIRNESS = "fairness.html"
RECORD = "record.json"


def round_page(number: int) -> str:
    return f"rounds/{number}.html"


def bout_page(number: int, bout: Bout) -> str:
    again = f"-{bout.ride}" if bout.ride > 1 else ""
    return f"bouts/{number}-{bout.pairing}{again}.html"


def entrant_page(entrant: Entrant) -> str:
    return f"entrants/{entrant_stem(entrant)}.html"


def entrant_stem(entrant: Entrant) -> str:
    """The number keeps it distinct and legal on Windows; his first name keeps old links alive."""
    slug = re.sub("[^a-z0-9]+", "-", anyascii(entrant.name_in(entrant.listed)).lower())
    number = f"house{-entrant.id}" if entrant.stand_in else str(entrant.id)
    return f"{number}-{slug.strip('-')[:40]}".rstrip("-")


def symbol_image(symbol: str) -> str:
    """The PNG of "lance", "wound" or "victor"."""
    return f"symbols/{symbol}.png"
