"""Which of a round's published words still hold after it has been amended."""

from dataclasses import replace

from joustpress.output.story.keeping.labels import subjects_of
from joustpress.output.story.keeping.script import Script, section_of
from joustpress.output.story.keeping.teller import Teller
from joustpress.output.story.phrasebook import Phrasebook
from joustpress.output.story.prose import Paragraph
from joustpress.record.rounds import Round
from joustpress.record.whole import Record


def still_true(
    script: Script, was: Round, then: Record, book: Phrasebook, coined: dict[str, Paragraph]
) -> Script:
    """`script` tells `was`, an earlier version of the last round of `then`.

    A bout that is as it was keeps its passes. It keeps its opening and closing too, unless the
    chronicler now has other facts for them, such as what hangs on it.
    """
    before, now = subjects_of(was), subjects_of(then.rounds[-1])
    changed = {section for section in before if before[section] != now.get(section)}
    script = script.without({part for part in script.parts if section_of(part) in changed})
    around = [part for part in script.parts if part.endswith(("-opening", "-closing"))]
    if not around:
        return script
    old, new = (
        Teller(record, book, dict(coined)).skip_to(was.number).next_script("trace").parts
        for record in (replace(then, rounds=(*then.rounds[:-1], was)), then)
    )
    return script.without({part for part in around if old[part] != new[part]})
