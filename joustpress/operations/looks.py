"""Warnings about what will not look as its writer meant: arms, prose and the theme."""

from collections.abc import Iterator

from joustpress.output.arms.blazon import blazon_fault
from joustpress.output.posts.own_bbcode import unread_tag
from joustpress.problems import Place, Problem
from joustpress.record.pictures import PICTURE_ADDRESS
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


def _prose(tourney: Tourney) -> Iterator[tuple[Place, str]]:
    yield tourney.place_of("intro"), tourney.billing.intro
    for plan in tourney.plans.values():
        for text in (plan.intro, plan.note, *plan.before.values(), *plan.after.values()):
            yield plan.place, text
