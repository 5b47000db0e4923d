"""Makes a script hold each of the round's lines once, and none that has been struck out."""

import re

from joustpress.output.story.keeping.script import Script, bout_name, section_of
from joustpress.output.story.prose import Name, Paragraph, Said, Span, Throws
from joustpress.record.lines import Line
from joustpress.record.rounds import Round
from joustpress.record.whole import Record

# In a paragraph's outline, this stands for a span that is not our own text.
_OTHER = "\0"
_BEFORE = re.compile(rf"""(?s).*(?:[.!?]["”']?|{_OTHER}["”])\s+""")
_LED_IN = re.compile(r"""[.!?]?["”]?[.!?]?(?:\s+(?![a-z])|$)""")
_RUNS_ON = re.compile(r"""(?s).*?(?:[^"”][.!?]["”']?\s+|$)""")


def part_for(line: Line) -> str:
    if not line.pairing:
        return f"entrant-{line.entrant}"
    when = "closing" if line.moment in ("victory", "defeat") else "opening"
    return f"{bout_name(line.pairing, line.ride)}-{when}"


def add_missing_lines(script: Script, played: Round, record: Record) -> None:
    """A line that the phrases left out is given plainly. One that the organiser left out is not."""
    if not played.words.lines:
        return
    own = {spot.part for spot, change in script.changes.items() if change.is_own}
    told = {
        (section_of(spot.part), span.entrant, span.moment)
        for spot in script.spots()
        for span in script.at(spot)
        if isinstance(span, Said)
    }
    for line in played.words.lines:
        part = part_for(line)
        if not line.text or part in own or (section_of(part), line.entrant, line.moment) in told:
            continue
        if part in script.parts:
            speaker = Name(line.entrant, record.by_id[line.entrant].name_in(played.number))
            close = '"' if line.text.endswith((".", "!", "?")) else '."'
            said = (speaker, ' said, "', Said(line.text, line.entrant, line.moment), close)
            *earlier, last = script.parts[part] or ((),)
            script.parts[part] = (*earlier, (*last, " ", *said) if last else said)


def without_struck(paragraph: Paragraph) -> Paragraph:
    """A line without text takes its whole sentence with it, but for any dice."""
    struck = next((s for s in paragraph if isinstance(s, Said) and not s.text), None)
    if struck is None:
        return paragraph
    letters: list[Span] = []
    for span in paragraph:
        letters += span if isinstance(span, str) else [span]
    at = letters.index(struck)
    outline = "".join(letter if isinstance(letter, str) else _OTHER for letter in letters)
    start = found.end() if (found := _BEFORE.match(outline, 0, at)) else 0
    led_in = at - start > 1 and _LED_IN.match(outline, at + 1)
    rest = led_in or _RUNS_ON.match(outline, at + 1)
    assert rest is not None
    dice = [s for lot in letters[start : rest.end()] if isinstance(lot, Throws) for s in (lot, " ")]
    return without_struck(_joined([*letters[:start], *dice, *letters[rest.end() :]]))


def _joined(letters: list[Span]) -> Paragraph:
    while letters and isinstance(last := letters[-1], str) and last.isspace():
        letters.pop()
    spans: list[Span] = []
    for letter in letters:
        if isinstance(letter, str) and spans and isinstance(before := spans[-1], str):
            spans[-1] = before + letter
        else:
            spans.append(letter)
    return tuple(spans)
