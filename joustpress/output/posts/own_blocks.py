"""The blocks of the organiser's Markdown, by CommonMark's rules.

The `markdown` package has older rules for lists, and no fences or tables, so it is given only what
lies inside each block.
"""

import re
from xml.etree.ElementTree import Element, SubElement

_DEEPEST = 20
_ITEM = re.compile(r"( {0,3})([-+*•]|([0-9]{1,9})[.)])( +|$)(.*)")
_QUOTE = re.compile(r" {0,3}> ?(.*)")
_FENCE = re.compile(r"( {0,3})(`{3,}(?=[^`]*$)|~{3,}).*")
_HEADING = re.compile(r" {0,3}#{1,6}(?: +(.*))?")
_RULE = re.compile(r" {0,3}([-*_])(?: *\1){2,} *")
_UNDERLINE = re.compile(r" {0,3}(?:=+|-+) *")
_REFERENCE = re.compile(r""" {0,3}\[([^\[\]]+)\]: *<?([^\s>]+)>?(?: +["'(].*["')])? *""")
_ALIGNMENT = re.compile(r"(:?)-+(:?)")


class BlockReader:
    def __init__(self) -> None:
        # The addresses that "[name]: address" lines give, as the `markdown` package keeps them.
        self.references: dict[str, tuple[str, str | None]] = {}

    def read(self, lines: list[str], parent: Element, depth: int = 0) -> None:
        at = 0
        while at < len(lines):
            at = self._block(lines, at, parent, depth) if lines[at].strip() else at + 1

    def _block(self, lines: list[str], at: int, parent: Element, depth: int) -> int:
        """Adds the block that starts at that line, and gives the line after it."""
        line = lines[at]
        if _FENCE.fullmatch(line) or line.startswith("    "):
            return _code(lines, at, parent)
        if heading := _HEADING.fullmatch(line):
            SubElement(parent, "h3").text = re.sub(r"(?:^| )#+$", "", (heading[1] or "").strip())
        elif _RULE.fullmatch(line):
            SubElement(parent, "hr")
        elif _QUOTE.fullmatch(line) and depth < _DEEPEST:
            inner, at = _quoted(lines, at)
            self.read(inner, SubElement(parent, "blockquote"), depth + 1)
            return at
        elif _ITEM.fullmatch(line) and depth < _DEEPEST:
            return self._list(lines, at, parent, depth)
        elif reference := _REFERENCE.fullmatch(line):
            self.references.setdefault(reference[1].strip().lower(), (reference[2], None))
        else:
            return (_table if _opens_table(lines, at) else _paragraph)(lines, at, parent)
        return at + 1

    def _list(self, lines: list[str], at: int, parent: Element, depth: int) -> int:
        first = _ITEM.fullmatch(lines[at])
        assert first
        items = SubElement(parent, "ol" if first[3] else "ul", start=first[3] or "")
        while at < len(lines) and (item := _ITEM.fullmatch(lines[at])):
            if item[2][-1] != first[2][-1] or _RULE.fullmatch(lines[at]):
                break
            inner, at = _item(lines, at, item)
            self.read(inner, SubElement(items, "li"), depth + 1)
        return at


def _interrupts(line: str) -> bool:
    """Whether the line ends a paragraph. A wrapped line that starts with a year does not."""
    if item := _ITEM.fullmatch(line):
        return bool(item[5].strip()) and item[3] in (None, "1")
    return not line.strip() or any(one.fullmatch(line) for one in (_QUOTE, _FENCE, _HEADING, _RULE))


def _runs_on(inner: list[str], line: str) -> bool:
    """A paragraph inside a quote or an item may go on in lines that lack the mark or indent."""
    last = inner[-1].strip()
    closed = not last or any(one.fullmatch(last) for one in (_FENCE, _HEADING, _RULE))
    return not (closed or _interrupts(line) or _ITEM.fullmatch(line))


def _quoted(lines: list[str], at: int) -> tuple[list[str], int]:
    inner: list[str] = []
    while at < len(lines):
        marked = _QUOTE.fullmatch(lines[at])
        if not marked and not _runs_on(inner, lines[at]):
            break
        inner.append(marked[1] if marked else lines[at])
        at += 1
    return inner, at


def _item(lines: list[str], at: int, item: re.Match[str]) -> tuple[list[str], int]:
    indent = item.end(2) + (len(item[4]) if 0 < len(item[4]) < 5 else 1)
    inner, at = [lines[at][indent:]], at + 1
    while at < len(lines):
        line = lines[at]
        if not line[:indent].strip():
            inner.append(line[indent:])
        elif item[3] and re.match(rf" {{{len(item[1]) + 2},}}[-+*•] ", line):
            # Bullets two spaces under a number are meant for it, though CommonMark wants three.
            inner.append(line[len(item[1]) + 2 :])
        elif _runs_on(inner, line):
            inner.append(line)
        else:
            break
        at += 1
    return inner, at


def _code(lines: list[str], at: int, parent: Element) -> int:
    if fence := _FENCE.fullmatch(lines[at]):
        closing = re.compile(rf" {{0,3}}{fence[2]}{fence[2][0]}* *")
        end = next(
            (n for n in range(at + 1, len(lines)) if closing.fullmatch(lines[n])), len(lines)
        )
        rows, after = [line.removeprefix(fence[1]) for line in lines[at + 1 : end]], end + 1
    else:
        after = next((n for n in range(at, len(lines)) if lines[n][:4].strip()), len(lines))
        rows = [line[4:] for line in lines[at:after]]
    SubElement(parent, "pre", text="\n".join(rows))
    return after


def _paragraph(lines: list[str], at: int, parent: Element) -> int:
    end = at + 1
    while end < len(lines) and not (
        _UNDERLINE.fullmatch(lines[end]) or _interrupts(lines[end]) or _opens_table(lines, end)
    ):
        end += 1
    is_heading = end < len(lines) and bool(_UNDERLINE.fullmatch(lines[end]))
    text = "\n".join(line.lstrip() for line in lines[at:end]).rstrip()
    SubElement(parent, "h3" if is_heading else "p").text = re.sub(r"(?<!\\)\\\n", "  \n", text)
    return end + is_heading


def _cells(line: str) -> list[str]:
    bare = re.sub(r"^\||(?<!\\)\|$", "", line.strip())
    return [cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", bare)]


def _opens_table(lines: list[str], at: int) -> bool:
    if at + 1 >= len(lines) or "|" not in lines[at] or "|" not in lines[at + 1]:
        return False
    marks = _cells(lines[at + 1])
    return len(marks) == len(_cells(lines[at])) and all(map(_ALIGNMENT.fullmatch, marks))


def _table(lines: list[str], at: int, parent: Element) -> int:
    marks = _cells(lines[at + 1])
    end = next((n for n in range(at + 2, len(lines)) if _interrupts(lines[n])), len(lines))
    table = SubElement(parent, "table", marks=" ".join(marks))
    for line in (lines[at], *lines[at + 2 : end]):
        row = SubElement(table, "tr")
        for cell in _cells(line):
            SubElement(row, "td").text = cell
    return end
