"""The joust's part of the rulebook: who rides, and what he sends to enter."""

from collections.abc import Iterator

from joustpress.english import counted, either, listed
from joustpress.formats.catalog import format_of
from joustpress.formats.format import Format
from joustpress.games.joust.recorded import (
    joust_rules,
    profile_of,
)
from joustpress.games.joust.rulebook import play as joust_play
from joustpress.games.joust.rulebook.effects import described, effects_in_words, figures_in_words
from joustpress.games.joust.rulebook.favours import favours
from joustpress.games.joust.rules.effects import Origin, Virtue
from joustpress.games.joust.rules.knight import arm, sure_favour
from joustpress.games.joust.rules.settings import HouseKnight, JoustRules, RerollPolicy
from joustpress.games.joust.rules.virtues import VIRTUES
from joustpress.protocol.rulebook import GameBook, Rule, Section, Source
from joustpress.record.bouts import DEFENDER, STAND_IN
from joustpress.record.rules import Rules
from joustpress.record.whole import Entrant

# Initiative and Attacks matter only with maces.
_OF_THE_MACE = ("initiative", "attacks")


def _sections(in_force: Rules) -> list[Section]:
    rules, format_ = joust_rules(in_force), format_of(in_force.format)
    # All that we know of the plain knock-out is from accounts of play.
    plain_knockout = in_force.name == "knockout"
    found = {
        "Knights": _knights(rules, format_, "reported" if plain_knockout else "published"),
        "Ploys": joust_play.ploys(),
        "A pass": joust_play.a_pass(rules, "house" if plain_knockout else "published"),
        "The result": joust_play.result(rules, with_points=format_.scores),
        "Favours and re-rolls": favours(rules),
        "Virtues": _virtues(rules, format_),
        "The tableaux de bataille": _tableaux(rules) if format_.has_defender else (),
    }
    return [Section(title, tuple(its_rules)) for title, its_rules in found.items()]


def _knights(rules: JoustRules, format_: Format, wounds: Source) -> Iterator[Rule]:
    idle = ("wounds", *(() if format_.has_defender else _OF_THE_MACE))
    yield Rule("Profile", f"{figures_in_words(rules.figures, idle)}.", "published")
    yield Rule("Wounds", f"You can take {counted(rules.figures.wounds, 'wound')}.", wounds)
    if rules.wounds_carry:
        text = "Wounds stay with you from joust to joust, but you always start with one left."
        yield Rule("Healing", text, "own")
    else:
        yield Rule("Healing", "You start every joust unhurt.", "published")
    if rules.outrance:
        yield Rule("Lances", "The joust is à outrance: sharp lances give +2 Strength.", "own")
    else:
        yield Rule("Lances", "They are blunted, and add no Strength.", "published")
    for origin in rules.origins.values():
        yield Rule(origin.name, origin_in_words(rules, origin), origin.source)
    yield Rule("No changes", "Your origin and Virtue are settled once you have entered.", "house")


def origin_in_words(rules: JoustRules, origin: Origin, *, to_choose: bool = True) -> str:
    """Unless it is there `to_choose`, only what sets it apart is said."""
    figures = figures_in_words(origin.stats)
    sentences = (
        f"{figures[0].upper()}{figures[1:]}." if figures else "The plain profile." * to_choose,
        effects_in_words(origin.effects, rules.origins),
        "You may take one Virtue." if origin.has_virtues and to_choose else "",
    )
    return described(origin.description, *sentences)


def virtue_in_words(rules: JoustRules, virtue: Virtue) -> str:
    words = effects_in_words(virtue.effects, rules.origins) or "It has no effect on the dice."
    return described(virtue.description, words)


def open_virtues(rules: JoustRules) -> list[str]:
    if not any(origin.has_virtues for origin in rules.origins.values()):
        return []
    return [key for key in rules.virtues if key not in rules.banned]


