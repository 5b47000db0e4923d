"""A round and a tourney as a whole: room, counts, upsets, reputations, voices and tone."""

import re
from collections import Counter
from dataclasses import replace

from joustpress.event.playing.event import play_whole
from joustpress.games.joust.odds.swing import Swings
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.narrator import tell, tell_with
from joustpress.output.story.phrasebook import phrasebook
from joustpress.output.story.prose import Name, Said, plain
from joustpress.output.story.sentences import NUMBERS
from joustpress.record.lines import MOMENTS
from joustpress.tourney import ThemeFiles
from tests.support.fields import record_of, tourney_of
from tests.support.stories import (
    bouts_told,
    paragraphs_of,
    rolls_in,
    sentences_of,
    speaking,
    story_text,
    tellings,
    text_of,
)

COUNT = rf"\b(\d+|{'|'.join(NUMBERS)})"


def counts(noun, text):
    found = re.findall(rf"{COUNT} {noun}\b", text, re.IGNORECASE)
    return [int(word) if word.isdigit() else NUMBERS.index(word.lower()) for word in found]


def rounds_told():
    for record, story, _ in tellings():
        yield from ((record, *both) for both in zip(record.rounds, story, strict=True))


def sentences_in(passage):
    return [sentence for paragraph in passage for sentence in sentences_of(paragraph)]


def with_billing(record, **changes):
    return replace(record, billing=replace(record.billing, **changes))


def test_the_days_counts_are_the_cards():
    checked = 0
    for _, played, told in rounds_told():
        ridden = [bout for bout in played.bouts if bout.passes and bout.ride == 1]
        if len(played.bouts) == len(ridden) > 2 and played.stage != "tableaux":
            tally = plain(sentences_in(told.closing)[0])
            events = (event for bout in ridden for one in bout.passes for event in one.events)
            down = sum(event.kind in ("unhorsed", "knocked_out") for event in events)
            assert counts("lances?", tally) == [sum(sum(b.tallies["lances"]) for b in ridden)]
            assert counts("knights?", tally) == [down] * bool(down), tally
            assert counts("jousts", tally) in ([], [len(ridden)]), tally
            checked += 1
    assert checked > 50


def test_all_who_have_the_leaders_points_are_counted():
    checked = 0
    for record, played, told in rounds_told():
        by_points = record.rules.format.tie_breaks[0] == "points"
        rows = [row for row in played.standings if not row.withdrawn]
        level = [row.id for row in rows if row.points == rows[0].points]
        if by_points and len(level) > 1 and played.champion is None:
            table = sentences_of(told.closing[-2])[0]
            named = [span.entrant for span in table if isinstance(span, Name)]
            assert named == level or counts("knights", plain(table)) == [len(level)], plain(table)
            assert counts("points?", plain(table)) == [rows[0].points]
            checked += 1
    assert checked > 20


def test_a_count_of_wins_before_or_after_a_joust_is_the_records():
    checked = 0
    for record, played, bout, story in bouts_told():
        past = [b for r in record.rounds[: played.number] for b in r.bouts if b.passes]
        wins = {sum(b.winner == one for b in past) for one in bout.sides}
        for passage in (story.opening, story.closing) if bout.ride == 1 else ():
            text = re.sub(r"\w+ wins (running|together)", "", text_of(passage))
            for count in counts("wins", text):
                assert count in wins, text
                checked += 1
    assert checked > 50


def test_no_upset_was_a_favourite():
    upsets = 0
    for record, played, told in rounds_told():
        for sentence in sentences_in(told.closing[:1]):
            named = {span.entrant for span in sentence if isinstance(span, Name)}
            if re.search("upset|surprise", plain(sentence)) and len(named) == 2:
                bout = [bout for bout in played.bouts if set(bout.sides) == named][-1]
                chances = Swings(record).of(bout)[0]
                assert (
                    chances[bout.sides.index(bout.winner)] < chances[bout.sides.index(bout.loser)]
                )
                upsets += 1
    assert upsets > 20


def test_our_prose_gives_no_percentages_and_leaves_points_to_the_cards():
    story = tell(record_of(19), ThemeFiles())
    assert not re.search("%|per cent|in a hundred", story_text(story))
    closings = [text_of(bout.closing) for told in story for bout in told.bouts]
    assert not [text for text in closings if counts("points", text)]


def test_an_organisers_phrases_for_the_odds_still_get_their_figures(tmp_path):
    (tmp_path / "mine.yaml").write_text("replace: [odds]\nodds: '{name} was at {chance}.'")
    record = record_of(6)
    told = tell(record, ThemeFiles(phrases=tmp_path))[1]
    for bout, story in zip(record.rounds[1].bouts, told.bouts, strict=True):
        assert f" was at {round(100 * max(Swings(record).of(bout)[0]))}." in text_of(story.opening)


def test_each_line_is_told_once_at_its_moment_or_not_at_all():
    tourney = speaking(tourney_of(9, cut=4, league_rounds=2))
    record = play_whole(tourney)
    story = tell_with(record, Dealer(phrasebook("joust", ThemeFiles()), record.commitment))
    spans = (span for told in story for paragraph in paragraphs_of(told) for span in paragraph)
    heard = Counter(span.text for span in spans if isinstance(span, Said))
    assert set(heard.values()) == {1}
    assert set(heard) == {line.text for played in record.rounds for line in played.words.lines}
    assert {text.split()[0] for text in heard} == set(MOMENTS)
    for played, told in zip(record.rounds, story, strict=True):
        for bout, words in zip(played.bouts, told.bouts, strict=True):
            fit = {"taunt": bout.sides, "victory": [bout.winner], "defeat": [bout.loser]}
            for passage, moments in ((words.opening, MOMENTS[:2]), (words.closing, MOMENTS[2:])):
                for said in (s for paragraph in passage for s in paragraph if isinstance(s, Said)):
                    assert said.moment in moments and said.entrant in fit[said.moment]


