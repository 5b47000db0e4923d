"""Whole sites for tests: an event of each kind and state, and ways to read their pages."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import cache

from bs4 import BeautifulSoup

from joustpress.bundled import TEMPLATES, TOURNEYS
from joustpress.event.live import sealing
from joustpress.event.live.amending import amend
from joustpress.event.live.coming import ComingRound
from joustpress.event.live.ledger import Ledger
from joustpress.event.playing.event import empty_record, play_whole
from joustpress.output.publishing.files import build_site
from joustpress.reading.tourney_file import read_tourney
from joustpress.record.details import Persona
from joustpress.tourney import GivenAdjustment, Named, Plan, ThemeFiles
from tests.support.fields import name_of, record_of, tourney_of
from tests.support.forums import NAMES

SITE_URL = "https://example.org/gauntlet/"
SECRET_SEED = "a-seed-that-is-still-secret"
LOOK = ThemeFiles(pictures={"sent.png": (TEMPLATES / "site/static/preview.png").read_bytes()})
LONGEST_NAME = "W" * 100
INTRO = """\
## Welcome

**Bold** words, [a link](https://example.org/a?b=1&c=2) and ![a map](https://example.org/map.png).

<script>alert(1)</script> [trap](javascript:alert(1)) <img src=x onerror=alert(1)>

- one
- two
"""


def _with_entry(tourney, place, **changes):
    entries = list(tourney.entries)
    entries[place] = replace(entries[place], **changes)
    return replace(tourney, entries=tuple(entries))


def _sealed(tourney, ledger, lottery=""):
    coming, now = ComingRound(tourney, ledger), datetime(2027, 1, 1, tzinfo=UTC)
    return sealing.seal(ledger, coming.event, coming.inputs, now.replace(day=2), lottery, now)


def _live():
    """Round 1 is amended, round 2 is sealed, and round 3 has a seal but is still to come."""
    tourney = tourney_of([*NAMES, LONGEST_NAME], seed=SECRET_SEED)
    billing = replace(tourney.billing, title="Mud & <Glory>", intro=INTRO, site_url=SITE_URL)
    colour = Persona("märsh<b>", motto="<Onward>", horse="Nag & Co", picture="sent.png")
    tourney = _with_entry(replace(tourney, billing=billing, live=True), 0, colour=colour)
    ledger = Ledger(empty_record(tourney))
    for _ in range(2):
        ledger = ComingRound(tourney, ledger).play()
    plans = {
        1: Plan(adjust=(GivenAdjustment(NAMES[2], -1),), note="A point for *lateness*."),
    }
    tourney = replace(tourney, plans=plans)
    ledger = amend(tourney, ledger, "A ruling was left out.")
    tourney = _with_entry(tourney, -1, name=LONGEST_NAME.lower(), was=(LONGEST_NAME,))
    plans[2] = Plan(
        intro="Rain fell *all* night.",
        before={NAMES[0]: "Words before."},
        after={NAMES[0]: "Words after."},
    )
    plans[3] = Plan(deadline="Sunday at noon")
    ledger = _sealed(tourney, ledger, "the Saturday lottery")
    plans[2] = replace(plans[2], beacon="4 8 15 16")
    ledger = ComingRound(tourney, ledger).play()
    return _sealed(tourney, ledger).record


def _deserted():
    """Both finalists leave once the draw is public."""
    tourney = tourney_of(4, rules="knockout")
    event = Ledger(empty_record(tourney))
    for _ in range(2):
        event = ComingRound(tourney, event).play()
    gone = tuple(Named(name_of(one)) for one in event.record.next_draw.pairings[0].sides)
    return ComingRound(replace(tourney, plans={2: Plan(withdraw=gone)}), event).play().record


def _interrupted():
    """The first joust is a walkover, and the final is drawn and ridden again."""
    tourney = tourney_of(4, rules="knockout", seed="drawn-21")
    event = ComingRound(tourney, Ledger(empty_record(tourney))).play()
    gone = Named(name_of(event.record.next_draw.pairings[0].sides[0]))
    tourney = replace(tourney, plans={1: Plan(withdraw=(gone,))})
    for _ in range(2):
        event = ComingRound(tourney, event).play()
    return event.record


EVENTS = {
    "league": lambda: record_of(11, third_place=True),
    "live": _live,
    "cut": lambda: record("league").as_of(4),
    "parade": lambda: record("league").as_of(0),
    "knockout": lambda: record_of(11, rules="knockout"),
    "teams": lambda: play_whole(tourney_of(9, rules="full-tilt"), rehearsal=True),
    "skirmish": lambda: play_whole(read_tourney(TOURNEYS / "dark-ages.yaml")).as_of(1),
    "deserted": _deserted,
    "interrupted": _interrupted,
    "duels": lambda: play_whole(read_tourney(TOURNEYS / "duels.yaml")),
    "unplayed": lambda: _sealed(tourney_of(4), Ledger(empty_record(tourney_of(4)))).record,
}


@cache
def record(event):
    return EVENTS[event]()


@cache
def files(event):
    return build_site(record(event), LOOK).files


def pages(event):
    return [address for address in files(event) if address.endswith(".html")]


def parsed(html):
    return BeautifulSoup(html.decode(), "html.parser")


@cache
def page(event, address):
    return parsed(files(event)[address])


def words(element):
    return " ".join(element.get_text().split())


def write(site, folder):
    for address, content in site.items():
        (folder / address).parent.mkdir(parents=True, exist_ok=True)
        (folder / address).write_bytes(content)
    return folder
