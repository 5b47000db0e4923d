import pytest


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("  - name: Sir X: the Bold\n", 4, "second colon"),
        ("  - name: *Star*\n", 4, "starts with *"),
        ("  - name: *Star\n", 4, "starts with *"),
        ("  - name: ***\n", 4, "starts with *"),
        ("  - name: @everyone\n", 4, "starts with @"),
        ("  - name: &Co Ltd\n", 4, "starts with &"),
        ("  - name: !Bang Bang\n", 4, "starts with !"),
        ("  - name: [b]old\n", 4, "brackets"),
        ("  - name: {{ 7 }}\n", 4, "brackets"),
        ("  - name: “Sir X: the Bold”\n", 4, "curly quotes"),
        ('  - name: "Lucky" Jim\n', 4, "quotes on this line"),
        ('  - name: "A\n  - name: B\n', 4, "quotes on this line"),
        ('  - name: "A\n  - name: B\n  - name: "C"\n', 4, "quotes on this line"),
        ('  - name: "A\\d"\n', 4, "backslash"),
        ("\t- name: A\n", 4, "a tab"),
        ("  - name: A\n\tvirtue: duty\n", 5, "a tab"),
        ("\t- A\n\t- B\n\t- C\n\t- D\n", 4, "a tab"),
        ("  - name: A\n    ploys: [helm, swipe\n  - B\n", 5, "not closed"),
        ("  - name: A\n   virtue: duty\n", 5, "Line it up"),
        ("  - name: A\n      virtue: duty\n", 5, "Line it up"),
        ("  - name: A\n    virtue duty\n  - B\n", 5, "Add the colon"),
        ("  - name:A\n    virtue: duty\n", 4, "a space"),
        ("  - A\n  -B\n", 5, "hyphen and a space"),
        ("  - A\n---\nprize: B\n", 6, "second document"),
    ],
)
def test_a_slip_in_the_yaml_gets_its_line_and_cause(cup, text, line, words):
    problem = cup.problem("knights:\n" + text)
    assert problem.startswith(f"trial.yaml:{line}:") and words in problem


def test_what_a_comment_cuts_from_a_name_gets_a_warning(cup):
    tourney = cup.read(
        "live: true #for now\nknights:\n  - name: Knight #2\n  - 'Knight #3'\n  - Kay # a friend\n"
    )
    assert [entry.name for entry in tourney.entries] == ["Knight", "Knight #3", "Kay"]
    (warning,) = tourney.warnings
    assert warning.place.line == 5 and "quotes" in warning.remedy


def test_the_warning_comes_with_the_error_that_it_explains(cup):
    warning, error = cup.problems("knights:\n  - Knight #1\n  - Knight #2\n")
    assert "comment" in warning.cause and "twice" in error.cause


def test_a_name_that_swallows_the_next_line_gets_a_warning(cup):
    (warning,) = cup.read("knights:\n  - Sir Kay\n    Sir Odo\n").warnings
    assert '"Sir Kay Sir Odo"' in warning.cause


def test_anchors_and_merges_work(cup):
    a, b = cup.read(
        "knights:\n  - &first {name: A, virtue: duty, ploys: &usual [helm]}\n"
        "  - {<<: *first, name: B, ploys: *usual}\n"
    ).entries
    assert (b.name, b.profile, b.standing_orders.words) == ("B", a.profile, "Helm")
