"""A file's next contents, made and checked before they replace it."""

import codecs
from collections.abc import Iterable
from dataclasses import field, replace
from pathlib import Path

import yaml

from joustpress import disk
from joustpress.frozen import frozen
from joustpress.problems import refuse
from joustpress.reading import yaml_nodes
from joustpress.reading.editing.paths import Edit, NoSuchPlace, Steps, Walk
from joustpress.reading.editing.spans import spans_of
from joustpress.reading.entries import round_number
from joustpress.reading.file_keys import FileKeys
from joustpress.reading.files import decode, encoding_of, read_bytes, tidy
from joustpress.reading.keys import KeySection
from joustpress.reading.nodes import Pairs
from joustpress.reading.report import Report
from joustpress.reading.spelling import fold, fold_name
from joustpress.reading.tourney_file import read_tourney, rule_set_in
from joustpress.tourney import Tourney

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}


@frozen
class FileDraft:
    """`before` is None for a file that is not there yet. `text` may be replaced."""

    path: Path
    before: bytes | None = field(repr=False)
    text: str = field(repr=False)
    encoding: str = "utf-8"
    mark: bytes = b""

    @property
    def after(self) -> bytes:
        try:
            return self.mark + self.text.encode(self.encoding)
        except UnicodeEncodeError:
            # Windows-1252 has no Ł. The mark tells Notepad of the change.
            return codecs.BOM_UTF8 + self.text.encode()

    def tourney(self) -> Tourney:
        """What a tourney file would say with this text. Raises BadInput."""
        return read_tourney(self.path, tidy(self.text))

    def save(self) -> None:
        """Refuses if the file has changed since it was read. The caller holds the lock."""
        with disk.explained(self.path, "read"):
            now = self.path.read_bytes() if self.path.exists() else None
        if now != self.before:
            cause = "This file has just been changed by something else, so it was left as it is."
            raise refuse(str(self.path), cause, "Try again.")
        if self.after != now:
            disk.write_whole(self.path, self.after)


def drafted(path: Path) -> FileDraft:
    """A text file exactly as it stands, or an empty draft if there is none."""
    if not path.exists():
        return FileDraft(path, None, "")
    report = Report()
    data = read_bytes(path, report)
    if data is None or decode(data, str(path), report) is None:
        raise report.refusal()
    mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
    encoding = _MARKS.get(mark) or encoding_of(data)
    try:
        text = data.removeprefix(mark).decode(encoding)
    except UnicodeDecodeError:
        text, encoding = data.decode("cp1252"), "cp1252"
    return FileDraft(path, data, text.removesuffix("\x1a"), encoding, mark)


def edited(path: Path, edits: Iterable[Edit]) -> FileDraft:
    """The tourney file with these edits, in order. Nothing is written. Raises BadInput."""
    draft, report = drafted(path), Report()
    root = yaml_nodes.parse(tidy(draft.text), str(path), report)
    if report.errors:
        raise report.refusal()
    if draft.before is None or not isinstance(root, Pairs):
        raise refuse(str(path), "This is not a tourney file.", "Make one with joustpress new.")
    text, spellings = draft.text, _FileSpellings(FileKeys(rule_set_in(root)))
    for edit in edits:
        try:
            text = _applied(text, edit, spellings)
        except (NoSuchPlace, yaml.YAMLError):
            where = ", ".join(str(getattr(step, "name", step)) for step in edit.path)
            cause = f"The way this file is laid out, {where} cannot be changed by itself."
            raise refuse(str(path), cause, "Make this change in a text editor.") from None
    return replace(draft, text=text)


def _applied(text: str, edit: Edit, spellings: "_FileSpellings") -> str:
    if edit.path[0] == "rounds":
        # A round's number is a key, and never a position in a list.
        steps = (*edit.path[:1], *map(str, edit.path[1:2]), *edit.path[2:])
        edit = replace(edit, path=steps)
    tree = spans_of(text)
    while True:
        walk = Walk(text, edit, spellings)
        text = walk.apply(tree)
        wanted, tree = tree.shape(), spans_of(text)
        if tree.shape() != wanted:
            raise NoSuchPlace
        if walk.done:
            return text


class _FileSpellings:
    def __init__(self, layout: FileKeys) -> None:
        self._layout = layout

    def _section(self, under: Steps) -> KeySection | None:
        layout = self._layout
        if len(under) == 2 and under[0] in ("rounds", layout.reader.entrants):
            return layout.round if under[0] == "rounds" else layout.entry
        if not under:
            return layout.top
        outer = self._section(under[:-1])
        key = outer.find(str(under[-1])) if outer else None
        return key.kind if key and isinstance(key.kind, KeySection) else None

    def key(self, under: Steps, typed: str) -> str:
        if under == ("rounds",):
            return str(round_number(typed))
        if len(under) == 3 and under[0] == "rounds":
            return fold_name(tidy(typed))
        section = self._section(under)
        key = section.find(typed) if section else None
        return key.name if key else fold(typed)

    def short(self, under: Steps) -> str:
        section = self._section(under)
        return section.short if section else ""
