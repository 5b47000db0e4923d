"""Metals, colours and furs, and the paint for each."""

METALS = {"or": "#f2c230", "argent": "#f7f5ee"}
COLOURS = {
    "gules": "#c4202b",
    "azure": "#1f55ad",
    "vert": "#1b7d3e",
    "sable": "#202024",
    "purpure": "#7a2f8e",
}
# A blazon may ask for these, but generated arms keep to the seven above.
_RARE = {
    "tenne": "#d9701a",
    "sanguine": "#7d1520",
    "murrey": "#80204d",
    "celeste": "#86bfe8",
    "cendree": "#8e9298",
    "brunatre": "#74482a",
}
PAINTS = METALS | COLOURS | _RARE

# Each fur's ground, and its spots or bells.
FURS = {
    "ermine": ("argent", "sable"),
    "ermines": ("sable", "argent"),
    "erminois": ("or", "sable"),
    "pean": ("sable", "or"),
    "vair": ("argent", "azure"),
}

_SPOT = (
    "l1.1 1.4 -1.1 1.2 1.9 -.2 .4 1.6 -1.9 .1q.4 4 3 6.5l-2.2 -.7 -1.2 2.4 -1.2 -2.4 -2.2 .7"
    "q2.6 -2.5 3 -6.5l-1.9 -.1 .4 -1.6 1.9 .2 -1.1 -1.2z"
)
_ERMINE = f"M6 2{_SPOT}M18 18{_SPOT}"
_VAIR = "M0 0h24l-6 5v6l-6 5-6-5V5zM-12 16h24l-6 5v6l-6 5-6-5v-6zM12 16h24l-6 5v6l-6 5-6-5v-6z"


def paint(tincture: str) -> str:
    """The value for a `fill`. A fur's needs its pattern in the same file."""
    return f"url(#{tincture})" if tincture in FURS else PAINTS[tincture]


def ground(tincture: str) -> str:
    """The plain tincture that a fur looks like from afar."""
    return FURS[tincture][0] if tincture in FURS else tincture


def fur_pattern(fur: str) -> str:
    under, over = (PAINTS[tincture] for tincture in FURS[fur])
    return (
        f'<pattern id="{fur}" x="2" y="2" width="24" height="32" patternUnits="userSpaceOnUse">'
        f'<path d="M0 0h24v32H0z" fill="{under}"/>'
        f'<path d="{_VAIR if fur == "vair" else _ERMINE}" fill="{over}"/></pattern>'
    )
