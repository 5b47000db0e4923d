import pytest

from joustpress.output.posts.compose import receipt_post, round_post
from joustpress.output.story.narrator import tell
from joustpress.problems import BadInput
from joustpress.tourney import ThemeFiles
from tests.support.fields import record_of

RECORD = record_of(2, league_rounds=1)


def theme_with(folder, name, text):
    (folder / "posts").mkdir()
    (folder / "posts" / name).write_text(text, encoding="utf-8-sig", newline="\r\n")
    return ThemeFiles(theme=folder)


def receipt(look, name="Odo"):
    return (
        receipt_post(RECORD, look, "Round 1", name, "Helm", "xenforo").parts[0].split("\n\n", 1)[1]
    )


def test_a_theme_replaces_one_template_and_keeps_the_rest(tmp_path):
    look = theme_with(
        tmp_path, "bout.j2", "{% macro account(b) %}\nLo, {{ b.result }}!\n{% endmacro %}"
    )
    (text,) = round_post(RECORD, tell(RECORD, ThemeFiles()), look, 1).parts
    assert "\nLo, Sir " in text and "First pass" not in text and "leaderboard" in text


def test_a_templates_own_markup(tmp_path):
    text = "### Hail\n**{{ name }}** and *{{ words }}*\nnext\n\n<quote>\n{{ lance }}\n</quote>\n"
    assert receipt(theme_with(tmp_path, "receipt.j2", text)) == (
        "[b]Hail[/b]\n[b]Odo[/b] and [i]Helm[/i]\nnext\n\n[quote]➚[/quote]\n"
    )


@pytest.mark.parametrize("use", ["{{ name }}", "{{ name ~ '' }}", "{{ [name] | join }}"])
@pytest.mark.parametrize("name", ["**[b]x**", "<spoiler>", "[i]\n# y\n\n\x000\x00"])
def test_values_are_literal_without_being_asked(tmp_path, use, name):
    expected = " ".join(name.replace("\0", " ").split())
    assert receipt(theme_with(tmp_path, "receipt.j2", use), name) == f"[plain]{expected}[/plain]\n"


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ("{{ nmae }}", "'nmae' is undefined"),
        ("{% if %}", "Expected an expression"),
        ("{{ name.__class__.__mro__ }}", "unsafe"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_line(tmp_path, mistake, cause):
    with pytest.raises(BadInput, match=rf"receipt\.j2:2: .*{cause}.*Mend it"):
        receipt(theme_with(tmp_path, "receipt.j2", f"Hail\n{mistake}\n"))
