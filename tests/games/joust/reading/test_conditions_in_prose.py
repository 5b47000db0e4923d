import itertools

import pytest

from joustpress.games.joust.reading.prose.message import MessageReading
from joustpress.games.joust.rules.ploys import SCORES
from joustpress.reading.game_messages import Message, Setting

SETTING = Setting(2, own_names=["Sir Odo"], other_names=["Sir Quennel"])
FRAMES = [
    "Helm, shield, dodge if {}, otherwise crest",
    "helm, shield, if {} dodge else crest",
    "Helm, shield. Third pass: if {}, dodge. If not, crest.",
    "1. Helm\n2. Shield\n3. Crest, unless {}, in which case dodge",
    "Helm, shield, crest (but dodge on the third if {})",
]
KNOWN = {
    "ahead": ["I'm winning", "Odo leads", "my opponent is behind", "I have more lances than him"],
    "behind": ["I'm down", "Quennel is ahead", "he's ahead of me", "I've broken fewer lances"],
    "level": ["it's a tie", "the scores are even", "we're level"],
    "level behind": [
        "I'm not winning",
        "not ahead",
        "I'm level or behind",
        "Odo isn't in the lead",
    ],
    "ahead level": ["I am not losing", "I'm at least level", "my opponent isn't winning"],
    "ahead behind": ["we're not level", "the scores aren't tied", "I'm ahead or behind"],
}
UNKNOWN = [
    "I'm not hurt",
    "I'm no longer ahead",
    "I'm way ahead",
    "I'm ahead by one",
    "I'm not ahead or level",
    "I'm ahead and wounded",
    "I was ahead",
    "I'm ahead (by two)",
    "I'm behind but unhurt",
    "he's beating me up",
    "I'm not too far behind",
    "I'm ahead in the league",
    "I'm behind on wounds",
]


@pytest.mark.parametrize("scores", KNOWN)
def test_each_way_to_name_a_score_works_in_each_kind_of_condition(scores):
    wanted = tuple("dodge" if score in scores else "crest" for score in SCORES)
    texts = [frame.format(said) for frame, said in itertools.product(FRAMES, KNOWN[scores])]
    readings = {text: MessageReading(Message(text), SETTING) for text in texts}
    assert [t for t, one in readings.items() if one.doubt or one.rides[2:] != (wanted,)] == []


def test_any_other_condition_is_asked_about():
    frames = [*FRAMES, "Helm, shield, dodge if ahead, if {} crest"]
    texts = [frame.format(said) for frame, said in itertools.product(frames, UNKNOWN)]
    assert [text for text in texts if not MessageReading(Message(text), SETTING).doubt] == []
