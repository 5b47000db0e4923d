"""Tourneys that between them reach every corner of the joust's story, and ways to read one."""

import random
import re
from dataclasses import replace
from functools import cache

from joustpress.event.playing.event import Event, play_whole
from joustpress.games.joust.rules.ploys import leaves_of
from joustpress.games.joust.rules.settings import LEADERBOARD
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.narrator import tell_with
from joustpress.output.story.phrasebook import phrasebook
from joustpress.output.story.prose import Throws, plain
from joustpress.record.codec import to_data
from joustpress.record.lines import MOMENTS
from joustpress.record.rules import BestOf
from joustpress.tourney import GivenAdjustment, Named, Orders, Plan, ThemeFiles
from tests.support.fields import name_of, tourney_of
from tests.support.own_lists import OWN_FAVOURS

RULES = to_data(LEADERBOARD)
OWN_RULES = {
    "virtues": RULES["virtues"]
    | {
        "wrath": {"name": "Wrath", "source": "own", "effects": [{"kind": "strength", "value": 1}]},
        "haste": {
            "name": "Haste",
            "source": "own",
            "effects": [{"kind": "strikes_first", "value": 1}],
        },
    },
    "origins": RULES["origins"]
    | {
        "dwarf": {"name": "Dwarf", "source": "own", "stats": {"toughness": 8}},
        "kislev": {
            "name": "Kislevite",
            "source": "own",
            "effects": [{"kind": "reroll", "rolls": ["seat", "hit"]}],
        },
    },
}
DODGES_IF_LEVEL = ["helm", {"ahead": "shield", "level": "dodge", "behind": "shield"}, "helm"]
CREST_AGAIN = ["crest", {"ahead": "shield", "level": "crest", "behind": "crest"}]


def dressed(tourney, *, own=False, **profile):
    """Gives knights horses, mottoes, vows and odd orders, and each of them `profile`."""
    chance = random.Random(tourney.seed)

    def sometimes(text):
        return text if chance.random() < 0.35 else ""

    def dress(entry):
        colour = replace(
            entry.colour,
            horse=sometimes("Dobbin"),
            motto=sometimes("Ever onward"),
            battle_cry=sometimes("Montjoie!"),
            arms=chance.choice(["", "", "Vert", "Ermine, a lion gules"]),
            vow=sometimes(chance.choice(["knightly", "questing", "grail"])),
        )
        given = entry.profile | profile
        if own and chance.random() < 0.5:
            virtues = [{"origin": "bretonnian", "virtue": v} for v in ("wrath", "haste", None)]
            given = chance.choice([{"origin": "dwarf"}, {"origin": "kislev"}, *virtues])
        odd = chance.choice([None] * 6 + [["dodge", "helm", "dodge"], CREST_AGAIN])
        orders = Orders(leaves_of(odd)) if odd and not profile else entry.standing_orders
        return replace(entry, colour=colour, profile=given, standing_orders=orders)

    entries = tuple(map(dress, tourney.entries))
    billing = replace(tourney.billing, tone=chance.choice(["wry", "wry", "heroic"]))
    return replace(tourney, entries=entries, billing=billing)


def speaking(tourney):
    """Each knight has sent a line for every moment."""
    entries = (
        replace(entry, lines={moment: f"{moment} of number {at}" for moment in MOMENTS})
        for at, entry in enumerate(tourney.entries)
    )
    return replace(tourney, entries=tuple(entries))


def out_of_the_ordinary():
    """Results that came without passes, and a pairing of two jousts."""
    record = play_whole(tourney_of(18, "given", league_rounds=1, cut=0))
    first, second, third, fourth, *rest = record.rounds[1].bouts
    given = [
        replace(
            bout,
            passes=(),
            winner=None if outcome == "draw" else bout.sides[0],
            outcome=outcome,
            tallies={"lances": (3, 1), "wounds": (0, 0)},
            by_hand="given",
        )
        for bout, outcome in zip(
            rest, ("lances", "unhorsed", "knocked_out", "forfeit", "draw"), strict=True
        )
    ]
    bouts = (
        replace(first, passes=(), winner=None, outcome="draw"),
        replace(second, passes=(), winner=second.sides[0], outcome="forfeit"),
        replace(third, passes=(), winner=third.sides[0], outcome="unhorsed"),
        fourth,
        replace(fourth, ride=2),
        *given,
    )
    return replace(record, rounds=(record.rounds[0], replace(record.rounds[1], bouts=bouts)))


def leaving(round_number, *entrants):
    return {round_number: Plan(withdraw=tuple(Named(name_of(one)) for one in entrants))}


def comings_and_goings(seed):
    """Played round by round: a late entrant, a new name, and knights who leave a public draw."""
    tourney = dressed(tourney_of(11, seed, cut=4, league_rounds=3))
    first, *rest, late = tourney.entries
    tourney = replace(tourney, entries=(first, *rest, replace(late, joins=2)))
    renamed = replace(first, name="Sir Brun the Bold", was=(first.name,))
    record = None
    for number in range(10):
        if number == 2:
            entries = (renamed, *tourney.entries[1:])
            tourney = replace(tourney, entries=entries, plans=leaving(2, 3, 4))
        if number == 4:
            gone = record.by_id[record.next_draw.pairings[0].sides[0]].name
            tourney = replace(tourney, plans=tourney.plans | {4: Plan(withdraw=(Named(gone),))})
        event = Event(tourney, record)
        event.play(event.gather())
        record = event.record()
        yield record
        if record.finished:
            return


