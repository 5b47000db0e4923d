import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from joustpress.bundled import TEMPLATES
from joustpress.output.arms.blazon import blazon_fault, read_blazon, understand
from joustpress.output.arms.coat import Charges, Coat, CoatField, Ordinary
from joustpress.output.arms.painter import picture_of
from joustpress.output.arms.words import PHRASES

DOCS = (Path(__file__).parents[3] / "docs" / "arms.md").read_text(encoding="utf-8")
AZURE = CoatField(("azure",))


def spellings(kind):
    return [phrase for phrase, (its_kind, _) in PHRASES.items() if its_kind == kind]


def assert_whole(svg):
    """It is XML, and all that it refers to is in it, once."""
    ids = [e.get("id") for e in ElementTree.fromstring(svg).iter() if e.get("id")]
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:url\(|href=")#([\w-]+)', svg)) <= set(ids)


@pytest.mark.parametrize(
    ("blazon", "coat"),
    [
        ("Azure", Coat(AZURE)),
        ("Azure, a chevron or", Coat(AZURE, Ordinary("chevron", 1, "or"))),
        (
            "Azure, a fess wavy between three mullets or",
            Coat(
                AZURE, Ordinary("fess", 1, "or", "wavy"), (Charges("mullet", 3, "or", "between"),)
            ),
        ),
        (
            "Azure, on a bend or between two roses argent three hearts of the field",
            Coat(
                AZURE,
                Ordinary("bend", 1, "or", bears=Charges("heart", 3, "azure")),
                (Charges("rose", 2, "argent", "between"),),
            ),
        ),
        (
            "Azure, a tower argent, in chief two bezants",
            Coat(
                AZURE,
                None,
                (Charges("tower", 1, "argent"), Charges("roundel", 2, "or", "in chief")),
            ),
        ),
        (
            "Azure, three lions passant guardant in pale or armed and langued gules",
            Coat(AZURE, None, (Charges("lion passant guardant", 3, "or", "in pale", "gules"),)),
        ),
        (
            "Barry wavy of eight or and vert, a chief ermine, a bordure counterchanged",
            Coat(
                CoatField(("or", "vert"), "barry", "wavy", 8),
                additions=(
                    Ordinary("bordure", 1, "counterchanged"),
                    Ordinary("chief", 1, "ermine"),
                ),
            ),
        ),
        ("Azure, a rose proper", Coat(AZURE, None, (Charges("rose", 1, "gules"),))),
    ],
)
def test_what_a_blazon_means(blazon, coat):
    assert read_blazon(blazon) == coat


@pytest.mark.parametrize(
    ("loose", "strict"),
    [
        ("a gold lion on a blue field", "Azure, a lion rampant or"),
        ("On a blue background, a golden rampant lion.", "Azure, a lion rampant or"),
        ("A red shield with three white stars", "Gules, three mullets argent"),
        ("green, 3 gold stars on a black chevron", "Vert, on a chevron sable three mullets or"),
        ("Vert, a chevron sable charged with three stars or", "Vert on a chevron sable 3 stars or"),
        ("AZURE SEMÉ-DE-LIS OR", "Azure semy of fleurs-de-lis or"),
        ("Or, a stag’s head gules", "Or, a stag's head caboshed gules"),
        ("Party per pale or and gules", "Per pale or and gules"),
        ("Or, a lion and in chief two suns gules", "Or, a lion gules, two suns in chief gules"),
        ("Or, a lion in chief two suns gules", "Or, a lion gules, in chief two suns of the last"),
        (
            "Or, two keys in saltire gules, a chief vert",
            "Or, two keys gules in saltire a chief vert",
        ),
    ],
)
def test_two_ways_to_say_the_same(loose, strict):
    assert read_blazon(loose) == read_blazon(strict)


@pytest.mark.parametrize(
    ("blazon", "words"),
    [
        ("Azure, a Wombat or", '"a Wombat or"'),
        ("Azurre, a lion or", 'We read "Azurre" as "azure"'),
        ("Azure, a lion sejant or", '"sejant"'),
        ("Azure, an eagle passant or", 'eagle "passant"'),
        ("Per pile or and gules", '"Per pile"'),
        ("Azure, a lion", '"lion" needs a tincture'),
        ("Azure, lions or", '"lions" needs a number'),
        ("Azure, three", '"three"'),
        ("Per pale azure", "second tincture"),
        ("Azure, a fess counterchanged", '"counterchanged"'),
        ("Azure, a fess of the third", '"of the third"'),
        ("Azure, a fess between two chevrons or", '"chevron"'),
        ("Azure, two saltire or", '"saltire"'),
        ("Azure, on a fess or", 'on the "fess"'),
        ("Azure, on a lion or a heart gules", 'on "lion"'),
        ("Azure, a chevron between ten roses or", '10 of "rose" with the chevron'),
        ("Azure, a lion or, a rose gules", '"lion" beside'),
        ("Chequy wavy or and gules", '"wavy"'),
        ("Azure, <script>", '"<script>"'),
        (" , ", "the field's tincture"),
        ("Azure" + " and" * 200, "120 words"),
    ],
)
def test_a_fault_names_the_word(blazon, words):
    assert words in blazon_fault(blazon)


def test_every_charge_is_drawn_and_every_drawing_can_be_asked_for():
    nouns = [*spellings("charge"), "lion guardant", "lion passant guardant", "crosslet fitchy"]
    nouns.append("mullet pierced")
    nouns += [f"{beast} passant" for beast in "lion wolf bear horse unicorn stag".split()]
    nouns += [f"mullet of {n} points" for n in ("six", "seven", "eight")] + ["two headed eagle"]
    drawn = set()
    for noun in nouns:
        svg = picture_of(read_blazon(f"Ermine, one {noun} gules"))
        assert_whole(svg)
        drawn |= set(re.findall(r'<g id="([\w-]+)"', svg))
    assert drawn == {path.stem for path in (TEMPLATES / "arms").glob("*.svg")}


def test_every_division_ordinary_and_line_gives_a_different_picture():
    def meanings(kind):
        return sorted({PHRASES[phrase][1] for phrase in spellings(kind)})

    lines = ["", *meanings("line")]
    blazons = [f"Or, a {kind} {line} gules" for kind in meanings("ordinary") for line in lines]
    for division in set(meanings("division")) - {"compony"}:
        plain = division in ("chequy", "lozengy", "vairy")
        blazons += [f"{division} {line} or and gules" for line in lines[: 1 if plain else None]]
    assert len({picture_of(read_blazon(blazon)) for blazon in blazons}) == len(blazons)


def _some(kind):
    return st.sampled_from(spellings(kind))


def _maybe(*kinds):
    return st.one_of(st.just(""), st.just(""), *map(_some, kinds))


THING = st.tuples(
    _maybe("on", "between", "bearing", "place", "semy", "and", "covering", "holding"),
    st.sampled_from(["a", "a", "two", "three"]) | _some("count"),
    _some("charge") | _some("ordinary"),
    _maybe("line", "posture", "place", "turn", "edging", "count"),
    _some("tincture") | _maybe("same"),
).map(" ".join)
FIELD = _some("tincture") | _some("division").map("{} or and vair".format)
LIKELY = st.tuples(FIELD, st.lists(THING, max_size=3).map(", ".join)).map(", ".join)
QUARTERED = st.builds("Quarterly 1 and 4 {}; 2 and 3 {}; overall {}".format, LIKELY, LIKELY, THING)
JUMBLED = st.lists(st.sampled_from(sorted({k for k, _ in PHRASES.values()})).flatmap(_some))


@settings(max_examples=400)
@given(LIKELY | QUARTERED | JUMBLED.map(" ".join) | st.text())
def test_any_text_is_either_drawn_or_refused_in_a_sentence(blazon):
    if fault := blazon_fault(blazon):
        assert fault.endswith((".", "?"))
    if coat := understand(blazon).coat:
        assert_whole(picture_of(coat))
    else:
        assert "Generated arms" in fault


def test_the_manuals_examples_are_drawn_and_it_lists_every_word():
    examples = re.findall(r"^\|.*\| `(.+)` \|$", DOCS, re.MULTILINE)
    assert len(examples) > 10
    assert [blazon_fault(example) for example in examples] == [None] * len(examples)
    text = DOCS.replace("-", " ").replace("é", "e").replace("â", "a")
    listed = ("tincture", "division", "ordinary", "line", "place", "charge")
    assert {m for kind, m in PHRASES.values() if kind in listed and m not in text} == set()
