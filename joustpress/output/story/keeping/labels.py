"""The label by which the organiser names a paragraph, such as `bout-3-pass-2-k7fq`.

Its last four letters are a hash of what the paragraph tells of and where it stands, and owe nothing
to the wording. So a label outlasts new phrases and names, and stops fitting once a result changes.
"""

from dataclasses import replace

from joustpress.output.story.keeping.script import Script, Spot, bouts_by_name, dice_in, section_of
from joustpress.record.codec import fingerprint
from joustpress.record.nameless import nameless
from joustpress.record.rounds import NO_WORDS, Round

# No vowels, so that no word is spelt, and nothing that looks like a digit.
_LETTERS = "bcdfghjkmnpqrtvw"


def subjects_of(played: Round) -> dict[str, str]:
    """For each bout, entrant, opening and closing, a hash of the facts that it tells."""
    joined = {new.id: new for new in played.after_draw.joins}
    facts: dict[str, object] = {
        "opening": [played.pairings, played.byes, played.arrivals, played.after_draw.leavers],
        "closing": replace(played, digest="", seals=(), amendments=(), words=NO_WORDS),
        **{f"entrant-{new.id}": [new, joined.get(new.id)] for new in played.arrivals},
        **bouts_by_name(played),
    }
    return {section: fingerprint([played.key, nameless(told)]) for section, told in facts.items()}


def labels_of(script: Script, played: Round) -> dict[str, Spot]:
    """Every paragraph of the round, in reading order."""
    subjects, labels = subjects_of(played), {}
    for spot in script.spots():
        subject, count = subjects[section_of(spot.part)], len(script.parts[spot.part])
        digest = fingerprint([subject, list(spot), count, dice_in((script.at(spot),))])
        code = "".join(_LETTERS[int(digit, 16)] for digit in digest[:4])
        labels[f"{spot.part}{f'.{spot.number + 1}' if count > 1 else ''}-{code}"] = spot
    return labels
