"""Tells a page's dice check which dice the page was made with, whatever theme made it."""

import hashlib
import re
from html import unescape

_PANEL = re.compile(r"""(<\w[^<>]*)(\sdata-check=["'])""")
# A marked tag, and the number with which its text starts.
_MARKED = re.compile(r"(<\w[^<>]*\sdata-(?:roll|need)=[^<>]*>)(?=(?:\s|<[^<>]*>)*(\d*))")
_ATTRIBUTE = re.compile(r"""\sdata-(roll|need|sides)=(?:"([^"]*)"|'([^']*)'|([^\s>]*))""")


def with_dice_listed(html: str) -> str:
    """static/check.js works out the same count and hash from the page as it then finds it."""
    if "data-check=" not in html:
        return html
    lines = []
    for tag, number in _MARKED.findall(html):
        given = {name: unescape("".join(value)) for name, *value in _ATTRIBUTE.findall(tag)}
        if "need" in given:
            lines.append(f"need {given['need']} {number}")
        if "roll" in given:
            lines.append(f"roll {given['roll']} {given.get('sides', '6')}")
    count = sum(line.startswith("roll") for line in lines)
    digest = hashlib.sha256("\n".join(lines).encode()).hexdigest()
    return _PANEL.sub(rf'\1 data-dice="{count} {digest}"\2', html, count=1)
