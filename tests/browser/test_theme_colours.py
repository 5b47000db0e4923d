"""What a real browser makes of a theme's colours, on a light screen, a dark one and paper."""

import re
from pathlib import Path

import pytest

from joustpress.output.site.theme import Theme

MANUAL = (Path(__file__).parents[2] / "docs" / "site.md").read_text(encoding="utf-8")
PAIRS = [(ink, ground) for ink in ("ink", "soft", "accent", "link") for ground in ("paper", "card")]
PAIRS.append(("on-banner", "banner"))
_SEEN = """() => [...document.querySelectorAll("p")].map(getComputedStyle)
  .map(style => [style.color, style.backgroundColor])"""


def lightness(colour):
    red, green, blue = ((int(part) / 255) ** 2.2 for part in re.findall(r"\d+", colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05


@pytest.mark.parametrize(
    "css",
    [
        re.search(r"(?s)```css\n(.*?)```", MANUAL)[1],
        ":root { --paper: #fff; }",
        ":root { --paper: ivory }",
        ":root { --card: rgb(255, 255, 250); --accent: #003; }",
        ":root { --paper: #101010; --ink: #eee; }",
        ":root { --ink: black; --link: hsl(240, 100%, 20%); }",
        ":root { --banner: #ffe680; }",
    ],
)
def test_text_is_readable_in_every_mode(tab, tmp_path, css):
    (tmp_path / "site/styles").mkdir(parents=True)
    (tmp_path / "site/styles/colours.css").write_text(css)
    sheet = Theme(tmp_path).fixed_files()["static/site.css"].decode()
    samples = (f'<p style="color:var(--{a});background:var(--{b})">x</p>' for a, b in PAIRS)
    tab.set_content(f"<style>{sheet}</style>{''.join(samples)}")
    for media, scheme in (("screen", "light"), ("screen", "dark"), ("print", "dark")):
        tab.emulate_media(media=media, color_scheme=scheme)
        for pair, colours in zip(PAIRS, tab.evaluate(_SEEN), strict=True):
            darker, lighter = sorted(map(lightness, colours))
            assert lighter / darker > 4, (media, scheme, pair)
