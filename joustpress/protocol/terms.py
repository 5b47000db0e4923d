"""Each game's own words."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Terms:
    entrant: str
    entrants: str
    bout: str
    bouts: str
    # What a bout is made of.
    step: str
    steps: str
    orders: str
    # Round 0, after "the".
    parade: str
    # "No ploys sent: he ...".
    without_orders: str
    # The leading tally, the symbol that counts it, and the tally that the wound symbol counts.
    score: str
    symbol: str
    hurt: str
    # Each tally in words.
    tallies: dict[str, str]
    # Each outcome, from {winner}, {loser}, {won} and {lost} (their leading tallies),
    # or from {a} and {b} when nobody won.
    outcomes: dict[str, str]


TERMS = {
    "joust": Terms(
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
        },
    ),
    # In the past tense, which suits a name whether it is singular or plural.
    "skirmish": Terms(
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
        },
    ),
}
