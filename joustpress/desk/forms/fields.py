"""A form's fields as a template draws them, each with its value and its problems."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from joustpress.desk.forms import values
from joustpress.desk.forms.shapes import Shape
from joustpress.reading.spelling import fold


@dataclass
class Field:
    shape: Shape
    name: str
    label: str
    value: Any
    # What holds where the file says nothing; None if that is not known.
    usual: Any
    in_row: bool
    parts: list["Field"] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    @property
    def id(self) -> str:
        return "f-" + self.name.replace(" ", "_")

    @property
    def words(self) -> str:
        return values.in_words(self.shape, self.value)

    @property
    def is_empty(self) -> bool:
        return values.is_empty(self.value)

    @property
    def is_unusual(self) -> bool:
        return not self.is_empty if self.usual is None else bool(self.value != self.usual)

    @property
    def usual_words(self) -> str:
        """What is usual, if this field differs from it."""
        differs = self.usual is not None and self.is_unusual
        return (values.in_words(self.shape, self.usual) or "none") if differs else ""

    @property
    def is_checkbox(self) -> bool:
        """A flag whose usual value is unknown needs a third choice, which is to leave it so."""
        return self.usual in ("true", "false") or (self.in_row and self.value != "false")

    @property
    def options(self) -> dict[str, str]:
        """A value that is not among the choices stays on offer, so that saving does not lose it."""
        if self.shape.control == "flag":
            return {"true": "Yes", "false": "No"}
        given = [self.value] if isinstance(self.value, str) else self.value
        return {**self.shape.options, **{w: w for w in given if w and w not in self.shape.options}}

    def all(self) -> Iterator["Field"]:
        yield self
        for part in self.parts:
            yield from part.all()

    @property
    def has_problems(self) -> bool:
        return any(one.problems for one in self.all())

    def nearest(self, path: tuple[str, ...]) -> "Field":
        """The innermost field on a path of folded keys, names and positions."""
        for at, part in enumerate(self.parts if path else ()):
            named = self.shape.control == "table"
            if path[0] == fold(part.value[0] if named else part.shape.key or str(at)):
                return part.parts[1].nearest(path[1:]) if named else part.nearest(path[1:])
        return self


def bound(shape: Shape, value: Any, usual: Any, name: str = "", in_row: bool = False) -> Field:
    """`usual` is the file's data for what is usual, as far as that is known."""
    known = None if usual is None else values.shown(shape, usual)
    made = Field(shape, name, shape.label, value, known, in_row)
    if shape.control == "group":
        own = usual if isinstance(usual, dict) else {}
        made.parts = [
            bound(part, value[part.key], own.get(part.key), values.inside(name, part.key), in_row)
            for part in shape.parts
            if not (part.hidden and values.is_empty(value[part.key]))
        ]
    elif shape.control in ("pair", "list", "table"):
        rows = shape.control != "pair"
        shapes = [values.row_shape(shape)] * len(value) if rows else shape.parts
        for at, (part, one) in enumerate(zip(shapes, value, strict=True)):
            made.parts.append(bound(part, one, None, values.inside(name, at), in_row or rows))
            if rows:
                made.parts[-1].label = f"{shape.row[:1].upper()}{shape.row[1:]} {at + 1}"
    return made
