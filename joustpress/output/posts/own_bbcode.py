"""The BBCode in the organiser's prose, as a tree. A tag that is not closed is text."""

import re
from dataclasses import dataclass, field

INLINE = {"b", "i", "u", "s", "color", "size", "font", "url", "email", "sub", "sup", "center"}
BLOCKS = {"quote", "spoiler", "list", "table", "code", "hr"}
_INNER = {"*", "tr", "td"}
# What is inside these is not read.
_RAW = {"code", "img", "nobbc", "video"}
_SAME_AS = {
    other: name
    for name, others in {
        "s": "strike del",
        "color": "colour",
        "center": "centre",
        "font": "left right align highlight indent tt",
        "url": "iurl",
        "*": "li",
        "td": "th",
        "list": "ul ol",
        "code": "pre",
        "nobbc": "noparse plain",
        "video": "youtube media",
    }.items()
    for other in others.split()
}
_KNOWN = INLINE | BLOCKS | _INNER | _RAW
_DEEPEST = 20
# Markdown's code and escapes are passed over, and so is the "[b](address)" of a Markdown link.
_TOKEN = re.compile(
    r"(?ms)(?P<skip>\\.|^```.*?^```|`[^`\n]+`)"
    r"|\[(?P<closing>/?)(?P<name>[A-Za-z]+|\*)(?:[= ](?P<option>[^\[\]\n]*))?\](?!\(https?:)"
)
_MARKDOWN_SPOILER = re.compile(r"(?<![|\\])\|\|(?=[^\s|])([^|\n]+)\|\|(?!\|)|>!([^\n!]+!*)!<")
_LEFT_OVER = re.compile(r"(?i)\[/[a-z]+\]|</(?:[abiup]|div|span|strong|em|h\d)>|<(?:br|img)\b")


@dataclass
class Tag:
    name: str
    option: str = ""
    # As it was typed, in case it is never closed.
    opening: str = ""
    inside: list["Tag | str"] = field(default_factory=list)

    def text(self) -> str:
        return "".join(one if isinstance(one, str) else one.text() for one in self.inside)

    def tags(self, name: str) -> list["Tag"]:
        return [one for one in self.inside if isinstance(one, Tag) and one.name == name]


def read_bbcode(text: str) -> list[Tag | str]:
    text = _MARKDOWN_SPOILER.sub(lambda found: f"[spoiler]{found[1] or found[2]}[/spoiler]", text)
    stack, at = [Tag("")], 0
    while found := _TOKEN.search(text, at):
        stack[-1].inside.append(text[at : found.start()])
        at, typed = found.end(), (found["name"] or "").lower()
        name, option = _SAME_AS.get(typed, typed), (found["option"] or "").strip(" \"'")
        name = "center" if (typed, option.lower()) == ("align", "center") else name
        tag = Tag(name, "1" if typed == "ol" else option, found[0])
        if name not in _KNOWN:
            stack[-1].inside.append(found[0])
        elif found["closing"]:
            _close(stack, tag, {name, "center"} if typed == "align" else {name})
        elif name in _RAW and (end := re.compile(rf"(?i)\[/{typed}\]").search(text, at)):
            tag.inside, at = [text[at : end.start()]], end.end()
            stack[-1].inside.append(tag)
        else:
            _open(stack, tag)
    stack[-1].inside.append(text[at:])
    _unwind(stack, 0)
    return stack[0].inside


def _open(stack: list[Tag], tag: Tag) -> None:
    owners = [at for at, one in enumerate(stack) if one.name == "list"]
    if tag.name == "hr":
        stack[-1].inside.append(tag)
    elif tag.name in _RAW or len(stack) > _DEEPEST or (tag.name == "*" and not owners):
        stack[-1].inside.append(tag.opening)
    else:
        if tag.name == "*":
            _unwind(stack, owners[-1])
        stack.append(tag)


def _close(stack: list[Tag], tag: Tag, names: set[str]) -> None:
    opened = [at for at, one in enumerate(stack) if one.name in names]
    if not opened:
        stack[-1].inside.append("" if tag.name == "hr" else tag.opening)
        return
    # As forums do, we take "[b][i]x[/b][/i]" for what was meant.
    crossed = [one for one in stack[opened[-1] + 1 :] if one.name in ("b", "i", "u", "s", "color")]
    for one in crossed:
        one.opening = ""
    _unwind(stack, opened[-1])
    stack[-2].inside.append(stack[-1])
    stack.pop()
    stack += [Tag(one.name, one.option) for one in crossed]


def _unwind(stack: list[Tag], keep: int) -> None:
    """Ends the tags above that one. An item needs no closing, and any other falls back to text."""
    while len(stack) > keep + 1:
        tag = stack.pop()
        stack[-1].inside += (
            [tag] if tag.name == "*" or not tag.opening else [tag.opening, *tag.inside]
        )


def unread_tag(text: str) -> str | None:
    """The first tag of HTML or BBCode that will be shown as it was typed."""
    pending = read_bbcode(re.sub(r"(?ms)^```.*?^```|`[^`\n]+`|\\.", "", text))[::-1]
    while pending:
        one = pending.pop()
        if isinstance(one, Tag):
            pending += [] if one.name in _RAW else one.inside[::-1]
        elif found := _LEFT_OVER.search(one) or re.fullmatch(r"\[(?:b|i|u|url=.*|quote.*)\]", one):
            return found[0]
    return None
