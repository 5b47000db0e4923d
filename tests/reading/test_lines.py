from tests.support.event_folder import FOUR


def test_an_entry_takes_four_lines_without_their_quotation_marks(cup):
    knight = cup.knight("""entrance: '"Make way"', taunt: “Boo”, Victory line: Ha, defeat: Oh""")
    assert knight.lines == {"entrance": "Make way", "taunt": "Boo", "victory": "Ha", "defeat": "Oh"}
    assert "Boo" not in repr(knight)


def test_the_sheet_takes_lines_beside_ploys_or_alone_and_the_file_comes_first(cup):
    cup.write(
        "trial.round-1.txt",
        "Sir Kay: helm, helm, swipe\n  Taunt: I am # 1: fear me\nvictory: Again!\n"
        "Sir Brun: defeat: Ouch\nSir Odo:\ntaunt:\n",
    )
    plan = cup.read(FOUR + "rounds: {1: {lines: {Sir Kay: {victory: Mine}}}}").plan(1)
    assert list(plan.orders) == ["Sir Kay"]
    assert plan.lines == {
        "Sir Kay": {"taunt": "I am # 1: fear me", "victory": "Mine"},
        "Sir Brun": {"defeat": "Ouch"},
    }


def test_forms_take_lines(cup):
    cup.write(
        "in.csv", "Knight's name,Your taunt,Line for victory,Entrance fee\nSir Kay,Boo,Ha,5\n"
    )
    cup.write("r.csv", "Knight,Ploys,Defeat line\nSir Kay,,Oh\n")
    tourney = cup.read("signups: in.csv\nknights: [Sir Odo]\nrounds: {1: {ploys: r.csv}}")
    assert tourney.entries[1].lines == {"taunt": "Boo", "victory": "Ha"}
    assert tourney.plan(1).lines == {"Sir Kay": {"defeat": "Oh"}}


def test_a_long_line_is_refused_at_its_place(cup):
    cup.write("trial.round-1.txt", f"Sir Kay: helm\ntaunt: {'x' * 301}\n")
    problem = cup.problem(FOUR)
    assert "trial.round-1.txt:2" in problem and "the limit is 300" in problem


def test_a_line_with_an_address_is_left_out(cup):
    tourney = cup.read(FOUR + "rounds: {1: {lines: {Sir Kay: {taunt: Write to kay@example.org}}}}")
    assert not tourney.plan(1).lines.get("Sir Kay")
    assert "e-mail address" in tourney.warnings[0].cause


def test_striking_out_names_a_moment(cup):
    plan = cup.read(FOUR + "rounds: {1: {strike_out: {Sir Kay: taunt and defeat}}}").plan(1)
    assert plan.struck == (("Sir Kay", "taunt"), ("Sir Kay", "defeat"))
    assert "taunt" in cup.problem(FOUR + "rounds: {1: {strike_out: {Sir Kay: tuant}}}")
