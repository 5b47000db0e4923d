"""What the code from quick_templates.py calls, in place of Jinja's own."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from typing import Any

import markupsafe
from jinja2 import Environment, runtime
from jinja2.utils import missing

from joustpress.frozen import frozen

# Markup(text), where the text is known to be a plain str.
markup = partial(str.__new__, markupsafe.Markup)


def item(environment: Environment, value: object, name: str) -> object:
    """Jinja's `value.name`, where there is no such attribute."""
    found = value.get(name, missing) if type(value) is dict else missing
    return environment.getattr(value, name) if found is missing else found


def escape(value: object) -> str:
    if type(value) is str:
        if not ("&" in value or "<" in value or ">" in value or "'" in value or '"' in value):
            return value
    elif type(value) is markupsafe.Markup:
        return value
    elif type(value) is int or type(value) is float:
        return str(value)
    return markupsafe.escape(value)


def markup_join(values: tuple[object, ...]) -> str:
    """Jinja's `~`."""
    text = ""
    for value in values:
        if type(value) is not str and type(value) is not int:
            return runtime.markup_join(values)
        text += str(value)
    return text


def macro(
    environment: Environment, body: Any, name: str, arguments: list[str], *flags: bool
) -> Callable[..., str]:
    """The first three flags are for `kwargs`, `varargs` and `caller`."""
    usual = runtime.Macro(environment, body, name, arguments, *flags)
    if any(flags[:3]):
        return usual
    body.__defaults__ = (missing,) * len(arguments)
    return lambda *given, **named: usual(*given, **named) if named else markup(body(*given))


@frozen
class _Turn:
    """As much of Jinja's `loop` as our templates use."""

    index0: int
    index: int
    revindex: int
    length: int
    first: bool
    last: bool


def loop(values: Iterable[object], _: object) -> Iterator[tuple[object, _Turn]]:
    values = tuple(values)
    return zip(values, _turns(len(values)))  # noqa: B905


@lru_cache(maxsize=64)
def _turns(count: int) -> list[_Turn]:
    return [_Turn(n, n + 1, count - n, count, n == 0, n == count - 1) for n in range(count)]
