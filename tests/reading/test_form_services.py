import io
import zipfile

import pytest

from joustpress import limits

MICROSOFT = "ID,Start time,Completion time,Email,Name"
JOANNA = "1,1/5/26 9:00,1/5/26 9:02,joanna@example.org,Joanna Realname"


def signed_up(cup, content, name="signups.csv"):
    cup.write(name, content)
    return cup.read(f"signups: {name}\n")


def zipped(**files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(f"{name}.csv", text)
    return data.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        f"{MICROSOFT},Name2\n{JOANNA},Sir Alan",
        f"{MICROSOFT},Last modified time,Name1\n{JOANNA},,Sir Alan",
        f"{MICROSOFT},Who will ride for you?\n{JOANNA},Sir Alan",
        f"{MICROSOFT},Knight,Points - Knight,Feedback - Knight\n{JOANNA},Sir Alan,0,",
        f"ID,Startzeit,Fertigstellungszeit,E-Mail,Name,Name2\n{JOANNA},Sir Alan",
        "Email,Name,Name2\njoanna@example.org,Joanna Realname,Sir Alan",
        "Timestamp,Name,Who is your champion?\n1 May,Joanna Realname,Sir Alan",
        "Timestamp,Knight's name,Knight's name [Score]\n1 May,Sir Alan,0 / 0",
        "Name (First),Name (Last),Name\nJoanna,Realname,Sir Alan",
        "Respondent ID,First Name,Knight's name\n,,Open-Ended Response\n11,Joanna,Sir Alan",
        'StartDate,Knight\nStart Date,Knight?\n{"ImportId":"a"},{"ImportId":"b"}\n1 May,Sir Alan',
    ],
)
def test_the_knight_is_read_and_the_account_holder_is_not(cup, content):
    tourney = signed_up(cup, content)
    assert [entry.name for entry in tourney.entries] == ["Sir Alan"]
    assert "Joanna" not in repr(tourney) and not tourney.warnings


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (f"{MICROSOFT},Whom do you send?\n{JOANNA},Sir Alan", "Which column"),
        ("Name - First,Whom do you send?\nJoanna,Sir Alan", "Put headings"),
    ],
)
def test_a_real_name_is_not_taken_for_want_of_a_better_column(cup, content, words):
    cup.write("signups.csv", content)
    assert words in cup.problem("signups: signups.csv\n")


def test_a_plain_name_column_beside_a_question_about_the_knight_gets_a_warning(cup):
    (warning,) = signed_up(cup, "Name,Tell us the name of your brave knight\nJo,Sir Al\n").warnings
    assert "own names" in warning.cause and "brave knight" in warning.remedy


@pytest.mark.parametrize(
    ("heading", "nobody"),
    [("Email", "anonymous"), ("E-Mail", "anonym"), ("Email", "x"), ("Username", "Anonymous user")],
)
def test_anonymous_rows_each_count(cup, heading, nobody):
    tourney = signed_up(cup, f"{heading},Knight\n{nobody},A\n{nobody},B\n")
    assert [entry.name for entry in tourney.entries] == ["A", "B"] and not tourney.warnings


def test_googles_zip_with_its_username_column(cup):
    sheet = "Timestamp,Username,Forum name,Knight\n1 May,kay@example.org,seneschal,Sir Kay\n"
    tourney = signed_up(cup, zipped(answers=sheet), "answers.csv.zip")
    assert [(e.name, e.colour.player) for e in tourney.entries] == [("Sir Kay", "seneschal")]
    assert not tourney.warnings


def test_a_zip_that_cannot_be_taken_says_why(cup):
    cup.write("a.zip", zipped(one="Name\nA", two="Name\nB"))
    assert "holds 2 sheets" in cup.problem("signups: a.zip\n")
    cup.write("a.zip", zipped(one=" " * (limits.FILE_BYTES + 1)))
    assert "over the limit" in cup.problem("signups: a.zip\n")


ADDRESSES = [
    "kay@example.org",
    "kay@example,org",
    "kay@example..org",
    "kay @ example.org",
    "kay@gmail",
    "kay(at)example(dot)org",
    "kay at example dot com",
    "Kay <kay@example.org>",
]


@pytest.mark.parametrize("address", ADDRESSES)
def test_an_address_in_the_tourney_file_fares_as_in_a_sheet(cup, address):
    problem = cup.problem(f'knights: ["{address}"]\n')
    assert "e-mail address" in problem and address not in problem
    for key in ("player", "motto", "horse", "short", "battle_cry"):
        tourney = cup.read(f'knights: [{{name: A, {key}: "{address}"}}]\n')
        assert address not in repr(tourney) and len(tourney.warnings) == 1
    assert address not in repr(signed_up(cup, f'Name,Player\nA,"{address}"\n'))


@pytest.mark.parametrize("name", ["@odo99", "P@ul", "M@x, the Bold", "Man at Arms, co-captain"])
def test_a_name_that_only_looks_like_an_address_stays(cup, name):
    assert cup.knight(f'player: "{name}"').colour.player == name


def test_a_block_that_is_added_again_further_down_continues_the_first(cup):
    tourney = cup.read(
        "knights: [A, B]\nrounds:\n  1: {intro: One}\nhouse_rules: {cut: 2}\n"
        "rounds:\n  2: {intro: Two}\n  round 1: {note: Also}\nknights: [C]\n"
        "house_rules: {league_rounds: 3}\n"
    )
    assert [entry.name for entry in tourney.entries] == ["A", "B", "C"]
    assert [(p.intro, p.note) for p in tourney.plans.values()] == [("One", "Also"), ("Two", "")]
    assert (tourney.rules.format.cut, tourney.rules.format.league_rounds) == (2, 3)
    assert "twice" in cup.problem("rounds: {1: {intro: A}}\nrounds: {1: {intro: B}}\n")
