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

# A thing in two tinctures has one such as "chequy-or-azure". Each has a tile, and its second part.
PATTERNS = {
    "vairy": (24, 32, _VAIR),
    "chequy": (19.2, 19.2, "M9.6 0h9.6v9.6H0v9.6h9.6z"),
    "compony": (38.4, 38.4, "M19.2 0h19.2v19.2H0v19.2h19.2z"),
    "lozengy": (14, 20, "M7 0l7 10-7 10-7-10z"),
    "barry": (10, 28, "M0 14h10v14H0z"),
    "paly": (28, 10, "M14 0h14v10H14z"),
    "per pale": (200, 10, "M48 0h100v10H48z"),
    "per fess": (10, 200, "M0 50h10v100H0z"),
}


def paint(tincture: str) -> str:
    """The value for a `fill`. A fur's or a pattern's needs `pattern_of` it in the same file."""
    return PAINTS.get(tincture, f"url(#{tincture})")


def ground(tincture: str) -> str:
    """The plain tincture that a fur or a pattern looks like from afar."""
    if "-" in tincture:
        return ground(tincture.split("-")[1])
    return FURS[tincture][0] if tincture in FURS else tincture


def pattern_of(tincture: str) -> str:
    if tincture in FURS:
        width, height, shape = 24.0, 32.0, _VAIR if tincture == "vair" else _ERMINE
        under, over = (PAINTS[plain] for plain in FURS[tincture])
    else:
        name, *both = tincture.split("-")
        width, height, shape = PATTERNS[name.replace("_", " ")]
        under, over = (PAINTS[ground(one)] for one in both)
    return (
        f'<pattern id="{tincture}" x="2" y="2" width="{width:g}" height="{height:g}"'
        f' patternUnits="userSpaceOnUse"><path d="M0 0h{width:g}v{height:g}H0z" fill="{under}"/>'
        f'<path d="{shape}" fill="{over}"/></pattern>'
    )
