"""Tourney files of any size, the same each time."""

import random
from pathlib import Path

import yaml

from joustpress.games.joust.rules.virtues import VIRTUES

_GIVEN = "Aubin Brun Odo Thibault Renaud Hugues Foulques Perrin Lambert Géraud".split()


def write_field(folder: Path, size: int, pairing: str = "random", **house_rules: int) -> Path:
    """A league of four rounds and a cut of eight, with a mix of origins, Virtues and ploys."""
    generator = random.Random(size)
    knights = []
    for number in range(size):
        origin = generator.choice(["bretonnian"] * 5 + ["empire", "high elf", "wood elf"])
        knight = {
            "name": f"Sir {_GIVEN[number % 10]} of Tower {number // 10 + 1}",
            "origin": origin,
        }
        ploys = ["shield", "helm", "swipe"]
        if origin == "bretonnian":
            knight["virtue"] = generator.choice(list(VIRTUES))
            if knight["virtue"] == "heroism":
                ploys.remove("swipe")
        knight["ploys"] = generator.choices(ploys, k=3)
        if generator.random() < 0.3:
            knight["ploys"][generator.randrange(3)] = "crest"
        knights.append(knight)
    tourney = {
        "title": f"The Tourney of {size}",
        "seed": "6f1d0c8e52a94b7fb3e0a1c4d9f27e65",
        "house_rules": {"pairing": pairing, **house_rules},
        "knights": knights,
    }
    path = folder / f"{pairing}-{size}.yaml"
    path.write_text(yaml.safe_dump(tourney, allow_unicode=True), encoding="utf-8")
    return path
