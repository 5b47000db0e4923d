import hashlib
import struct

import pytest

from joustpress import limits

KNIGHT = "knights: [{name: A, arms: arms/Mine.png}]\n"


def png(width=60, height=70):
    return b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", width, height) + b"\x08\x06\0\0\0"


GIF = b"GIF89a" + struct.pack("<HH", 60, 70)
JPEG = b"\xff\xd8\xff\xe0\0\x04ab\xff\xc2\0\x11\x08" + struct.pack(">HH", 70, 60)


@pytest.mark.parametrize(("picture", "kind"), [(png(), "png"), (GIF, "gif"), (JPEG, "jpg")])
def test_a_picture_is_named_by_its_content(cup, picture, kind):
    cup.write("arms/mine.PNG", picture)
    tourney, name = cup.read(KNIGHT), f"{hashlib.sha256(picture).hexdigest()[:16]}.{kind}"
    assert (tourney.entries[0].colour.picture, tourney.entries[0].colour.arms) == (name, "")
    assert tourney.look.pictures == {name: picture}


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        pytest.param(b"<svg onload='alert(1)'/>", "not a PNG", id="svg"),
        pytest.param(JPEG[:11], "not a PNG", id="cut short"),
        pytest.param(png(50_000), "pixels", id="wide"),
        pytest.param(png() + bytes(limits.PICTURE_BYTES), "limit of 1 MB", id="heavy"),
    ],
)
def test_what_is_no_picture_or_too_large_is_refused(cup, picture, cause):
    cup.write("arms/Mine.png", picture)
    assert cause in cup.problem(KNIGHT)


@pytest.mark.parametrize("arms", ["lost.png", "https://example.org/arms"])
def test_a_picture_that_is_not_here_is_only_a_warning(cup, arms):
    tourney = cup.read(f"knights: [{{name: A, arms: '{arms}'}}]\n")
    colour = tourney.entries[0].colour
    assert (colour.arms, colour.picture, len(tourney.warnings)) == ("", "", 1)


def test_a_picture_must_be_in_the_tourneys_folder(cup):
    outside = cup.write("private.png", png())
    cup.folder = cup.folder / "cup"
    for name in ("../private.png", "..\\private.png", outside):
        assert "outside the folder" in cup.problem(f"knights: [{{name: A, arms: '{name}'}}]\n")
