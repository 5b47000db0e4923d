"""A name gives way to a pronoun only where nobody could mistake it."""

import re

import pytest

from joustpress.output.story.phrasebook import phrasebook
from joustpress.output.story.pronouns import with_pronouns
from joustpress.output.story.prose import Name, Quoted, plain
from joustpress.output.story.sentences import paragraph
from joustpress.tourney import ThemeFiles

SPANS = {
    "Odo": Name(1, "Odo"),
    "Heron": Name(1, "Heron"),
    "Kay": Name(2, "Kay"),
    "Dobbin": Quoted("Dobbin"),
    "veil": Quoted("veil"),
}


def retold(text, odo="he", kay="he", phrases=None):
    bystanders = phrasebook("joust", ThemeFiles(phrases=phrases)).bystanders
    sentences = [
        tuple(SPANS.get(piece, piece) for piece in re.split(f"({'|'.join(SPANS)})", one) if piece)
        for one in re.split(r"(?<=\.) ", text)
    ]
    return plain(paragraph(*with_pronouns(sentences, {1: odo, 2: kay}, bystanders)))


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Odo bled. Odo fell.", "Odo bled. He fell."),
        ("Odo charged. Odo's lance hit Kay.", "Odo charged. His lance hit Kay."),
        ("It told, and Odo bled. Even so, Odo held.", "It told, and Odo bled. Even so, he held."),
        ("The Heron bled. The Heron fell.", "The Heron bled. He fell."),
        ("Odo kissed the veil. Odo rode.", "Odo kissed the veil. He rode."),
        ("Odo bled. Odo fell. Odo slept.", "Odo bled. He fell. Odo slept."),
        ("The fall gave it to Odo. Odo bowed.", "The fall gave it to Odo. He bowed."),
    ],
)
def test_the_same_subject_becomes_a_pronoun(text, told):
    assert retold(text) == told


@pytest.mark.parametrize(
    "text",
    [
        "Kay hit Odo. Odo fell.",
        "Kay hit Odo. Kay cheered.",
        "The lance burst on Odo's helm. Odo fell.",
        "Odo waved the surgeon away. Odo rode.",
        "Odo rode, and a dog barked. Odo aimed.",
        "Odo patted Dobbin. Odo rode.",
        "Odo won. The joust was Odo's.",
        "Odo won. Odo and Kay left.",
        "Odo won. Odo, who was tired, left.",
    ],
)
def test_a_name_stays_where_a_pronoun_would_be_unclear_or_wrong(text):
    assert retold(text) == text


def test_different_pronouns_tell_two_knights_apart():
    assert retold("Kay hit Odo. Odo fell.", odo="she") == "Kay hit Odo. She fell."
    assert retold("Kay hit Odo. Odo bled. Odo fell.", odo="she").endswith("Odo bled. She fell.")
    assert retold("It burst on Odo's helm. Odo fell.", kay="she").endswith("He fell.")
    assert retold("Odo bled. Odo was down.", odo="they") == "Odo bled. Odo was down."


def test_a_name_is_not_said_twice_in_a_sentence_where_a_pronoun_will_do():
    text = "Kay missed, and Odo broke a lance on Kay's helm."
    assert retold(text, kay="she") == "Kay missed, and Odo broke a lance on her helm."
    assert retold(text) == retold(text, kay="they") == text
    text = "Kay saw the queen, and Odo broke a lance on Kay's helm."
    assert retold(text, kay="she") == text


def test_an_organiser_names_the_people_of_his_own_phrases(tmp_path):
    text = "Odo paid the ostler. Odo rode."
    assert retold(text) == "Odo paid the ostler. He rode."
    (tmp_path / "mine.yaml").write_text("offers:\n  men: ostler\n", encoding="utf-8")
    assert retold(text, phrases=tmp_path) == text
    assert retold(text, odo="she", phrases=tmp_path) == "Odo paid the ostler. She rode."
