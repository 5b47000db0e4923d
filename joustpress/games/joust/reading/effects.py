"""The effects of which house rules make Virtues, origins and favours: read, and written again."""

import re
from dataclasses import replace
from typing import Any

from joustpress import limits
from joustpress.games.joust.rules.effects import Effect, When
from joustpress.games.joust.rules.ploys import PLOYS, SCORES
from joustpress.games.joust.rules.settings import ALL_ROLLS
from joustpress.reading.keys import Given, Key, KeySection, ListOf
from joustpress.reading.kinds import FLAG, NAME, Choice, Schema, Whole
from joustpress.reading.nodes import Node, Pairs, Scalar
from joustpress.reading.report import Report
from joustpress.reading.spelling import fold, listed, means_none
from joustpress.record.codec import to_data

PASS_NUMBER = Whole(1, 20)
FACE = Whole(2, 6, need=True)

_BONUS = Whole(-10, 10)
_PLOY_LIST = ListOf(Choice(PLOYS, {f"aim for {ploy}": ploy for ploy in PLOYS}), len(PLOYS))
_ROLL_NAMES = {"armour save": "save"} | {
    spelling.format(kind): kind
    for kind in ALL_ROLLS
    for spelling in ("to {}", "{}s", "{} roll", "{} rolls")
}
_SWITCHES = ("auto_hit", "no_seat_roll")


class RollKinds:
    """`all`, `never`, or a list of kinds of roll. Gives them in the order of a strike."""

    _list = ListOf(Choice(ALL_ROLLS, _ROLL_NAMES), 2 * len(ALL_ROLLS))

    def read(self, node: Node, what: str, report: Report) -> tuple[str, ...] | None:
        whole = fold(node.text) if isinstance(node, Scalar) else ""
        if whole in ("all", "always", "any", "yes", "true", "everything", "anything", "never"):
            return () if whole == "never" else ALL_ROLLS
        kinds = self._list.read(node, what, report)
        return None if kinds is None else tuple(kind for kind in ALL_ROLLS if kind in kinds)

    def schema(self) -> Schema:
        return {"anyOf": [{"enum": ["all", "never"]}, *self._list.schema()["anyOf"]]}


class _YesOrNo:
    """A flag whose `no` asks for something too, so that a form must offer both."""

    read = FLAG.read

    def schema(self) -> Schema:
        return {"anyOf": [{"enum": ["yes", "no"]}, FLAG.schema()]}


class _Armour(Whole):
    """`save: +1` reads like a bonus, but has always meant a save of 1+."""

    def read(self, node: Node, what: str, report: Report) -> int | None:
        text = node.text.strip() if isinstance(node, Scalar) else ""
        if re.fullmatch("[-+][1-7]", text):
            cause = f"{what} gives new armour, such as 3+, and does not add {text} to the roll."
            tell = report.warn if text[0] == "+" else report.error
            tell(node.place, cause, f"For a better or worse save, write to_save: {text}.")
            return int(text) if text[0] == "+" else None
        return super().read(node, what, report)


WHEN = KeySection(
    (
        Key("score", ListOf(Choice(SCORES), 3), "He is `ahead`, `level` or `behind` on lances."),
        Key("pass", PASS_NUMBER, "In this pass alone."),
        Key("from_pass", PASS_NUMBER, "In this pass and later ones."),
        Key("to_pass", PASS_NUMBER, "Up to this pass."),
        Key("ploys", _PLOY_LIST, "He rides one of these ploys.", ("ploy",)),
        Key("foe_ploys", _PLOY_LIST, "His foe rides one of these ploys.", ("foe_ploy",)),
        Key("foe_stronger", FLAG, "His foe has the higher Strength, ploys counted."),
        Key("wounded", _YesOrNo(), "He has lost a wound; or with `no`, he has not."),
        Key("foe_wounded", _YesOrNo(), "His foe has lost a wound; or with `no`, has not."),
        Key(
            "foe_origin",
            ListOf(NAME, limits.HOUSE_ITEMS),
            "His foe has one of these origins.",
            ("foe_origins",),
        ),
    ),
    short="score",
)
_KINDS = (
    Key("ws", _BONUS, "Adds to his Weapon Skill."),
    Key("strength", _BONUS, "Adds to his Strength."),
    Key("toughness", _BONUS, "Adds to his Toughness."),
    Key("wounds", _BONUS, "Adds to his Wounds, which stay from 1 to 10.", ("extra_wounds",)),
    Key("to_hit", _BONUS, "Adds to his rolls to hit."),
    Key("to_save", _BONUS, "Adds to his rolls to save."),
    Key("foe_to_hit", _BONUS, "Adds to his foe's rolls to hit, so -1 makes him harder to hit."),
    Key("foe_to_save", _BONUS, "Adds to his foe's rolls to save, so -1 pierces armour."),
    Key("save", _Armour(1, 7, need=True), "His armour saves on this."),
    Key("wound_at_worst", FACE, "He wounds on this at worst."),
    Key("crest_need", FACE, "He takes the crest on this."),
    Key("foe_seat", FACE, "His foe's seat rolls need this."),
    Key("strikes_first", Whole(1, 10), "He strikes before all with a lower number, or none."),
    Key("auto_hit", FLAG, "He hits with no die, or on 3+ against a Dodge."),
    Key("no_seat_roll", FLAG, "He never rolls to keep his seat."),
    Key("reroll", RollKinds(), "He re-rolls these kinds of roll when they fail.", ("rerolls",)),
    Key("forbid", _PLOY_LIST, "He may not ride these ploys."),
    Key("favour", NAME, "He has this favour without rolling.", ("favor",)),
)
EFFECT_KEYS = KeySection(
    (
        *_KINDS,
        Key("once", FLAG, "With `reroll`: only the first failure of each joust."),
        Key("when", WHEN, "What must hold when the pass starts."),
    )
)


