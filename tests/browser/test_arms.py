"""What a real browser makes of the arms, pixel by pixel."""

from itertools import combinations, product

import pytest

from joustpress.output.arms.blazon import blazon_fault, read_blazon
from joustpress.output.arms.generated import Pursuivant
from joustpress.output.arms.painter import picture_of
from joustpress.output.arms.tinctures import PAINTS

# One letter for each pixel: the tincture that it is near, or "." for an outline or no shield.
_LETTERS = """async ([pictures, width, paints]) => {
  const canvas = new OffscreenCanvas(width, width * 1.2);
  const pen = canvas.getContext("2d", {willReadFrequently: true}), read = [];
  for (const svg of pictures) {
    const image = new Image();
    image.src = "data:image/svg+xml," + encodeURIComponent(svg);
    await image.decode();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    const data = pen.getImageData(0, 0, canvas.width, canvas.height).data;
    let letters = "";
    for (let at = 0; at < data.length; at += 4) {
      const near = paints.find(([, rgb]) => rgb.every((v, n) => Math.abs(v - data[at + n]) < 40));
      letters += near && data[at + 3] === 255 ? near[0] : ".";
    }
    read.push(letters);
  }
  return read;
}"""
LETTERS = dict(zip("OAGBVSP", "or argent gules azure vert sable purpure".split(), strict=True))


@pytest.fixture(scope="module")
def pixels(browser):
    page = browser.new_page()
    paints = [(key, list(bytes.fromhex(PAINTS[name][1:]))) for key, name in LETTERS.items()]
    return lambda blazons, width=100: page.evaluate(
        _LETTERS, [[picture_of(read_blazon(blazon)) for blazon in blazons], width, paints]
    )


# The shield's own right, its dexter, is on the viewer's left.
PROBES = ((30, 15), (70, 15), (15, 45), (85, 45), (35, 95), (65, 95))
SEEN = {
    "Per pale or and gules": "OGOGOG",
    "Per fess or and gules": "OOOOGG",
    "Per bend or and gules": "OOGOGG",
    "Per bend sinister or and gules": "OOOGGG",
    "Per saltire or and gules": "OOGGOO",
    "Quarterly or and gules": "OGOGGO",
    "Or, a bend gules": "GOOOOO",
    "Or, a canton gules": "GOOOOO",
    "Or, a chief gules, a base vert": "GGOOVV",
    "Per pale or and gules, a chief counterchanged": "GOOGOG",
}


def test_each_tincture_is_where_the_blazon_puts_it(pixels):
    found = ["".join(picture[100 * y + x] for x, y in PROBES) for picture in pixels(SEEN)]
    assert dict(zip(SEEN, found, strict=True)) == SEEN


def patches(picture, letter):
    """The places of each run of touching pixels."""
    left = {at for at, found in enumerate(picture) if found == letter}
    while left:
        patch = [left.pop()]
        for at in patch:
            near = left & {at - 100, at - 1, at + 1, at + 100}
            left -= near
            patch += near
        yield patch


def test_charges_lie_wholly_on_their_ground_and_apart(pixels):
    bands = "fess,pale,bend,bend sinister,chevron,cross,saltire,pall,pile".split(",")
    places = ("", "in chief", "in base", "in pale", "in fess", "in bend", "in cross", "in orle")
    # The blazon without its charges, the words that add them, and the tincture beneath them.
    layouts = [("Or", f"{{}} {place}", "O") for place in places]
    for band, link in product(bands, ("between", "in chief", "in base")):
        layouts.append((f"Or, a {band} gules", f"{link} {{}}", "O"))
    layouts += [(f"Or, two {kind} gules", "between {}", "O") for kind in ("bars", "chevrons")]
    layouts += [(f"Or, a {edge} gules", "{}", "O") for edge in ("chief", "base", "bordure")]
    for kind in (*bands, "chief", "base", "canton", "bordure"):
        layouts.append((f"Or, a {kind} gules", "charged with {}", "G"))
    cases = [
        (blazon, bare, count, ground)
        for (bare, words, ground), count in product(layouts, range(1, 11))
        if not blazon_fault(blazon := f"{bare} {words.format(f'{count} pommes')}")
    ]
    assert len(cases) > 150
    bares = sorted({bare for _, bare, _, _ in cases})
    beneath = dict(zip(bares, pixels(bares), strict=True))
    wrong = []
    for (blazon, bare, count, ground), picture in zip(
        cases, pixels([case[0] for case in cases]), strict=True
    ):
        found = list(patches(picture, "V"))
        # A pixel to either side too, or one that the shield's edge cuts off would pass.
        under = {beneath[bare][at + step] for p in found for at in p for step in (-1, 0, 1)}
        if len(found) != count or under != {ground}:
            wrong.append(blazon)
    assert wrong == []


@pytest.mark.parametrize("commitment", ["a", "b", "c"])
def test_twenty_generated_arms_differ_at_the_size_of_a_table_row(pixels, commitment):
    small = pixels([Pursuivant(commitment).blazon(number) for number in range(1, 21)], 25)
    for one, other in combinations(small, 2):
        both = [(a, b) for a, b in zip(one, other, strict=True) if "." not in (a, b)]
        assert sum(a != b for a, b in both) > len(both) / 5
