"""One form over one place in the tourney file. Only what the organiser changed is written."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from flask import abort, request

from joustpress.desk.forms import values
from joustpress.desk.forms.fields import Field, bound
from joustpress.desk.forms.shapes import Shape
from joustpress.desk.visit import visit
from joustpress.desk.wording import worded
from joustpress.operations import editing
from joustpress.problems import BadInput, Problem
from joustpress.reading.editing.paths import Edit, Remove, Set, Steps
from joustpress.reading.spelling import fold


@dataclass
class Form:
    """It holds what was sent, on a POST, and otherwise `data`, which is what the file says."""

    shape: Shape
    data: dict[str, Any]
    usual: dict[str, Any]
    # How many keys lead from the top of the file to these fields.
    depth: int
    problems: list[str] = field(default_factory=list)
    # What was refused can be saved as a correction of the last round.
    amendable: bool = False

    def __post_init__(self) -> None:
        self.current = self.was = self.value = values.shown(self.shape, self.data)
        if request.method == "POST":
            self.was = self._as_it_was_shown()
            self.value = values.sent(self.shape, request.form, "", self.was)
        if self.is_sent:
            self.value = values.without_empty_rows(self.shape, self.value)
        self.root = bound(self.shape, self.value, self.usual)

    def _as_it_was_shown(self) -> Any:
        try:
            was = json.loads(request.form.get("was-shown") or "{}")
            return {key: was.get(key, now) for key, now in self.current.items()}
        except (ValueError, AttributeError):
            abort(400)

    @property
    def is_sent(self) -> bool:
        """Whether Save was pressed, and not a button that adds or drops a row."""
        return request.method == "POST" and values.ROWS not in request.form

    @property
    def memory(self) -> str:
        """The form sends this back, to tell a change made meanwhile from the organiser's."""
        return json.dumps(self.was)

    @property
    def is_refused(self) -> bool:
        return bool(self.problems) or self.root.has_problems

    def edits(self, at: Steps, *, drop_usual: bool = True) -> list[Edit]:
        """An empty field is taken out of the file, and so is a usual one with `drop_usual`."""
        found: list[Edit] = []
        for path, one in self._changed():
            if one.value == one.usual and (drop_usual or one.is_empty):
                found.append(Remove((*at, *path)))
            elif not one.is_empty:
                found.append(Set((*at, *path), values.stored(one.shape, one.value)))
            elif isinstance(one.value, list) and one.usual and one.shape.control != "pair":
                found.append(Set((*at, *path), "none"))
            else:
                found.append(Remove((*at, *path)))
        return found

    def unusual(self) -> dict[str, Any]:
        """All that differs from the usual, as data for the file."""
        parts = (part for part in self.root.parts if part.is_unusual)
        return {
            part.shape.key: "none" if part.is_empty else values.stored(part.shape, part.value)
            for part in parts
            if not part.is_empty or isinstance(part.value, list)
        }

    def save(self, edits: Sequence[Edit], what: str) -> bool:
        """False if it was refused. The form then has the problems, each at its field."""
        self._check()
        if self.is_refused:
            return False
        try:
            editing.edit(visit().file, edits, what, correcting="correcting" in request.form)
        except editing.EditRefused as refused:
            self.amendable = refused.amendable
            for problem in refused.problems:
                self._place(problem, refused)
        except BadInput as bad:
            self.problems += map(worded, bad.problems)
        return not self.is_refused

    def _check(self) -> None:
        for one in self.root.all():
            if one.shape.required and one.is_empty:
                one.problems.append("This cannot be left empty.")
            names = [fold(row[0]) for row in one.value] if one.shape.control == "table" else []
            if "" in names or len(set(names)) < len(names):
                one.problems.append("Each row needs a name of its own.")
        for path, one in list(self._changed()):
            now = _at(self.current, path)
            if now not in (_at(self.was, path), one.value):
                theirs = values.in_words(one.shape, now) or "nothing"
                one.problems.append(
                    f"While this page was open, this was changed elsewhere to: {theirs}."
                    " Save again to put yours in its place."
                )
                _at(self.was, path[:-1])[path[-1]] = now

    def _changed(
        self, group: Field | None = None, path: tuple[str, ...] = ()
    ) -> Iterator[tuple[tuple[str, ...], Field]]:
        group = group or self.root
        on_show = {part.shape.key: part for part in group.parts}
        for shape in group.shape.parts:
            # A hidden key that has just been emptied is no longer on show.
            part = on_show.get(shape.key) or bound(shape, group.value[shape.key], None)
            if shape.control == "group":
                yield from self._changed(part, (*path, shape.key))
            elif part.value != _at(self.was, (*path, shape.key)):
                yield (*path, shape.key), part

    def _place(self, problem: Problem, refused: editing.EditRefused) -> None:
        ours = problem.place.file == str(visit().file) and not refused.amendable
        paths = refused.values.keys_at(problem.place.line) if ours else []
        fields = [self.root.nearest(path[self.depth :]) for path in paths]
        named = [one for one in fields if one.shape.key and f"{one.shape.key}:" in problem.cause]
        # A row starts on the line of its first key, and a problem there may be the whole row's.
        rows = [one for one in fields if one.in_row and not one.shape.key]
        found = max(named or rows or fields, key=lambda one: len(one.name), default=self.root)
        (self.problems if found is self.root else found.problems).append(worded(problem))


def _at(value: Any, path: tuple[str, ...]) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value
