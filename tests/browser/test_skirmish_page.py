"""A fight's page on a phone."""

from joustpress.bundled import TOURNEYS
from tests.support.commands import succeeds

LONG = "Nechtanmacfergusmacdomnallmacb"


def test_long_names_and_the_maps_numbers_can_be_read(tab, tmp_path):
    text = (TOURNEYS / "dark-ages.yaml").read_text("utf-8").replace("Drest:", f"{LONG}:")
    (tmp_path / "cup.yaml").write_text(text, "utf-8")
    succeeds("run", tmp_path / "cup.yaml", "--out", tmp_path / "site")
    tab.goto((tmp_path / "site/bouts/4-1.html").as_uri())
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360
    assert tab.locator(".falls").inner_text().count(LONG) == 2
    assert min(cell.bounding_box()["width"] for cell in tab.locator(".falls .words").all()) > 100
    # In pixels: the type's size on the map, times the scale at which its view is drawn.
    sizes = tab.evaluate("""() => {
        const size = (text, svg) => parseFloat(getComputedStyle(text).fontSize)
            * svg.clientWidth / svg.viewBox.baseVal.width;
        const number = document.querySelector(".model text");
        return [
            [...document.querySelectorAll("svg.close")].map((svg) => size(number, svg)),
            [...document.querySelectorAll(".tag text")].map((t) => size(t, t.ownerSVGElement)),
        ];
    }""")
    assert min(sizes[0]) >= 11 and min(sizes[1]) >= 11
