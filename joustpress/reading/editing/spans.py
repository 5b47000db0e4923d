"""YAML as a tree in which each value knows where it stands in the text."""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from joustpress.reading.files import HARD_SPACES
from joustpress.reading.yaml_text import Typed

_FENCE = re.compile(r"\A\s*(?:```|\[code\])")
_FENCE_LINE = re.compile(r"(?m)^(?:```\w*|\[/?code\])(?=\s*$)")


@dataclass(eq=False)
class Span:
    """`kind` is text, list, mapping or alias. A mapping's children are keys and values in turn."""

    kind: str
    start: int
    end: int
    text: str = ""
    bare: bool = False
    # It is written in brackets, or stands inside some.
    flow: bool = False
    children: list["Span"] = field(default_factory=list)
    # What an alias stood for when the text was parsed.
    aliased: Any = None

    @property
    def pairs(self) -> list[tuple["Span", "Span"]]:
        return list(zip(self.children[::2], self.children[1::2], strict=True))

    def shape(self) -> Any:
        """The value without its layout, to compare with another."""
        if self.kind == "alias":
            return self.aliased[0]
        if self.kind == "text":
            return self.text
        return self.kind, [child.shape() for child in self.children]

    def data(self) -> Any:
        """The value as plain data, to write again."""
        if self.kind == "alias":
            return self.aliased[1]
        if self.kind == "text":
            return Typed(self.text) if self.bare else self.text
        if self.kind == "list":
            return [child.data() for child in self.children]
        return {key.data(): value.data() for key, value in self.pairs}


def spans_of(text: str) -> Span:
    """Raises yaml.YAMLError. The pure-Python parser is used, since it counts in characters."""
    plain = HARD_SPACES.sub(" ", text)
    if _FENCE.match(plain):
        plain = _FENCE_LINE.sub(lambda fence: "#" * len(fence[0]), plain)
    opened: list[tuple[Span, str | None]] = [(Span("list", 0, 0), None)]
    anchors: dict[str, Span] = {}
    event: Any
    for event in yaml.parse(plain, Loader=yaml.SafeLoader):
        start, end, flow = event.start_mark.index, event.end_mark.index, opened[-1][0].flow
        if isinstance(event, yaml.CollectionStartEvent):
            kind = "list" if isinstance(event, yaml.SequenceStartEvent) else "mapping"
            opened.append((Span(kind, start, end, flow=bool(event.flow_style)), event.anchor))
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            span, anchor = opened.pop()
            span.end = end if span.flow and end > start else span.children[-1].end
        elif isinstance(event, yaml.ScalarEvent):
            end = start + len(plain[start:end].rstrip())
            span, anchor = (
                Span("text", start, end, event.value, not event.style, flow),
                event.anchor,
            )
        elif isinstance(event, yaml.AliasEvent):
            source, anchor = anchors[str(event.anchor)], None
            span = Span("alias", start, end, flow=flow, aliased=(source.shape(), source.data()))
        else:
            continue
        if anchor:
            anchors[anchor] = span
        opened[-1][0].children.append(span)
    documents = [span for span in opened[0][0].children if span.kind == "mapping"]
    return documents[0] if documents else Span("mapping", len(text), len(text))
