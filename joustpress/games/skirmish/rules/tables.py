"""The rules before any house rule."""

from dataclasses import replace

from joustpress.games.skirmish.rules import settings as shape
from joustpress.games.skirmish.rules.settings import (
    Armour,
    Missile,
    Model,
    Mount,
    Rank,
    Shield,
    Weapon,
)
from joustpress.games.skirmish.rules.stand_in import levy

_RANKS = {
    "1": Rank(pool=1, initiative=0, fight=1, shoot=0, points=4),
    "2": Rank(pool=2, initiative=0, fight=2, shoot=1, points=8),
    "3": Rank(pool=3, initiative=1, fight=3, shoot=1, points=14),
    "4": Rank(pool=4, initiative=1, fight=4, shoot=2, points=22),
    "5": Rank(pool=5, initiative=2, fight=5, shoot=2, points=32),
}

_WEAPONS = {
    "unarmed": Weapon(0, initiative=-1, wound=-2),
    "knife": Weapon(0, initiative=-1, throwing=True),
    "dagger": Weapon(0, initiative=-1, throwing=True),
    "sax": Weapon(0),
    "short sword": Weapon(0),
    "hand weapon": Weapon(0),
    "hand axe": Weapon(1, throwing=True),
    "sword": Weapon(1, initiative=1),
    "great weapon": Weapon(2, initiative=-1, wound=1, two_handed=True),
    "spear": Weapon(2, initiative=2),
    "longspear": Weapon(2, initiative=3, later_initiative=-3, against_mounted=1, two_handed=True),
    "staff": Weapon(0, two_handed=True),
}

_MISSILES = {
    "throwing weapon": Missile(1, range=6),
    "throwing axe": Missile(2, range=9, wound=1),
    "javelin": Missile(2, range=15),
    "pilum": Missile(3, range=15, wound=1),
    "weighted darts": Missile(3, range=21),
    "sling": Missile(3, range=24, long_range=141),
    "bow": Missile(4, range=36, long_range=127),
    "longbow": Missile(5, range=48, long_range=141, wound=1),
    "crossbow": Missile(4, range=48, long_range=155, wound=1, reload=1),
}

_WITHOUT_LEVY = shape.SkirmishRules(
    budget=100,
    most_models=shape.MOST_MODELS,
    turns=8,
    start="edges",
    field=48,
    cover=(),
    optional=(),
    ranks=_RANKS,
    armour={"light": Armour(1, 2), "medium": Armour(2, 4), "heavy": Armour(3, 6)},
    shields={"shield": Shield(2, rating=1, wall=True), "buckler": Shield(1, parry=1)},
    weapons=_WEAPONS,
    missiles=_MISSILES,
    mounts={
        "horse": Mount(10, speed=2),
        "chariot": Mount(15, speed=2, large=True, cover="light", enters_terrain=False),
    },
    attributes={
        "command": 3,
        "shieldwall": 3,
        "berserker": 3,
        "trained shot": 3,
        "divine tattoos": 3,
        "hawkeye": 3,
        "marksman": 3,
    },
    moves=shape.Moves(short=3, normal=6, run=9),
    shooting=shape.Shooting(
        difficulty=6,
        close_range=3,
        close=1,
        aimed=1,
        large=1,
        bands=(12, 24, 36),
        per_band=-1,
        light_cover=-1,
        medium_cover=-2,
        heavy_cover=-3,
        in_melee=-2,
        moved=-1,
        wounded=-1,
        trained_shot=-1,
        throwing_range=6,
        throwing_reload=1,
        hawkeye_need=6,
        marksman_need=5,
        marksman_range=-2,
    ),
    wounds=shape.Wounds(
        stunned=1,
        light=2,
        grievous=4,
        critical=6,
        stunned_initiative=-1,
        light_initiative=-1,
        light_fight=-1,
        grievous_initiative=-2,
        grievous_fight=-2,
    ),
    morale=shape.Morale(rating=8, wavering=1, under_half=1, under_quarter=1, command=-1),
    bonuses=shape.Bonuses(
        command_range=6,
        wall_initiative=1,
        wall_defence=1,
        berserker_initiative=1,
        berserker_attack=1,
        tattoo_pool=1,
    ),
    points=shape.Scoring(rout=(10, 0), well_ahead=(8, 2), ahead=(6, 4), draw=5),
    stand_in=shape.HouseBand("", shape.Warband((Model("", "1", "unarmed"),), 1)),
)

DARK_AGES = replace(_WITHOUT_LEVY, stand_in=levy(_WITHOUT_LEVY))
