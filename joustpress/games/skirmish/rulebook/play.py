"""How a skirmish is played, with the numbers in force."""

from collections.abc import Iterator

from joustpress.english import counted, listed
from joustpress.games.skirmish.rules.settings import SkirmishRules
from joustpress.protocol.rulebook import Rule


def field(rules: SkirmishRules) -> Iterator[Rule]:
    yield Rule("Size", f'{rules.field}" square. Bases are 1" across, and never overlap.', "house")
    if rules.start == "contact":
        yield Rule("Start", "The sides start in the middle, in contact.", "own")
    else:
        text = "The first-named starts on the south edge, and the other on the north."
        yield Rule("Start", text, "house")
    for piece in rules.cover:
        text = (
            f'{piece.cover.capitalize()} cover, {piece.width}" by {piece.depth}", starting'
            f' {piece.x}" from the west edge and {piece.y}" from the south.'
        )
        name = piece.name[:1].upper() + piece.name[1:] or "Cover"
        yield Rule(name, text + (" It blocks sight and movement." if piece.blocks else ""), "own")


def orders() -> Iterator[Rule]:
    texts = {
        "Orders": "Send an action, a target and a stance, for the whole warband or model by model.",
        "Charge": "Close with the foe at a run, and throw or shoot once on the way in.",
        "Hold": "Stand, shoot or aim, and move only to help a friend who is in melee.",
        "Shoot": "Get in range, shoot, and give ground. Those with no missiles guard the shooters.",
        "Form up": "March by the commander, form the wall as the foe nears, and advance in it.",
        "Target": "Nearest, leader or weakest: whom to make for, shoot at and strike.",
        "Stance": (
            "Attack puts three counters in four into Attack, and opens with a Mighty Blow against"
            " armour. Balanced puts in half, and Feints at a strong defence. Guard puts in a third."
        ),
        "No orders": (
            "A model forms up if it can, shoots if that is its trade, and otherwise charges: at"
            " the nearest foe, balanced."
        ),
    }
    return (Rule(name, text, "house") for name, text in texts.items())


def a_turn(rules: SkirmishRules) -> Iterator[Rule]:
    yield Rule("Phases", "Priority (a D6 each), Move, Combat, End.", "reported")
    text = (
        "The sides take turns with one model, who moves, shoots, reloads, aims or gives an order."
    )
    yield Rule("Move phase", text, "reported")
    moves = rules.moves
    text = f'Short {moves.short}", which allows a shot; normal {moves.normal}"; running'
    yield Rule("Moves", f'{text} {moves.run}", which cannot end in contact.', "reported")
    yield Rule(
        "No retreat", "A model in contact with a foe stays until one of them falls.", "house"
    )


def melee() -> Iterator[Rule]:
    text = "Combat Pools are split into Attack and Defence counters, shared by friends in a combat."
    yield Rule("Counters", text, "reported")
    text = "Highest D6 + Initiative goes first, then round and round, a counter for each attack."
    yield Rule("Order of attack", text, "reported")
    text = "The hit score is 2D6 + Fight, less the foe's D6 + Fight. Above 0, the blow lands."
    yield Rule("Attack", text, "reported")
    yield Rule("Parry", "1 Defence counter: defend with 2D6.", "reported")
    yield Rule("Mighty Blow", "1 more Attack counter: the best two of 3D6.", "reported")
    text = "1 Defence counter, when a parried attack has missed: gain an Attack counter."
    yield Rule("Riposte", text, "house")
    text = "In place of an attack: the foe loses a Defence counter, and cannot Parry your next."
    yield Rule("Feint", text, "house")


def shooting(rules: SkirmishRules) -> Iterator[Rule]:
    n = rules.shooting
    text = f"The hit score is 2D6 + Shoot + modifiers - {n.difficulty}. Above 0, it hits."
    yield Rule("A shot", text, "reported")
    text = f'Within {n.close_range}" {n.close:+}; aimed last turn {n.aimed:+}; large target'
    text += f" {n.large:+}; target in melee {n.in_melee:+}; short move {n.moved:+}; wounded"
    yield Rule("Modifiers", f"{text} {n.wounded:+}.", "reported")
    if n.bands:
        bands = listed([f'{band}"' for band in n.bands])
        yield Rule("Range", f"{n.per_band:+} for each of {bands} that it is over.", "reported")
    text = f"Light {n.light_cover:+}, medium {n.medium_cover:+}, heavy {n.heavy_cover:+}."
    yield Rule("Cover", text, "reported")
    text = f'Such a melee weapon can be thrown {n.throwing_range}", with Reload'
    text += f" ({n.throwing_reload}). The model is without it for the rest of that turn."
    yield Rule("Throwing", text, "published")


def wounds_and_morale(rules: SkirmishRules) -> Iterator[Rule]:
    w, m = rules.wounds, rules.morale
    text = (
        f"The hit score + the weapon's modifier - the Armour Rating. From {w.stunned} it stuns for"
        f" the turn, from {w.light} it is light, from {w.grievous} grievous, and from {w.critical}"
        " it removes the model."
    )
    yield Rule("Wound score", text, "reported")
    text = "Two light wounds are a grievous one, and one more removes the model. The stunned and"
    yield Rule("More wounds", f"{text} the grievously wounded move at half speed.", "reported")
    text = (
        f"Stunned: {w.stunned_initiative:+} Initiative. Light: {w.light_initiative:+} Initiative,"
        f" {w.light_fight:+} Fight. Grievous: {w.grievous_initiative:+} Initiative,"
        f" {w.grievous_fight:+} Fight. All heal between fights."
    )
    yield Rule("Penalties", text, "house")
    if rules.most_models == 1:
        return
    text = (
        "A warband tests if it wavers, or lost its leader or a quarter of its models in this turn."
        f" Roll 2D6: {m.wavering:+} wavering, {m.under_half:+} under half, {m.under_quarter:+} more"
        f" under a quarter, {m.command:+} with Command standing. A 2 always passes and a 12 always"
        " fails. A pass steadies it; a failure makes it waver, and a second routs it."
    )
    yield Rule("Morale", text, "reported")
    yield Rule("Morale rating", f"A test passes on {m.rating} or less.", "house")


def result(rules: SkirmishRules, *, with_points: bool) -> Iterator[Rule]:
    points = rules.points
    text = (
        f"A side that routs or is wiped out loses. After {counted(rules.turns, 'turn')}, the side"
    )
    yield Rule("Winning", f"{text} whose fallen cost less wins; if level, it is a draw.", "house")
    if with_points:
        rout, well, ahead = (
            "{} to {}".format(*pair) for pair in (points.rout, points.well_ahead, points.ahead)
        )
        text = f"A rout or wipe-out is {rout}, ahead by a quarter of the budget {well}, and ahead"
        yield Rule("Points", f"{text} at all {ahead}. A draw is {points.draw} each.", "house")
    yield Rule("Blows landed", "Every attack or shot that hits, whether or not it wounds.", "house")
