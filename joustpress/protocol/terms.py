"""A game's own words for the things that every game has."""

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
