"""Tourneys made in code, for tests that are not about reading files."""

import random
from dataclasses import replace

from joustpress.event.playing.event import play_whole
from joustpress.games.joust.rules.ploys import leaves_of
from joustpress.games.joust.rules.virtues import VIRTUES
from joustpress.record.details import EventDetails, Persona
from joustpress.record.lines import MOMENTS
from joustpress.registry import rule_set
from joustpress.tourney import Entry, Orders, Tourney

GIVEN = "Aubin Brun Odo Thibault Renaud Hugues Foulques Perrin Lambert Géraud".split()
SEATS = ["", " de Roche", " the Younger", " of the Marsh", " le Gros", " Lackland"]
CAUTIOUS = {"ahead": "dodge", "level": "helm", "behind": "swipe"}


def name_of(number):
    ring, place = divmod(number - 1, len(GIVEN))
    return f"Sir {GIVEN[place]}{SEATS[ring] if ring < len(SEATS) else f' of Tower {ring}'}"


def random_entry(name, chance):
    origin = chance.choice(["bretonnian"] * 5 + ["empire", "high elf", "wood elf"])
    profile = {"origin": origin}
    if origin == "bretonnian":
        profile["virtue"] = chance.choice(list(VIRTUES))
    ploys = [chance.choice(["shield", "helm", "swipe"]) for _ in range(3)]
    if chance.random() < 0.3:
        ploys[chance.randrange(3)] = "crest"
    if chance.random() < 0.3:
        ploys[2] = CAUTIOUS
    colour = Persona(pronouns=chance.choice(["he", "he", "she", "they"]))
    return Entry(name, profile, standing_orders=Orders(leaves_of(ploys)), colour=colour)


def tourney_of(knights, seed="example", rules="leaderboard", plans=None, game=None, **format_rules):
    """`knights` is a number or a list of names. `game` and the keywords are house rules."""
    names = [name_of(n + 1) for n in range(knights)] if isinstance(knights, int) else knights
    chance = random.Random(seed)
    base = rule_set(rules).rules
    in_force = replace(
        base, format=replace(base.format, **format_rules), game=base.game | (game or {})
    )
    entries = tuple(random_entry(name, chance) for name in names)
    billing = EventDetails("The Trial Tourney", prize="A silver cup")
    return Tourney(billing, seed, "joust", in_force, entries, plans or {})


def record_of(*args, **kwargs):
    return play_whole(tourney_of(*args, **kwargs))


def with_lines(tourney):
    """Everyone sends all four lines with his entry, and again for round 1. Each says its source."""

    def lines(number, source):
        return {moment: f"{moment}-{number}-{source}" for moment in MOMENTS}

    field = list(enumerate(tourney.entries, 1))
    sent = {entry.name: lines(number, "round-1") for number, entry in field}
    return replace(
        tourney,
        entries=tuple(replace(entry, lines=lines(number, "entry")) for number, entry in field),
        plans=tourney.plans | {1: replace(tourney.plan(1), lines=sent)},
    )
