"""Live events for the players' pages, under several sets of house rules."""

import json
from dataclasses import dataclass
from pathlib import Path

from joustpress.operations import inbox
from joustpress.operations.opening import open_tourney
from tests.support.commands import SEED, succeeds
from tests.support.event_folder import AWKWARD_NAMES

_AWKWARD = [{"name": name, "virtue": "heroism"} for name in AWKWARD_NAMES[::3]]
_AWKWARD += [{"name": name} for name in AWKWARD_NAMES if name not in AWKWARD_NAMES[::3]]
_BANDS = [
    {
        "name": "Elmet",
        "models": [
            "Cadoc: rank 3, sword, shield, command",
            "Tegan: rank 2, bow",
            "rank 1, spear, shield, shieldwall, x2",
        ],
    },
    {"name": "Rheged: the <Old> North", "models": ["All: rank 1", "1: rank 1", "Hold: rank 2"]},
    {"name": "Gododdin", "models": ["Éowyn the Red: rank 1, x2", "Leader: rank 2", "rank 3"]},
]
EVENTS = {
    "plain": {
        "title": "The Spring Tourney",
        "house_rules": {"league_rounds": 3, "cut": 2},
        "knights": [
            {"name": "Sir Odo", "player": "Bram_42", "virtue": "purity"},
            {"name": "Dame Héloïse", "virtue": "heroism"},
            {"name": "Sir Brun", "origin": "wood elf"},
            {"name": "Sir Kay", "virtue": "devotion", "ploys": "dodge, dodge, crest"},
        ],
    },
    "house": {
        "title": 'Mud & <Glory>: "Round 2" [b]again[/b]',
        "house_rules": {
            "passes": 5,
            "ban": ["purity"],
            "favours": {"veil": 1, "kirtle": 3},
            "virtues": {
                "the bull": {"effects": [{"forbid": "dodge"}, {"forbid": "helm"}]},
                "twin": {"name": "Valour", "effects": ["no_seat_roll"]},
            },
            "origins": {
                "empire": {"virtues": True},
                "ogre": {"name": "Ogre, or <worse>", "effects": [{"forbid": "crest"}]},
            },
        },
        "knights": _AWKWARD,
    },
    "teams": {
        "title": "0123",
        "rules": "full-tilt",
        "house_rules": {"first_to": 2, "favours": "none"},
        "teams": ["Red & <Co>", "No"],
        "knights": ["Sir Odo", "Sir Brun", "Sir Kay"],
    },
    "bands": {
        "title": "The Old North",
        "rules": "dark-ages",
        "house_rules": {
            "budget": 160,
            "optional": ["divine tattoos", "hawkeye", "marksman"],
            "weapons": {"dane axe": {"points": 3, "wound": 2}},
        },
        "warbands": _BANDS,
    },
    "duels": {
        "title": "Holmgang",
        "rules": "dark-ages",
        "house_rules": {"most_models": 1, "start": "contact", "budget": 60},
        "warbands": [{"name": name, "models": ["rank 2, sword"]} for name in ("Egil", "Ljot")],
    },
}


@dataclass
class LiveEvent:
    file: Path

    @classmethod
    def made(cls, name, folder, rounds=0):
        folder.mkdir(parents=True, exist_ok=True)
        event = cls(folder / "cup.yaml")
        keys = {"seed": SEED, "live": True, "site_url": "https://example.org/cup/"} | EVENTS[name]
        lines = (f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in keys.items())
        event.file.write_text("".join(lines), encoding="utf-8")
        for verb in [("next", "--yes")] * rounds or [("build",)]:
            event.run(*verb)
        return event

    @property
    def site(self):
        return self.file.with_name("site")

    def run(self, verb, *flags):
        return succeeds(verb, self.file, *flags, "--out", self.site)

    def address(self, page):
        return (self.site / page).as_uri()

    def reading(self, text):
        return inbox.prepare_message(open_tourney(self.file), text)
