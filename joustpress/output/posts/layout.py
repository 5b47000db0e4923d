"""Lays a post out from the templates in templates/posts/, or the organiser's own."""

import traceback
from functools import cache
from pathlib import Path

import jinja2
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from joustpress.bundled import TEMPLATES
from joustpress.english import counted, listed
from joustpress.formats.catalog import stage_named
from joustpress.output.compiled import compiled_templates
from joustpress.output.posts import document as doc
from joustpress.output.posts.outline import Value, read_outline, slot
from joustpress.output.quick_templates import QuickEnvironment
from joustpress.problems import Place, refuse
from joustpress.record.whole import Record
from joustpress.registry import terms_of
from joustpress.tourney import ThemeFiles
from joustpress.wording import addresses
from joustpress.wording.titles import in_sentence


class PostLayout:
    def __init__(self, look: ThemeFiles) -> None:
        own = look.theme / "posts" if look.theme else None
        self._own = own if own and own.is_dir() else None
        self._environment = _environment(self._own) if self._own else stock_environment()

    def blocks(self, template: str, record: Record, **facts: object) -> doc.Blocks:
        values: list[Value] = []
        site_url = record.billing.site_url

        def page(words: str, address: str) -> doc.Line:
            return (doc.Link(site_url + address, (words,)),) if site_url else ()

        try:
            text = self._environment.get_template(f"{template}.j2").render(
                _values=values,
                billing=record.billing,
                commitment=record.commitment,
                game=record.game,
                terms=terms_of(record.game),
                lance=(doc.Symbol(terms_of(record.game).symbol),),
                page=page,
                **facts,
            )
            return read_outline(text, values)
        except Exception as error:
            if self._own is None:
                raise
            cause = f"This post template cannot be used: {str(error).rstrip('.')}."
            remedy = "Mend it, or remove it to use the built-in one."
            raise refuse(_place_of(error, self._own), cause, remedy) from error


def _place_of(error: Exception, folder: Path) -> Place:
    """Jinja puts a template's own lines into the traceback."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if Path(frame.filename).is_relative_to(folder)]
    return Place(own[-1].filename, own[-1].lineno) if own else Place(str(folder))


@jinja2.pass_context
def _set_aside(context: Context, value: object) -> str:
    """Every {{ value }} comes through here, so no template can forget to escape one."""
    if isinstance(value, Markup):
        return value
    values: list[Value] = context["_values"]
    values.append(_laid_out(value))
    return slot(len(values) - 1)


def _laid_out(value: object) -> Value:
    if type(value) is str:
        return (value,)
    if isinstance(value, list) and all(isinstance(one, doc.Block) for one in value):
        return value
    if isinstance(value, tuple) and all(isinstance(one, doc.Inline) for one in value):
        return value
    return (str(value),)


def _markdown(text: str) -> list[doc.Block]:
    if not text.strip():
        return []
    # The Markdown library is slow to import, and many posts have none.
    from joustpress.output.posts.own_words import blocks_of

    return list(blocks_of(text))


@cache
def stock_environment() -> jinja2.Environment:
    return _environment(None)


def _environment(own: Path | None) -> jinja2.Environment:
    folders = [folder for folder in (own, TEMPLATES / "posts") if folder]
    # Organisers pass themes around, and one should be able to do no more than lay out a post.
    environment = (SandboxedEnvironment if own else QuickEnvironment)(
        loader=jinja2.FileSystemLoader(folders, encoding="utf-8-sig"),
        autoescape=True,
        finalize=_set_aside,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
        bytecode_cache=None if own else compiled_templates(),
    )
    environment.filters.update(
        markdown=_markdown,
        code=lambda text: [doc.Code(text.strip("\n"))],
        link=lambda words, url: (doc.Link(url, (words,)),),
        counted=counted,
        in_sentence=in_sentence,
        listed=listed,
    )
    environment.globals.update({name: (doc.Symbol(name),) for name in doc.SIGNS})
    environment.globals.update(
        stage_named=stage_named,
        front_page=addresses.FRONT,
        rules_page=addresses.RULES,
        audit_page=addresses.DESK_AUDIT,
        enter_page=addresses.ENTER,
        send_page=addresses.SEND,
        honours_page=addresses.HONOURS,
        fairness_page=addresses.FAIRNESS,
    )
    return environment
