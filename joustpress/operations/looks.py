"""Warnings about what will not look as its writer meant: arms, prose and the theme."""

from collections.abc import Iterator
from contextlib import suppress

from joustpress.output.arms.blazon import blazon_fault
from joustpress.output.posts.own_bbcode import unread_tag
from joustpress.problems import BadInput, Place, Problem
from joustpress.record.pictures import PICTURE_ADDRESS
from joustpress.record.whole import Record
from joustpress.tourney import Tourney


def look_warnings(tourney: Tourney) -> Iterator[Problem]:
    for entry in tourney.entries:
        if entry.colour.arms and (fault := blazon_fault(entry.colour.arms)):
            yield Problem(entry.place, fault, f"Mend the blazon of {entry.name}, or use a picture.")
    for place, text in _prose(tourney):
        if tag := unread_tag(text):
            cause = f"The tag {tag} is unknown or has no partner, so it will be shown as typed."
            yield Problem(place, cause, "Use Markdown or common BBCode, and close each tag.")
        if PICTURE_ADDRESS.search(text) and not tourney.billing.site_url:
            cause = "This picture will be on the site, but posts cannot show it without site_url:."
            yield Problem(place, cause, "Give site_url:, or attach the picture to your post.")
    if tourney.look.theme:
        from joustpress.output.theme_checks import unused_parts

        yield from unused_parts(tourney.look.theme)


def check_theme(tourney: Tourney, record: Record) -> list[Problem]:
    """Builds the site so far and a rehearsal's, so that the pages still to come are tried too."""
    from joustpress.event.playing.event import play_whole
    from joustpress.output.publishing.files import build_site
    from joustpress.output.site.record_index import RecordIndex
    from joustpress.output.site.renderer import PageRenderer
    from joustpress.output.site.theme import Theme
    from joustpress.output.theme_checks import unknown_calls

    if tourney.look.theme is None:
        return []
    records = [record] if record.rounds else []
    # Plans that were made for the real dice need not suit a rehearsal's.
    with suppress(BadInput):
        records += [] if record.finished else [play_whole(tourney, rehearsal=True)]
    for one in records:
        build_site(one, tourney.look)
    offered = PageRenderer(RecordIndex(record), Theme(None), None).names()
    return list(unknown_calls(tourney.look.theme, offered))


def _prose(tourney: Tourney) -> Iterator[tuple[Place, str]]:
    yield tourney.place_of("intro"), tourney.billing.intro
    for plan in tourney.plans.values():
        for text in (plan.intro, plan.note, *plan.before.values(), *plan.after.values()):
            yield plan.place, text
