"""The Combat phase: counters, the order of attack, and the four ploys."""

from collections import Counter

from joustpress.games.skirmish.rules import wall
from joustpress.games.skirmish.rules.battle import Battle, causes_of
from joustpress.games.skirmish.rules.events import Attack, Combat, Feint, Initiative, Riposte
from joustpress.games.skirmish.rules.fighter import Fighter

# A tattoo is spent on a die that shows this or less.
_POOR_DIE = 2
# A Feint is worth its counter against this many, and a Mighty Blow against this Armour Rating.
_STRONG_DEFENCE, _STOUT_ARMOUR = 3, 2


def split(one: Fighter) -> tuple[int, int]:
    """The Attack and Defence counters that he brings."""
    pool, bonuses = one.pool, one.rules.bonuses
    if one.has("berserker"):
        return pool + bonuses.berserker_attack, 0
    by_stance = {"attack": pool - pool // 4, "balanced": (pool + 1) // 2, "guard": (pool + 1) // 3}
    attack = max(1, by_stance[one.order.stance])
    return attack, pool - attack + bonuses.wall_defence * one.in_wall


def combat_phase(battle: Battle) -> None:
    contacts = {one: battle.touching(one) for one in battle.everyone}
    fought: list[Fighter] = []
    for one, foes in contacts.items():
        if foes and one not in fought:
            joined = [one]
            for member in joined:
                joined += [foe for foe in contacts[member] if foe not in joined]
            fought += joined
            Melee(battle, joined).fight()
    for one, foes in contacts.items():
        one.old_foes = foes


class Melee:
    """Models who are joined by contact with foes, for one turn."""

    def __init__(self, battle: Battle, models: list[Fighter]) -> None:
        self._battle = battle
        self._models = sorted(models, key=lambda one: (one.side, one.number))
        self._attack, self._defence = [0, 0], [0, 0]
        for one in models:
            attack, defence = split(one)
            self._attack[one.side] += attack
            self._defence[one.side] += defence
        self._actions: Counter[Fighter] = Counter()
        # Whom each has drawn out with a Feint.
        self._feinted: dict[Fighter, Fighter] = {}

    def fight(self) -> None:
        order = self._roll_initiative()
        while any(map(self._can_attack, order)):
            for one in order:
                if self._can_attack(one):
                    self._act(one)

    def _roll_initiative(self) -> list[Fighter]:
        battle, scores = self._battle, {}
        for one in self._models:
            first_round = not any(foe in one.old_foes for foe in battle.touching(one))
            modifiers = one.initiative(first_round)
            detail, causes = Initiative(model=one.number, score=0), causes_of(modifiers)
            name = f"{one.tag}/initiative"
            roll = battle.roll(one.side, name, "initiative", causes=causes, detail=detail)
            scores[one] = detail["score"] = roll.value + sum(modifiers.values())
        models = [[one.number for one in self._models if one.side == side] for side in (0, 1)]
        counters = [[self._attack[side], self._defence[side]] for side in (0, 1)]
        battle.events.append(Combat(0, models=models, counters=counters).as_fact(None))
        return sorted(self._models, key=lambda one: (-scores[one], one.side != battle.first))

    def _can_attack(self, one: Fighter) -> bool:
        return self._attack[one.side] > 0 and not one.fallen and bool(self._battle.touching(one))

    def _act(self, one: Fighter) -> None:
        battle, drawn = self._battle, self._feinted.pop(one, None)
        if drawn is None or drawn.fallen:
            foe = battle.preferred(one, battle.touching(one))[0]
        else:
            foe = drawn
        self._actions[one] += 1
        # A ploy opens his turn, and never takes the counter that a friend would attack with.
        able = sum(self._can_attack(friend) for friend in self._models if friend.side == one.side)
        ploy = self._actions[one] == 1 and self._attack[one.side] > able and not one.in_wall
        fierce = one.has("berserker") or one.order.stance == "attack"
        guarded = self._defence[foe.side] >= max(_STRONG_DEFENCE, self._attack[one.side])
        wily = not fierce and one.order.stance == "balanced"
        self._attack[one.side] -= 1
        if ploy and wily and guarded and not foe.has("berserker"):
            self._defence[foe.side] -= 1
            self._feinted[one] = foe
            battle.note(Feint(one.side, model=one.number, foe=foe.number))
            return
        mighty = ploy and fierce and foe.armour(in_melee=True) >= _STOUT_ARMOUR
        self._attack[one.side] -= mighty
        self._strike(one, foe, mighty=mighty, feinted=foe is drawn)

    def _strike(self, one: Fighter, foe: Fighter, *, mighty: bool, feinted: bool) -> None:
        battle, place = self._battle, f"{one.tag}/attack-{self._actions[one]}"
        parry = self._defence[foe.side] > 0 and not feinted and not foe.has("berserker")
        self._defence[foe.side] -= parry
        attack = sum(sorted(self._dice(one, place, "attack", 2 + mighty))[-2:]) + one.fight
        defence = sum(self._dice(foe, place, "defence", 1 + parry)) + foe.fight
        defence += foe.parry_bonus * parry
        weapon = battle.rules.weapons[one.weapon]
        modifier = weapon.wound + (weapon.against_mounted if foe.mount else 0)
        used = {"mighty": mighty, "feinted": feinted, "parry": parry}
        causes = tuple(ploy for ploy in used if used[ploy])
        blow = Attack(one.side, causes, model=one.number, foe=foe.number, weapon=one.weapon)
        blow.scores, blow.hit = [attack, defence], attack - defence
        battle.land(blow, modifier)
        if foe.fallen:
            wall.dress(battle, foe.side)
        spare = self._defence[foe.side] > self._attack[one.side]
        if parry and attack <= defence and spare and not foe.in_wall:
            self._defence[foe.side] -= 1
            self._attack[foe.side] += 1
            battle.note(Riposte(foe.side, model=foe.number, foe=one.number))

    def _dice(self, one: Fighter, place: str, kind: str, count: int) -> list[int]:
        faces = []
        for number in range(1, count + 1):
            name = f"{place}/{'die' if kind == 'attack' else kind}-{number}"
            roll = self._battle.roll(one.side, name, kind)
            if roll.value <= _POOR_DIE and one.rerolls:
                one.rerolls -= 1
                roll = self._battle.roll(one.side, f"{name}/again", kind, reroll="tattoo")
            faces.append(roll.value)
        return faces
