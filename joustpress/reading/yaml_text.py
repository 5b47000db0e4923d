"""Plain data as the text of a tourney file."""

import re
from typing import Any

import yaml

from joustpress.reading.nodes import Items, Node, Scalar, is_blank

# Text that we, and any editor, read back unchanged without quotes.
_PLAIN = re.compile(r"[^\W\d_](?:[\w'./()+!-]|,? (?=[\w(]))*|[0-9][0-9a-f]{15,}")


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


class Typed(str):
    """Text that stood without quotes in another file, and so needs none, whatever it looks like."""


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    style = "|" if "\n" in text else None if _PLAIN.fullmatch(text) else '"'
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _typed(dumper: yaml.SafeDumper, text: Typed) -> yaml.Node:
    tag = dumper.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    return yaml.ScalarNode(tag, str(text))


def _list(dumper: yaml.SafeDumper, items: list[Any]) -> yaml.Node:
    flat = not any(isinstance(item, dict | list) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=flat)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(Typed, _typed)
_Dumper.add_representer(list, _list)
_Dumper.add_representer(type(None), lambda dumper, _: _typed(dumper, Typed("")))


def yaml_text(data: dict[str, Any]) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10**6)


def plain_data(node: Node) -> Any:
    if isinstance(node, Scalar):
        bare = Typed("" if is_blank(node) else node.text)
        return bare if node.bare else node.text
    if isinstance(node, Items):
        return [plain_data(item) for item in node.items]
    return {plain_data(key): plain_data(value) for key, value in node.pairs}
