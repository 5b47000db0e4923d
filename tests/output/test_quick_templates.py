"""Our templates give the same text from the quicker code as from Jinja's own."""

from dataclasses import replace

import pytest
from jinja2 import DictLoader, Environment, StrictUndefined
from markupsafe import Markup

from joustpress.output.publishing.files import build_site
from joustpress.output.quick_templates import QuickEnvironment
from tests.support import sites


@pytest.mark.parametrize("event", ["live", "teams", "interrupted", "skirmish"])
def test_a_site_is_the_same_when_a_theme_has_it_compiled_as_usual(tmp_path, event):
    for name in ("site/unused.html", "posts/unused.j2"):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text("")
    usual = build_site(sites.record(event), replace(sites.LOOK, theme=tmp_path)).files
    quick = sites.files(event)
    assert [name for name in {*quick, *usual} if quick.get(name) != usual.get(name)] == []


@pytest.mark.parametrize(
    "source",
    [
        "{{ name ~ safe ~ 1 ~ 0.5 ~ none }} {% set both = name ~ safe %}{{ both }}",
        "[{{ name if false }}|{{ name if true }}|{{ true }}]",
        "{% for one in 'abc' if one != 'b' %}{{ loop.index0 }}{{ loop.index }}{{ loop.revindex }}"
        "{{ loop.length }}{{ loop.first }}{{ loop.last }} {% endfor %}",
        "{% macro m(a, b='<') %}{{ a }}{{ b }}{% endmacro %}{{ m(name) }}{{ m(b=safe, a=1) }}",
        "{% macro m() %}({{ caller() }}){% endmacro %}{% call m() %}{{ name }}{% endcall %}",
        "{% for _ in 'ab' %}{% include 'none' ignore missing %}{% include 'part' %}{% endfor %}",
    ],
)
def test_what_the_quicker_code_does_in_its_own_way(source):
    def text(kind):
        loader = DictLoader({"page": source, "part": "{{ name }}"})
        environment = kind(loader=loader, autoescape=True, undefined=StrictUndefined)
        return environment.get_template("page").render(name="<Kay & 'Co'>", safe=Markup("<b>"))

    assert text(QuickEnvironment) == text(Environment)
