"""YAML to nodes. It works from the parser's events, so that limits hold before memory is spent."""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from joustpress import limits
from joustpress.problems import Place
from joustpress.reading.files import tidy
from joustpress.reading.nodes import Items, Node, Pairs, Scalar, is_blank
from joustpress.reading.report import Report
from joustpress.reading.spelling import fold
from joustpress.reading.yaml_faults import (
    QUOTE_IT,
    YamlFault,
    diagnose,
    past_limit,
    without_controls,
)

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_CURLY = re.compile("[“„”]([^“”]*)[”“]|‘([^‘]*)’")
_LOST_TO_COMMENT = re.compile(r" +#(?:[^\s#]| \d+\s*$)")
# The file is parsed again after each mended line, so a long one gets fewer tries.
_TRIES, _PARSED_IN_ALL = 50, 4_000_000


class _Halt(Exception):
    def __init__(self, fault: YamlFault) -> None:
        self.fault = fault


def parse(text: str, file: str, report: Report) -> Node | None:
    """The tree, or None if the YAML is past repair. Lines that can be repaired are reported."""
    lines = without_controls(text, file, report).split("\n")
    filled = [number for number, line in enumerate(lines) if line.strip()]
    if filled and re.fullmatch(r"```\w*|\[code\]", lines[filled[0]].strip()):
        # It was copied from a post or a chat, fences and all.
        for number in (filled[0], filled[-1]):
            lines[number] = re.sub(r"^```\w*|^\[/?code\]", "", lines[number])
    for _ in range(max(2, min(_TRIES, _PARSED_IN_ALL // (len(text) + 1)))):
        builder = _Builder(lines, file)
        try:
            root = builder.build()
        except yaml.MarkedYAMLError as error:
            fault = diagnose(error, lines)
        except _Halt as halt:
            fault = halt.fault
        else:
            builder.tell(report)
            return root
        report.error(Place(file, fault.line + 1), fault.cause, fault.remedy)
        if fault.mended is None or fault.mended == lines[fault.line]:
            break
        lines[fault.line] = fault.mended
    return None


@dataclass(slots=True)
class _OpenNode:
    """A list or mapping whose end is still to come."""

    start: Any
    values_before: int
    children: list[Node] = field(default_factory=list)
    height: int = 1


class _Builder:
    def __init__(self, lines: list[str], file: str) -> None:
        self._lines = lines
        self._file = file
        self._open = [_OpenNode(None, 0)]
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._values = 0
        self._aliases = 0
        # Anchors on text that no alias has used, and tags: both swallow a word.
        self._idle: dict[str, Place] = {}
        self._tagged: list[Place] = []

    def build(self) -> Node:
        for event in yaml.parse("\n".join(self._lines), Loader=_LOADER):
            if isinstance(event, yaml.ScalarEvent):
                self._add(
                    event, self._scalar(event), self._count(event, 1 + len(event.value) // 64)
                )
            elif isinstance(event, yaml.CollectionStartEvent):
                self._check_depth(event, 1)
                self._open.append(_OpenNode(event, self._values))
                self._count(event, 1)
            elif isinstance(event, yaml.CollectionEndEvent):
                done = self._open.pop()
                size = self._values - done.values_before
                self._add(done.start, self._collection(done), size, done.height)
            elif isinstance(event, yaml.AliasEvent):
                self._alias(event)
        documents = [node for node in self._open[0].children if not is_blank(node)]
        if len(documents) > 1:
            line = (documents[1].place.line or 1) - 1
            cause = "A line of three dashes above this one starts a second document."
            raise _Halt(
                YamlFault(line, cause, "Take the dashes out, or indent them if they are text.")
            )
        return documents[0] if documents else Pairs([], Place(self._file, 1))

    def tell(self, report: Report) -> None:
        for sign, places in (("&", list(self._idle.values())), ("!", self._tagged)):
            for place in places:
                report.error(place, f"YAML drops a word that starts with {sign}.", QUOTE_IT)

    def _place(self, event: Any) -> Place:
        return Place(self._file, event.start_mark.line + 1)

    def _scalar(self, event: Any) -> Scalar:
        text, end, place = event.value, event.end_mark, self._place(event)
        if event.style:
            # An escape can spell what `tidy` has taken out of the rest of the file.
            return Scalar(tidy(text) if event.style == '"' else text, place)
        if curly := _CURLY.fullmatch(text):
            return Scalar(curly[1] or curly[2] or "", place)
        line = self._lines[end.line] if end.line < len(self._lines) else ""
        cut_short = bool(_LOST_TO_COMMENT.match(line, end.column))
        return Scalar(text, place, True, end.line > event.start_mark.line, cut_short)

    def _collection(self, done: _OpenNode) -> Node:
        place = self._place(done.start)
        if isinstance(done.start, yaml.SequenceStartEvent):
            return Items(done.children, place)
        own, merged = [], []
        for key, value in zip(done.children[::2], done.children[1::2], strict=True):
            if not isinstance(key, Scalar):
                cause = "YAML reads the brackets on this line as a list or mapping, not as text."
                raise _Halt(YamlFault((key.place.line or 1) - 1, cause, QUOTE_IT))
            sources = value.items if isinstance(value, Items) else [value]
            if key.bare and key.text == "<<" and all(isinstance(s, Pairs) for s in sources):
                merged += [pair for s in sources if isinstance(s, Pairs) for pair in s.pairs]
            else:
                own.append((key, value))
        taken = {fold(key.text) for key, _ in own} if merged else set()
        for key, value in merged:
            if fold(key.text) not in taken:
                taken.add(fold(key.text))
                own.append((key, value))
        return Pairs(own, place)

    def _add(self, event: Any, node: Node, size: int, height: int = 0) -> None:
        if event.anchor:
            self._anchors[event.anchor] = node, size, height
            if isinstance(node, Scalar):
                self._idle[event.anchor] = node.place
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:"):
            self._tagged.append(node.place)
        self._append(node, height)

    def _append(self, node: Node, height: int) -> None:
        parent = self._open[-1]
        parent.children.append(node)
        parent.height = max(parent.height, height + 1)

    def _alias(self, event: Any) -> None:
        if event.anchor not in self._anchors:
            error = yaml.MarkedYAMLError(problem="undefined alias", problem_mark=event.start_mark)
            raise _Halt(diagnose(error, self._lines))
        self._aliases += 1
        if self._aliases > limits.ALIASES:
            raise _past_limit(event, f"{limits.ALIASES:,} aliases")
        node, size, height = self._anchors[event.anchor]
        self._idle.pop(event.anchor, None)
        self._count(event, size)
        self._check_depth(event, height)
        self._append(node, height)

    def _count(self, event: Any, size: int) -> int:
        self._values += size
        if self._values > limits.VALUES:
            raise _past_limit(event, f"{limits.VALUES:,} values, with aliases written out")
        return size

    def _check_depth(self, event: Any, height: int) -> None:
        if len(self._open) - 1 + height > limits.NESTING:
            raise _past_limit(event, f"{limits.NESTING} levels of nesting")


def _past_limit(event: Any, limit: str) -> _Halt:
    return _Halt(past_limit(event.start_mark.line, limit))
