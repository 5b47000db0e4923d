"""A form's values: from the file's data, from what was sent, and back to data.

A value is text, or for "choices" a list of texts. A group's is a dict, and a pair's or list's is
a list. A table's is a list of [name, value].
"""

import re
from typing import Any

from werkzeug.datastructures import MultiDict

from joustpress import limits
from joustpress.desk.forms.shapes import Shape

# The name of the buttons that add and drop rows, and what follows a list's name to count them.
ROWS = "rows"
COUNT = "#"


def row_shape(shape: Shape) -> Shape:
    return Shape("pair", parts=shape.parts) if shape.control == "table" else shape.parts[0]


def shown(shape: Shape, data: Any) -> Any:
    items = [] if data in (None, "", "none") else data if isinstance(data, list | tuple) else [data]
    match shape.control:
        case "group":
            own = data if isinstance(data, dict) else {}
            return {part.key: shown(part, own.get(part.key)) for part in shape.parts}
        case "pair":
            both = zip(shape.parts, [*items, None, None], strict=False)
            return [shown(part, item) for part, item in both]
        case "table":
            rows = data.items() if isinstance(data, dict) else ()
            return [shown(row_shape(shape), row) for row in rows]
        case "list":
            return [shown(shape.parts[0], item) for item in items]
        case "choices":
            words = [_text(item) for item in items]
            known = [word for word in shape.options if word in words]
            return known + [word for word in words if word not in known]
    return _text(data)


def _text(data: Any) -> str:
    if isinstance(data, dict):
        return "\n".join(f"{key}: {_text(value)}" for key, value in data.items())
    if isinstance(data, list | tuple):
        return ", ".join(map(_text, data))
    return (
        "" if data is None else str(data).lower() if isinstance(data, bool) else str(data).strip()
    )


def sent(shape: Shape, form: "MultiDict[str, str]", name: str, was: Any = None) -> Any:
    """What the browser sent, with any row added or dropped. A field left off is as it `was`."""
    match shape.control:
        case "group":
            old = was if isinstance(was, dict) else {}
            return {
                part.key: sent(part, form, inside(name, part.key), old.get(part.key))
                for part in shape.parts
            }
        case "pair":
            return [sent(part, form, inside(name, at)) for at, part in enumerate(shape.parts)]
        case "list" | "table":
            if (count := form.get(inside(name, COUNT), type=int)) is None:
                return was or []
            row, pressed = row_shape(shape), form.get(ROWS)
            names = [inside(name, at) for at in range(min(count, limits.ENTRANTS))]
            rows = [sent(row, form, one) for one in names if pressed != f"drop {one}"]
            return rows + [shown(row, None)] * (pressed == f"add {name}")
        case "choices":
            return list(filter(None, form.getlist(name))) if name in form else was or []
    # A checkbox follows a hidden field of the same name, which speaks for it when it is clear.
    return form.getlist(name)[-1].replace("\r\n", "\n").strip() if name in form else was or ""


def inside(name: str, part: str | int) -> str:
    return f"{name}.{part}" if name else str(part)


def is_empty(value: Any) -> bool:
    parts = value.values() if isinstance(value, dict) else value
    return not value if isinstance(value, str) else all(map(is_empty, parts))


def without_empty_rows(shape: Shape, value: Any) -> Any:
    if shape.control == "group":
        return {part.key: without_empty_rows(part, value[part.key]) for part in shape.parts}
    if shape.control in ("list", "table"):
        return [without_empty_rows(row_shape(shape), row) for row in value if not is_empty(row)]
    return value


def stored(shape: Shape, value: Any) -> Any:
    """The value as data for the file, without the fields that are empty."""
    match shape.control:
        case "group":
            filled = (part for part in shape.parts if not is_empty(value[part.key]))
            return {part.key: stored(part, value[part.key]) for part in filled}
        case "pair":
            return [stored(part, one) for part, one in zip(shape.parts, value, strict=True)]
        case "table":
            return {name: stored(shape.parts[1], one) for name, one in value}
        case "list":
            return [stored(shape.parts[0], one) for one in value]
        case "flag":
            return value == "true"
        case "number" | "choice" if re.fullmatch("-?[1-9][0-9]{0,8}|0", value):
            return int(value)
    return value


def in_words(shape: Shape, value: Any) -> str:
    """The value in a line, for a row that is folded away or a note of what is usual."""
    match shape.control:
        case "group":
            filled = (part for part in shape.parts if not is_empty(value[part.key]))
            return ", ".join(_labelled(part, value[part.key]) for part in filled)
        case "pair":
            return " and ".join(map(in_words, shape.parts, value))
        case "list" | "table":
            return "; ".join(in_words(row_shape(shape), row) for row in value)
        case "choices":
            return ", ".join(shape.options.get(word, word) for word in value)
        case "flag":
            return {"true": "yes", "false": "no"}.get(value, "")
    return str(shape.options.get(value, value)).partition(": ")[0]


def _labelled(shape: Shape, value: Any) -> str:
    words = in_words(shape, value)
    if value == "true":
        return shape.label
    speaks = shape.key == "name" or (shape.options and words.endswith(")"))
    return words if speaks else f"{shape.label}: {words}"
