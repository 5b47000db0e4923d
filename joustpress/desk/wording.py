"""Problems in the desk's words.

A problem is written once, for the commands. It refers to commands, flags, keys and files in a few
regular ways, and here each reference becomes what the desk calls that thing. A sentence of a remedy
that still tells how to type something is left out.
"""

import re
from datetime import datetime

from joustpress.desk.labels import key_labels
from joustpress.operations.editing import SHEETS
from joustpress.problems import BadInput, Problem

# Each is tried in turn. A command or flag that is missing here costs its sentence.
_NAMES = {
    r"(?:joustpress seal )?--abandon": "“Give up the seal”",
    r"give (?:it up|up the seal) with “Give up the seal”": "give up the seal",
    r"joustpress amend it": "amend it",
    r"joustpress amend": "“Amend”",
    r"joustpress rule": "“Make a ruling”",
    r"joustpress what-if": "“Make a ruling”",
    r"joustpress seal again": "“Seal it again”",
    r"joustpress seal": "“Seal”",
    r"joustpress next": "“Play”",
    r"joustpress restore": "“Restore from a site”",
    r"joustpress build": "“Save the site’s zip”",
    r"joustpress new": "“Start an event”",
    r"--beacon": "“The beacon”",
    r"--table": "“Roll on your own table”",
    r"--at": "“When”",
    r"\bRun(?= “)": "Use",
    r"\brun(?= “)": "use",
    r"\bledger beside this file\b|\bledger\b": "record of play",
    r"\b(?:this|the)(?: tourney)? file\b": "the event",
    r"\bThis file\b": "The event",
    r"\bTake (?:this line|this key|it|them) out\b": "Clear it",
    r"\btake the line out\b": "clear it",
    r"\bUndo the edit\b": "Leave it as it was",
    r"(?:: |, )?at line \d+(?:, and here at line \d+)?": "",
    r"\bWrite (?=[a-z_]+: )": "Set ",
    r"\bwrite (?=[a-z_]+: )": "set ",
}
_NAMED = [(re.compile(pattern), words) for pattern, words in _NAMES.items()]
_PLACE = re.compile(r"(?i).*?\.(?:csv|tsv|xlsx)(?::([0-9]+))?: ")
_UPLOAD = re.compile(r'^"uploads/[0-9a-f]+\.\w+"')
_QUOTED = re.compile(r'("[^"]*")')
_KEY = re.compile(r"(\S+ |^)([a-z][a-z_]+):(?=([.,]|$| under| instead| as well)| )")
# Before a key's name and colon. After any other word, that colon may be only punctuation.
_BEFORE_A_KEY = "a an no under add out with and or of to set after either take since it round's"
_FOR_A_TYPIST = re.compile(
    r"--[a-z]|joustpress (?:run|check|post|verify|forecast|odds|joust|inbox)\b|\bYAML\b"
    r"|\bquotes\b|\bindent|\[|\{|\bdocs/|For example: seed"
)


def worded(problem: Problem) -> str:
    sentences = re.split(r"(?<=[.?]) (?=[A-Zj])", problem.remedy)
    remedy = (_renamed(one) for one in sentences if "For example: seed" not in one)
    kept = [one for one in remedy if not _FOR_A_TYPIST.search(_QUOTED.sub("", one))]
    return " ".join([_renamed(problem.cause), *kept]).strip()


def by_field(bad: BadInput, otherwise: str = "", *, only: bool = False) -> dict[str, str]:
    """A problem with a flag goes to the field of that name, unless there is `only` one field."""
    found: dict[str, list[str]] = {}
    for problem in bad.problems:
        place, line = problem.place.file, problem.place.line
        name = place[2:] if place.startswith("--") and not only else otherwise
        row = f"Row {line}: " if line and place.lower().endswith(SHEETS) else ""
        found.setdefault(name, []).append(row + worded(problem))
    return {name: "\n".join(words) for name, words in found.items()}


def remark(text: str) -> str:
    """A remark of reading's, without the file that it starts with."""
    place = _PLACE.match(text)
    row = f"Row {place[1]}: " if place and place[1] else ""
    return row + _renamed(text[place.end() :] if place else text)


def local_time(time: datetime | str) -> str:
    here = datetime.fromisoformat(str(time)).astimezone()
    return f"{here:%H:%M} on {here.day} {here:%B}"


def _renamed(sentence: str) -> str:
    """What stands in quotation marks was typed by someone, and stays as it is."""
    parts = _QUOTED.split(_UPLOAD.sub("What you uploaded", sentence))
    for at in range(0, len(parts), 2):
        for pattern, words in _NAMED:
            parts[at] = pattern.sub(words, parts[at])
        parts[at] = _KEY.sub(_key, parts[at])
    return "".join(parts)


def _key(found: re.Match[str]) -> str:
    before, key, has_value = found[1], found[2], found[3] is None
    cue = before.strip().lower()
    is_key = not cue or cue in _BEFORE_A_KEY.split() or "_" in key or not has_value
    if not is_key or key not in key_labels():
        return found[0]
    return f"{before}“{key_labels()[key]}”{' to' if has_value and cue == 'set' else ''}"
