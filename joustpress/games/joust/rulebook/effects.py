"""Virtues, origins and profiles in words, made from their data."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from joustpress.english import counted, either, listed, ordinal
from joustpress.games.joust.rules.effects import Effect, Origin, Stats, When
from joustpress.games.joust.rules.settings import ALL_ROLLS, Figures
from joustpress.games.joust.rules.virtues import ORIGINS

_BONUSES = {
    "ws": "WS",
    "strength": "Strength",
    "toughness": "Toughness",
    "to_hit": "to hit",
    "to_save": "to save",
}
_HURT = {True: "wounded", False: "unhurt"}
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


def described(description: str, *sentences: str) -> str:
    """The organiser's own words, made to end as a sentence does, and then ours."""
    ended = not description or description.rstrip("\"'”’)").endswith((".", "!", "?", "…"))
    return " ".join(filter(None, (description if ended else f"{description}.", *sentences)))


def effects_in_words(effects: Sequence[Effect], origins: Mapping[str, Origin] = ORIGINS) -> str:
    """One sentence for each run of effects that share a condition."""
    sentences = []
    for when, alike in groupby(effects, key=lambda effect: _condition(effect, origins)):
        deeds = ", and ".join(map(_deed, alike))
        sentence = f"{when}, {deeds}." if when else f"{deeds}."
        sentences.append(sentence[0].upper() + sentence[1:])
    return " ".join(sentences)


def _deed(effect: Effect) -> str:
    value = effect.value
    match effect.kind:
        case "ws" | "strength" | "toughness" | "to_hit" | "to_save":
            return f"you have {value:+} {_BONUSES[effect.kind]}"
        case "foe_to_hit":
            return f"your foe has {value:+} to hit you"
        case "foe_to_save":
            return f"your foe has {value:+} to save"
        case "wounds":
            wounds = counted(abs(value), "wound")
            return f"you can take {wounds} {'more' if value > 0 else 'fewer'}"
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


def _condition(effect: Effect, origins: Mapping[str, Origin]) -> str:
    when = effect.when
    if when is None:
        return ""
    facts = []
    if when.score:
        facts.append(f"you start the pass {either(when.score)} on lances")
    if when.ploys:
        facts.append(f"you ride {_ploys(when.ploys)}")
    if when.wounded is not None:
        facts.append(f"you start the pass {_HURT[when.wounded]}")
    foe = [f"rides {_ploys(when.foe_ploys)}"] if when.foe_ploys else []
    if when.foe_stronger:
        foe.append("has more Strength (ploys included)")
    if when.foe_wounded is not None:
        foe.append(f"starts the pass {_HURT[when.foe_wounded]}")
    if when.foe_origins:
        names = [origins[key].name if key in origins else key for key in when.foe_origins]
        foe.append(f"is of {either(names)} origin")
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
