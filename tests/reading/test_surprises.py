import pytest

EIGHT = "knights: [A, B, C, D, E, F, G, H]\n"


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("save: 5+", "will save on 6+"),
        ("profile: {save: 6+}", "will have no save"),
        ("save: 3+, outrance: true", "will save on 6+"),
        ("cut: 6", "4 will go through"),
        ("cut: 16", "With 8 entered, 8 will go through"),
        ("cut: 2, third_place: true", "no semi-finals"),
        ("cut: 3, byes: true, third_place: true", "only one semi-final"),
        ("cut: 12, byes: true", "With 8 entered, 8 will go through"),
        ("cut: none, byes: true", "there is no knock-out"),
        ("cut: none, best_of: 3", "there is no knock-out"),
        ("cut: 2, best_of: {semi-finals: 3}", "semi_final: counts for nothing"),
        ("best_of: {third_place: 3}", "third_place: counts for nothing"),
        ("format: knockout, byes: true", "counts for nothing"),
        ("format: teams, best_of: 3", "counts for nothing"),
        ("pairing: round robin, league_rounds: 4", "league_rounds: counts for nothing"),
        ("pairing: round robin, stand_in: Sir Ector", "counts for nothing"),
        ("league_rounds: 8", "meet twice"),
        ("tie_breaks: [wins, points]", "ordered by wins first"),
        ("points: {down: [3, 0]}", "a narrow win can score more"),
        ("points: {draw: 7}", "a draw scores more"),
        ("profile: {toughness: 8}", "cannot wound"),
        ("to_hit: 3+, profile: {ws: 7}", "ws: counts for nothing"),
        ("to_wound: 3+, profile: {toughness: 5}", "toughness: counts for nothing"),
        ("favours: none, favour_need: 2+", "no favours"),
        ("black_knight: Mordred", "counts for nothing"),
        ("format: knockout, stand_in: Sir Ector", "counts for nothing"),
        ("format: knockout, points: {draw: 4}", "counts for nothing"),
    ],
)
def test_a_house_rule_that_will_not_play_as_it_reads_says_what_will_happen(cup, rules, words):
    (warning,) = cup.read(f"house_rules: {{{rules}}}\n{EIGHT}").warnings
    assert words in warning.cause and warning.place.line == 3 and warning.remedy


@pytest.mark.parametrize(
    "rules",
    ["save: 5+, save_modifiers: usual", "save: none", "cut: 4", "cut: none", "league_rounds: 7"],
)
def test_one_that_will_is_left_alone(cup, rules):
    assert cup.read(f"house_rules: {{{rules}}}\n{EIGHT}").warnings == ()


def test_a_live_field_may_still_grow_so_its_size_gets_only_a_remark(cup):
    tourney = cup.read(f"live: true\nhouse_rules: {{cut: 16}}\n{EIGHT}")
    assert not tourney.warnings and "8 will go through" in tourney.remarks[0]
