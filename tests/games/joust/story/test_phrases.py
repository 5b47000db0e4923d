"""The bundled phrases: sound, reachable, and enough for every event."""

import re
from collections import defaultdict

from joustpress.output.story.decks import Topic
from joustpress.output.story.marks import Clause, every_part
from joustpress.output.story.phrasebook import STORY, bundled_files, games, phrasebook
from joustpress.output.story.proofreading import proofread
from joustpress.output.story.prose import plain
from joustpress.tourney import ThemeFiles
from tests.support.stories import paragraphs_of, tellings


def test_bundled_phrases_pass_the_check_that_an_organisers_must():
    files = list(bundled_files("joust").values())
    assert proofread(files, files) == []


def test_our_own_text_fits_a_forum_that_stores_three_bytes_a_character():
    for game in games():
        for path in (STORY / game).iterdir():
            assert max(path.read_text(encoding="utf-8")) <= "\uffff", path


def test_every_event_has_a_phrase():
    assert {topic for *_, dealer in tellings() for topic in dealer.unsaid} == set()


def test_every_phrase_can_fire_in_a_real_tourney():
    """A deck that fits a scene of a played tourney is dealt through, given enough such scenes."""
    topics = {name: Topic(groups, "") for name, groups in phrasebook("joust", ThemeFiles()).items()}
    clauses = {}
    reached = set()

    def visit(name, scene):
        for tier in (*topics[name].fitting(scene)[:1], *topics[name].fitting(scene, jest=True)[:1]):
            if id(tier) not in clauses:
                decks = [deck for deck, _ in tier]
                reached.update(decks)
                parts = (p for deck in decks for one in deck.phrases for p in every_part(one.parts))
                clauses[id(tier)] = {part for part in parts if isinstance(part, Clause)}
            for clause in clauses[id(tier)]:
                visit(clause.topic, scene.turned() if clause.foes else scene)

    for *_, dealer in tellings():
        for name, scene in dealer.asked:
            visit(name, scene)
    idle = [deck for topic in topics.values() for deck in topic.decks if deck not in reached]
    assert not idle, "\n".join(f"{deck.phrases[0].place}: {deck.phrases[0].text}" for deck in idle)


def phrases_in(*files):
    groups = (group for name in files for group in bundled_files("joust")[name].groups)
    return [(group.topic, text) for group in groups for text, _ in group.phrases]


def test_a_horses_name_is_said_to_be_a_horses():
    named = [text for _, text in phrases_in(*bundled_files("joust")) if "{horse}" in text]
    assert named
    assert [text for text in named if not re.search(r"(?<!{)horse|charger", text)] == []


def test_a_clause_that_others_follow_leaves_no_aside_open():
    followed = {"aim", "readied", "was-hurt", "fell", "failed", "fizzled", "arrived", "was-good"}
    clauses = phrases_in("strikes.yaml", "blows.yaml", "passes.yaml")
    assert [text for topic, text in clauses if topic in followed and "," in text] == []


def test_a_result_is_told_in_the_past():
    present = r"\b(is|has|goes|gets|pays|takes|makes|puts|will)\b"
    told = {"result", "verdict", "purse", "cut", "onward", "exit"}
    found = [text for topic, text in phrases_in("results.yaml") if topic in told]
    maxim = "There is no appeal"
    assert [text for text in found if re.search(present, text.removeprefix(maxim))] == []


FAULTS = {
    "a mark left in": r"[{}<>\[\]|*]",
    "stray space": r"  | [,.;:)]|^ | $|\(\)",
    "doubled stop": r'[.,;:!?]"?[.;:]|[.,;:],',
    "no capital": r"(^|[.!?] )[a-z]",
    "no stop": r'[^.!?"]$',
    "they with a singular verb": r"\b[Tt]hey (?!always)(was|is|has|does|\w+[^s\W]s)\b",
    "he or she with a plural verb": r"\b([Ss]he|[Hh]e) (were|are|have|do)\b",
    "her for hers": r"\b(Her|Their) is\b",
    "a for an": r"\b[Aa] (?!one|use|uni)[aeiou]",
    "one of several": r"\bone (lances|points|passes|knights|wounds|jousts|re-rolls)\b",
    "a target named twice": r"\b(visor|helm|shield)\b[^.;(]* (on|across|against) \w+'s \1\b",
    "a doubled word": r"\b(?!had)(\w+) \1\b",
}


def test_sentences_are_well_formed():
    found = defaultdict(set)
    for _, story, _ in tellings():
        text = "\n".join(plain(paragraph) for told in story for paragraph in paragraphs_of(told))
        text = re.sub(r"\(ploy[ \d:]+\)", "(ploy)", text)
        for fault, pattern in FAULTS.items():
            for match in re.finditer(pattern, text, re.MULTILINE):
                found[fault].add(text[max(0, match.start() - 25) : match.end() + 15])
    assert not found


def test_a_knight_is_given_his_own_pronouns():
    others = {"he": "she|herself", "she": "he|himself", "they": "he|she|himself|herself"}
    seen = set()
    for record, story, _ in tellings():
        for entrant, paragraph in story[0].presentations.items():
            pronouns = record.by_id[entrant].colour.pronouns
            seen.add(pronouns)
            text = plain(paragraph)
            assert not re.search(rf"\b({others[pronouns]})\b", text, re.IGNORECASE), text
    assert seen == set(others)


def test_no_article_is_put_to_a_name_that_may_have_its_own():
    """A phrase such as "the wounded {name}" would give "the wounded the Heron"."""
    doubled = re.compile(r"\b[Tt]he (\w+ed|[Ii]mpetuous|Penitent) \{(name|foe)\}")
    assert [text for _, text in phrases_in(*bundled_files("joust")) if doubled.search(text)] == []
