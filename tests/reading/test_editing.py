import codecs
import random
from pathlib import Path

import pytest
import yaml

from joustpress.problems import BadInput
from joustpress.reading.editing import Append, Named, Remove, Set, edited
from tests.support.event_folder import AWKWARD_NAMES

HEAD = "title: Cup  # ours\nseed: 0123\n"
KAY = ("knights", Named("Sir Kay"))


def after(tmp_path, text, *edits):
    path = tmp_path / "cup.yaml"
    path.write_text(HEAD + text, encoding="utf-8")
    draft = edited(path, edits)
    draft.tourney()
    return draft.text.removeprefix(HEAD)


@pytest.mark.parametrize(
    ("before", "edit", "wanted"),
    [
        ("prize: a pig  # fat\n", Set(("prize",), "No: 1"), 'prize: "No: 1"  # fat\n'),
        ("prize:\n# end\n", Set(("prize",), "Gold"), "prize: Gold\n# end\n"),
        ("intro: x # c\n", Set(("intro",), "a\n\nb"), "intro: |- # c\n  a\n\n  b\n"),
        (
            "intro: | # c\n  a\n  b\n\nlive: no\n",
            Set(("intro",), "x"),
            "intro: x # c\n\nlive: no\n",
        ),
        ("live: no", Set(("rounds", 2, "note"), "Hi"), "live: no\nrounds:\n  2:\n    note: Hi"),
        (
            "rounds:\n  Round 2: {note: a}\n",
            Append(("rounds", 2, "withdraw"), "Sir Kay"),
            "rounds:\n  Round 2: {note: a, withdraw: [Sir Kay]}\n",
        ),
        (
            "forum: smf\n",
            Set(("forum", "symbols"), "text"),
            "forum:\n  name: smf\n  symbols: text\n",
        ),
        (
            "entrants:\n- Sir Kay # first\n- Odo\n",
            Set((*KAY, "horse"), "Bess"),
            "entrants:\n- name: Sir Kay # first\n  horse: Bess\n- Odo\n",
        ),
        (
            "knights:\n- Sir Kay\n# later\n",
            Append(("knights",), {"name": "Odo", "ploys": "helm, swipe"}),
            "knights:\n- Sir Kay\n- name: Odo\n  ploys: helm, swipe\n# later\n",
        ),
        (
            "knights: [Odo, sir kay]\n",
            Set((*KAY, "motto"), "On, on"),
            'knights: [Odo, {name: sir kay, motto: "On, on"}]\n',
        ),
        (
            "knights:\n  - Sir Kay: {Race: empire}\n",
            Set((*KAY, "origin"), "wood elf"),
            "knights:\n  - Sir Kay: {Race: wood elf}\n",
        ),
        (
            "knights:\n  Sir Kay:\n",
            Append(("knights",), {"name": "Odo", "horse": "Bess"}),
            "knights:\n  Sir Kay:\n  Odo:\n    horse: Bess\n",
        ),
        (
            "knights:\n  - Sir Kay: {horse: Bess}\n",
            Set((*KAY, "name"), "Cai"),
            "knights:\n  - name: Cai\n    horse: Bess\n",
        ),
        (
            "knights:\n  - horse: Bess\n    name: Sir Kay\n",
            Remove((*KAY, "steed")),
            "knights:\n  - name: Sir Kay\n",
        ),
        (
            "knights:\n  - Odo\n  # - a note\n  - name: Sir Kay\n    horse: B\n  - Bo\n",
            Remove(KAY),
            "knights:\n  - Odo\n  # - a note\n  - Bo\n",
        ),
        ("knights:\n- Sir Kay\n", Remove(KAY), "knights: []\n"),
        ("knights: [Sir Kay, Odo]\n", Remove(KAY), "knights: [Odo]\n"),
        ("knights: []\n", Set((*KAY, "horse"), "B"), "knights:\n  - name: Sir Kay\n    horse: B\n"),
        ("knights: [Odo]\n", Remove((*KAY, "horse")), "knights: [Odo]\n"),
    ],
)
def test_an_edit_changes_only_its_own_place(tmp_path, before, edit, wanted):
    path = tmp_path / "cup.yaml"
    path.write_text(HEAD + before, encoding="utf-8")
    text = edited(path, [edit]).text.removeprefix(HEAD)
    assert text == wanted


def test_a_value_that_others_share_is_not_changed_for_them(tmp_path):
    text = "knights:\n  - {name: Odo, profile: &big {s: 5}}\n  - {name: Sir Kay, profile: *big}\n"
    assert "Kay, profile: {s: 6}" in after(tmp_path, text, Set((*KAY, "profile", "strength"), 6))
    with pytest.raises(BadInput, match="text editor"):
        after(tmp_path, text, Set(("knights", Named("Odo"), "profile", "strength"), 6))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_the_encoding_and_line_endings_stay(tmp_path, encoding):
    path, text = tmp_path / "cup.yaml", "title: Tournée\r\nseed: x\r\nknights:\r\n\xa0 - Éa\r\n"
    path.write_bytes(text.encode(encoding))
    edited(path, [Append(("knights",), {"name": "Zoë", "horse": "B"})]).save()
    assert path.read_bytes() == f"{text}  - name: Zoë\r\n    horse: B\r\n".encode(encoding)
    edited(path, [Append(("knights",), "Łukasz")]).save()
    assert edited(path, []).tourney().entries[-1].name == "Łukasz"
    assert encoding != "cp1252" or path.read_bytes().startswith(codecs.BOM_UTF8)


def test_a_file_that_changed_meanwhile_is_left_alone(tmp_path):
    path = tmp_path / "cup.yaml"
    path.write_text(HEAD)
    draft = edited(path, [Set(("prize",), "Gold")])
    path.write_text(HEAD + "prize: Silver\n")
    with pytest.raises(BadInput, match="changed by something else"):
        draft.save()
    assert "Silver" in path.read_text()


@pytest.mark.parametrize("field", ["knights: [A]\n", "knights:\n  - A\n", "knights:\n  A:\n", ""])
def test_any_name_stays_text(tmp_path, field):
    path = tmp_path / "cup.yaml"
    path.write_text(HEAD + field)
    edits = [Set(("knights", Named(name), "motto"), name) for name in AWKWARD_NAMES]
    entries = edited(path, edits).tourney().entries[-len(edits) :]
    assert [(e.name, e.colour.motto) for e in entries] == [(name, name) for name in AWKWARD_NAMES]


def test_random_edits_of_an_example_keep_its_comments(tmp_path):
    source = (Path(__file__).parents[2] / "templates/starters/leaderboard.yaml").read_text("utf-8")
    path, chance = tmp_path / "cup.yaml", random.Random(1)
    path.write_text(source, encoding="utf-8")
    wanted, edits = yaml.safe_load(source), []
    for _ in range(25):
        knight, key = chance.choice(wanted["knights"]), chance.choice(["motto", "horse", "lady"])
        place = ("knights", Named(knight["name"]), key)
        if knight.pop(key, None):
            edits.append(Remove(place))
        else:
            knight[key] = chance.choice(AWKWARD_NAMES)
            edits.append(Set(place, knight[key]))
    text = edited(path, edits).text
    assert yaml.safe_load(text) == wanted
    assert all(line[line.index("# ") :] in text for line in source.split("\n") if "# " in line)
