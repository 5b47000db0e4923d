"""Virtues, origins and profiles in words, made from their data."""

from collections.abc import Sequence
from itertools import groupby

from joustpress.english import either, listed, ordinal
from joustpress.games.joust.rules.effects import Effect, Stats, When
from joustpress.games.joust.rules.settings import ALL_ROLLS, Figures

_BONUSES = {"ws": "WS", "strength": "Strength", "toughness": "Toughness", "to_hit": "to hit"}
_FIGURES = {
    "ws": "WS",
    "strength": "S",
    "toughness": "T",
    "wounds": "W",
    "initiative": "I",
    "attacks": "A",
}


def need(face: int) -> str:
    return "a 6" if face >= 6 else f"{max(face, 2)}+"


def figures_in_words(figures: Figures | Stats, leave_out: Sequence[str] = ()) -> str:
    """The figures, as in "WS6 T3, save 5+"; empty if none is given."""
    given = {name: getattr(figures, name) for name in _FIGURES if name not in leave_out}
    line = " ".join(f"{_FIGURES[name]}{n}" for name, n in given.items() if n is not None)
    save = figures.save and ("no save" if figures.save > 6 else f"save {max(figures.save, 2)}+")
    return ", ".join(filter(None, (line, save or "")))


def effects_in_words(effects: Sequence[Effect]) -> str:
    """One sentence for each run of effects that share a condition."""
    sentences = []
    for when, alike in groupby(effects, key=_condition):
        deeds = ", and ".join(map(_deed, alike))
        sentence = f"{when}, {deeds}." if when else f"{deeds}."
        sentences.append(sentence[0].upper() + sentence[1:])
    return " ".join(sentences)


def _deed(effect: Effect) -> str:
    value = effect.value
    match effect.kind:
        case "ws" | "strength" | "toughness" | "to_hit":
            return f"you have {value:+} {_BONUSES[effect.kind]}"
        case "save":
            return "you have no save" if value > 6 else f"your save is {max(value, 2)}+"
        case "wound_at_worst":
            return f"you never need more than {need(value)} to wound"
        case "crest_need":
            return f"you take the crest on {need(value)}"
        case "foe_seat":
            return f"your foe needs {need(value)} to keep the saddle"
        case "strikes_first":
            return f"you strike {'last' if value < 0 else 'first'}, whichever ploy is faster"
        case "auto_hit":
            return "you hit without a roll (on 3+ against a Dodge)"
        case "no_seat_roll":
            return "you keep the saddle without a roll"
        case "reroll":
            return _reroll(effect)
        case "forbid":
            return f"you cannot ride {_ploys(effect.ploys)}"
        case "favour":
            if effect.favour == "none":
                return "you carry no favour"
            return f"you are sure of a favour, the {effect.favour}"


def _reroll(effect: Effect) -> str:
    kinds = [kind for kind in ALL_ROLLS if kind in effect.rolls]
    which = "roll" if len(kinds) == len(ALL_ROLLS) else f"{either(kinds)} roll"
    if effect.once:
        return f"you re-roll the first {which} that you fail in a joust"
    return f"you re-roll every {which} that you fail"


def _ploys(ploys: Sequence[str]) -> str:
    return either([ploy.capitalize() for ploy in ploys])


def _condition(effect: Effect) -> str:
    when = effect.when
    if when is None:
        return ""
    facts = []
    if when.score:
        facts.append(f"you start the pass {either(when.score)} on lances")
    if when.ploys:
        facts.append(f"you ride {_ploys(when.ploys)}")
    foe = [f"rides {_ploys(when.foe_ploys)}"] if when.foe_ploys else []
    if when.foe_stronger:
        foe.append("has more Strength (ploys included)")
    if foe:
        facts.append(f"your foe {listed(foe)}")
    return ", ".join(filter(None, (_passes(when), f"when {listed(facts)}" if facts else "")))


def _passes(when: When) -> str:
    first, last = when.from_pass or 1, when.to_pass
    if last is None:
        return "" if first == 1 else f"from the {ordinal(first)} pass"
    if first == last:
        return f"in the {ordinal(first)} pass"
    return f"in passes {first} {'and' if last == first + 1 else 'to'} {last}"
