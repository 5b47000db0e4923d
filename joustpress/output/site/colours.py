"""Keeps a theme's colours readable in dark mode and in print, which its author may never see."""

import colorsys
import re
from collections.abc import Iterable, Iterator

Palette = dict[str, str]

_MEDIA = {
    "light": "screen and (prefers-color-scheme: light)",
    "dark": "screen and (prefers-color-scheme: dark)",
    "print": "print",
}
_GROUNDS = ("--paper", "--card")
_WRITING = ("--ink", "--soft", "--accent", "--link", "--good", "--gold")
_NAMED = {"white": "#fff", "black": "#000"}
# Below this ratio of contrast, even large text is hard to read.
_LEAST_CONTRAST = 3


def corrections(standard: Iterable[str], own: Iterable[str]) -> str:
    """CSS to follow the theme's own style sheets. It is empty if they need none."""
    usual, given = _declared(standard), _declared(own)
    css = ""
    for mode, media in _MEDIA.items():
        shown = usual[""] | usual[mode] | given[""] | given[mode]
        wanted = _readable(mode, usual, given)
        if changes := [f"{name}: {one};" for name, one in wanted.items() if shown.get(name) != one]:
            css += f"\n@media {media} {{ :root {{ {' '.join(changes)} }} }}\n"
    return css


def unreadable(standard: Iterable[str], own: Iterable[str]) -> Iterator[str]:
    """The names of colours that the theme gives for an ordinary screen, and that are not used."""
    usual, given = _declared(standard), _declared(own)
    wanted = _readable("light", usual, given)
    return (name for name, one in (given[""] | given["light"]).items() if wanted[name] != one)


def _readable(mode: str, usual: dict[str, Palette], given: dict[str, Palette]) -> Palette:
    own = given[""] | given[mode]
    if mode == "print":
        own = {name: one for name, one in given[""].items() if name not in usual[mode]} | given[
            mode
        ]
    scheme = _scheme(mode, own, given[mode])
    base = usual[""] | usual[scheme]
    palette = base | own
    if mode != "print" and scheme != mode:
        palette["color-scheme"] = scheme
    if _clash(palette, "--ink", "--card") and not _clash(palette, "--ink", "--paper"):
        palette["--card"] = base.get("--card", "")
    for name in own.keys() & base.keys() & set(_WRITING):
        if any(_clash(palette, name, ground) for ground in _GROUNDS):
            palette[name] = base[name]
    for name in _WRITING if not own.keys().isdisjoint(_GROUNDS) else ():
        if _clash(palette, name, "--paper"):
            palette[name] = _opposite(palette["--paper"])
    if _clash(palette, "--on-banner", "--banner"):
        palette["--on-banner"] = _opposite(palette["--banner"])
    return palette


def _scheme(mode: str, own: Palette, for_mode: Palette) -> str:
    """Whose standard colours go with the theme's paper."""
    ground = next((name for name in _GROUNDS if name in own), None)
    if mode == "print" or ground is None:
        return mode
    if (light := _luminance(own[ground])) is None:
        return mode if ground in for_mode else "light"
    return "light" if light > 0.18 else "dark"


def _declared(sheets: Iterable[str]) -> dict[str, Palette]:
    """The custom properties of the root element, by mode. Those for every mode are under ""."""
    found: dict[str, Palette] = {mode: {} for mode in ("", *_MEDIA)}
    for sheet in sheets:
        within: list[str] = []
        for text, mark in re.findall(r"([^{};]*)([{};]|\Z)", re.sub(r"(?s)/\*.*?\*/", "", sheet)):
            name, _, value = (part.strip() for part in text.partition(":"))
            if mark == "{":
                within.append(text.strip().lower())
            elif name.startswith("--") and within[-1:] in ([":root"], ["html"]):
                modes = [mode for mode in _MEDIA if mode in " ".join(within)]
                # A rule for a certain width, say, is the theme's own affair.
                for mode in modes or [""] * all(one == "@media screen" for one in within[:-1]):
                    found[mode][name] = value
            if mark == "}":
                within = within[:-1]
    return found


def _clash(palette: Palette, writing: str, ground: str) -> bool:
    one, other = (_luminance(palette.get(name, "")) for name in (writing, ground))
    if one is None or other is None:
        return False
    return (max(one, other) + 0.05) / (min(one, other) + 0.05) < _LEAST_CONTRAST


def _opposite(colour: str) -> str:
    return "#000" if (_luminance(colour) or 0) > 0.18 else "#fff"


def _luminance(colour: str) -> float | None:
    """As WCAG defines it; None for a colour that we cannot read."""
    colour = _NAMED.get(colour.lower(), colour.lower())
    numbers = [float(number) for number in re.findall(r"\d+(?:\.\d+)?", colour[:60])]
    if found := re.fullmatch(r"#((?:[0-9a-f]{3}){1,2})", colour):
        digits = found[1] if len(found[1]) == 6 else "".join(2 * digit for digit in found[1])
        parts = [part / 255 for part in bytes.fromhex(digits)]
    elif colour.startswith("rgb(") and len(numbers) == 3 and "%" not in colour:
        parts = [number / 255 for number in numbers]
    elif colour.startswith("hsl(") and len(numbers) == 3:
        parts = [*colorsys.hls_to_rgb(numbers[0] / 360, numbers[2] / 100, numbers[1] / 100)]
    else:
        return None
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
