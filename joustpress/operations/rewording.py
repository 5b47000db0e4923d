"""The organiser's last word: he replaces a paragraph, has it retold, or strikes out a line.

Each is written into the tourney file, and reaches the posts and site at the next build.
"""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from joustpress import limits
from joustpress.event.live.ledger import ledger_path
from joustpress.operations.guards import locked
from joustpress.operations.history import remembered
from joustpress.operations.narrating import keep_words, narration_of
from joustpress.operations.opening import open_tourney
from joustpress.operations.paragraphs import RoundWords, SpokenLine, ToldParagraph, words_in
from joustpress.operations.showing import played_round, public_record
from joustpress.operations.steps import Step, step
from joustpress.problems import BadInput, refuse
from joustpress.reading.editing import Remove, Set, edited
from joustpress.tourney import Edit
from joustpress.wording.titles import in_sentence

# Asking for another telling looks at so many, for one that reads differently.
_TRIES = 5


class Reworded(NamedTuple):
    # The round as it now reads, and the label in full of what was changed.
    words: RoundWords
    label: str
    steps: tuple[Step, ...]


def replace_paragraph(file: Path, label: str, text: str) -> Reworded:
    """With no text, only the paragraph's dice are left."""
    text = unicodedata.normalize("NFC", text).replace("\r\n", "\n").strip()
    with _editing(file, label) as editor:
        editor.paragraph()
        try:
            return editor.save(Set(editor.key("edits"), text), *editor.removing("retell"))
        except BadInput as bad:
            # The fault is in what he typed, which has no place in the file yet.
            typed = next((one for one in bad.problems if editor.label in one.cause), None)
            if typed is None:
                raise
            cause = typed.cause.replace(f'"{editor.label}"', "This")
            raise refuse("--text", cause, typed.remedy) from None


def retell_paragraph(file: Path, label: str) -> Reworded:
    with _editing(file, label) as editor:
        if editor.paragraph().source == "organiser" and editor.edit:
            cause = "This paragraph is in your own words, which another telling would replace."
            raise refuse("", cause, "Undo your edit first.")
        return editor.retell()


def strike_line(file: Path, label: str) -> Reworded:
    with _editing(file, label) as editor:
        if editor.line is None:
            remedy = "Give the label of a line. To leave a paragraph out, replace it with no text."
            raise refuse("", "This is not a player's line.", remedy)
        return editor.strike(editor.line, out=True)


def undo(file: Path, label: str) -> Reworded:
    """Takes back an edit, a retelling or a striking out, or deletes an edit that is left out."""
    with _editing(file, label) as editor:
        if editor.line and not editor.line.text:
            return editor.strike(editor.line, out=False)
        if editor.lacks_original():
            return editor.retell()
        if editor.edit is None:
            raise refuse("", "You have not changed this, so there is nothing to undo.")
        return editor.save(*editor.removing("edits"), *editor.removing("retell"))


def tell_afresh(file: Path, number: int | None) -> Reworded:
    """A round's kept words give way to those that the chronicler would use today."""
    with locked(file):
        record = public_record(tourney := open_tourney(file))
        number = played_round(tourney, record, number)
        narration = narration_of(tourney, record, afresh=number)
        if ledger_path(file).exists() and (failed := keep_words(file, narration.rounds)):
            raise BadInput(failed)
    return Reworded(words_in(tourney, record, narration, number), "", _steps(file))


def _steps(file: Path) -> tuple[Step, ...]:
    return (step("build" if ledger_path(file).exists() else "run", file),)


@contextmanager
def _editing(file: Path, label: str) -> Iterator["_Editor"]:
    with locked(file):
        yield _Editor(file, label.strip().strip("[]").lower())


