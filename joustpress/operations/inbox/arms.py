"""Arms in a message: taken if they can be drawn, and otherwise set aside with the reason."""

import re
from dataclasses import replace

from joustpress.output.arms.blazon import blazon_fault, understand
from joustpress.reading.messages.cleaning import cleaned
from joustpress.reading.messages.readings import Reading
from joustpress.reading.pictures import is_picture
from joustpress.reading.spelling import EMAIL

_LABEL = "Arms: "
_IN_A_SENTENCE = re.compile(
    r"(?i)\b(?:(?:change|switch|set|update) (?:my|his|her|their) (?:coat of )?arms to"
    r"|(?:arms|blazon|heraldry) (?:are|is|should be|will be)):? "
    r"[\"“]?([^.!?\n\"”]{1,200}?)(?:,? (?:please|pls|thanks))?(?:[.!?\n\"”]|$)"
)
_HEDGED = re.compile(r"(?i)\b(?:if|not|never|don['’]?t|might|maybe|your|foe['’]s|opponent['’]s)\b")


def with_arms(reading: Reading, text: str) -> Reading:
    """The reading with any arms that a sentence gives, and without any that cannot be drawn."""
    if "arms" in reading.entry:
        return reading.setting_aside("arms") if blazon_fault(reading.entry["arms"]) else reading
    own = cleaned(text).own
    found = _IN_A_SENTENCE.search(own)
    is_his = reading.name or reading.entry.get("name")
    if not (found and is_his) or _set_aside(reading) or EMAIL.search(own[found.start(1) :]):
        return reading
    kind = reading.as_guessed().kind
    # "His arms are tired" is only talk.
    if kind == "withdrawal" or understand(found[1]).coat is None:
        return reading
    given = replace(reading, entry={**reading.entry, "arms": found[1]})
    lead = re.split(r"[.!?\n]", own[: found.start()])[-1]
    if blazon_fault(found[1]) or _HEDGED.search(lead):
        return given.setting_aside("arms")
    if kind != "none":
        return given
    return replace(given, guess="entry") if reading.questions else replace(given, kind="entry")


def about_arms(reading: Reading, entrant: str) -> list[str]:
    """Why arms were set aside, and what the organiser can do about it."""
    if not (arms := _set_aside(reading)):
        return []
    if "://" in arms or is_picture(arms):
        why = "A picture cannot be taken from a message. Save it, and add it"
    else:
        faults = " ".join(understand(arms).faults)
        why = f"{faults} If these arms are wanted, give them in other words or as a picture".strip()
    return [f"{why} under this {entrant}'s arms. Whoever has no arms is given invented ones."]


def _set_aside(reading: Reading) -> str:
    lines = (line for line in reading.set_aside if line.startswith(_LABEL))
    return next(lines, "").removeprefix(_LABEL)
