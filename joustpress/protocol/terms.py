"""A game's own words for the things that every game has."""

from dataclasses import field

from joustpress.frozen import frozen


@frozen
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
    # For each outcome that may be given bare, what follows "won" or "drawn", the usual way first.
    bare_results: dict[str, tuple[str, ...]] = field(default_factory=dict)
    # For each kind of die, what follows its roller's name when it is asked for: "to hit".
    rolls: dict[str, str] = field(default_factory=dict)
    # The keys of a profile that a ruling may correct once the event is under way.
    correctable: tuple[str, ...] = ()
    # The chief thing that an entrant chooses about himself, which a balance table weighs.
    trait: str = "trait"
    traits: str = "traits"

    def has_winner(self, outcome: str) -> bool:
        return "{winner}" in self.outcomes[outcome]