class _Editor:
    """The paragraph, line or left-out edit that a label names. Its last four letters will do."""

    def __init__(self, file: Path, label: str) -> None:
        self._file, self._tourney = file, open_tourney(file)
        self._record = public_record(self._tourney)
        self._narration = narration_of(self._tourney, self._record)
        found = {
            (words.number, one.label): words
            for played in self._record.rounds
            for words in [words_in(self._tourney, self._record, self._narration, played.number)]
            for some in (words.paragraphs, words.lines, words.left_out)
            for one in some
            if one.label == label or (label.isalpha() and one.label.endswith(f"-{label}"))
        }
        if len(found) != 1:
            cause = f'{"More than one" if found else "No"} paragraph has the label "{label}".'
            remedy = (
                "Give it in full." if found else "Look at the round again: it may have changed."
            )
            raise refuse("", cause, remedy)
        (self._number, self.label), self._words = found.popitem()
        self.edit = self._tourney.plan(self._number).edits.get(self.label)
        self.line = next((one for one in self._words.lines if one.label == self.label), None)

    def paragraph(self) -> ToldParagraph:
        if found := _paragraph_in(self._words, self.label):
            return found
        cause = "This is not a paragraph of the story as it now stands."
        raise refuse("", cause, "List the round, and give a paragraph's label.")

    def lacks_original(self) -> bool:
        """Words that were taken back from the site come without the paragraph they replaced."""
        now = _paragraph_in(self._words, self.label)
        if now is None or now.source == "chronicler":
            return False
        after = _paragraph_in(self._with(None), self.label)
        return after is not None and after.source != "chronicler"

    def key(self, under: str) -> tuple[str | int, ...]:
        return "rounds", self._number, under, self.label

    def removing(self, under: str) -> list[Remove]:
        return [Remove(self.key(under))]

    def retell(self) -> Reworded:
        first = max(self.edit.telling if self.edit else 0, 1) + 1
        for telling in range(first, min(first + _TRIES, limits.TELLINGS + 1)):
            new = _paragraph_in(self._with(Edit(None, telling)), self.label)
            if new and new.source == "retold" and new.text != self.paragraph().text:
                return self.save(Set(self.key("retell"), telling), *self.removing("edits"))
        remedy = "Write it in your own words, or have the whole round told afresh."
        raise refuse("", "The chronicler has no other telling of this paragraph.", remedy)

    def strike(self, line: SpokenLine, *, out: bool) -> Reworded:
        plan = self._tourney.plan(self._number)
        if all(entry.name != line.name for entry in self._tourney.entries):
            cause = f"{line.name} is no longer in the tourney file."
            raise refuse("", cause, "Put the entry back, and withdraw it instead.")
        moments = {moment for name, moment in plan.struck if name == line.name} - {line.moment}
        moments |= {line.moment} if out else set()
        key = ("rounds", self._number, "strike_out", line.name)
        return self.save(Set(key, sorted(moments)) if moments else Remove(key))

    def save(self, *changes: Set | Remove) -> Reworded:
        draft = edited(self._file, changes)
        tourney = draft.tourney()
        narration = narration_of(tourney, record := public_record(tourney))
        words = words_in(tourney, record, narration, self._number)
        with remembered(self._file, f"Changed the story of {in_sentence(words.title)}"):
            draft.save()
        # What he is shown is kept, unless a build has yet to look for some round's words.
        if not narration.unkept:
            keep_words(self._file, narration.rounds)
        return Reworded(words, self.label, _steps(self._file))

    def _with(self, edit: Edit | None) -> RoundWords:
        """The round as it would read with that edit of the paragraph, or with none."""
        plan = self._tourney.plan(self._number)
        edits = {label: one for label, one in plan.edits.items() if label != self.label}
        plan = replace(plan, edits=edits | ({self.label: edit} if edit else {}))
        tourney = replace(self._tourney, plans=self._tourney.plans | {self._number: plan})
        then = self._record.as_of(self._number)
        return words_in(tourney, self._record, narration_of(tourney, then), self._number)


def _paragraph_in(words: RoundWords, label: str) -> ToldParagraph | None:
    return next((one for one in words.paragraphs if one.label == label), None)
