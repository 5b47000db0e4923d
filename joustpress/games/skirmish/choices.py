"""What a player may choose for a warband under the rules in force, and what he knows of a foe."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from joustpress.english import listed
from joustpress.games.skirmish.reading.gear import Armoury, Item
from joustpress.games.skirmish.reading.orders import can_form_up, headings_of
from joustpress.games.skirmish.recorded import detail_of, skirmish_rules
from joustpress.games.skirmish.rulebook import play
from joustpress.games.skirmish.rulebook.entry import on_offer
from joustpress.games.skirmish.rules.orders import ACTIONS, STANCES, TARGETS
from joustpress.games.skirmish.rules.settings import SkirmishRules, Warband
from joustpress.games.skirmish.warbands import alike, gear, members_of, order_words
from joustpress.output.round_view import Career, Meeting
from joustpress.problems import NOWHERE
from joustpress.reading.nodes import Scalar
from joustpress.reading.report import Report
from joustpress.record.bouts import Data
from joustpress.record.codec import from_data
from joustpress.record.whole import Entrant, Record

_TATTOOS = ("divine tattoos", "divine tattoos twice", "divine tattoos thrice")
_RIVALS = {"berserker": "shieldwall", "shieldwall": "berserker"}


class Ware(NamedTuple):
    # As a model's line has it.
    word: str
    points: int
    # The words that the model must have too, and those that he must not.
    needs: tuple[str, ...] = ()
    bars: tuple[str, ...] = ()


def limits_of(rules: SkirmishRules, entrant: Entrant) -> Data:
    band = from_data(Warband, entrant.profile)
    models = [
        {"label": one.label, "heading": heading, "gear": gear(one.model)}
        for one, heading in zip(members_of(rules, entrant), headings_of(band), strict=True)
    ]
    return {"models": models, "wall": can_form_up(band)}


class SkirmishChoices:
    def __init__(self, record: Record) -> None:
        rules = self.rules = skirmish_rules(record.rules)
        self._armoury = Armoury(rules)
        self.parts: Mapping[str, tuple[str, ...]] = {"Stance": STANCES}
        if rules.most_models > 1 or rules.start != "contact":
            self.parts = {"Action": ACTIONS, "Target": TARGETS, **self.parts}
        self.meanings = {rule.name: rule.text for rule in play.orders()}

    def _wares(self, kind: str, table: Mapping[str, Any], form: str = "{}") -> list[Ware]:
        """Only those whose word a model's line would be read as."""
        return [
            Ware(word, row.points)
            for name, row in table.items()
            if not re.search("[,;:]", word := form.format(name))
            and self._armoury.read(Scalar(word, NOWHERE), (), Report()) == Item(kind, name)
        ]

    def singles(self) -> dict[str, list[Ware]]:
        """A model has one of each at most, and must have a rank and a weapon."""
        rules = self.rules
        armour = self._wares("armour", rules.armour, "{} armour")
        price, worn = rules.attributes.get("divine tattoos", 0), tuple(w.word for w in armour)
        tattoos = [Ware(word, price * n, bars=worn) for n, word in enumerate(_TATTOOS, 1)]
        found = {
            "Rank": self._wares("rank", rules.ranks, "rank {}"),
            "Weapon": self._wares("weapon", rules.weapons),
            "Armour": [one._replace(bars=_TATTOOS) for one in armour],
            "Shield": self._wares("shield", rules.shields),
            "Mount": self._wares("mount", rules.mounts),
            "Tattoos": tattoos if "divine tattoos" in rules.optional else [],
        }
        return {label: wares for label, wares in found.items() if wares}

    def missiles(self) -> list[Ware]:
        return self._wares("missiles", self.rules.missiles)

    def attributes(self) -> list[Ware]:
        rules, found = self.rules, []
        for name in on_offer(rules):
            price = rules.attributes.get(name, 0)
            if name == "marksman":
                far = [one.word for one in self.missiles() if rules.missiles[one.word].long_range]
                found += [Ware(f"marksman with {one}", price, ("hawkeye", one)) for one in far]
            elif name != "divine tattoos":
                found.append(Ware(name, price, bars=(_RIVALS[name],) if name in _RIVALS else ()))
        return found

    def roster(self, career: Career) -> list[tuple[str, str]]:
        """Each group of like models, and their gear."""
        return [
            (listed([one.label for one in same]) + ", leader" * same[0].leads, gear(same[0].model))
            for same in alike(members_of(self.rules, career.entrant))
        ]

    def given(self, career: Career) -> list[tuple[Meeting, list[str]]]:
        """His orders in each bout, the latest first."""
        found, members = [], members_of(self.rules, career.entrant)
        for meeting in reversed(career.meetings):
            groups: dict[str, list[str]] = defaultdict(list)
            side = meeting.bout.sides.index(career.entrant.id)
            for first in meeting.bout.passes[:1]:
                for one, order in zip(members, detail_of(first).orders[side], strict=True):
                    groups[order_words(order)].append(one.label)
                lines = [f"{listed(whom)}: {words}" for words, whom in groups.items()]
                found.append((meeting, lines if len(groups) > 1 else list(groups)))
        return found
