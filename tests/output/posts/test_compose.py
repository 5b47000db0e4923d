"""What each kind of post says."""

import re
from dataclasses import replace

import pytest

from joustpress.event.playing.event import empty_record, play_whole
from joustpress.output.posts import compose
from joustpress.output.story.narrator import tell
from joustpress.problems import BadInput
from joustpress.record.rounds import Amendment, Seal
from joustpress.tourney import Entry, GivenAdjustment, Named, Plan, ThemeFiles
from joustpress.wording import notices, proof
from joustpress.wording.rulebook import SOURCES, rules_in_force
from joustpress.wording.titles import result_line
from tests.support.commands import EventFolder, succeeds
from tests.support.fields import record_of, tourney_of
from tests.support.forums import shown, with_forum
from tests.support.posts import posts_by_forum

LOOK = ThemeFiles()
RECORD = record_of(7, league_rounds=2, cut=4, third_place=True)
SEAL = Seal(1, "ab" * 32, "drand", "2027-01-02T18:00:00Z", 35370612)


def last_post(record):
    return posts_by_forum(record, tell(record, LOOK), LOOK)["phpbb"][-1]


def words(post):
    return shown("phpbb", *post.parts)


def round_words(record, number, **options):
    return words(compose.round_post(record, tell(record, LOOK), LOOK, number, **options))


def files_of(record, forum="discord"):
    posts = posts_by_forum(record, tell(record, LOOK), LOOK)[forum]
    return {name: text for post in posts for name, text in post.files.items()}


def with_round(record, number, **changes):
    rounds = list(record.rounds)
    rounds[number] = replace(rounds[number], **changes)
    return replace(record, rounds=tuple(rounds))


def in_order(text, *marks):
    places = [text.index(mark) for mark in marks]
    return places == sorted(places)


class TestFiles:
    def test_names_sort_into_posting_order(self):
        dropped = replace(SEAL, fate="abandoned", reason="No beacon.")
        record = with_round(RECORD, 0, seals=(replace(SEAL, round=0),))
        record = with_round(record, 1, seals=(dropped, SEAL))
        assert list(files_of(record, "phpbb")) == [
            "00-call.txt",
            "00-orders-01-sealed.txt",
            "00-parade.txt",
            "01-orders-01-sealed.txt",
            "01-orders-01-unsealed.txt",
            "01-orders-02-sealed.txt",
            "01-round-1.txt",
            "02-round-2.txt",
            "03-round-semi-finals.txt",
            "04-round-final.txt",
            "05-honours.txt",
        ]
        in_parts = list(files_of(with_forum(record, name="discord", limit=600)))
        assert in_parts == sorted(in_parts) and "01-round-1-part-10.txt" in in_parts

    def test_earlier_posts_never_change(self):
        replaced = replace(SEAL, fate="replaced", reason="A late ploy.")
        second = replace(SEAL, hash="cd" * 32)
        whole = with_round(RECORD, 1, seals=(replaced, second))
        stages = [
            empty_record(tourney_of(7, league_rounds=2, cut=4, third_place=True)),
            replace(whole.as_of(0), next_seals=(SEAL,)),
            replace(whole.as_of(0), next_seals=(replaced, second)),
            *(whole.as_of(number) for number in (1, 2, 3)),
        ]
        finished = files_of(whole)
        for stage in stages:
            assert files_of(stage).items() < finished.items()

    def test_a_rehearsal_marks_every_part(self):
        for text in files_of(replace(RECORD, rehearsal=True)).values():
            assert notices.REHEARSAL in text
        assert not any("Rehearsal" in text for text in files_of(RECORD).values())

    def test_the_seed_is_out_only_at_the_end(self):
        record = record_of(4, seed="a:secret_seed", rules="knockout")
        holders = [name for name, text in files_of(record, "phpbb").items() if record.seed in text]
        assert holders == ["02-round-final.txt", "03-honours.txt"]

    def test_an_unknown_forum_is_refused(self):
        with pytest.raises(BadInput, match=r"no forum called 'ipb'.*phpbb"):
            compose.call_post(RECORD, LOOK, "ipb")