def test_a_round_gives_room_to_three_jousts_at_most(tmp_path):
    (tmp_path / "mine.yaml").write_text("replace: [charge]\ncharge: Tantara.")
    story = tell(record_of(19), ThemeFiles(phrases=tmp_path))
    roomy = [sum("Tantara" in text_of(b.passes[0].told) for b in told.bouts) for told in story]
    assert set(roomy[1:5]) <= {2, 3} and roomy[5:] == [2, 2, 1]


def test_only_blank_passes_run_on():
    runs = 0
    for *_, bout, story in bouts_told():
        for at, told in enumerate(story.passes):
            if told.runs_on:
                before = bout.passes[at - 2].tallies["lances"] if at > 1 else (0, 0)
                assert at and bout.passes[at].tallies["lances"] == before
                assert not all(one.runs_on for one in story.passes[max(0, at - 2) : at])
                runs += 1
    assert runs > 100


def test_the_loser_of_every_joust_is_named_after_it():
    for *_, bout, story in bouts_told():
        if bout.passes and bout.winner is not None:
            named = {s.entrant for one in story.closing for s in one if isinstance(s, Name)}
            assert bout.loser in named, text_of(story.closing)


def test_a_byname_is_earned_before_it_is_used_and_comes_back(tmp_path):
    (tmp_path / "mine.yaml").write_text("replace: [byname]\nbyname: {feller: the Anvil}")
    record = record_of(19)
    story, felled, mentions = tell(record, ThemeFiles(phrases=tmp_path)), Counter(), 0
    for played, told in zip(record.rounds, story, strict=True):
        for bout, words in zip(played.bouts, told.bouts, strict=True):
            for passage in (words.opening, words.closing):
                felled[bout.winner] += passage is words.closing and bout.outcome != "lances"
                if "Anvil" in text_of(passage):
                    assert max(felled[one] for one in bout.sides) >= 2
                    mentions += 1
    assert mentions > 3


def test_the_host_speaks_every_day_under_the_organisers_name():
    story = tell(with_billing(record_of(8), host="Queen Berthe"), ThemeFiles())
    for told in story:
        assert any(
            "Queen Berthe" in text and '"' in text for text in story_text([told]).split("\n")
        )


def test_jokes_are_rationed_by_the_tone_and_kept_out_of_the_final(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "".join(f"{topic}:\n  jest!: Ha ha.\n" for topic in ("call", "result", "strike", "dull"))
    )

    def jokes(tone):
        story = tell(with_billing(record_of(19), tone=tone), ThemeFiles(phrases=tmp_path))
        assert "Ha ha" not in story_text(story[-1:])
        return story_text(story).count("Ha ha") / story_text(story).count(". ")

    assert 0 < 3 * jokes("heroic") < jokes("wry") < 0.2


def test_a_ladys_name_gets_a_capital_where_it_starts_a_sentence(tmp_path):
    (tmp_path / "mine.yaml").write_text("replace: [favour]\nfavour: '{lady} waved to {lady}.'")
    tourney = tourney_of(2, game={"favour_need": 1})
    entries = (replace(e, colour=replace(e.colour, lady="the widow")) for e in tourney.entries)
    story = tell(play_whole(replace(tourney, entries=tuple(entries))), ThemeFiles(phrases=tmp_path))
    assert ". The widow waved to the widow" in story_text(story)


def test_the_winning_blow_is_dwelt_on_only_where_it_won_the_tourney(tmp_path):
    (tmp_path / "mine.yaml").write_text("replace: [winning-blow]\nwinning-blow: Tantara.")
    seen = 0
    for knights in (4, 5, 6):
        record = record_of(knights)
        *earlier, final = (
            b for told in tell(record, ThemeFiles(phrases=tmp_path)) for b in told.bouts
        )
        assert not any("Tantara" in text_of(one.closing) for one in earlier)
        if record.rounds[-1].bouts[-1].outcome in ("unhorsed", "knocked_out"):
            assert text_of(final.closing).startswith("Tantara")
            seen += 1
    assert seen


def test_a_surprise_is_called_the_days_greatest_only_if_the_table_shows_none_greater():
    claims = 0
    for record, played, told in rounds_told():
        for sentence in sentences_in(told.closing[:1]):
            named = {span.entrant for span in sentence if isinstance(span, Name)}
            greatest = re.search("upset of the day|day's (surprise was|upset)", plain(sentence))
            if greatest and len(named) == 2:
                ranks = {row.id: row.rank for row in record.rounds[played.number - 1].standings}
                ridden = (b for b in played.last_bouts if b.passes and b.winner is not None)
                gaps = {
                    frozenset(b.sides): ranks[b.winner] - ranks[b.loser]
                    for b in ridden
                    if ranks.keys() >= set(b.sides)
                }
                assert gaps[frozenset(named)] == max(gaps.values())
                claims += 1
    assert claims


def test_every_pass_of_a_final_opens_with_a_sentence_before_any_die():
    passes = 0
    for _, played, bout, story in bouts_told():
        if played.role_of(bout) == "final" and len(played.bouts) == 1:
            for told in story.passes[1:]:
                assert not rolls_in(sentences_of(told.told[0])[:1])
                passes += 1
    assert passes > 20
