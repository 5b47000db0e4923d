"""Tables, placings and honours say what decided them."""

import csv
import io
from dataclasses import replace
from itertools import count, pairwise

from joustpress.bundled import TOURNEYS
from joustpress.english import nth
from joustpress.event.playing.event import play_whole
from joustpress.output.game_output import honours
from joustpress.output.posts.compose import round_post
from joustpress.output.publishing.files import build_file
from joustpress.output.story.narrator import narrate, tell
from joustpress.reading.tourney_file import read_tourney
from joustpress.record.bouts import STAND_IN
from joustpress.tourney import GivenAdjustment, Named, Plan, ThemeFiles
from joustpress.wording import addresses
from tests.support import sites
from tests.support.fields import name_of, record_of, tourney_of
from tests.support.sites import words

LOOK = ThemeFiles()


def built(record, address):
    return build_file(record, LOOK, address, narrate(record, LOOK))


def page(record, address):
    return sites.parsed(built(record, address)).main


def his_page(record, entrant):
    return page(record, addresses.entrant_page(record.by_id[entrant]))


def post(record, number):
    return "".join(round_post(record, tell(record, LOOK), LOOK, number, brief=True).parts)


def sheet(record):
    text = built(record, addresses.STANDINGS_CSV).decode("utf-8-sig")
    return {row["name"]: row for row in csv.DictReader(io.StringIO(text))}


def rows(element):
    return {words(row.select_one(".name")): row for row in element.select("tbody tr:not(.cut)")}


def first(test, *args, **kwargs):
    """The first record, seed by seed, that passes the test."""
    records = (record_of(*args, seed=f"seed-{n}", **kwargs) for n in count())
    return next(filter(test, records))


def test_one_who_wins_and_then_withdraws_is_unbeaten_and_above_the_knight_he_beat():
    tourney = tourney_of(8, rules="knockout")
    bout = play_whole(tourney).rounds[1].bouts[-1]
    won, lost = name_of(bout.winner), name_of(bout.loser)
    record = play_whole(replace(tourney, plans={2: Plan(withdraw=(Named(won),))}))
    table = sheet(record)
    assert (table[won]["rank"], table[lost]["rank"], table[won]["losses"]) == ("4", "5", "0")
    assert words(rows(page(record, "leaderboard.html"))[lost].select_one(".rank")) == "5="


def test_a_walkover_is_neither_won_nor_lost():
    tourney = tourney_of(8, league_rounds=1)
    winner = play_whole(tourney).rounds[2].bouts[-1].winner
    record = play_whole(replace(tourney, plans={3: Plan(withdraw=(Named(name_of(winner)),))}))
    assert any(bout.outcome == "walkover" for bout in record.rounds[3].bouts)
    league = next(one for one in record.rounds[1].standings if one.id == winner)
    shown = his_page(record, winner)
    whole = words(shown.select(".figures")[1])
    assert f"{league.wins + 1} won" in whole and f"{league.losses} lost" in whole
    assert "Withdrawn after winning in the quarter-finals" in words(shown)


def test_one_who_never_rode_is_last_in_the_placings():
    record = record_of(5, rules="knockout", plans={1: Plan(withdraw=(Named(name_of(1)),))})
    assert sheet(record)[name_of(1)]["rank"] == "5"


def test_places_are_in_order_and_a_tied_honour_names_all_who_share_it():
    titles = [honour.title for honour in honours(sites.record("league"))]
    assert titles[:2] == ["Runner-up", "Third place"]
    record = first(lambda one: honours(one.as_of(1))[-1].entrants[8:], 16, league_rounds=1).as_of(1)
    bouts = record.rounds[1].bouts
    length = max(len(bout.passes) for bout in bouts)
    due = {name_of(side) for bout in bouts if len(bout.passes) == length for side in bout.sides}
    assert set(map(words, page(record, "honours.html").select(".card")[-1].select(".name"))) == due


def test_a_place_in_the_cut_that_several_share_is_undecided():
    record = play_whole(read_tourney(TOURNEYS / "leaderboard.yaml")).as_of(2)
    table = page(record, "leaderboard/2.html")
    assert len(table.select("tr.through")) == 7
    assert [row.select_one(".rank span").text for row in table.select("tr.undecided")] == ["8"] * 3
    assert "cut" in table.select("tr.undecided")[-1].find_next("tr")["class"]
    for text in (words(table), words(page(record, "bracket.html")), post(record, 2)):
        assert "3 are level for the last place in the cut" in text
    assert "The top 8 will go through" in post(record, 2)