def among_effects(key: str) -> str:
    """The remedy for an effect that was written beside `effects:`."""
    return (
        f"Put it under effects:, as in effects: [{{{key}: ...}}]." if EFFECT_KEYS.find(key) else ""
    )


class _Effects:
    """One mapping, which may hold several effects under the same condition."""

    def read(self, node: Node, what: str, report: Report) -> tuple[Effect, ...] | None:
        if isinstance(node, Scalar) and means_none(node.text):
            return ()
        if isinstance(node, Scalar):
            node = Pairs([(node, Scalar("1", node.place))], node.place)
            key = EFFECT_KEYS.find(node.pairs[0][0].text)
            if key and key.name not in (*_SWITCHES, "strikes_first"):
                report.error(node.place, f"{key.name} needs a value.", f"Write {key.name}: and it.")
                return None
        errors = len(report.errors)
        given = EFFECT_KEYS.read(node, "an effect", report)
        if given is None or len(report.errors) > errors:
            return None
        when = _when(given.get("when"))
        kinds = [key.name for key in _KINDS if given.get(key.name)]
        if fault := _fault(kinds, given, when):
            report.error(node.place, *fault)
            return None
        return tuple(_effect(kind, given, when) for kind in kinds)

    def schema(self) -> Schema:
        return {"anyOf": [EFFECT_KEYS.schema(), {"enum": [*_SWITCHES, "strikes_first"]}]}


EFFECTS = ListOf(_Effects(), limits.HOUSE_ITEMS, commas=False)


def _when(given: Given | None) -> When | None:
    values = dict(given or {})
    if only := values.pop("pass", None):
        values |= {"from_pass": only, "to_pass": only}
    when = When(foe_origins=values.pop("foe_origin", ()), **values)
    return None if when == When() else when


def _fault(kinds: list[str], given: Given, when: When | None) -> tuple[str, str] | None:
    if not kinds:
        return "This effect does nothing.", f"Give it {listed(key.name for key in _KINDS)}."
    if given.get("once") and "reroll" not in kinds:
        return "once: is only for a reroll.", "Take it out, or write when: {pass: 1}."
    if "shield" in given.get("forbid", ()):
        return "The Shield cannot be forbidden: it is what a knight falls back on.", "Take it out."
    if when is None:
        return None
    if "forbid" in kinds or "favour" in kinds:
        return "forbid: and favour: hold always, and take no when:.", "Take the condition out."
    if "wounds" in kinds:
        return "wounds: holds always, and takes no when:.", "Take the condition out."
    if "strength" in kinds and when.foe_stronger:
        return "Strength cannot depend on who is the stronger.", "Take foe_stronger: out."
    if "pass" in given["when"] and given["when"].keys() & {"from_pass", "to_pass"}:
        return "pass: cannot go with from_pass: or to_pass:.", "Keep one or the other."
    if (when.from_pass or 1) > (when.to_pass or PASS_NUMBER.most):
        return "from_pass: comes after to_pass:, so this never holds.", "Swap the two."
    return None


def _effect(kind: Any, given: Given, when: When | None) -> Effect:
    effect, value = Effect(kind, when=when), given[kind]
    if kind == "reroll":
        return replace(effect, rolls=value, once=given.get("once", False))
    if kind == "forbid":
        return replace(effect, ploys=value)
    if kind == "favour":
        return replace(effect, favour=value.lower())
    return effect if kind in _SWITCHES else replace(effect, value=value)


def written_effect(effect: Effect) -> dict[str, Any]:
    value = list(effect.rolls or effect.ploys) or effect.favour or effect.value or True
    extras = {key: part for key, part in to_data(effect).items() if key in ("once", "when")}
    when = extras.get("when", {})
    when |= {key: "yes" if when[key] else "no" for key in ("wounded", "foe_wounded") if key in when}
    if "foe_origins" in when:
        when["foe_origin"] = when.pop("foe_origins")
    return {effect.kind: value, **extras}
