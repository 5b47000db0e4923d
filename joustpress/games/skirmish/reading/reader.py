"""The skirmish as reading sees it."""

from collections.abc import Mapping
from dataclasses import replace

from joustpress import limits
from joustpress.games.skirmish.reading import written
from joustpress.games.skirmish.reading.house_rules import (
    HOUSE_KEYS,
    usual_stand_in,
    with_house_rules,
)
from joustpress.games.skirmish.reading.orders import ORDERS_SCHEMA, read_listed_orders
from joustpress.games.skirmish.reading.rosters import ROSTER_KEYS, Rosters
from joustpress.games.skirmish.rules.naming import labels_of
from joustpress.games.skirmish.rules.settings import SkirmishRules, Warband
from joustpress.games.skirmish.rules.stalemate import can_wound, can_wound_anyone
from joustpress.games.skirmish.rules.warband import band_faults, cost_of, total_cost
from joustpress.reading.game_messages import GameMessages, Setting
from joustpress.reading.hints import FormGuide
from joustpress.reading.keys import Given, Key
from joustpress.reading.kinds import Schema
from joustpress.reading.messages.cleaning import cleaned
from joustpress.reading.nodes import Node, Scalar, text_in
from joustpress.reading.report import Report
from joustpress.record.bouts import Data
from joustpress.record.codec import from_data, to_data
from joustpress.tourney import Orders


class SkirmishReader:
    entrant = "warband"
    entrants = "warbands"
    orders_key = "orders"
    entry_keys: tuple[Key, ...] = ROSTER_KEYS
    house_keys: tuple[Key, ...] = HOUSE_KEYS
    orders_schema: Schema = ORDERS_SCHEMA
    headings: Mapping[str, str] = {
        "leader": "leader|leads",
        "models": "models?|roster",
        "orders": "orders|tactics",
    }
    sheet_help: tuple[str, ...] = (
        "An action (charge, hold, shoot, form up), a target (nearest, leader, weakest)",
        "and a stance (attack, balanced, guard). For example: charge, leader, attack",
        'Orders for single models go on the lines below, as in "Cadoc: hold, guard".',
    )

    def __init__(self, rules: Data) -> None:
        self.rules = rules
        self._rules = from_data(SkirmishRules, rules)
        self._sized = False
        # By name, the warbands so far that some warband could be proof against.
        self._feeble: dict[str, Warband] = {}

    def apply_house_rules(self, given: Given, report: Report) -> None:
        self._rules = with_house_rules(self._rules, given, report)
        self._sized = "most_models" in given
        self.rules = to_data(self._rules)

    def profile(self, given: Given, report: Report) -> Data:
        """The warband as data; empty after an error."""
        rules, name = self._rules, given.get("name", "This warband")
        if "models" in given:
            band = Rosters(rules).read(given, name, report)
        else:
            levy = usual_stand_in(rules, self._sized).profile
            band = Warband(tuple(replace(model, name="") for model in levy.models), 1)
            cause = f"{name} has no models:, so it is given a plain warband."
            report.warn(given.at("name"), cause, "List its own before it joins.")
        if band is None:
            return {}
        costs = zip(labels_of(band), band.models, strict=True)
        each = ", ".join(f"{label} ({cost_of(rules, model)})" for label, model in costs)
        for fault in band_faults(rules, band):
            report.error(
                given.at("models"),
                f"The roster of {name} {fault.cause}",
                f"{fault.remedy} It has: {each}.",
            )
        cost = f"The roster of {name} costs {total_cost(rules, band)} of {rules.budget} points"
        leader = labels_of(band)[band.leader - 1]
        report.remarks.append(f"{cost}: {each}. {leader} leads." if band.models[1:] else f"{cost}.")
        self._warn_of_stalemate(name, band, given, report)
        data: Data = to_data(band)
        return data

    def _warn_of_stalemate(self, name: str, band: Warband, given: Given, report: Report) -> None:
        rules = self._rules
        if can_wound_anyone(rules, band):
            return
        for other, theirs in self._feeble.items():
            if other != name and not (
                can_wound(rules, band, theirs) or can_wound(rules, theirs, band)
            ):
                report.warn(
                    given.at("models" if "models" in given else "name"),
                    f"{name} and {other} cannot wound each other on any dice,"
                    " so every fight between them will be a draw.",
                    "Give one of them better weapons or less armour, or change the house rules.",
                )
                break
        self._feeble[name] = band

    def policy(self, given: Given, report: Report) -> Data:
        return {}

    def orders(self, node: Node, profile: Data, report: Report) -> Orders | None:
        """A plain list, or failing that a player's own sentences, if they leave no doubt."""
        if not profile:
            return None
        band, trial = from_data(Warband, profile), Report()
        read_listed_orders(node, band, trial)
        if trial.errors and (text := text_in(node)) and len(text) <= limits.PROSE_LENGTH:
            found = self.messages().orders_in(cleaned(text), profile, Setting())
            node = Scalar(found.text, node.place) if found and not found.question else node
        return read_listed_orders(node, band, report)

    def messages(self) -> GameMessages:
        from joustpress.games.skirmish.reading.messages import SkirmishMessages

        return SkirmishMessages()

    def continues_orders(self, heading: str) -> bool:
        # Any name may be a model's. One that is not is refused with its orders.
        return True

    def form_guide(self) -> FormGuide:
        from joustpress.games.skirmish.reading.guide import form_guide

        return form_guide(self._rules)

    def written_house_rules(self, in_force: Data) -> Data:
        return written.written_house_rules(self._rules, from_data(SkirmishRules, in_force))

    def written_entry(self, profile: Data, policy: Data) -> Data:
        return written.written_band(from_data(Warband, profile))
