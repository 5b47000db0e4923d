"""A message that a page of the site wrote. It names its tourney, and is read exactly as it is."""

import re

from joustpress.frozen import frozen
from joustpress.reading.entries import round_number
from joustpress.reading.messages.forms import PRIVATE, Form, FormReader
from joustpress.reading.spelling import fold_name, quoted

_FIRST_LINE = re.compile(r"(?m)^(?:\[code\]|```)?Tourney: (.+)\n")
_LAST_MARK = re.compile(r"(?:```|(?<!\[/code\] )\[/code\])$")


@frozen
class Stamped:
    title: str
    round: int | None
    form: Form
    # What the player wrote before and after it.
    around: str

    def doubts(self, title: str, coming: int) -> list[str]:
        if fold_name(self.title) != fold_name(title):
            return [f"This was written for {quoted(self.title)}. Did you mean it for {title}?"]
        if self.round not in (None, coming):
            return [
                f"This was written for round {self.round}. Is it for round {coming}, which is next?"
            ]
        return []


def stamped(text: str, forms: FormReader) -> Stamped | None:
    first = _FIRST_LINE.search(text)
    before = text[: first.start()].lower() if first else ""
    if not first or before.count("[quote") > before.count("[/quote"):
        return None
    form, number, lines = Form(), None, text[first.end() :].split("\n")
    fenced, used = not first[0].startswith("Tourney"), 0
    for line in lines:
        label, colon, value = (_LAST_MARK.sub("", line) if fenced else line).partition(":")
        key = forms.key_of(label) if colon else None
        if label == "Round" and number is None:
            number = round_number(value)
        elif key and key != PRIVATE and key not in form.values:
            form.values[key] = value.strip()
        else:
            break
        used += 1
    around = text[: first.start()] + "\n".join(lines[used:])
    return Stamped(first[1].strip(), number, form, around) if "name" in form.values else None
