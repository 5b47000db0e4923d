"""What a file holds before it has a meaning: text, lists and mappings, each with its place."""

from joustpress.frozen import frozen
from joustpress.problems import Place


@frozen
class Scalar:
    """Always text, exactly as typed."""

    text: str
    place: Place
    # It had no quotes, so a bare `null` or `~` may mean nothing at all.
    bare: bool = False
    # It had no quotes, and ran on over more than one line.
    wrapped: bool = False
    # A comment follows that looks like more of it, as in Knight #2.
    cut_short: bool = False


@frozen
class Items:
    items: list["Node"]
    place: Place


@frozen
class Pairs:
    """Keys in order, repeats included."""

    pairs: list[tuple[Scalar, "Node"]]
    place: Place


Node = Scalar | Items | Pairs


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and (
        not node.text.strip() or (node.bare and node.text in ("~", "null", "Null", "NULL"))
    )


def all_text(value: object) -> str:
    """Of text, or of a node with all its keys and values, a line each."""
    if isinstance(value, Pairs):
        return "\n".join(all_text(part) for pair in value.pairs for part in pair)
    if isinstance(value, Items):
        return "\n".join(map(all_text, value.items))
    return value.text if isinstance(value, Scalar) else value if isinstance(value, str) else ""


def text_in(node: Node) -> str | None:
    """The node as a player might have typed it, with a line for each item. None if one is blank."""
    if isinstance(node, Scalar):
        return None if is_blank(node) else node.text
    if isinstance(node, Items):
        lines = [text_in(item) for item in node.items]
    else:
        # A number as a key is a place in the list, and nothing else.
        keys = [f"#{key.text}" if key.text.isdigit() else key.text for key, _ in node.pairs]
        values = (text_in(value) for _, value in node.pairs)
        lines = [text and f"{key}: {text}" for key, text in zip(keys, values, strict=True)]
    return None if None in lines else "\n".join(map(str, lines))
