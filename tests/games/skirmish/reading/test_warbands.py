import pytest

from joustpress.games.skirmish.rules.settings import Model, Warband
from joustpress.record.codec import from_data

ALL_ON = "house_rules: {optional: [divine tattoos, hawkeye, marksman]}\n"


def file_of(*lines, rules=ALL_ON, more=""):
    models = "".join(f"      - {line}\n" for line in lines)
    return f"rules: dark-ages\n{rules}warbands:\n  - name: Elmet\n    models:\n{models}{more}"


def band(cup, *lines, **how):
    return from_data(Warband, cup.read(file_of(*lines, **how)).entries[0].profile)


@pytest.mark.parametrize(
    "line",
    [
        "Bran: rank 3, hand axe, bow, shield, horse, hawkeye, marksman, divine tattoos x2",
        '"Bran: Rank 3, axe, Bows, Shield, horse, Marksman (bow), Hawkeye and two tattoos"',
        "Bran: [rank 3, hand-axe, bow, shield, horse, hawkeye, marksman with bow, tattoos twice]",
        "{name: Bran, rank: 3, weapon: hand axe, missile: bow, shield: yes, mount: horse,"
        " armour: none, attributes: [hawkeye], marksman: bow, tattoos: 2}",
        "Bran: {rank: 3, weapons: [hand axe, bow], gear: 'shield, horse, hawkeye', marksman: yes,"
        " attributes: [divine tattoos, divine tattoos]}",
    ],
)
def test_ways_to_write_a_model(cup, line):
    bran = Model(
        "Bran", "3", "hand axe", ("bow",), None, "shield", "horse", ("hawkeye",), 2, ("bow",)
    )
    assert band(cup, line).models == (bran,)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("3 x rank 1, spear", ""),
        ("rank 1, spear, x3", ""),
        ("3x Ceorl: rank 1, spear", "Ceorl"),
        ("{name: Ceorl, count: 3, rank: 1, weapon: spear}", "Ceorl"),
    ],
)
def test_ways_to_write_several_alike(cup, line, name):
    assert band(cup, line).models == (Model(name, "1", "spear"),) * 3


def test_the_highest_rank_leads_unless_another_is_named(cup):
    assert band(cup, "A: rank 1", "B: rank 3", "C: rank 3").leader == 2
    assert band(cup, "A: rank 1, leader", "B: rank 3").leader == 1
    assert band(cup, "A: rank 3", "B: rank 1", more="    leader: b\n").leader == 2


def test_check_is_told_what_each_roster_costs(cup):
    lines = "Bran: rank 5, sword, heavy armor, buckler, chariot, command", "rank 2, longbow"
    assert cup.read(file_of(*lines)).remarks == (
        "The roster of Elmet costs 71 of 100 points: Bran (58), Archer 2 (13). Bran leads.",
    )


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("4 x rank 5", "costs 128 points, which is 28 over the budget of 100"),
        ("rank 1, x21", "has 21 models"),
        (
            "Bran: rank 2, light armour, divine tattoos",
            "Bran, of Elmet, has Divine Tattoos and light",
        ),
        ("rank 2, divine tattoos x4", "1 to 3 times"),
        ("rank 2, bow, marksman", "Marksman without Hawkeye"),
        ("rank 2, javelin, hawkeye, marksman", "not a Long Range weapon"),
        ("rank 2, hawkeye, marksman", "carries no Long Range weapon"),
        ("rank 2, shieldwall, berserker", "both Berserker and Shieldwall"),
        ("rank 2, bow, archer", "replaced by Trained Shot"),
        ("{rank: 2, attributes: [Archer]}", "replaced by Trained Shot"),
        ("{rank: 2, weapon: light cannon}", "no ordnance"),
        ("ballista", "no ordnance"),
        ("rank 2, sowrd", 'Did you mean "sword"?'),
        ("rank 6", 'cannot have "rank 6"'),
        ("Bran: sword", "has no rank"),
        ("rank 2, sword, spear", "more than one weapon: sword and spear"),
        ("rank 2, command, command", "command twice"),
        ("2 x rank 2, leader", "2 leaders"),
    ],
)
def test_an_illegal_roster_is_refused_with_the_reason(cup, line, said):
    assert said in cup.problem(file_of(line))