def test_a_ruling_is_marked_on_his_row_and_page_and_in_later_posts_and_the_sheet():
    plan = Plan(adjust=(GivenAdjustment("Sir Odo", 14),), note="For gallantry.")
    record = record_of(4, plans={1: plan}).as_of(2)
    row = rows(page(record, "leaderboard.html"))["Sir Odo"]
    for text in (words(row), words(his_page(record, 3)), post(record, 2)):
        assert "+14 points by ruling" in text
    assert sheet(record)["Sir Odo"]["points_by_ruling"] == "14"


def test_his_page_labels_the_league_and_the_whole_and_says_by_what_he_missed_the_cut():
    def close(record):
        table = record.rounds[2].standings
        return table[3].above_by == "lances" and table[3].points > table[-1].points

    record = first(close, 8, league_rounds=2, cut=4)
    table = record.rounds[2].standings
    top = his_page(record, table[0].id)
    assert list(map(words, top.select(".figures-of"))) == ["In the league", "In the whole tourney"]
    assert f"{table[0].wins} won" in words(top.select_one(".figures"))
    tie = f"Missed the cut on a tie-break with {name_of(table[3].id)}: fewer lances broken."
    assert tie in words(his_page(record, table[4].id))
    gap = table[3].points - table[-1].points
    assert f"Missed the cut by {gap} point" in words(his_page(record, table[-1].id))


def test_whatever_decides_a_rank_shows_for_both_knights():
    def fits(record):
        table = record.rounds[4].standings
        return any(one.draws for one in table) and any(one.above_by == "wounds" for one in table)

    record = first(fits, 8, tie_breaks=("points", "wounds")).as_of(4)
    above, below = next(
        p for p in pairwise(record.rounds[4].standings) if p[0].above_by == "wounds"
    )
    for address in ("leaderboard.html", "index.html"):
        table = rows(page(record, address).select_one(".ranks"))
        his, theirs = table[name_of(above.id)], table[name_of(below.id)]
        assert f"Above {nth(below.rank)} on fewer wounds" in words(his)
        assert f"Below {nth(above.rank)} on more wounds" in words(theirs)
        for figure in ("draws", "wounds"):
            assert his.select(f"[data-standing$={figure}]:not(.spare)")


def test_a_finished_team_event_is_told_in_words():
    def fits(record):
        return len(record.rounds[-1].bouts) < len(record.rounds[-1].pairings)

    record = first(fits, 7, rules="full-tilt")
    front, teams = page(record, "index.html"), page(record, "leaderboard.html")
    for text in (words(front), words(teams), post(record, 1)):
        assert "The day goes to" in text or "The day is shared" in text
        assert "Jousts against Sir Gindle do not count for the team." in text
    results = page(record, "rounds/1.html").select(".result")
    for card, bout in zip(results, record.rounds[1].bouts, strict=True):
        spare = STAND_IN in bout.sides
        assert list(map(words, card.select(".tag"))) == ["Red", "Blue"][: 1 if spare else 2]
        assert ("does not count" in words(card)) == spare
    unneeded = name_of(record.rounds[-1].pairings[-1].sides[0])
    assert "but was not needed" in words(rows(teams)[unneeded])
    assert sheet(record)[unneeded]["rank"] == "2"


def test_the_front_page_shows_the_winning_challenge_however_many_came_first():
    record = first(lambda one: one.champion, 4, rules="full-tilt")
    last = record.rounds[-1]
    won = last.bouts[-1]
    lost = first(lambda one: not one.champion, 4, rules="full-tilt").rounds[-1].bouts[0]
    earlier = (replace(lost, pairing=won.pairing, ride=n) for n in range(2, 19))
    record = replace(record, rounds=(*record.rounds[:-1], replace(last, bouts=(*earlier, won))))
    cards = page(record, "index.html").select_one(".cards").select(".result")
    assert words(cards[-1].select_one(".winner .name")) == name_of(record.champion)


def test_the_bracket_has_seeds_and_a_drawn_first_meeting():
    def redrawn(record):
        return [bout for bout in record.rounds[2].bouts if bout.winner is None]

    record = first(redrawn, 8, league_rounds=1)
    tree = page(record, "bracket.html")
    assert list(map(words, tree.select(".tag")[:4])) == [
        f"Qualified {n}" for n in ("1st", "8th", "4th", "5th")
    ]
    assert tree.select_one(".drawn a")["href"] == addresses.bout_page(2, redrawn(record)[0])
    assert not page(record, "rounds/1.html").select("#results .tag")
