"""The skirmish's part of the rulebook: what a warband may have, and what a player sends."""

from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from joustpress.english import counted, either
from joustpress.formats.catalog import format_of
from joustpress.games.skirmish.recorded import skirmish_rules
from joustpress.games.skirmish.rulebook import play as skirmish_play
from joustpress.games.skirmish.rules.settings import (
    Attribute,
    Missile,
    Mount,
    Option,
    SkirmishRules,
    Weapon,
)
from joustpress.games.skirmish.warbands import alike, gear, members_of
from joustpress.protocol.rulebook import GameBook, Rule, Section
from joustpress.record.bouts import STAND_IN
from joustpress.record.codec import to_data
from joustpress.record.rules import Rules
from joustpress.record.whole import Entrant


def _sections(in_force: Rules) -> list[Section]:
    rules = skirmish_rules(in_force)
    found = {
        "Warbands": _warbands(rules),
        "Melee weapons": (_weapon(*named) for named in rules.weapons.items()),
        "Missile weapons": (_missile(*named) for named in rules.missiles.items()),
        "Attributes": _attributes(rules),
        "The field": skirmish_play.field(rules),
        "Orders": skirmish_play.orders(),
        "A turn": skirmish_play.a_turn(rules),
        "Melee": skirmish_play.melee(),
        "Shooting": skirmish_play.shooting(rules),
        "Wounds and morale": skirmish_play.wounds_and_morale(rules),
        "The result": skirmish_play.result(rules, with_points=format_of(in_force.format).scores),
    }
    return [Section(title, tuple(its_rules)) for title, its_rules in found.items()]


def _priced(points: int, *notes: object) -> str:
    said = "; ".join(str(note) for note in notes if note)
    price = f"{counted(points, 'point')}." if points else "Free."
    return f"{price} {said[0].upper()}{said[1:]}." if said else price


def _warbands(rules: SkirmishRules) -> Iterator[Rule]:
    text = (
        "These are fan rules that move En Garde! to the Dark Ages. The core game is as reviews"
        " report it: joustpress was made without the rulebook."
    )
    yield Rule("The game", text, "house")
    size = f"up to {rules.most_models} models, one of whom leads"
    size = "a single model" if rules.most_models == 1 else size
    yield Rule("Budget", f"{counted(rules.budget, 'point')}, for {size}.", "house")
    for name, rank in rules.ranks.items():
        figures = f"Combat Pool {rank.pool}, Initiative {rank.initiative}"
        figures += f", Fight {rank.fight}, Shoot {rank.shoot}"
        yield Rule(f"Rank {name}", _priced(rank.points, figures), "house")
    for name, armour in rules.armour.items():
        text = _priced(armour.points, f"Armour Rating {armour.rating}")
        yield Rule(f"{name.capitalize()} armour", text, "house")
    for name, shield in rules.shields.items():
        text = _priced(
            shield.points,
            shield.rating and f"{shield.rating:+} Armour Rating",
            shield.parry and f"{shield.parry:+} to a Parry",
            "no help in melee with a two-handed weapon",
        )
        yield Rule(name.capitalize(), text, "house")
    for name, mount in rules.mounts.items():
        yield Rule(name.capitalize(), _mount(mount), "house")


def _mount(mount: Mount) -> str:
    return _priced(
        mount.points,
        f"mounted, at {mount.speed} times the speed on foot",
        mount.large and "a large target",
        mount.cover and f"gives {mount.cover} cover",
        not mount.enters_terrain and "cannot enter terrain",
    )


def _weapon(name: str, weapon: Weapon) -> Rule:
    initiative = weapon.initiative and f"{weapon.initiative:+} Initiative"
    if weapon.later_initiative is not None:
        initiative = f"{weapon.initiative:+} Initiative in a combat's first round"
        initiative += f" and {weapon.later_initiative:+} after"
    text = _priced(
        weapon.points,
        initiative,
        weapon.wound and f"{weapon.wound:+} wound score",
        weapon.against_mounted and f"{weapon.against_mounted:+} wound score against the mounted",
        weapon.two_handed and "two-handed",
        weapon.throwing and "Throwing",
    )
    return Rule(name.capitalize(), text, "published")


def _missile(name: str, missile: Missile) -> Rule:
    text = _priced(
        missile.points,
        f'range {missile.range}"',
        missile.long_range and f'Long Range {missile.long_range}"',
        missile.wound and f"{missile.wound:+} wound score",
        missile.reload and f"Reload ({missile.reload})",
    )
    return Rule(name.capitalize(), text, "published")