class TestRounds:
    def test_who_meets_whom_comes_first_then_jousts_results_legend_table_and_draw(self):
        text, played = round_words(RECORD, 1), RECORD.rounds[1]
        pairs = [" v ".join(RECORD.by_id[one].name for one in b.sides) for b in played.bouts]
        lines = [result_line(RECORD, bout) for bout in played.bouts]
        marks = ["Legend", "The leaderboard", "The draw for round 2", proof.claim(played)]
        assert in_order(text, *pairs, "Joust 1: ", "Joust 4: ", *lines, *marks, played.key)
        assert not any(line in text.partition("Joust 1: ")[0] for line in lines)

    def test_results_can_be_put_first(self):
        forum = replace(RECORD.billing.forum, results="first")
        text = round_words(replace(RECORD, billing=replace(RECORD.billing, forum=forum)), 1)
        lines = [result_line(RECORD, bout) for bout in RECORD.rounds[1].bouts]
        assert in_order(text, *lines, "Joust 1: ") and "Who meets whom" not in text
        assert text.count("Results") == 1

    def test_who_meets_whom_lists_challengers_whose_turn_never_came(self):
        records = (record_of(8, f"seed {n}", rules="full-tilt") for n in range(50))
        record = next(r for r in records if len(r.rounds[2].bouts) < len(r.rounds[2].pairings))
        top = round_words(record, 2).partition("Challenge 1")[0]
        assert top.count(" v The Black Knight") == len(record.rounds[2].pairings)

    def test_each_joust_shows_lances_wounds_and_the_victor(self):
        text = round_words(RECORD, 1)
        for bout in RECORD.rounds[1].bouts:
            for side, entrant in enumerate(bout.sides):
                lances, wounds = (bout.tallies[tally][side] for tally in ("lances", "wounds"))
                line = f"➚ {lances} · ✚ {wounds} · {RECORD.by_id[entrant].name}"
                assert line in text and (f"{line} ♛" in text) == (bout.winner == entrant)

    def test_the_winners_points_come_first(self):
        points = re.findall(r" · (\d+)–(\d+) pts\n", round_words(RECORD, 1))
        assert len(points) == 4 and all(int(won) >= int(lost) for won, lost in points)

    def test_the_leaderboard_is_the_records_with_a_line_at_the_cut(self):
        table = round_words(RECORD, 2).partition("Knight\n")[2].split("\n")[1:9]
        assert set(table.pop(4)) == {"-"}
        for row, one in zip(table, RECORD.rounds[2].standings, strict=True):
            assert row.endswith(RECORD.by_id[one.id].name)
            figures = [int(figure) for figure in re.findall(r"\d+", row)]
            assert figures[:3] == [one.rank, one.points, one.wins]
            assert figures[-2:] == [one.losses, one.tallies["lances"]]

    def test_brief_is_results_only(self):
        text = round_words(RECORD, 1, brief=True)
        assert all(result_line(RECORD, bout) in text for bout in RECORD.rounds[1].bouts)
        assert "The leaderboard" in text and "The draw for round 2" in text
        assert "First pass" not in text and "4+:" not in text

    def test_the_organisers_words_are_in_their_places(self):
        plans = {
            1: Plan(
                intro="*Rain* fell.",
                note="A ruling.",
                before={"Sir Odo": "He was late."},
                after={"Sir Odo": "He went home."},
                adjust=(GivenAdjustment("Sir Brun", -2),),
            ),
            2: Plan(deadline="Sunday at noon", withdraw=(Named("Sir Aubin"),)),
        }
        text = round_words(record_of(6, plans=plans), 1)
        assert in_order(text, "Sir Brun loses 2 points", "A ruling.", "Rain fell.", "Results")
        (joust,) = [one for one in text.split("─" * 16) if "He was late." in one]
        assert "Sir Odo" in joust.strip().split("\n")[0]
        assert in_order(joust, "He was late.", "First pass", "➚", "He went home.")
        assert in_order(text, "Sir Aubin, withdrawn", "Withdrawn: Sir Aubin.", "Sunday at noon")

    def test_an_amended_round_says_so_and_keeps_its_seal_post(self):
        was = replace(RECORD.rounds[1], seals=(SEAL,))
        record = with_round(RECORD, 1, amendments=(Amendment("A ploy was mistyped.", was),))
        text = round_words(record, 1)
        assert in_order(text, "A ploy was mistyped.", "Results", "Seal, before amendment")
        assert "Sealed, if" not in text and "01-orders-01-sealed.txt" in files_of(record)

    def test_third_place(self):
        assert re.search("For third place · .*\nThe final · ", round_words(RECORD, 3))
        assert in_order(round_words(RECORD, 4), "Joust for third place: ", "The final: Sir")

    def test_a_walkover_has_no_score(self):
        played = RECORD.rounds[4]
        nothing = {"lances": (0, 0), "wounds": (0, 0)}
        bout = replace(
            played.bouts[-1], outcome="walkover", passes=(), tallies=nothing, before=None
        )
        text = round_words(with_round(RECORD, 4, bouts=(bout,)), 4)
        assert f"\n♛ {result_line(RECORD, bout)}\n" in text and "➚ 0" not in text

    def test_the_lot_that_ends_ten_draws_is_shown_once(self):
        tourney = tourney_of(2, rules="knockout", game={"to_wound": 2})
        frail = {"origin": "bretonnian", "virtue": "joust", "stats": {"wounds": 1, "save": 7}}
        entries = tuple(Entry(entry.name, frail) for entry in tourney.entries)
        records = (play_whole(replace(tourney, seed=str(n), entries=entries)) for n in range(999))
        record = next(one for one in records if one.rounds[1].bouts[-1].outcome == "lots")
        (lot,) = record.rounds[1].rolls
        text = round_words(record, 1)
        assert re.findall(r"lots 4\+: (\d)", text) == [str(lot.value)]
        assert "The final, tenth meeting: " in text

    def test_byes_are_named_in_the_draw_and_the_results(self):
        record = record_of(6, rules="knockout")
        byes = "Byes · " + " · ".join(record.by_id[one].name for one in record.rounds[1].byes)
        assert byes in round_words(record, 0) and byes in round_words(record, 1)

    def test_teams_and_the_tableaux(self):
        record = record_of(8, rules="full-tilt")
        red = " · ".join(one.name for one in record.field if one.team == 0)
        assert f"Red · {red}\n" in round_words(record, 0)
        text, result = round_words(record, 1), record.rounds[1].teams
        assert re.search(rf"\n{result.wins[1]} +{result.score[1]}  Blue\n", text)
        assert f"The day goes to {('Red', 'Blue')[result.winner]}" in text
        assert (text.count(" · Red\n"), text.count(" · Blue\n")) == result.wins
        assert "v The Black Knight" in text and "Send your ploys" not in text
        assert "Challenge 1: " in round_words(record, 2)


