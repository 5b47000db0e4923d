"""The skirmish as the rest of joustpress sees it."""

from typing import Any

from joustpress.protocol.descriptor import Descriptor
from joustpress.protocol.game import Game
from joustpress.protocol.rulebook import GameBook
from joustpress.protocol.terms import Terms
from joustpress.record.bouts import Data
from joustpress.record.codec import to_data
from joustpress.record.rules import Rules, usual_format
from joustpress.record.whole import Record

# Outcomes are in the past tense, which suits a name whether it is singular or plural.
TERMS = Terms(
    entrant="warband",
    entrants="warbands",
    bout="fight",
    bouts="fights",
    step="turn",
    steps="turns",
    orders="orders",
    parade="Muster",
    without_orders="whatever suits each model's arms",
    score="blows",
    symbol="blow",
    hurt="wounds",
    tallies={"blows": "blows landed", "wounds": "wounds received"},
    outcomes={
        "felled": "{winner} felled {loser}",
        "wiped_out": "{winner} wiped out {loser}",
        "routed": "{winner} routed {loser}",
        "well_ahead": "{winner} had much the better of {loser}",
        "ahead": "{winner} had the better of {loser}",
        "draw": "{a} and {b} fought to a draw",
        "both_routed": "{a} and {b} both fled: a draw",
        "lots": "{winner} beat {loser} on the drawing of lots",
        "walkover": "{winner} had a walkover against {loser}",
        "forfeit": "{winner} beat {loser} by forfeit",
    },
    bare_results={
        "routed": ("by a rout", "routed"),
        "wiped_out": ("by a wipe-out", "wiped out", "by wiping out"),
        "felled": ("by felling", "felled"),
        "well_ahead": ("well ahead", "well behind", "by a wide margin"),
        "ahead": ("narrowly", "ahead", "behind", "on points"),
        "forfeit": ("by forfeit", "by default", "by a walkover"),
        "draw": ("",),
        "both_routed": ("with both routed", "both fled"),
    },
)
_RULE_SETS: dict[str, tuple[str, ...]] = {"dark-ages": ()}


class SkirmishDescriptor(Descriptor):
    terms = TERMS
    rule_sets = _RULE_SETS

    def rules(self, rule_set: str) -> Rules:
        from joustpress.games.skirmish.rules.tables import DARK_AGES

        return Rules(rule_set, usual_format("league", TERMS.score), to_data(DARK_AGES))

    def open(self, rules: Data, revision: int) -> Game:
        from joustpress.games.skirmish.rules.game import Skirmish

        return Skirmish(rules, revision)

    def reader(self, rules: Data) -> object:
        from joustpress.games.skirmish.reading.reader import SkirmishReader

        return SkirmishReader(rules)

    def rulebook(self) -> GameBook:
        from joustpress.games.skirmish.rulebook.entry import BOOK

        return BOOK

    def chronicler(self, dealer: Any) -> object:
        from joustpress.games.skirmish.story.chronicler import SkirmishChronicler

        return SkirmishChronicler(dealer)

    def output(self, record: Record) -> object:
        from joustpress.games.skirmish.output import SkirmishOutput

        return SkirmishOutput(record)


DESCRIPTOR = SkirmishDescriptor()
