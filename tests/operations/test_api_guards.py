"""The Python API refuses what the commands refuse."""

import pytest

from joustpress import BadInput, load, play, render
from tests.support.commands import EventFolder, refused


def test_render_keeps_a_rehearsal_out_of_a_live_site(tmp_path):
    cup = EventFolder(tmp_path, knights=2, rules="knockout")
    cup.play()
    before, rehearsal = cup.stored(), play(load(cup.file))
    with pytest.raises(BadInput, match="would give away secret ploys") as bad:
        render(rehearsal, cup.site / "preview")
    assert str(bad.value) in refused("run", cup.file, "--out", cup.site / "preview")
    assert cup.stored() == before
    render(rehearsal, tmp_path / "preview")
    assert (tmp_path / "preview" / "index.html").exists()


def test_render_does_not_replace_an_event_as_it_was_really_played(tmp_path):
    cup = EventFolder(tmp_path, knights=2, rules="knockout", live=False)
    cup.finish()
    cup.edit("Aubin", ploys=["swipe"])
    before, tourney = cup.stored(), load(cup.file)
    with pytest.raises(BadInput, match="as it was really played"):
        render(play(tourney), cup.site, tourney=tourney)
    assert cup.stored() == before


def test_load_checks_blazons_and_phrases(tmp_path):
    cup = EventFolder(tmp_path, knights=2)
    cup.edit("Aubin", arms="a teapot rampant")
    assert [w.remedy for w in load(cup.file).warnings] == [
        "Mend the blazon of Aubin, or use a picture."
    ]
    (tmp_path / "phrases").mkdir()
    (tmp_path / "phrases" / "joust.yaml").write_text("no_such_topic: [Hello.]\n")
    cup.data["phrases"] = "phrases"
    cup.save()
    with pytest.raises(BadInput, match="no_such_topic"):
        load(cup.file)
