import pytest

from joustpress.games.skirmish.rules.geometry import distance
from joustpress.games.skirmish.rules.settings import Cover
from joustpress.games.skirmish.rules.tactics import move_phase
from joustpress.games.skirmish.rules.wall import dress, linked
from tests.support.warbands import facts, fight, man, spearman, staged

HERE = (240, 100)


def moved(ours, theirs, order, faces=(), **house_rules):
    battle = staged(ours, theirs, faces, (order, "hold//"), **house_rules)
    move_phase(battle)
    battle.given.finish()
    return battle


@pytest.mark.parametrize(("mount", "run"), [(None, 90), ("horse", 180), ("chariot", 180)])
def test_a_charge_runs_while_the_foe_is_out_of_reach(mount, run):
    battle = moved({HERE: man(mount=mount)}, {(240, 400): man()}, "charge//")
    assert battle.bands[0].leader.at == (240, 100 + run)


@pytest.mark.parametrize(("gap", "engaged"), [(71, True), (73, False), (95, False)])
def test_a_runner_cannot_engage(gap, engaged):
    battle = moved({HERE: man()}, {(240, 100 + gap): man()}, "charge//")
    assert bool(battle.touching(battle.bands[0].leader)) == engaged


def test_a_rider_keeps_level_with_the_foot_until_they_can_close():
    ours = {HERE: man(mount="horse"), (260, 100): man()}
    rider, walker = moved(ours, {(250, 400): man()}, "charge//").bands[0].models
    assert abs(rider.at[1] - walker.at[1]) <= 2
    ours = {HERE: man(mount="horse"), (260, 160): man()}
    assert moved(ours, {(250, 220): man()}, "charge//").events[0].detail["foe"] == 1


def test_a_charger_throws_his_javelin_on_the_way_in():
    battle = moved({HERE: man(missiles=("javelin",))}, {(240, 190): man()}, "charge//", (1, 1))
    step, shot = facts(battle.events, "move", "shot")
    assert step.causes == ("short",)
    assert "moved:-1" in shot.causes


@pytest.mark.parametrize(("target", "foe"), [("nearest", 2), ("leader", 1), ("weakest", 3)])
def test_preferred_targets(target, foe):
    theirs = {(200, 140): man(4), (240, 130): man(3), (280, 140): man(1)}
    assert moved({HERE: man()}, theirs, f"charge/{target}/").events[0].detail["foe"] == foe


def test_the_sides_take_turns():
    ours, theirs = ({(x, y): man() for x in (200, 240, 280)} for y in (40, 440))
    battle = staged(ours, theirs)
    battle.first = 1
    move_phase(battle)
    assert [event.by for event in battle.events] == [2, 1, 2, 1, 2, 1]


def test_holders_stay_put_but_help_a_friend():
    assert moved({HERE: man()}, {(240, 140): man()}, "hold//").events == []
    battle = moved({HERE: man(), (240, 151): man()}, {(240, 140): man()}, "hold//")
    assert battle.events[0].detail["foe"] == 1


def test_archers_keep_their_distance():
    bowman = man(missiles=("bow",))
    stepped = moved({HERE: bowman}, {(240, 170): man()}, "shoot//", (1, 1))
    assert stepped.bands[0].leader.at == (240, 70)
    fled = moved({HERE: bowman}, {(240, 130): man()}, "shoot//")
    assert fled.bands[0].leader.at == (240, 10)


def test_a_slinger_closes_to_range_and_an_escort_goes_with_him():
    ours = {HERE: man(missiles=("sling",)), (260, 100): man()}
    slinger, escort = moved(ours, {(240, 420): man()}, "shoot//").bands[0].models
    assert slinger.at == (240, 180)
    assert distance(slinger.at, escort.at) <= 30


def company(*extra):
    chief = spearman(3, "command")
    return {HERE: chief, (220, 90): spearman(), (265, 95): spearman(), **dict(extra)}


def test_form_up_takes_those_in_earshot_with_the_attribute_and_a_shield():
    ours = company(
        ((200, 100), man(2, "spear", "shieldwall", shield="buckler")),
        ((280, 100), man(2, "spear", shield="shield")),
        ((240, 39), spearman()),
    )
    band = moved(ours, {(240, 270): man()}, "form up//").bands[0]
    assert [one.number for one in band.models if one.in_wall] == [1, 2, 3]
    assert [one.at for one in band.models[:3]] == [HERE, (229, 100), (251, 100)]


def test_there_is_no_wall_without_command():
    ours = {HERE: spearman(), (251, 100): spearman()}
    assert moved(ours, {(240, 270): man()}, "form up//").bands[0].wall == []


def test_the_wall_marches_as_one_and_falls_with_its_commander():
    battle = moved(company(), {(240, 270): man()}, "form up//")
    move_phase(battle)
    band = battle.bands[0]
    assert [one.at[1] for one in band.wall] == [160] * 3
    assert len(linked(band.leader, band.wall)) == 3
    band.leader.suffer(6)
    dress(battle, 0)
    assert battle.events[-1].kind == "wall_broken"
    assert not any(one.in_wall for one in band.models)


def test_a_gap_cuts_the_far_end_off_from_the_wall():
    battle = moved(company(((280, 100), spearman())), {(240, 270): man()}, "form up//")
    band = battle.bands[0]
    end = band.wall[-1]
    next(one for one in band.wall if one is not end and one.touches(end)).suffer(6)
    dress(battle, 0)
    assert len(band.wall) == 2
    assert not end.in_wall


TRAPS = {
    "a long wall": (Cover(0, 20, 40, 1, "heavy", True),),
    "a pen": (
        Cover(16, 16, 16, 1, "heavy", True),
        Cover(16, 8, 1, 9, "heavy", True),
        Cover(31, 8, 1, 9, "heavy", True),
    ),
    "a narrow gate": (Cover(0, 28, 30, 2, "heavy", True), Cover(32, 28, 16, 2, "heavy", True)),
}


@pytest.mark.parametrize("trap", TRAPS)
@pytest.mark.parametrize("order", ["charge//", "form up//"])
def test_nobody_gets_stuck_behind_a_wall(trap, order):
    ours = [spearman(1, "command"), *[spearman(1)] * 5]
    battle = staged(
        dict(zip([(x, 40) for x in range(200, 290, 15)], ours, strict=True)),
        {(240, 440): man()},
        (),
        (order, "hold//"),
        cover=TRAPS[trap],
    )
    for _ in range(12):
        move_phase(battle)
    assert battle.touching(battle.bands[1].leader)
    assert all(one.at[1] > 380 for one in battle.bands[0].models)


def test_a_chariot_goes_round_a_wood_and_a_horse_goes_through():
    def path(mount):
        wood = (Cover(20, 14, 8, 6, "light"),)
        battle = moved({HERE: man(mount=mount)}, {(240, 400): man()}, "charge//", cover=wood)
        return battle.events[0].detail["path"]

    assert path("horse") == [[240, 280]]
    assert abs(path("chariot")[0][0] - 240) >= 45


def test_without_orders_each_fights_as_it_is_armed():
    band = [spearman(3, "command"), spearman(), man(missiles=("bow",)), man(missiles=("pilum",))]
    orders = fight(band, [man()]).passes[0].detail["orders"][0]
    assert [order.split("/")[0] for order in orders] == ["form up", "form up", "shoot", "charge"]
    assert all(order.endswith("/nearest/balanced") for order in orders)