def _tourneys():
    for seed in range(5):
        yield tourney_of(41, f"league {seed}", third_place=bool(seed % 2))
        yield tourney_of(13, f"teams {seed}", "full-tilt", game={"outrance": seed == 0})
        yield tourney_of(19, f"sharp {seed}", "knockout", game={"outrance": True}, third_place=True)
    for seed in range(16):
        yield tourney_of(4 + seed % 3, f"small {seed}", cut=2, league_rounds=1 + seed % 3)
        yield tourney_of(6, f"few {seed}", "full-tilt")
        yield tourney_of(4, f"four {seed}", "knockout", game={"save_modifiers": "usual"})
    for seed in range(8):
        yield speaking(tourney_of(6, f"title {seed}", cut=0, league_rounds=2))
    for seed in range(4):
        yield tourney_of(12, f"close {seed}", cut=4, league_rounds=1)
    yield tourney_of(16, "race", "knockout", game={"first_to": 3, "wounds_carry": True})
    yield tourney_of(12, "carry", game={"wounds_carry": True, "favour_need": 1}, cut=0)
    yield tourney_of(60, "own favours", game=OWN_FAVOURS)
    frail = {"figures": RULES["figures"] | {"wounds": 1}}
    yield tourney_of(16, "own and frail", game=OWN_FAVOURS | frail)
    yield tourney_of(3, "bye", "knockout", game={"favour_need": 7})
    yield tourney_of(9, "gaps", "knockout", plans=leaving(2, 1, 2, 3))
    for seed in range(12):
        yield tourney_of(4, f"shared {seed}", "full-tilt")
    yield tourney_of(24, "series", "knockout", best_of=BestOf(5), third_place=True)
    for cut in (3, 6):
        yield tourney_of(7, "all meet", pairing="round robin", cut=cut, byes=True)
    fickle = tourney_of(12, "fickle 0", cut=0)
    orders = Orders(leaves_of(DODGES_IF_LEVEL))
    yield replace(fickle, entries=tuple(replace(e, standing_orders=orders) for e in fickle.entries))
    yield tourney_of(2, "nobody", plans=leaving(2, 1, 2))
    ruling = Plan(adjust=(GivenAdjustment(name_of(1), 30),))
    yield tourney_of(7, "wins first", plans={1: ruling}, cut=4, tie_breaks=("wins",))
    for seed in range(6):
        yield tourney_of(9, f"by losses {seed}", cut=4, league_rounds=2, tie_breaks=("losses",))


@cache
def records():
    tourneys = [dressed(tourney) for tourney in _tourneys()]
    tourneys += [dressed(tourney_of(24, f"own {n}", game=OWN_RULES), own=True) for n in (1, 2)]
    # Knights who cannot hurt each other, and knights who can hardly fail to.
    for seed in range(2):
        stone = tourney_of(2 + 6 * (seed == 0), f"stone {seed}", "knockout")
        plain_orders = tuple(replace(e, standing_orders=None) for e in stone.entries)
        tourneys.append(dressed(replace(stone, entries=plain_orders), stats={"toughness": 10}))
    glass = tourney_of(64, "glass", "knockout", game={"to_wound": 2})
    glass = replace(glass, entries=tuple(replace(e, standing_orders=None) for e in glass.entries))
    brittle = {"origin": "bretonnian", "virtue": "joust", "stats": {"wounds": 1, "save": 7}}
    tourneys.append(dressed(glass, **brittle, favour="none"))
    tourneys[-2] = replace(tourneys[-2], billing=replace(tourneys[-2].billing, prize=""))
    shards = tourney_of(8, "shards", "knockout", game={"to_wound": 2}, best_of=BestOf(3))
    tourneys.append(dressed(shards, **brittle, favour="none"))
    played = [list(comings_and_goings(f"live {seed}"))[-1] for seed in range(2)]
    return [*map(play_whole, tourneys), *played, out_of_the_ordinary()]


class Witness(Dealer):
    """A dealer who notes each topic that he is asked for, with its scene."""

    def __init__(self, record):
        super().__init__(phrasebook(record.game, ThemeFiles()), record.commitment)
        self.asked = []
        self._asks_for_all = record.commitment < "4"

    def has_own(self, *topics):
        """Some tourneys are told as for an organiser with phrases on the odds and the points."""
        return self._asks_for_all and not {"odds", "swing", "purse", "upset"}.isdisjoint(topics)

    def _deal(self, name, scene):
        self.asked.append((name, scene))
        return super()._deal(name, scene)


@cache
def tellings():
    """Each record with its story and its dealer."""
    dealers = [Witness(record) for record in records()]
    return [(r, tell_with(r, dealer), dealer) for r, dealer in zip(records(), dealers, strict=True)]


def bouts_told():
    for record, story, _ in tellings():
        for played, told in zip(record.rounds, story, strict=True):
            for bout, bout_story in zip(played.bouts, told.bouts, strict=True):
                yield record, played, bout, bout_story


def paragraphs_of(told):
    """Of one round, in the order in which they are read."""
    yield from (*told.opening, *told.presentations.values())
    for bout in told.bouts:
        yield from (*bout.opening, *(p for each in bout.passes for p in each.told), *bout.closing)
    yield from told.closing


def text_of(passage):
    return " ".join(map(plain, passage))


def story_text(story):
    return "\n".join(plain(paragraph) for told in story for paragraph in paragraphs_of(told))


def rolls_in(passage):
    spans = (span for paragraph in passage for span in paragraph if isinstance(span, Throws))
    return [roll for span in spans for throw in span.throws for roll in throw.rolls]


def sentences_of(paragraph):
    """Each as its spans."""
    found = [[]]
    for span in paragraph:
        pieces = re.split(r"(?<=[.!?]) ", span) if isinstance(span, str) else [span]
        found[-1].append(pieces[0])
        found += [[piece] for piece in pieces[1:]]
    return found
