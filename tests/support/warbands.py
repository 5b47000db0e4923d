"""Warbands and skirmishes made in code."""

import hashlib
import random
from dataclasses import replace

from joustpress.dice.rolls import GivenDice, seeded
from joustpress.games.skirmish.rules.game import Skirmish
from joustpress.games.skirmish.rules.ground import cover_fault
from joustpress.games.skirmish.rules.orders import ACTIONS, SLOTS, STANCES, TARGETS, Order
from joustpress.games.skirmish.rules.settings import Cover, Model, Warband
from joustpress.games.skirmish.rules.stand_in import levy
from joustpress.games.skirmish.rules.tables import DARK_AGES
from joustpress.games.skirmish.rules.warband import cost_of, model_faults
from joustpress.protocol.game import Side
from joustpress.record.bouts import Fact
from joustpress.record.codec import to_data
from joustpress.record.details import EventDetails, Persona
from joustpress.registry import rule_set
from joustpress.tourney import Entry, Orders, Tourney

EVERYTHING = replace(DARK_AGES, budget=2000, optional=("divine tattoos", "hawkeye", "marksman"))


def man(rank=2, weapon="sax", *attributes, **gear):
    return Model("", str(rank), weapon, attributes=attributes, **gear)


def spearman(rank=2, *attributes):
    return man(rank, "spear", "shieldwall", *attributes, shield="shield")


def side_of(entrant, models, orders=""):
    """`orders` is one leaf for all, or a list with one for each."""
    leaves = [orders] * len(models) if isinstance(orders, str) else orders
    profile = to_data(Warband(tuple(models), 1))
    return Side(entrant, profile, {}, {}, dict(zip(SLOTS, leaves, strict=False)).__getitem__)


def game_of(**house_rules):
    return Skirmish(to_data(replace(EVERYTHING, **house_rules)))


def dice_of(seed):
    return seeded(hashlib.sha256(str(seed).encode()).hexdigest())


def fight(ours, theirs, orders=("", ""), seed=0, **house_rules):
    a, b = side_of(1, ours, orders[0]), side_of(2, theirs, orders[1])
    return game_of(**house_rules).contest(a, b, dice_of(seed))


def staged(ours, theirs, faces=(), orders=("", ""), **house_rules):
    """A battle on given dice. Each side maps a place, in tenths of an inch, to a model."""
    given = GivenDice(faces)
    a = side_of(1, list(ours.values()), orders[0])
    b = side_of(2, list(theirs.values()), orders[1])
    battle = game_of(**house_rules).array(a, b, given.dice)
    for band, places in zip(battle.bands, (ours, theirs), strict=True):
        for one, place in zip(band.models, places, strict=True):
            one.at = place
    battle.given = given
    return battle


def facts(events, *kinds):
    return [event for event in events if isinstance(event, Fact) and event.kind in kinds]


def random_model(chance):
    rules = EVERYTHING
    while True:
        missiles = tuple(chance.sample(list(rules.missiles), chance.choice([0, 0, 0, 1, 1, 2])))
        names = ("command", "shieldwall", "shieldwall", "berserker", "trained shot", "hawkeye")
        model = Model(
            name="",
            rank=chance.choice("11222345"),
            weapon=chance.choice(list(rules.weapons)),
            missiles=missiles,
            armour=chance.choice([None, None, *rules.armour]),
            shield=chance.choice([None, "shield", "shield", "buckler"]),
            mount=chance.choice([None] * 10 + list(rules.mounts)),
            attributes=tuple(sorted({name for name in names if chance.random() < 0.25})),
            tattoos=chance.choice([0] * 6 + [1, 2, 3]),
            marksman=missiles[:1] if chance.random() < 0.2 else (),
        )
        if not any(model_faults(rules, model)):
            return model


def random_band(chance, budget):
    models = [random_model(chance) for _ in range(20)]
    while len(models) > 1 and sum(cost_of(EVERYTHING, model) for model in models) > budget:
        models.pop()
    return models


def random_orders(chance, count):
    def one():
        return Order(*(chance.choice(("", *kind)) for kind in (ACTIONS, TARGETS, STANCES))).leaf

    return [one() for _ in range(count)] if chance.random() < 0.5 else [one()] * count


def random_cover(chance, start="edges"):
    pieces = (
        Cover(
            *(chance.randrange(44) for _ in "xy"),
            *(chance.randint(1, 14) for _ in "wd"),
            chance.choice(["light", "medium", "heavy"]),
            blocks=chance.random() < 0.5,
        )
        for _ in range(chance.randrange(10))
    )
    rules = replace(EVERYTHING, start=start)
    return tuple(piece for piece in pieces if not cover_fault(rules, piece))


def random_tourney(
    seed, names=5, budget=100, start="edges", kind="league", model_names=(), league_rounds=2
):
    """Random warbands under random orders. Without `model_names`, some models have no name."""
    chance = random.Random(seed)
    cover = tuple(replace(piece, name="the mound") for piece in random_cover(chance, start))
    rules = replace(EVERYTHING, start=start, cover=cover)
    rules = replace(rules, stand_in=levy(replace(rules, budget=max(budget, 30)), alone=budget == 1))
    entries = []
    for name in [f"The Host {n}" for n in range(names)] if isinstance(names, int) else names:
        called = model_names or ["", "", "Ceorl", *"Bran Cadoc Drest Eadda Finn Gest Hall".split()]
        models = [replace(m, name=chance.choice(called)) for m in random_band(chance, budget)]
        leaves = dict(zip(SLOTS, random_orders(chance, len(models)), strict=False))
        profile = to_data(Warband(tuple(models), chance.randint(1, len(models))))
        colour = Persona(pronouns=chance.choice(["he", "she", "they"]))
        colour = replace(colour, **chance.choice([{}, {"motto": "Hold"}, {"battle_cry": "Out!"}]))
        entries.append(Entry(name, profile, standing_orders=Orders(leaves), colour=colour))
    base = rule_set("dark-ages").rules
    course = replace(base.format, kind=kind, league_rounds=league_rounds, cut=2)
    in_force = replace(base, format=course, game=to_data(rules))
    return Tourney(EventDetails("The Hosting"), str(seed), "skirmish", in_force, tuple(entries))