@pytest.mark.parametrize("option", ["divine tattoos", "hawkeye"])
def test_optional_rules_are_off_until_turned_on(cup, option):
    problem = cup.problem(file_of(f"rank 2, {option}", rules=""))
    assert problem.startswith("trial.yaml:7:")
    assert f"{option.title()}, an optional rule that is off" in problem


def test_a_bare_name_is_given_a_plain_warband_and_a_warning(cup):
    tourney = cup.read("rules: dark-ages\nwarbands: [Elmet, Rheged]\n")
    assert len(tourney.entries[0].profile["models"]) == 7
    assert len(tourney.warnings) == 2


def test_a_sign_up_sheet_may_hold_a_roster(cup):
    sheet = 'Warband name,Models,Orders\nElmet,"Bran: rank 3, sword\n2 x rank 1",hold\n'
    cup.write("signups.csv", sheet)
    (entry,) = cup.read("rules: dark-ages\nsignups: signups.csv\n").entries
    assert [model["name"] for model in entry.profile["models"]] == ["Bran", "", ""]
    assert entry.standing_orders.leaves["model-3"] == "hold//"


FOUR = "Bran: rank 3, shield, command, shieldwall", "2 x Ceorl: rank 1, spear", "rank 2, bow"


def ordered(text):
    return file_of(*FOUR, more=f"    orders: {text}\n")


@pytest.mark.parametrize(
    ("text", "leaves"),
    [
        ("Charge at the leader, attack", ["charge/leader/attack"] * 4),
        ("[form up, guard]", ["form up//guard"] * 4),
        ("{order: hold, target: weakest}", ["hold/weakest/"] * 4),
        ("{archers: shoot, all: 'hold, guard'}", ["hold//guard"] * 3 + ["shoot//guard"]),
        ("{Ceorl 3: attack, ceorls: guard}", [None, "//guard", "//attack", None]),
        ("{leader: {stance: guard}, 2-4: charge}", ["//guard"] + ["charge//"] * 3),
        ('"hold; Bran and 4: charge"', ["charge//", "hold//", "hold//", "charge//"]),
    ],
)
def test_orders(cup, text, leaves):
    orders = cup.read(ordered(text)).entries[0].standing_orders
    assert [orders.leaves.get(f"model-{n}") for n in range(1, 5)] == leaves


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("chrage", 'Did you mean "charge"?'),
        ("charge, hold", "only one action"),
        ("{Brann: hold}", 'Did you mean "Bran"?'),
        ("{5: hold}", "Its models are Bran, Ceorl 2, Ceorl 3 and Archer 4."),
    ],
)
def test_bad_orders(cup, text, said):
    assert said in cup.problem(ordered(text))


def test_orders_on_a_sheet_are_read_back(cup):
    cup.write("trial.round-1.txt", "Elmet: hold\nBran: charge, leader\n")
    assert cup.read(file_of(*FOUR, more="  - Rheged\n")).plans[1].orders["Elmet"].words == (
        "Bran: charge, target leader, stance balanced;"
        " Ceorl 2, Ceorl 3 and Archer 4: hold, target nearest, stance balanced"
    )


def test_a_misspelt_warband_on_a_sheet_is_not_taken_for_a_model(cup):
    cup.write("trial.round-1.txt", "Elmet: hold\nReged: charge\n")
    problem = cup.problem(file_of(*FOUR, more="  - Rheged\n"))
    assert problem.startswith('trial.round-1.txt:2: "Reged" is neither a warband nor a model')


def test_form_up_without_command_gets_a_warning(cup):
    (warning,) = cup.read(file_of("rank 2", more="    orders: form up\n")).warnings
    assert "cannot form up" in warning.cause
