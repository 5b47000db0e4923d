import pytest

from joustpress.operations.opening import open_tourney
from tests.support.commands import EventFolder, command

PAGE = '{% extends "base.html" %}{% block main %}\n CALL {% endblock %}'


def themed(folder, files, knights=2):
    for name, text in files.items():
        (path := folder / "look" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return EventFolder(folder, knights, theme="look", rules="knockout")


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("colours.css", "", "Move it to site/styles/colours.css"),
        ("site/colours.css", "", "Move it to site/styles/colours.css"),
        ("styles/colours.css", "", "Move it to site/styles/colours.css"),
        ("site/static/colours.css", "", "Move it to site/styles/colours.css"),
        ("site/styles/colours.css.txt", "", "Rename it to colours.css"),
        ("site/extra.js", "", "site/scripts/extra.js"),
        ("front.html", "", "Move it to site/front.html"),
        ("site/honors.html", "", 'Did you mean "site/honours.html"?'),
        ("site/round.j2", "", "Move it to posts/round.j2"),
        ("posts/rounds.j2", "", 'Did you mean "posts/round.j2"?'),
        ("crest.png", "", "site/static/crest.png"),
        (
            "site/styles/a.css",
            ":root {\n--baner: red }",
            'a.css:2: Nothing uses --baner. Did you mean "--banner"?',
        ),
        ("site/styles/a.css", ":root { --ink: #eee }", "too faint"),
        ("site/styles/a.css", "h1 { color: red", "do not pair up"),
    ],
)
def test_a_part_of_a_theme_that_will_not_count_is_named(tmp_path, name, text, words):
    (warning,) = open_tourney(themed(tmp_path, {name: text}).file).warnings
    assert words in str(warning)


def test_a_sound_theme_has_no_warnings(tmp_path):
    files = {
        "README.txt": "",
        "site/static/crest.png": "",
        "site/static/own.css": "",
        "site/styles/a.css": ":root { --own: red; --banner: #030 } h1 { color: var(--own) }",
        "site/own.html": '{% macro hail() %}<link href="static/own.css">{% endmacro %}',
        "site/honours.html": PAGE.replace("CALL", '{% from "own.html" import hail %}{{ hail() }}'),
    }
    said = themed(tmp_path, files).do("check")
    assert "look" not in (said.out + said.err).replace(str(tmp_path), "")


@pytest.mark.parametrize(("knights", "rounds"), [(1, 0), (2, 0), (2, 1)])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("site/honours.html", PAGE.replace("CALL", "{{ show.nothing() }}")),
        ("site/front.html", PAGE.replace("CALL", "{% if 0 %}{{ nothing() }}{% endif %}")),
        ("posts/seal.j2", "\n{{ nothing() }}"),
    ],
)
def test_check_names_a_macro_that_does_not_exist_at_any_stage(
    tmp_path, name, text, knights, rounds
):
    cup = themed(tmp_path, {"README.txt": ""}, knights)
    if rounds:
        cup.play(rounds)
    (path := tmp_path / "look" / name).parent.mkdir()
    path.write_text(text)
    said = command("check", cup.file)
    assert f"{path.name}:2:" in said.out + said.err and "nothing" in said.out + said.err
