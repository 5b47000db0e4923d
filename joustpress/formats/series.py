"""Knock-out pairings that go to the first to win most of several bouts."""

from collections.abc import Iterator
from typing import NamedTuple

from joustpress.english import listed
from joustpress.protocol.rulebook import Rule
from joustpress.protocol.terms import Terms
from joustpress.record.draws import FINAL, Pairing
from joustpress.record.rounds import Round
from joustpress.record.rules import FormatRules


class Part(NamedTuple):
    """A part of a knock-out that can have a length of its own."""

    words: str
    # The fewest who must be in the knock-out for it to be held.
    places: int


PARTS = {
    "quarter_final": Part("each quarter-final", 5),
    "semi_final": Part("each semi-final", 3),
    "third_place": Part("third place", 4),
    "final": Part("the final", FINAL),
}
_BY_SIZE = {8: "quarter_final", 4: "semi_final", FINAL: "final"}


class Series(NamedTuple):
    """A series at one of its bouts. Wins are in the order of the pairing's sides."""

    best_of: int
    before: tuple[int, int]
    after: tuple[int, int]

    @property
    def needed(self) -> int:
        return wins_needed(self.best_of)

    @property
    def is_over(self) -> bool:
        return max(self.after) == self.needed

    @property
    def is_decider(self) -> bool:
        """Whether the winner of this bout, whoever he is, takes the series."""
        return min(self.before) == self.needed - 1


def wins_needed(length: int) -> int:
    return length // 2 + 1


def best_of(rules: FormatRules, size: int, pairing: Pairing) -> int:
    """The length of a pairing in a round of that size. Outside a knock-out it is 1."""
    if not size:
        return 1
    part = "third_place" if pairing.third_place else _BY_SIZE.get(size, "every_round")
    return getattr(rules.best_of, part) or rules.best_of.every_round


def series_in(rules: FormatRules, played: Round) -> dict[tuple[int, int], Series]:
    """By pairing and ride, for each bout that is part of a series. A walkover is not."""
    lengths = {p.number: best_of(rules, played.size, p) for p in played.pairings if not p.absent}
    found, wins = {}, dict[int, tuple[int, int]]()
    for bout in played.bouts:
        if (length := lengths.get(bout.pairing, 1)) > 1:
            a, b = before = wins.get(bout.pairing, (0, 0))
            after = a + (bout.winner == bout.sides[0]), b + (bout.winner == bout.sides[1])
            wins[bout.pairing] = after
            found[bout.pairing, bout.ride] = Series(length, before, after)
    return found


def is_held(part: str, rules: FormatRules, places: int) -> bool:
    return places >= PARTS[part].places and (part != "third_place" or rules.third_place)


def in_words(rules: FormatRules, terms: Terms, places: int) -> Iterator[Rule]:
    """The rulebook on the series of a knock-out with that many places; nothing if it has none."""
    usual = rules.best_of.every_round
    own = {
        PARTS[part].words: length
        for part in PARTS
        if (length := getattr(rules.best_of, part) or usual) != usual
        and is_held(part, rules, places)
    }
    if usual > 1:
        own["any other knock-out pairing" if own else "each knock-out pairing"] = usual
    if own:
        said = listed([f"{words} is {_length(length, terms)}" for words, length in own.items()])
        text = (
            f"{said[0].upper()}{said[1:]}. A series goes to the first to win most of that many,"
            f" and draws do not count. Your {terms.orders} serve for the whole of it."
        )
        yield Rule("Series", text, "house")


def _length(length: int, terms: Terms) -> str:
    return f"the best of {length} {terms.bouts}" if length > 1 else f"a single {terms.bout}"
