"""The YAML parser's complaints, in an organiser's words. None quotes a line: the seed is one."""

import json
import re
from typing import NamedTuple

import yaml

from joustpress import limits
from joustpress.problems import Place
from joustpress.reading.report import Report

QUOTE_IT = 'Put the whole text in straight quotes, as in name: "Sir X: the Bold".'

# With more lines than this, the whole file is indented with tabs, and one error will do.
_STRAY_TABS = 3

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_PARTS = re.compile(r"(?P<lead> *(?:- +)*(?:\w[^:#\[\]{}]*: +)?)(?P<value>.*?)\s*")
_TIGHT_COLON = re.compile(r"^( *+(?:- ++)?[\w ]{1,30}?) *+(?::(?=[^\s/])|= *+)")
_TIGHT_DASH = re.compile(r"^( *)(?:-(?=[^\s-])|[–—•] *)")
_QUOTED = re.compile(r"""("(?:[^"\\]|\\.)*"|'(?:[^']|'')*')\s*(?:#.*|:(?: .*)?)?""")


class YamlFault(NamedTuple):
    # From 0.
    line: int
    cause: str
    remedy: str
    # The line as it was probably meant, so that the rest of the file can be checked too.
    mended: str | None = None


def without_controls(text: str, file: str, report: Report) -> str:
    if _CONTROL.search(text):
        for number, line in enumerate(text.split("\n"), 1):
            if found := _CONTROL.search(line):
                cause = f"This line holds a hidden control character, U+{ord(found[0]):04X}."
                report.error(Place(file, number), cause, "Delete the line, and type it again.")
    return _CONTROL.sub("", text)


def past_limit(line: int, limit: str) -> YamlFault:
    cause = f"Here the file passes the limit of {limit}."
    return YamlFault(line, cause, "No tourney needs so many: simplify it.")


def diagnose(error: yaml.MarkedYAMLError, lines: list[str]) -> YamlFault:
    context, problem = error.context or "", error.problem or ""
    last = len(lines) - 1
    at = min(error.problem_mark.line, last) if error.problem_mark else 0
    began = min(error.context_mark.line, last) if error.context_mark else at
    if "nesting" in problem:
        return past_limit(at, f"{limits.NESTING} levels of nesting")
    if "escape" in problem or "hexdecimal" in problem or "hexadecimal" in problem:
        cause = "Between double quotes, a backslash starts a code."
        remedy = "Use 'single quotes', or / in a file name."
        return YamlFault(at, cause, remedy, lines[at].replace("\\", "/"))
    if "quoted scalar" in context:
        return _unclosed_quote(began, lines)
    if "simple key" in context:
        at = began
    if "flow" in context and (began != at or "node" in context):
        return _tabs(at, lines) or _unclosed_bracket(began, at, lines)
    above = next((n for n in range(at - 1, -1, -1) if lines[n].strip(" ")[:1] not in "#"), at)
    return (
        _tabs(at, lines)
        or _bad_value(at, lines)
        or _tight(at, lines)
        or _tight(above, lines)
        or _runaway_quote(at, lines)
        or _misplaced(at, lines, "simple key" in context)
    )


def _tabs(at: int, lines: list[str]) -> YamlFault | None:
    if not re.match(r" *+-? *+\t", lines[at]):
        return None
    cause = "This line is indented with a tab, and YAML takes only spaces."
    fault = YamlFault(at, cause, "Put spaces in place of each tab, here and on any other line.")
    if sum(bool(re.match(r" *\t", line)) for line in lines) > _STRAY_TABS:
        return fault
    # Line it up with the last item of a list, or with the last key.
    text = lines[at].lstrip()
    lead = re.compile(r" *+(?=- )" if text.startswith("-") else r" *+(?:- ++)?(?=\w.*: )")
    above = next(filter(None, map(lead.match, reversed(lines[:at]))), None)
    return fault._replace(mended=" " * (above.end() if above else 2) + text.replace("\t", " "))


