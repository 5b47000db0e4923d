"""A knock-out as a tree, laid out in rows so that each tie stands between the two that feed it."""

from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from joustpress.formats.catalog import format_of, stage_of
from joustpress.formats.rulings import with_heir
from joustpress.frozen import frozen
from joustpress.output.round_view import Career, Fixture, Meeting
from joustpress.output.site.record_index import RecordIndex
from joustpress.record.draws import Draw
from joustpress.wording.titles import draw_title, round_title

# Earlier rounds are too tall to read as a tree, and have their own pages.
WIDEST = 64


@dataclass(slots=True)
class Tie:
    """One of: the bout that decided it, a pairing without one, a bye, or a place yet to fill."""

    title: str
    meeting: Meeting | None = None
    # The bouts that came before that one: draws, or the rest of a series.
    drawn: list[Meeting] = field(default_factory=list)
    fixture: Fixture | None = None
    bye: Career | None = None
    # His seed, and whether he left before the round in which he had the bye.
    bye_tag: str = ""
    bye_lapsed: bool = False
    feeders: list["Tie"] = field(default_factory=list)
    # Each counts from 1. `to` is the row of the tie that this one feeds.
    level: int = 0
    row: int = 0
    to: int = 0

    @property
    def entrants(self) -> tuple[int, ...]:
        if self.bye:
            return (self.bye.entrant.id,)
        drawn = self.meeting or self.fixture
        return drawn.pairing.sides if drawn else ()

    @property
    def third_place(self) -> bool:
        drawn = self.meeting or self.fixture
        return drawn is not None and drawn.pairing.third_place


@frozen
class Bracket:
    levels: list[list[Tie]]
    third_place: list[Tie]


def bracket_of(annals: RecordIndex) -> Bracket:
    drawn = _drawn_levels(annals)
    levels = [[tie for tie in level if not tie.third_place] for level in drawn]
    for earlier, later in pairwise(levels):
        came_from = {entrant: tie for tie in earlier for entrant in tie.entrants}
        for tie in later:
            tie.feeders = [came_from[one] for one in tie.entrants if one in came_from]
    draw = annals.record.coming_draw
    # A plain knock-out is drawn afresh each round, so it has no tree ahead of it.
    if levels and draw and format_of(annals.record.rules.format).has_fixed_tree:
        _add_rounds_to_come(levels, draw, annals.record.game)
    _lay_out(levels)
    return Bracket(levels, [tie for level in drawn for tie in level if tie.third_place])


def _drawn_levels(annals: RecordIndex) -> list[list[Tie]]:
    def level(title: str, ties: list[Tie], byes: tuple[int, ...], number: int) -> list[Tie]:
        view = annals.views[number - 1]
        draw = view.played.next_draw
        assert draw is not None
        for gone, heir in annals.record.rulings_in(number).replaced:
            draw = with_heir(draw, gone, heir)
        # In a seeded tree a bye has its place, and keeps it even if its holder leaves.
        for one in draw.byes if draw.slots else byes:
            tag = view.tag(one, draw)
            ties.append(Tie(title, bye=annals.who[one], bye_tag=tag, bye_lapsed=one not in byes))
        if draw.slots:
            ties.sort(key=lambda tie: draw.slots.index(tie.entrants[0]))
        return ties

    levels = []
    for played in annals.record.rounds:
        if stage_of(played).is_knockout and played.size <= WIDEST:
            title, number = round_title(played, annals.record.game), played.number
            ties: dict[int, Tie] = {}
            for pairing, rides in groupby(annals.meetings[number], lambda m: m.pairing.number):
                *drawn, decider = rides
                ties[pairing] = Tie(title, decider, drawn)
            ties |= {f.pairing.number: Tie(title, fixture=f) for f in annals.unfought[number]}
            levels.append(level(title, [ties[n] for n in sorted(ties)], played.byes, number))
    draw = annals.record.coming_draw
    if draw and stage_of(draw).is_knockout and draw.size <= WIDEST:
        title = draw_title(draw, annals.record.game)
        coming = [Tie(title, fixture=fixture) for fixture in annals.fixtures]
        levels.append(level(title, coming, draw.byes, draw.round))
    return levels


def _add_rounds_to_come(levels: list[list[Tie]], draw: Draw, game: str) -> None:
    while len(last := levels[-1]) > 1:
        title = draw_title(replace(draw, size=len(last)), game)
        levels.append([Tie(title, feeders=last[n : n + 2]) for n in range(0, len(last), 2)])


def _lay_out(levels: list[list[Tie]]) -> None:
    in_order: list[Tie] = []

    def place(tie: Tie, level: int) -> None:
        for feeder in tie.feeders[:1]:
            place(feeder, level - 1)
        # Ties of one level stand two rows apart, since on a wide page each is two rows tall.
        gap = 2 if in_order and in_order[-1].level == level else 1
        tie.level, tie.row = level, in_order[-1].row + gap if in_order else 1
        in_order.append(tie)
        for feeder in tie.feeders[1:]:
            place(feeder, level - 1)
        for feeder in tie.feeders:
            feeder.to = tie.row

    for level in range(len(levels), 0, -1):
        for tie in levels[level - 1]:
            if not tie.row:
                place(tie, level)
    for ties in levels:
        ties.sort(key=lambda tie: tie.row)
