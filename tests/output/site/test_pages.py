"""What each kind of page must say."""

from collections import Counter

import pytest

from joustpress.english import percent
from joustpress.games.joust.odds.balance import balance
from joustpress.games.joust.odds.swing import ASSUMPTION, Swings
from joustpress.output.game_output import honours
from joustpress.output.site.fates import fates
from joustpress.output.site.record_index import RecordIndex
from joustpress.wording import addresses
from joustpress.wording.notices import pairing_note
from joustpress.wording.rulebook import SOURCES, rules_in_force
from joustpress.wording.titles import result_line
from tests.support import sites
from tests.support.sites import page, record, words


def texts(element, selector):
    return [words(one) for one in element.select(selector)]


def names(event, entrants):
    return [record(event).by_id[entrant].name for entrant in entrants]


@pytest.mark.parametrize(
    ("event", "kicker"),
    [
        ("league", "Champion"),
        ("parade", "The Parade is over"),
        ("deserted", "The tourney is over"),
        ("unplayed", "The Parade is sealed"),
    ],
)
def test_the_front_page_opens_with_how_things_stand(event, kicker):
    news = page(event, "index.html").select_one(".news")
    assert words(news.h2) == kicker
    assert texts(news, ".hero .name") == names(event, filter(None, [record(event).champion]))


def test_in_mid_event_the_front_page_has_the_leader_the_results_and_the_draw():
    front, last = page("live", "index.html"), record("live").rounds[-1]
    leaders = [one.id for one in last.standings if one.rank == 1]
    assert texts(front, ".news .hero .name") == names("live", leaders)
    assert len(front.select(".result")) == len(last.bouts)
    drawn = [side for pairing in last.next_draw.pairings for side in pairing.sides]
    assert texts(front, "#next .name") == names("live", drawn)
    assert "Ploys are closed" in words(front.select_one(".news"))


def test_the_leaderboard_shows_the_cut_movement_and_tie_breaks():
    league = record("league")
    before = {one.id: one.rank for one in league.rounds[3].standings}
    table, shown = league.rounds[4].standings, page("league", "leaderboard.html")
    rows = shown.select(".ranks tbody tr")
    assert words(rows.pop(8)) == "The cut"
    for standing, row in zip(table, rows, strict=True):
        moved = before[standing.id] - standing.rank
        due = [f"{'up' if moved > 0 else 'down'} {abs(moved)}"] if moved else []
        assert texts(row, ".rank small") == due
    ties = [one for one in table if one.above_by not in (None, "points")]
    assert ties
    assert [text.split()[0] for text in texts(shown, ".tie")] == ["Above", "Below"] * len(ties)


def test_the_chart_follows_each_knights_rank():
    league, chart = record("league"), page("league", "leaderboard.html").select_one(".rank-chart")
    for entrant in league.field:
        ranks = [s.rank for one in league.rounds for s in one.standings if s.id == entrant.id]
        assert texts(chart, f'g[data-line="{entrant.id}"] text') == list(map(str, ranks))


def test_a_round_shows_its_lots_and_why_a_pairing_is_odd():
    league, noted = record("league"), 0
    for played in league.rounds[:4]:
        shown = page("league", addresses.round_page(played.number))
        assert texts(shown, "ol.dice-list .name") == names("league", played.next_draw.line)
        notes = [note for one in played.next_draw.pairings if (note := pairing_note(league, one))]
        assert texts(shown, "#draw .card .note") == notes
        assert len(shown.select("[data-roll]")) == len(played.rolls)
        noted += len(notes)
    assert noted


def test_the_organisers_words_and_notices_are_where_they_belong():
    first, second = (words(page("live", f"rounds/{number}.html")) for number in (1, 2))
    assert "played again on the same dice. A ruling was left out." in first
    assert "index loses 1 point" in first
    assert "A point for lateness." in first
    assert "Rain fell all night." in second
    assert f"{sites.LONGEST_NAME} is now known as {sites.LONGEST_NAME.lower()}." in second
    bout = next(bout for bout in record("live").rounds[2].bouts if 1 in bout.sides)
    shown = page("live", addresses.bout_page(2, bout))
    assert texts(shown, ".own-words") == ["Words before.", "Words after."]
    assert texts(shown, "#result .own-words") == ["Words after."]
    renamed = page("live", addresses.entrant_page(record("live").field[-1]))
    assert f"{sites.LONGEST_NAME}, until round 1" in texts(renamed, ".facts dd")


def test_a_bout_shows_its_odds_pass_by_pass_and_a_round_its_upset():
    league, upsets = record("league"), 0
    swings = Swings(league)
    for played in league.rounds[1:]:
        bout = played.bouts[0]
        shown = page("league", addresses.bout_page(played.number, bout))
        due = [percent(chance) for chances in swings.of(bout)[:-1] for chance in chances]
        assert [one.contents[-1] for one in shown.select(".odds b")] == due
        assert ASSUMPTION in words(shown)
        upset = swings.upset(played)
        told = texts(page("league", addresses.round_page(played.number)), ".upset a")
        assert told == ([result_line(league, upset)] if upset else [])
        upsets += len(told)
    assert upsets