class TestOtherPosts:
    def test_the_call_needs_no_knights(self):
        record = empty_record(tourney_of([], game={"passes": 5}))
        record = replace(record, billing=replace(record.billing, deadline="1 May", intro="*Oyez*"))
        text = words(compose.call_post(record, LOOK))
        assert in_order(
            text, "Oyez", "A silver cup", "1 May", "Name:\nPronouns:", record.commitment
        )
        rules = [rule for section in rules_in_force(record) for rule in section.rules]
        assert {rule.source for rule in rules} == set(SOURCES)
        assert all(f"{rule.text} — {SOURCES[rule.source]}" in text for rule in rules)

    def test_the_seal(self):
        old = replace(SEAL, hash="cd" * 32, fate="replaced", reason="A late ploy.")
        post = compose.seal_post(RECORD.as_of(0), (old, SEAL), LOOK)
        text = words(post)
        assert post.title == "The seal for round 1" and proof.beacon_address(SEAL) in post.parts[0]
        assert in_order(text, SEAL.hash, "round 35370612", "must not be edited", old.hash)
        assert "before 2027-01-02 18:00:00 UTC" in text and "A late ploy." in text

    def test_a_lottery_seal_for_the_parade(self):
        seal = Seal(0, "ab" * 32, "the Saturday Lotto", "2027-01-02T18:00:00Z")
        post = compose.seal_post(empty_record(tourney_of(4)), (seal,), LOOK)
        assert "the numbers of the Saturday Lotto" in words(post) and "[url" not in post.parts[0]

    def test_an_abandoned_seal_claims_nothing(self):
        seal = replace(SEAL, fate="abandoned", reason="The draw was called off.")
        text = words(compose.seal_post(RECORD.as_of(0), (seal,), LOOK))
        assert "no longer stands" in text and seal.reason in text and "foresee" not in text

    def test_the_honours(self):
        text = words(last_post(RECORD))
        champion = f"The title goes to {RECORD.by_id[RECORD.champion].name}"
        assert in_order(text, champion, "A silver cup", "Most lances", "Seed\nexample", "verify")

    def test_the_black_knight_can_hold_the_field(self):
        records = (record_of(2, seed=str(seed), rules="full-tilt") for seed in range(50))
        record = next(one for one in records if one.champion is None and len(one.rounds) == 3)
        text = words(last_post(record))
        assert "The Black Knight holds the field" in text and "A silver cup" not in text

    def test_the_reminder(self):
        text = words(compose.reminder_post(RECORD, LOOK, "Round 2", ["Sir [b]", "Odo"], "Friday"))
        assert in_order(text, "No ploys for round 2", "• Sir [b]\n• Odo", "Deadline: Friday")
        assert "Everyone has sent" in words(compose.reminder_post(RECORD, LOOK, "Round 2", [], ""))

    def test_the_receipt(self):
        text = words(compose.receipt_post(RECORD, LOOK, "The final", "Odo", "Helm, Crest"))
        assert in_order(text, "Odo in the final", "Helm, Crest")


def test_only_the_forums_that_are_listed_are_written(tmp_path):
    cup = EventFolder(tmp_path, 2, live=False, forum={"name": "smf", "only": ["Discord"]})
    succeeds("run", cup.file, "--out", cup.site)
    assert [folder.name for folder in (cup.site / "forums").iterdir()] == ["discord"]
    assert "[b]" in (cup.site / "posts" / "00-call.txt").read_text(encoding="utf-8")
    page = (cup.site / "copy" / "00-call.html").read_text(encoding="utf-8")
    assert "Discord" in page and "Reddit" not in page
    assert cup.verify()
