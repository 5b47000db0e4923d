"""A pasted message, parted into what its sender wrote, what he quoted, and his signature."""

import html
import re

from joustpress.reading.files import tidy
from joustpress.reading.game_messages import Message

_BLOCK = re.compile(r"(?i)\[(/?)(quote|s|strike|del|img|sig|signature)(?:[= ][^\]\n]{0,200})?\]")
_NEW_LINE = re.compile(
    r"(?i)\[(?:\*|li|br|/?tr|/?list(?:[= ][^\]\n]{0,40})?)\]|<br ?/?>|</?(?:p|li)>"
)
_TAG = re.compile(
    r"(?i)\[/?(?:[biu*]|li|ul|ol|td|th|table|i?spoiler|hide|colou?r|size|font|url|email|code|pre|tt"
    r"|cent(?:er|re)|left|right|align|indent|highlight|su[bp]|glow|shadow|user|mention|details|h\d)"
    r"(?:[=: ][^\]\n]{0,200})?\]|</?(?:[biu]|em|strong)>|\|\||>!|!<|```\w{0,10}(?=\n)|`"
)
_STRUCK = re.compile(r"~~(?=[^~\s])[^~]{1,500}(?<!\s)~~|<(s|del)>[^<]{0,500}</\1>")
_EMPHASIS = re.compile(
    r"(?<![\w*])(\*{1,3}|_{1,3})(?=[^\s*_])([^*\n]{1,200}?)(?<=[^\s*_])\1(?![\w*])"
)
# As in "*bows* Helm".
_GESTURE = re.compile(r"(?m)^\*([a-z]{2,20}s\b[^*\n]{0,200})\* (?=[A-Z])")
_BULLET = re.compile(r"^(?:[-*+•·◦▪►–—]{1,2}|#{1,3}|-#|->|=>) +|^[•·◦▪►]")
_QUOTED = re.compile(r"^>(?:>| >){0,8}(?![!:._<]) ?")
_WROTE = re.compile(r"(?i).{0,160}\b(?:wrote|schrieb|a écrit|escribió|ha scritto)\b.{0,40}: ?↑?")
_REST_IS_QUOTED = re.compile(
    r"(?i)[-_ ]{2,40}(?:original|forwarded|previous) message[-_ ]{0,40}|begin forwarded message:"
)
_RULE = re.compile(r"--|[-_=~*]{3,200}|\[hr\]")
_FROM_A_PHONE = re.compile(
    r"(?i)(?:sent|posted) (?:from|via|using) .{1,60}|get outlook for .{1,20}"
)
# What a forum prints under each post.
_PROFILE = re.compile(
    r"(?i)(?:(?:posts|joined|member since|reputation):? (?:[a-z]{3,9} )?[0-9][0-9,./]{0,10}["
    r"| ]{0,3}){1,4}"
)
_AFTERTHOUGHT = re.compile(r"(?i)\W{0,3}(?:p\.? ?p?\.?s|edit|eta|update|correction)\b")
_SUBJECT = re.compile(r"(?i)(?:subject: ?)?(?:(?:re|aw|fwd?): ?){1,9}(?!rolls)|subject:")


def cleaned(text: str) -> Message:
    text = html.unescape(tidy(text)) if re.search(r"&(?:gt|amp|quot|#39);", text) else tidy(text)
    own, quoted, signed = _blocks(_STRUCK.sub(lambda found: f"[s]{found[0].strip('~')}[/s]", text))
    parts: dict[str, list[str]] = {"own": [], "quoted": _lines(quoted), "signature": _lines(signed)}
    subject, home = "", "own"
    for line in _lines(own):
        if _REST_IS_QUOTED.fullmatch(line) or line.startswith(">>> "):
            home = "quoted"
        if marks := _QUOTED.match(line):
            parts["quoted"].append(_BULLET.sub("", line[marks.end() :]))
        elif home == "quoted":
            parts[home].append(line)
        elif _RULE.fullmatch(line):
            home = "signature" if any(parts["own"]) else home
        elif _SUBJECT.match(line) and not any(parts["own"]) and not subject:
            subject = line
        elif not (_FROM_A_PHONE.fullmatch(line) or _PROFILE.fullmatch(line)):
            home = "own" if _AFTERTHOUGHT.match(line) else home
            parts[home].append(line)
    own_lines = _without_attributions(parts["own"], has_quote=any(parts["quoted"]))
    return Message(
        "\n".join(own_lines).strip(),
        "\n".join(parts["quoted"]).strip(),
        "\n".join(parts["signature"]).strip(),
        subject,
        has_picture=bool(re.search(r"(?i)\[(?:img|attach)|\.(?:png|jpe?g|gif)\b", text)),
    )


def _without_attributions(lines: list[str], *, has_quote: bool) -> list[str]:
    """With no quote marks, "X wrote:" stays, since the words after it are not the sender's."""
    return [line for line in lines if not (has_quote and _WROTE.fullmatch(line))]


def _blocks(text: str) -> tuple[str, str, str]:
    """The sender's own text, what is quoted or struck out, and what is in signature tags."""
    parts: dict[str, list[str]] = {"own": [], "quote": [], "sig": [], "struck": [], "img": []}
    opened, at = ["own"], 0
    for tag in _BLOCK.finditer(text):
        parts[opened[-1]].append(text[at : tag.start()])
        name, at = tag[2].lower(), tag.end()
        home = name if name in ("quote", "img") else "sig" if name.startswith("sig") else "struck"
        if not tag[1]:
            opened.append(home)
        elif opened[-1] == home:
            opened.pop()
        elif home == "quote" and len(opened) == 1:
            # The opening tag was lost in copying.
            parts["quote"] += parts["own"]
            parts["own"] = []
        for part in ("own", "quote"):
            parts[part].append("\n" if home == "quote" else " ")
    parts["quote" if opened[-1] == "img" else opened[-1]].append(text[at:])
    quoted = "\n".join(["".join(parts["quote"]), *parts["struck"]])
    return "".join(parts["own"]), quoted, "".join(parts["sig"])


def _lines(text: str) -> list[str]:
    text = _TAG.sub("", _NEW_LINE.sub("\n", re.sub(r"(?i)\[/t[dh]\]", " ", text)))
    text = _GESTURE.sub(r"\1\n", text)
    for _ in range(2):
        text = _EMPHASIS.sub(r"\2", text)
    return [_BULLET.sub("", line.strip()) for line in text.split("\n")]