def test_only_what_is_certain_is_called_certain():
    chances = (0, 0.001, 0.5, 0.999, 1)
    assert list(map(percent, chances)) == ["0%", "<1%", "50%", ">99%", "100%"]


def test_a_knights_page_has_his_bouts_ploys_and_favour():
    league, spent = record("league"), 0
    for entrant in league.field:
        shown = page("league", addresses.entrant_page(entrant))
        bouts = [bout for one in league.rounds for bout in one.bouts if entrant.id in bout.sides]
        assert len(shown.select(".result")) == len(bouts)
        assert f"{sum(b.winner == entrant.id for b in bouts)} won" in texts(shown, ".figures li")
        ploys = Counter(p.ploys[b.sides.index(entrant.id)] for b in bouts for p in b.passes)
        rows = {words(r.th).lower(): int(words(r.td)) for r in shown.select(".bars tbody tr")}
        assert +Counter(rows) == ploys
        if worth := league.rules.game["favours"].get(entrant.favour):
            used = sum(r.reroll == "favour" and r.by == entrant.id for b in bouts for r in b.rolls)
            assert f": {worth - used} of {worth} re-roll" in words(shown)
            spent += used
    assert spent


def test_the_honours_page_has_each_honour_and_every_die():
    league, shown = record("league"), page("league", "honours.html")
    assert texts(shown, ".honours h2") == ["Champion", *(one.title for one in honours(league))]
    faces = Counter(r.value for one in league.rounds for bout in one.bouts for r in bout.rolls)
    counts = [int(words(row.td)) for row in shown.select(".faces tbody tr")]
    assert counts == [faces[face] for face in range(1, 7)]


def test_the_rules_page_marks_each_rule_and_has_the_balance_table():
    league, shown = record("league"), page("league", "rules.html")
    rules = [rule for section in rules_in_force(league) for rule in section.rules]
    assert texts(shown, ".rules dt") == [f"{one.name} {SOURCES[one.source]}" for one in rules]
    assert "Third place this event's own" in texts(shown, ".rules dt")
    points = [words(row.td) for row in shown.select("#balance tbody tr")]
    assert points == [f"{row.points:.2f}" for row in balance(league)]


def test_the_fairness_page_has_all_that_a_doubter_compares():
    live, shown = record("live"), page("live", "fairness.html")
    due = {"commitment": live.commitment, "2/beacon": "4 8 15 16"}
    due |= {"2/seal": live.rounds[2].seal.hash, "3/seal": live.next_seals[0].hash}
    for played in live.rounds:
        due |= {f"{played.number}/key": played.key, f"{played.number}/digest": played.digest}
    assert {one["data-proof"]: words(one) for one in shown.select("[data-proof]")} == due
    assert texts(shown, "h2 .source") == ["still to be played", "reproducible", "amended", "sealed"]
    assert shown.select_one("#next a")["href"].endswith(f"/{live.next_seals[0].drand_round}")
    assert live.rounds[1].amendments[0].was.digest in words(shown)


def test_a_team_event_has_a_team_table_and_the_tableaux():
    teams, shown = record("teams"), page("teams", "leaderboard.html")
    assert texts(shown, ".teams b") == list(map(str, teams.rounds[1].teams.wins))
    for team, table in enumerate(shown.select("table")):
        members = [entrant.name for entrant in teams.field if entrant.team == team]
        assert sorted(texts(table, ".name")) == sorted(members)
    challengers = [pairing.sides[0] for pairing in teams.rounds[2].pairings]
    assert texts(page("teams", "bracket.html"), ".ladder .name")[::2] == names("teams", challengers)


def test_byes_and_third_place_are_shown():
    byes = names("knockout", record("knockout").rounds[1].byes)
    assert len(byes) == 5
    assert f"Byes: {', '.join(byes)}." in texts(page("knockout", "rounds/1.html"), "p")
    third = record("league").rounds[-1].bouts[0]
    card = page("league", "bracket.html").select("section .card")[-1]
    assert texts(card, ".name") == names("league", third.sides)
    shown = texts(page("league", "entrants.html"), ".fate")
    places = ["Champion", "Runner-up", "Third place", "Fourth place", "Out in the quarter-finals"]
    assert [shown.count(place) for place in places] == [1, 1, 1, 1, 4]


def test_beaten_semi_finalists_are_not_out_while_third_place_is_open():
    said = [fate.words for fate in fates(RecordIndex(record("league").as_of(6))).values()]
    assert said[:4] == ["Through to the final"] * 2 + ["To meet for third place"] * 2


def test_each_part_of_each_forums_post_is_on_its_page_exactly():
    files = sites.files("live")
    for forum, folder in (("", "posts"), ("smf", "forums/smf"), ("discord", "forums/discord")):
        shown = page("live", addresses.post_page("01-round-1", forum))
        parts = [files[name] for name in sorted(files) if name.startswith(f"{folder}/01-round-1")]
        boxes = [box.get_text().removeprefix("\n").encode() for box in shown.select("textarea")]
        assert boxes == parts
        assert len(shown.select("[data-copy] button")) == len(parts) > 0
        assert len(shown.select('[aria-label="Forum"] a')) == 9
