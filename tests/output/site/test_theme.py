import pytest

from joustpress.output.site.site import make_site
from joustpress.output.story.narrator import tell
from joustpress.problems import BadInput, Place
from joustpress.tourney import ThemeFiles
from tests.support import sites
from tests.support.fields import record_of

RECORD = record_of(2, rules="knockout")


def themed(folder, files):
    sites.write({f"site/{name}": content for name, content in files.items()}, folder)
    return make_site(RECORD, tell(RECORD, ThemeFiles()), ThemeFiles(theme=folder)).files


def problems(folder, files):
    with pytest.raises(BadInput) as raised:
        themed(folder, files)
    return raised.value.problems


def test_a_small_style_sheet_changes_the_colours_and_nothing_else(tmp_path):
    plain = themed(tmp_path, {})
    site = themed(tmp_path, {"styles/a.css": b"\xef\xbb\xbf:root { --banner: #402 }\r\n"})
    own = plain.pop("static/site.css") + b"\n:root { --banner: #402 }\n"
    assert site.pop("static/site.css") == own + b"\n@media print { :root { --banner: #fff; } }\n"
    assert site == plain


def test_a_template_takes_the_place_of_the_standard_one(tmp_path):
    plain = themed(tmp_path, {})
    own = b'{% extends "base.html" %}{% block main %}{{ "<" ~ record.commitment }}{% endblock %}'
    site = themed(tmp_path, {"honours.html": own, "static/crest.png": b"\x89PNG"})
    assert f"&lt;{RECORD.commitment}".encode() in site.pop("honours.html")
    assert site.pop("static/crest.png") == b"\x89PNG"
    # The sandbox renders every other page just as the plain environment does.
    assert site == {name: content for name, content in plain.items() if name != "honours.html"}


def test_every_template_that_does_not_compile_is_named_with_its_line(tmp_path):
    files = {"front.html": b"a\n{% if %}", "round.html": b"\n\n{{ 1 | nope }}", "x.html": b"\n\xe9"}
    places = [problem.place for problem in problems(tmp_path, files)]
    lines = (("front.html", 2), ("round.html", 3), ("x.html", 2))
    assert places == [Place(str(tmp_path / "site" / name), line) for name, line in lines]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("{{ recrod.seed }}", "'recrod' is undefined"),
        ("{{ 1 / 0 }}", "division by zero"),
        ("{{ show.name(3) }}", "has no attribute"),
        ("{{ counted.__globals__ }}", "unsafe"),
        ("{{ who.clear() }}", "unsafe"),
        ('{% include "../secret.yaml" %}', "there is no template ../secret.yaml"),
        ('{% include "front.html" %}', "recursion"),
    ],
)
def test_a_template_that_fails_or_pries_is_named_with_its_line(tmp_path, line, said):
    (tmp_path / "secret.yaml").write_text("seed: secret")
    (problem,) = problems(tmp_path, {"front.html": f"one\ntwo\n{line}\n".encode()})
    assert problem.place == Place(str(tmp_path / "site" / "front.html"), 3)
    assert said in problem.cause


def test_macros_that_the_theme_lacks_are_blamed_on_its_file(tmp_path):
    (problem,) = problems(tmp_path, {"parts.html": b""})
    assert problem.place.file == str(tmp_path / "site" / "parts.html")


def test_a_link_out_of_the_theme_is_refused(tmp_path):
    (tmp_path / "secret.yaml").write_text("seed: secret")
    (tmp_path / "site/static").mkdir(parents=True)
    (tmp_path / "site/static/notes.txt").symlink_to(tmp_path / "secret.yaml")
    (problem,) = problems(tmp_path, {})
    assert "outside the theme" in problem.cause
