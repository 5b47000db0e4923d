"""Where each page is, from the root of the site. Posts link to these, so they never change."""

import re
from functools import lru_cache

from joustpress import limits
from joustpress.record.bouts import Bout
from joustpress.record.whole import Entrant

FRONT = "index.html"
ROUNDS = "rounds.html"
LEADERBOARD = "leaderboard.html"
BRACKET = "bracket.html"
RULES = "rules.html"
HONOURS = "honours.html"
FAIRNESS = "fairness.html"
ENTRANTS = "entrants.html"
ENTER = "enter.html"
SEND = "send.html"
POSTS = "posts.html"
STANDINGS_CSV = "standings.csv"
RESULTS_CSV = "results.csv"
RECORD = "record.json"
STORY = "story.json"
# From the address of a desk that is online, not from the site's.
DESK_AUDIT = "#/audit"


def round_page(number: int) -> str:
    return f"rounds/{number}.html"


def pairings_page(number: int) -> str:
    """Who met whom in that round, with no results. A round without a bout has none."""
    return f"pairings/{number}.html"


def bout_page(number: int, bout: Bout) -> str:
    again = f"-{bout.ride}" if bout.ride > 1 else ""
    return f"bouts/{number}-{bout.pairing}{again}.html"


def entrant_page(entrant: Entrant) -> str:
    return f"entrants/{entrant_stem(entrant)}.html"


def entrant_stem(entrant: Entrant) -> str:
    """The number keeps it distinct and legal on Windows; his first name keeps old links alive."""
    number = f"house{-entrant.id}" if entrant.stand_in else str(entrant.id)
    return f"{number}-{_slug(entrant.name_in(entrant.listed))}".rstrip("-")


@lru_cache(maxsize=limits.ENTRANTS)
def _slug(name: str) -> str:
    if not name.isascii():
        # It is slow to import.
        from anyascii import anyascii

        name = anyascii(name)
    return re.sub("[^a-z0-9]+", "-", name.lower()).strip("-")[:40]


def symbol_image(symbol: str) -> str:
    """The PNG of "lance", "blow", "wound" or "victor"."""
    return f"symbols/{symbol}.png"


def arms_image(entrant: Entrant) -> str:
    """The arms that we draw for him."""
    return f"arms/{entrant_stem(entrant)}.svg"


def leaderboard_page(number: int) -> str:
    """The leaderboard as it stood after that round."""
    return f"leaderboard/{number}.html"


def post_page(stem: str, forum: str = "") -> str:
    """Where a post can be copied: for that forum, or else for the organiser's own."""
    return f"copy/{stem}-{forum}.html" if forum else f"copy/{stem}.html"
