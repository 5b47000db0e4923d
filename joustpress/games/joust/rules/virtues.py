"""The built-in Virtues and origins."""

from joustpress.games.joust.rules.effects import Effect, Origin, Source, Stats, Virtue, When

DEFAULT_ORIGIN = "bretonnian"

_BEHIND = When(score=("behind",))
_FIRST_PASS = When(to_pass=1)
_OUTMATCHED = When(foe_ploys=("shield", "helm", "swipe"), foe_stronger=True)


def _virtue(name: str, source: Source, *effects: Effect) -> Virtue:
    return Virtue(name, source, effects)


VIRTUES = {
    "discipline": _virtue("Discipline", "published", Effect("no_seat_roll")),
    "impetuous": _virtue("the Impetuous Knight", "published", Effect("strikes_first", 1)),
    "devotion": _virtue("Devotion", "reported", Effect("favour", favour="kirtle")),
    "ardour": _virtue("Knightly Ardour", "reported", Effect("wound_at_worst", 3, when=_FIRST_PASS)),
    "purity": _virtue("Purity", "reported", Effect("reroll", rolls=("save",))),
    "joust": _virtue("the Joust", "reported", Effect("auto_hit")),
    "audacity": _virtue(
        "Audacity", "house", Effect("reroll", rolls=("hit", "wound"), when=_OUTMATCHED)
    ),
    "valour": _virtue("Valour", "house", Effect("reroll", rolls=("hit",), when=_BEHIND)),
    "temper": _virtue("Knightly Temper", "house", Effect("strength", 1, when=_BEHIND)),
    "ideal": _virtue("the Ideal", "house", Effect("ws", 1)),
    "confidence": _virtue(
        "Confidence",
        "house",
        Effect("reroll", rolls=("hit",), once=True),
        Effect("forbid", ploys=("dodge",)),
    ),
    "heroism": _virtue(
        "Heroism", "house", Effect("foe_seat", 6), Effect("forbid", ploys=("swipe", "dodge"))
    ),
    "stoicism": _virtue("Stoicism", "house", Effect("reroll", rolls=("seat",))),
    "penitent": _virtue("the Penitent", "house", Effect("toughness", 1), Effect("save", 5)),
    "duty": _virtue("Duty", "house", Effect("to_hit", 1, when=When(from_pass=3))),
    "disdain": _virtue(
        "Noble Disdain",
        "house",
        Effect("to_hit", 1, when=When(ploys=("crest",))),
        Effect("crest_need", 2),
    ),
    "empathy": _virtue(
        "Empathy",
        "house",
        Effect("reroll", rolls=("hit", "wound", "crest", "save", "seat"), once=True),
    ),
}

ORIGINS = {
    "bretonnian": Origin("Bretonnian", "published", has_virtues=True),
    "empire": Origin("Empire", "published", Stats(save=3)),
    "high elf": Origin("High Elf", "published", Stats(ws=6, toughness=3)),
    "wood elf": Origin(
        "Wood Elf",
        "published",
        Stats(ws=6, toughness=3, save=5),
        effects=(Effect("strikes_first", 2, when=_FIRST_PASS),),
    ),
}