def on_offer(rules: SkirmishRules) -> list[Attribute | Option]:
    return ["command", "shieldwall", "berserker", "trained shot", *rules.optional]


def _attributes(rules: SkirmishRules) -> Iterator[Rule]:
    bonuses, shooting = rules.bonuses, rules.shooting
    prices = {name: rules.attributes.get(name, 0) for name in on_offer(rules)}
    text = ", ".join(f"{name.title()} {price}" for name, price in prices.items())
    if len(set(prices.values())) == 1:
        text = f"Each costs {counted(prices['command'], 'point')}"
    yield Rule("Prices", f"{text}.", "house")
    text = "A model with Command orders those nearby who have Shieldwall and a shield into a wall."
    yield Rule("Form Up", f"{text} Each touches another, and he stands in it.", "published")
    text = f'The order carries {bonuses.command_range}". A warband has one wall, on foot, which'
    yield Rule("The wall", f"{text} moves as one and breaks if its commander falls.", "house")
    text = f"In the wall: {bonuses.wall_initiative:+} Initiative and {bonuses.wall_defence:+}"
    yield Rule("Shieldwall", f"{text} Defence counter. No ploy but Parry.", "published")
    text = f"{bonuses.berserker_initiative:+} Initiative and {bonuses.berserker_attack:+}"
    yield Rule("Berserker", f"{text} Attack counter. No ploy but Mighty Blow.", "published")
    yield Rule("One or the other", "No model has both Berserker and Shieldwall.", "house")
    text = (
        f"Stand still and shoot twice at {shooting.trained_shot:+}, the second time just before"
        " morale. Only within normal range, and never with a Reload weapon."
    )
    yield Rule("Trained Shot", text, "published")
    if "divine tattoos" in rules.optional:
        text = (
            f"Up to three, each paid for. Together they give {bonuses.tattoo_pool:+} Combat Pool,"
            " and each re-rolls one melee die a game. No armour, but a shield or buckler will do."
        )
        yield Rule("Divine Tattoos", text, "published")
    if "hawkeye" in rules.optional:
        text = f"Roll {shooting.hawkeye_need}+ on a D6 to shoot a weapon out to its Long Range."
        yield Rule("Hawkeye", text, "published")
    if "marksman" in rules.optional:
        text = (
            f"Needs Hawkeye, and is bought for one Long Range weapon. With it the Hawkeye roll is"
            f" {shooting.marksman_need}+, and range costs {shooting.marksman_range:+} at worst."
        )
        yield Rule("Marksman", text, "published")


def _stand_in(in_force: Rules) -> list[Rule]:
    rules = skirmish_rules(in_force)
    house = Entrant(STAND_IN, rules.stand_in.name, "none", True, to_data(rules.stand_in.profile))
    groups = (f"{len(same)} of {gear(same[0].model)}" for same in alike(members_of(rules, house)))
    text = f"{house.name}: {'; '.join(groups)}. A die picks the stance."
    return [Rule("The stand-in", text, "house")]


def _describe(in_force: Rules, entrant: Entrant) -> str:
    members = members_of(skirmish_rules(in_force), entrant)
    if len(members) == 1:
        said = gear(members[0].model)
        return said[0].upper() + said[1:]
    leader = next((f", led by {one.label}" for one in members if one.leads and one.named), "")
    return f"{len(members)} models, {counted(sum(one.cost for one in members), 'point')}{leader}"


def _entry_form(in_force: Rules) -> list[tuple[str, str]]:
    rules = skirmish_rules(in_force)
    gear_of = "rank, melee weapon, and any missile weapons, armour, shield, mount and attributes"
    example = '"Cadoc: rank 3, sword, light armour, shield, command"'
    stance = "attack, balanced or guard"
    if rules.most_models == 1:
        models = [("Model", f"{gear_of}; {rules.budget} points at most")]
    else:
        models = [
            ("Models", f"one to a line, as in {example}; {rules.budget} points in all"),
            ("Leader", "which of them leads"),
        ]
    if rules.most_models == 1 and rules.start == "contact":
        return [*models, ("Orders", f"{stance}; secret")]
    actions = either(["charge", "hold", "shoot", "form up"])
    hint = f"{actions}; nearest, leader or weakest; {stance}. For all or by model; secret"
    return [*models, ("Orders", hint)]


def _in_full(rules: Rules) -> Rules:
    return replace(rules, game=rules.game | {"optional": list(get_args(Option))})


BOOK = GameBook(
    _sections,
    _stand_in,
    _describe,
    _entry_form,
    has_formats=False,
    in_full=_in_full,
    has_pronouns=lambda rules: skirmish_rules(rules).most_models == 1,
)
