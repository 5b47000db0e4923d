import hashlib
from pathlib import Path

import pytest

from joustpress.output.arms.blazon import blazon_fault, read_blazon, understand
from joustpress.output.arms.painter import picture_of

HERE = Path(__file__).parent
REAL = (HERE / "samples" / "blazons.txt").read_text(encoding="utf-8").splitlines()
BEYOND_US = ("counter-flory", "queue-fourchy", "sejant", "volant", "lymphad", "oak tree", "a sun")


@pytest.mark.parametrize("blazon", REAL)
def test_a_real_blazon_is_drawn_and_only_what_is_beyond_us_gets_a_warning(blazon):
    coat, faults = understand(blazon)
    assert coat is not None
    assert bool(faults) == any(words in blazon for words in BEYOND_US)


def test_coats_that_were_drawn_in_the_first_release_are_unchanged():
    for line in (HERE.parents[1] / "frozen" / "coats.tsv").read_text(encoding="utf-8").splitlines():
        digest, blazon = line.split("\t")
        picture = picture_of(read_blazon(blazon)).encode()
        assert hashlib.md5(picture).hexdigest().startswith(digest), blazon


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("Vert, two pegasuses or", "Vert, two pegasi or"),
        ("Gu. a chev. erm. betw. 3 mullets arg.", "Gules a chevron ermine between 3 stars argent"),
        ("Or, an arrow point to chief gules", "Or, an arrow inverted gules"),
        ("Or, an arrow point downwards gules", "Or, an arrow gules"),
        ("Gules crusily or", "Gules semy of crosslets or"),
        ("Or, an orle of martlets gules", "Or, eight martlets in orle gules"),
        ("Vert, a stag trippant or", "Vert, a stag passant or"),
        ("Or, 3 suns, on a chief gules as many plates", "Or, 3 suns, on a chief gules 3 plates"),
        ("A black raven on a white field with a red border", "Argent a raven sable a border gules"),
        ("Quarterly I & IV Or; II & III Gules", "Quarterly first and fourth or, 2nd, 3rd gules"),
    ],
)
def test_heralds_other_ways_to_say_it(written, plain):
    assert understand(written) == (read_blazon(plain), ())


@pytest.mark.parametrize(
    ("written", "drawn", "named"),
    [
        ("Azure, a chevron between three wombats or", "Azure, a chevron or", "three wombats"),
        ("Azure, a lion or crowned gules", "Azure, a lion or", "crowned gules"),
        ("Azure, a lion maintaining a sword or", "Azure, a lion or", "a sword"),
        ("Or, on a fess gules a harp argent, a sun vert", "Or, a fess gules, a sun vert", "harp"),
        ("Azure, on a harp or a heart gules", "Azure", "harp"),
        ("Azure, a wolf dormant or", "Azure, a wolf or", "dormant"),
        ("Or, a pall between ten roses gules", "Or, a pall between three roses gules", "10 of"),
        ("Or, a fess fretty gules", "Or, a fess gules", "fretty"),
        ("a gold lion", "Azure, a lion or", "field"),
    ],
)
def test_a_coat_is_drawn_as_far_as_it_is_understood(written, drawn, named):
    assert read_blazon(written) == read_blazon(drawn)
    assert named in blazon_fault(written)


def test_each_quarter_has_its_own_coat():
    coat = read_blazon(
        "Quarterly: 1 and 4, Or, 3 gold stars; 2, Vert, a bend or; 3, Ermine; overall a fess sable"
    )
    first = "Or, three mullets or"
    assert coat.parts == tuple(map(read_blazon, (first, "Vert, a bend or", "Ermine", first)))
    assert (coat.ordinary.kind, coat.ordinary.tincture) == ("fess", "sable")
