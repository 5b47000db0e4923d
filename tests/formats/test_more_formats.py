"""What a round robin, a series and a cut with byes must always do, in any field."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations, groupby

import pytest

from joustpress.event.playing.event import Event
from joustpress.formats.bouts import MOST_DRAWS, BoutRunner
from joustpress.formats.catalog import stage_of
from joustpress.output.honours import places
from joustpress.output.site.bracket import bracket_of
from joustpress.output.site.record_index import RecordIndex
from joustpress.output.story.narrator import tell
from joustpress.record.bouts import Bout
from joustpress.record.rules import BestOf
from joustpress.tourney import Named, Plan, ThemeFiles
from tests.support.fields import name_of, record_of, tourney_of
from tests.support.stories import rolls_in

SIZES = range(2, 41)


def with_leavers(tourney, first, share):
    """Plays it. From round `first` on some leave, either before a draw or once it is public."""
    chance, event = random.Random(tourney.seed), Event(tourney)
    while draw := event.field.draw:
        number = draw.round + chance.randrange(2)
        if number >= first and event.field.present and chance.random() < share:
            among = draw.byes if draw.byes and chance.random() < 0.5 else event.field.present
            gone = (*event.tourney.plan(number).withdraw, Named(name_of(chance.choice(among))))
            plans = event.tourney.plans | {number: Plan(withdraw=gone)}
            event.tourney = replace(event.tourney, plans=plans)
        event.play(event.gather())
    return event.record()


@pytest.mark.parametrize("size", SIZES)
def test_in_a_round_robin_everyone_meets_everyone_once(size):
    # Jousts of one pass keep the large fields quick.
    tourney = tourney_of(size, f"ring {size}", game={"passes": 1}, pairing="round robin", cut=0)
    record = with_leavers(tourney, 2, 0.3)
    parade, *league = record.rounds
    first = parade.next_draw
    published = [first, *stage_of(first).draws_after(first)]
    assert len(published) == record.format_rules.league_rounds == size - 1 + size % 2
    pairs = [tuple(sorted(p.sides)) for draw in published for p in draw.pairings]
    assert sorted(pairs) == list(combinations(range(1, size + 1), 2))
    assert sorted(one for draw in published for one in draw.byes) == [*range(1, size + 1)] * (
        size % 2
    )
    named_first = Counter(p.sides[0] for draw in published for p in draw.pairings)
    assert all(abs(2 * named_first[one] - (size - 1)) <= 2 for one in first.line)
    assert len(league) == len(published) or all(one.withdrew for one in record.field)
    points, results = Counter(), Counter()
    for played, draw in zip(league, published, strict=False):
        assert [p.sides for p in played.pairings] == [p.sides for p in draw.pairings]
        gone = {one.id for one in record.field if (one.withdrew or 99) <= played.number}
        due = [p.sides for p in draw.pairings if not gone.issuperset(p.sides)]
        assert [bout.sides for bout in played.bouts] == due
        for bout in played.bouts:
            assert (bout.outcome == "walkover") == bool(gone.intersection(bout.sides))
            for one, won in zip(bout.sides, bout.points, strict=True):
                assert bout.passes or won == (0 if one in gone else 10)
                points[one] += won
                results[one] += one not in gone
        for row in played.standings:
            assert row.points == points[row.id]
            assert row.wins + row.draws + row.losses == results[row.id]
    last = [row for row in league[-1].standings if not row.withdrawn]
    assert len({row.rank for row in last}) == len(last)
    assert record.champion == next((row.id for row in last), None)


def test_the_circle_turns_as_the_rules_say():
    first = record_of(5, pairing="round robin").rounds[0].next_draw
    letter = dict(zip(first.line, "ABCDE", strict=True))
    rounds = [
        " ".join("".join(map(letter.get, s)) for s in (*(p.sides for p in d.pairings), d.byes))
        for d in (first, *stage_of(first).draws_after(first))
    ]
    assert rounds == ["BE CD A", "EA BC D", "AD EC B", "CA DB E", "AB DE C"]


@pytest.mark.parametrize("size", SIZES)
def test_the_best_placed_have_the_byes_and_the_tree_is_kept(size):
    cut = random.Random(size).randint(2, size + 2)
    tourney = tourney_of(size, f"cut {size}", league_rounds=1, cut=cut, byes=True, third_place=True)
    record = with_leavers(tourney, 2, 0.5)
    ranked = [row.id for row in record.rounds[1].standings if not row.withdrawn][:cut]
    draw = record.rounds[1].next_draw
    if len(ranked) < 2:
        assert draw is None
        return
    seed = {one: place for place, one in enumerate(ranked, 1)}
    assert sorted(draw.contenders) == sorted(ranked)
    assert draw.size // 2 < len(ranked) <= draw.size and draw.size.bit_count() == 1
    assert list(draw.byes) == ranked[: draw.size - len(ranked)]
    assert all(sum(map(seed.get, p.sides)) == draw.size + 1 for p in draw.pairings)
    # Whoever goes on takes the better seed of his tie, as in a full bracket.
    ties = {one: min(map(seed.get, p.sides)) for p in draw.pairings for one in p.sides}
    for played in record.rounds[3:4]:
        for pairing in (p for p in played.pairings if not p.third_place):
            assert sum(ties.get(one, seed[one]) for one in pairing.sides) == played.size + 1
    levels = bracket_of(RecordIndex(record.as_of(1))).levels
    assert [len(ties) for ties in levels] == [draw.size >> n for n in range(1, len(levels) + 1)]
    for ahead, played in zip(levels, bracket_of(RecordIndex(record)).levels, strict=False):
        assert [tie.row for tie in ahead] == [tie.row for tie in played] or not record.champion


@pytest.mark.parametrize("size", SIZES)
def test_a_series_ends_as_soon_as_one_has_won_most_of_it(size):
    lengths = BestOf(3, final=5, third_place=1)
    rules = "knockout" if size % 2 else "leaderboard"
    tourney = tourney_of(
        size, f"s{size}", rules, league_rounds=1, best_of=lengths, third_place=True
    )
    record = with_leavers(tourney, 1, 0.4)
    for played in record.rounds[1:]:
        for _, rides in groupby(played.bouts, lambda bout: bout.pairing):
            *earlier, last = bouts = list(rides)
            pairing = played.pairing_of(last)
            assert [bout.ride for bout in bouts] == list(range(1, len(bouts) + 1))
            if pairing.absent or not played.size:
                assert not earlier
                continue
            needed = {"final": 3, "third place": 1, "": 2}[played.role_of(last)]
            wins = Counter(bout.winner for bout in bouts)
            assert wins[last.winner] == needed > wins[last.loser]
            for before, bout in zip(earlier, bouts[1:], strict=True):
                assert bout.before == before.after
                assert not any(carry.get("wounds") for carry in bout.before)
            if played.next_draw:
                assert last.loser not in played.next_draw.contenders
    final = record.rounds[-1]
    if final.has_final and final.bouts and final.role_of(final.bouts[-1]) == "final":
        assert record.champion == final.bouts[-1].winner
        seconds = [one.entrants for one in places(record) if one.title == "Runner-up"]
        assert seconds == [(final.bouts[-1].loser,)] * (not final.pairings[-1].absent)


def test_after_ten_draws_lots_decide_each_joust_that_is_still_needed(monkeypatch):
    def drawn(self, pairing, ride):
        winner, outcome = (pairing.sides[1], "unhorsed") if ride == 1 else (None, "draw")
        nothing = {"lances": (0, 0), "wounds": (0, 0)}
        return Bout(pairing.sides, winner, None, outcome, nothing, (), pairing.number, ride)

    monkeypatch.setattr(BoutRunner, "_fight", drawn)
    record = record_of(2, rules="knockout", best_of=BestOf(5))
    final = record.rounds[1]
    by_lot = final.bouts[1 + MOST_DRAWS :]
    assert {bout.outcome for bout in by_lot} == {"lots"}
    assert [bout.winner == bout.sides[0] for bout in by_lot] == [r.passed for r in final.rolls]
    assert len({roll.label for roll in final.rolls}) == len(by_lot) >= 2
    assert sum(bout.winner == final.champion for bout in final.bouts) == 3
    told = tell(record, ThemeFiles())[1].bouts[1 + MOST_DRAWS :]
    assert [rolls_in(bout.closing) for bout in told] == [[roll] for roll in final.rolls]
