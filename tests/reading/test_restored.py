import json
from dataclasses import replace

import pytest

from joustpress.bundled import TOURNEYS
from joustpress.event.playing.event import play_whole
from joustpress.reading.restored import restored_text
from joustpress.record.text import record_text
from tests.support.event_folder import AWKWARD_NAMES, FOUR, HEAD, SAMPLES, meaning

FILES = {
    path.stem: path.read_text(encoding="utf-8")
    for path in [*sorted(TOURNEYS.glob("*.yaml")), SAMPLES / "every-rule.yaml"]
} | {
    "names": HEAD + f"knights: {json.dumps(AWKWARD_NAMES, ensure_ascii=False)}\n",
    "odd text": HEAD + 'prize: "“Gold”"\nknights: [{name: "null", motto: "~"}, "name: x", "<<"]\n',
    "late entrant": HEAD + "knights: [A, B, {name: C, joins: 3}]\n",
    "no favours": HEAD + "house_rules: {favours: none, favour_need: none, save: none}\n" + FOUR,
    "stand-in": HEAD + "house_rules: {stand_in: {origin: empire}, ban: audacity}\n" + FOUR,
    "plain rules": HEAD + "rules: full-tilt\nhouse_rules: {equal_speed: at once}\n" + FOUR,
}


@pytest.mark.parametrize("name", FILES)
def test_a_restored_file_says_all_that_was_public(cup, name):
    lost = cup.read(FILES[name], head="")
    restored = cup.read(restored_text(play_whole(lost), lost.seed), head="")
    public = tuple(replace(entry, standing_orders=None) for entry in lost.entries)
    assert meaning(replace(restored, plans={})) == meaning(replace(lost, entries=public, plans={}))
    intros = [{n: p.intro for n, p in one.plans.items() if p.intro} for one in (lost, restored)]
    assert intros[0] == intros[1]
    assert not any(plan.orders for plan in restored.plans.values())
    assert restored.live


def test_it_rides_the_same_tourney_when_nobody_sent_ploys(cup):
    lost = cup.read(FILES["late entrant"], head="")
    record = play_whole(lost)
    restored = cup.read(restored_text(record, lost.seed), head="")
    assert record_text(play_whole(restored)) == record_text(record)


def test_pictures_are_looked_for_under_arms(cup):
    picture = b"GIF89a\x10\0\x10\0"
    cup.write("kay.gif", picture)
    lost = cup.read("knights: [{name: A, arms: kay.gif}, B]\n")
    cup.write(f"arms/{lost.entries[0].colour.picture}", picture)
    restored = cup.read(restored_text(play_whole(lost), lost.seed), head="")
    assert (restored.entries[0].colour, restored.look) == (lost.entries[0].colour, lost.look)
