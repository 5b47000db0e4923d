"""Jousts on given dice, written down in short."""

from itertools import chain, repeat

from joustpress.dice.rolls import Dice
from joustpress.games.joust.rules.ploys import leaves_of
from joustpress.protocol.game import Side
from joustpress.record.bouts import Roll
from joustpress.registry import open_game, rule_set


def ride(a, b, dice, rules="leaderboard", foe=2, **house_rules):
    """A knight is his profile with `ploys`, `policy` and `wounds`. After `dice`, all show 1."""
    game = open_game("joust", rule_set(rules).rules.game | house_rules)
    faces = chain(map(int, dice.replace(" ", "")), repeat(1))

    def side(number, knight):
        knight = {"origin": "bretonnian", **knight}
        leaves, policy = leaves_of(knight.pop("ploys", [])), knight.pop("policy", {})
        hurt = {"wounds": knight.pop("wounds", 0)}
        carry = game.welcome(number, knight, None).carry | hurt
        return Side(number, knight, policy, carry, lambda slot: leaves.get(slot, ""))

    return game.contest(side(1, a), side(foe, b), Dice(lambda label, sides: next(faces)))


def told(bout, number=1):
    """The rolls of one pass, as "a hit 4=5 favour, ..."."""
    return ", ".join(
        f"{'ab'[bout.sides.index(e.by)]} {e.kind} {e.need}={e.value} {e.reroll or ''}".strip()
        for e in bout.passes[number - 1].events
        if isinstance(e, Roll)
    )
