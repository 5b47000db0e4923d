"""The pages on which a player writes his entry and his orders, for the inbox to read."""

import json
import re
from typing import Any

from joustpress import limits
from joustpress.cache import cached
from joustpress.formats.catalog import format_of
from joustpress.output.arms.gallery import TINCTURES, gallery
from joustpress.output.arms.tinctures import PAINTS
from joustpress.output.site.record_index import RecordIndex
from joustpress.output.site.renderer import PageRenderer
from joustpress.reading.files import UNSEEN
from joustpress.reading.kinds import CONTROL
from joustpress.reading.pictures import PICTURE_NAME
from joustpress.reading.spelling import EMAIL
from joustpress.registry import descriptor
from joustpress.wording import addresses
from joustpress.wording.players import coming_round
from joustpress.wording.rulebook import entry_form

_COATS = "static/players/coats.js"
# The lines of the entry form that the page has its own controls for, in any game.
_COMMON = ("Name", "Pronouns", "Team", "Arms")


def _for_scripts(pattern: re.Pattern[str]) -> str:
    """The pattern as a browser takes it. Each of these has \\w only inside a class."""
    text = pattern.pattern.removeprefix("(?i)").replace(r"\w", r"\p{L}\p{N}_")
    return re.sub("[^ -~]", lambda found: rf"\u{{{ord(found[0]):x}}}", text)


# What the inbox would drop from a line, and what would make it set the line aside.
_TEXT_RULES = {
    "dropped": f"{_for_scripts(UNSEEN)}|{_for_scripts(CONTROL)}",
    "mail": _for_scripts(EMAIL),
    "picture": f"://|^{_for_scripts(PICTURE_NAME)}$",
}


def print_all(press: PageRenderer, annals: RecordIndex) -> None:
    record, terms = annals.record, annals.terms
    shared: dict[str, Any] = {
        "form": annals.game.form_view(),
        "coming": coming_round(record),
        "text_rules": _TEXT_RULES,
        "longest": {
            "name": limits.NAME_LENGTH,
            "line": limits.LINE_LENGTH,
            "spoken": limits.SPOKEN_LENGTH,
        },
    }
    _print_enter(press, annals, shared)
    press.page(
        "send.html",
        addresses.SEND,
        f"Send my {terms.orders}",
        f"See whom you meet, choose your {terms.orders}, and copy a message for the organiser.",
        closed=annals.orders_closed,
        limits_of=lambda career: annals.game.limits_of(career.entrant),
        **shared,
    )


def _print_enter(press: PageRenderer, annals: RecordIndex, shared: dict[str, Any]) -> None:
    record, closed = annals.record, annals.entries_closed
    fields, rules = entry_form(record), record.rules.format
    names = [one.name for one in record.signups] + [one.name for one in record.entrants]
    names += [old.name for one in record.entrants for old in one.former_names if not old.erased]
    press.page(
        "enter.html",
        addresses.ENTER,
        "Enter the tourney",
        f"Make your {annals.terms.entrant}, and copy a message for the organiser.",
        closed=closed,
        spoils=False,
        entry_form=fields,
        game_fields=[field for field in fields if field[0] not in _COMMON],
        has_pronouns=descriptor(record.game).rulebook().has_pronouns(record.rules),
        teams=rules.team_names if format_of(rules).has_teams else (),
        taken=names,
        tinctures=[(one, words, PAINTS[one]) for one, words in TINCTURES.items()],
        **shared,
    )
    if not closed and press.wants(_COATS):
        coats = json.dumps(cached("gallery", gallery), separators=(",", ":"))
        press.files[_COATS] = f"const COATS = {coats};\n".encode()