def _virtues(rules: JoustRules, format_: Format) -> Iterator[Rule]:
    house = {STAND_IN: rules.stand_in, DEFENDER: rules.black_knight}
    riding = [house[one] for one in format_.stand_ins]
    to_choose = open_virtues(rules)
    for key, virtue in rules.virtues.items():
        name = virtue.name[:1].upper() + virtue.name[1:]
        text = virtue_in_words(rules, virtue)
        holders = [knight.name for knight in riding if knight.profile.virtue == key]
        if key in to_choose:
            yield Rule(name, text, virtue.source)
        elif holders:
            yield Rule(f"{name} ({listed(holders)} only)", text, virtue.source)
    if rules.banned:
        known = {key: virtue.name for key, virtue in (VIRTUES | rules.virtues).items()}
        names = either([known.get(key, key) for key in rules.banned])
        yield Rule("Banned", f"No player may take the Virtue of {names}.", "own")


def _gifts(rules: JoustRules, knight: HouseKnight) -> str:
    virtue, favour = knight.profile.virtue, sure_favour(rules, knight.profile) or "none"
    gifts = [f"the Virtue of {rules.virtues[virtue].name}"] if virtue else []
    return listed([*gifts, "no favour" if favour == "none" else f"the {favour}"])


def _stand_in(in_force: Rules) -> list[Rule]:
    rules = joust_rules(in_force)
    knight = rules.stand_in
    kind = rules.origins[knight.profile.origin].name
    if figures := figures_in_words(knight.profile.stats):
        kind += f" ({figures})"
    return [
        Rule("The stand-in", f"{knight.name}: {kind}, with {_gifts(rules, knight)}.", "published"),
        Rule("His ploys", "A die picks Shield, Helm or Swipe for each of three passes.", "house"),
    ]


def _tableaux(rules: JoustRules) -> Iterator[Rule]:
    yield Rule("Who fights", "Every knight who won a joust, with all wounds healed.", "published")
    text = "You face the defender one at a time, in an order drawn by lot."
    yield Rule("The challenge", text, "reported")
    defender = rules.black_knight
    favour = sure_favour(rules, defender.profile) or ""
    figures = figures_in_words(arm(rules, defender.profile, RerollPolicy(), favour).figures)
    text = f"{defender.name}: {figures}, with {_gifts(rules, defender)}."
    yield Rule("The defender", text, "house")
    text = (
        "First comes one lance strike each, without ploys, and a die says who leads."
        " Then you take up maces, with a blow for each Attack. Only a 1 unhorses the defender."
    )
    yield Rule("Lance and mace", text, "reported")
    text = (
        "Higher Initiative strikes first, or a die decides."
        " A Virtue that depends on ploys, passes or lances is of no use."
    )
    yield Rule("With maces", text, "house")
    text = (
        "You fight until one is down, and the defender never heals."
        " Bring him down and you are champion. If no one can, the field is his."
    )
    yield Rule("The champion", text, "house")


def _describe(in_force: Rules, entrant: Entrant) -> str:
    rules, profile = joust_rules(in_force), profile_of(entrant)
    words = [] if entrant.id == DEFENDER else [rules.origins[profile.origin].name]
    if profile.virtue:
        words.append(f"Virtue of {rules.virtues[profile.virtue].name}")
    words.append(figures_in_words(profile.stats))
    return ", ".join(filter(None, words))


def _entry_form(in_force: Rules) -> list[tuple[str, str]]:
    rules, form = joust_rules(in_force), []
    if len(rules.origins) > 1:
        form.append(("Origin", either([origin.name for origin in rules.origins.values()])))
    if open_virtues(rules):
        who = [origin.name for origin in rules.origins.values() if origin.has_virtues]
        only = f" ({either(who)} knights only)" if len(who) < len(rules.origins) else ""
        form.append(("Virtue", f"one from the list, or none{only}"))
    form.append(("Ploys", "one for each pass, such as Helm, Swipe, Crest; send these in private"))
    if any(rules.favours.values()):
        form.append(("Re-rolls", "all, never, or some of hit, wound, crest, save, seat; optional"))
        form.append(("Reserve", "re-rolls to hold back against going down; 1 unless you say"))
    return form


BOOK = GameBook(_sections, _stand_in, _describe, _entry_form)