def _bad_value(at: int, lines: list[str]) -> YamlFault | None:
    parts = _PARTS.fullmatch(lines[at][:2000])
    if parts is None or not parts["lead"].strip() or not parts["value"]:
        return None
    value, remedy = parts["value"], QUOTE_IT
    if value[0] in "“‘„" and re.search(r":( |$)", value):
        cause = "YAML does not take curly quotes for quotes, so it stumbles on the colon."
    elif value[0] in "\"'":
        if _QUOTED.fullmatch(value):
            return None
        cause = "The quotes on this line end before the text does, or do not end."
        remedy = "Put the whole text in one pair of straight quotes, of a kind that it lacks."
    elif value[0] in "[{":
        if _parses(value):
            return None
        cause = "YAML cannot read what is in brackets on this line."
        remedy = "Check the brackets and commas. Put text that holds any of [ ] { } : * in quotes."
        return YamlFault(at, cause, remedy)
    elif value[0] in "*@`%,]}!&" or re.match(r"[|>][^-+\d ]|[|>] +[^ #]|[-?] ", value):
        cause = f"YAML gives a meaning of its own to text that starts with {value[0]}."
    elif re.search(r":( |$)", value.partition(" #")[0]):
        cause = "YAML takes the second colon on this line for the end of another key."
    else:
        return None
    return YamlFault(at, cause, remedy, parts["lead"] + json.dumps(value, ensure_ascii=False))


def _parses(value: str) -> bool:
    try:
        return bool(list(yaml.parse(value, Loader=yaml.SafeLoader)))
    except (yaml.YAMLError, ValueError):
        return False


def _tight(at: int, lines: list[str]) -> YamlFault | None:
    line = lines[at]
    if _TIGHT_DASH.match(line):
        cause = "An item of a list starts with a plain hyphen and a space."
        return YamlFault(at, cause, 'Start this line with "- ".', _TIGHT_DASH.sub(r"\1- ", line))
    if _TIGHT_COLON.match(line) and ": " not in line:
        cause = "A key needs a colon and then a space before its value."
        return YamlFault(at, cause, 'Write it as "key: value".', _TIGHT_COLON.sub(r"\1: ", line))
    return None


def _unclosed_quote(at: int, lines: list[str]) -> YamlFault:
    cause = "A quote opens on this line and is never closed."
    return _bad_value(at, lines) or YamlFault(at, cause, "Close it, with the same straight quote.")


def _runaway_quote(at: int, lines: list[str]) -> YamlFault | None:
    """A quote that was left open further up, and that one on this line has closed."""
    for mark in "\"'":
        if mark in lines[at]:
            opened = next((n for n in range(at - 1, -1, -1) if mark in lines[n]), None)
            if (
                opened is not None
                and lines[opened].count(mark) == 1
                and f": {mark}" in lines[opened]
            ):
                return _unclosed_quote(opened, lines)
    return None


def _unclosed_bracket(began: int, at: int, lines: list[str]) -> YamlFault:
    for line in range(began, max(-1, began - 3), -1):
        if sum(map(lines[line].count, "[{")) > sum(map(lines[line].count, "]}")):
            cause = "A bracket opens on this line and is not closed, or a comma is missing."
            return YamlFault(line, cause, "Close each [ with ] and each { with }.")
    return _bad_value(at, lines) or YamlFault(at, "YAML cannot read this line.", QUOTE_IT)


def _misplaced(at: int, lines: list[str], lacks_colon: bool) -> YamlFault:
    if lacks_colon:
        cause = "This line is neither a key with its colon nor an item of a list."
        return YamlFault(at, cause, "Add the colon. If it goes on from the line above, indent it.")
    if lines[at].lstrip()[:1] in tuple("*@`%[{"):
        cause = f"YAML gives a meaning of its own to text that starts with {lines[at].lstrip()[0]}."
        return YamlFault(at, cause, QUOTE_IT)
    cause = "This line does not fit under the lines above it."
    remedy = (
        "Line it up with the keys that it belongs with, and check the line above for a lost colon."
        " For several lines of text, put | after the key and indent them all."
    )
    return YamlFault(at, cause, remedy)
