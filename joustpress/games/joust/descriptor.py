"""The joust as the rest of joustpress sees it."""

from typing import Any

from joustpress.protocol.descriptor import Descriptor
from joustpress.protocol.forecasting import Chance, Forecasting, QuickGame
from joustpress.protocol.game import Game
from joustpress.protocol.odds import ExactOdds
from joustpress.protocol.rulebook import GameBook
from joustpress.protocol.terms import Terms
from joustpress.record.bouts import Data
from joustpress.record.codec import to_data
from joustpress.record.rules import Rules, usual_format
from joustpress.record.whole import Record

TERMS = Terms(
    entrant="knight",
    entrants="knights",
    bout="joust",
    bouts="jousts",
    step="pass",
    steps="passes",
    orders="ploys",
    parade="Parade",
    without_orders="the Shield in every pass",
    score="lances",
    symbol="lance",
    hurt="wounds",
    tallies={"lances": "lances broken", "wounds": "wounds received"},
    outcomes={
        "unhorsed": "{winner} unhorses {loser}",
        "knocked_out": "{winner} knocks out {loser}",
        "lances": "{winner} beats {loser} on lances, {won} to {lost}",
        "draw": "{a} and {b} both go down: a draw",
        "lots": "{winner} beats {loser} on the drawing of lots",
        "walkover": "{winner} has a walkover against {loser}",
        "forfeit": "{winner} beats {loser} by forfeit",
    },
    bare_results={
        "lances": ("on lances", "on broken lances", ""),
        "unhorsed": ("by unhorsing", "unhorsed", "by being unhorsed", "by a fall"),
        "knocked_out": ("by a knock-out", "knocked out", "by KO"),
        "forfeit": ("by forfeit", "by default", "by a walkover"),
        "draw": ("", "both down"),
    },
    correctable=("origin", "virtue"),
    trait="Virtue",
    traits="Virtues",
    rolls={
        "hit": "to hit",
        "wound": "to wound",
        "crest": "to take the crest",
        "save": "to save",
        "seat": "to stay in the saddle",
        "first": "to strike first",
        "lots": "to win the lots",
        "ploy": "for a ploy: 1 Shield, 2 Helm, 3 Swipe",
    },
)
_RULE_SETS: dict[str, tuple[str, ...]] = {
    "leaderboard": ("league",),
    "knockout": ("knock-outs",),
    "full-tilt": (),
}


class JoustDescriptor(Descriptor):
    terms = TERMS
    rule_sets = _RULE_SETS
    has_defender = True
    forecasting = Forecasting(
        "Secret ploys are not read, standing ones included: for every pass, each knight "
        "picks Shield, Helm or Swipe at random, of those that his Virtue allows.",
        most_runs=10_000,
        least_runs=200,
        small_field=32,
        batch=2000,
    )

    def rules(self, rule_set: str) -> Rules:
        from joustpress.games.joust.rules.settings import FULL_TILT, LEADERBOARD

        if rule_set == "full-tilt":
            return Rules(rule_set, usual_format("teams", TERMS.score), to_data(FULL_TILT))
        format_rules = usual_format("knockout" if rule_set == "knockout" else "league", TERMS.score)
        return Rules(rule_set, format_rules, to_data(LEADERBOARD))

    def open(self, rules: Data, revision: int) -> Game:
        from joustpress.games.joust.rules.game import Joust

        return Joust(rules, revision)

    def quick(self, rules: Data, chance: Chance) -> QuickGame:
        from joustpress.games.joust.odds.quick import QuickJoust

        return QuickJoust(rules, chance)

    def reader(self, rules: Data) -> object:
        from joustpress.games.joust.reading.reader import JoustReader

        return JoustReader(rules)

    def rulebook(self) -> GameBook:
        from joustpress.games.joust.rulebook.entry import BOOK

        return BOOK

    def chronicler(self, dealer: Any) -> object:
        from joustpress.games.joust.story.chronicler import JoustChronicler

        return JoustChronicler(dealer)

    def output(self, record: Record) -> object:
        from joustpress.games.joust.output import JoustOutput

        return JoustOutput(record)

    def odds(self) -> ExactOdds:
        from joustpress.games.joust.odds.advice import JoustOdds

        return JoustOdds()


DESCRIPTOR = JoustDescriptor()
