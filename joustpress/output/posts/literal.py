"""Each forum's way to keep text from turning into tags, smilies, links or mentions."""

import re
from collections.abc import Callable
from functools import lru_cache, partial

Escape = Callable[[str], str]
# None if the text cannot stand in that forum's code block.
CodeEscape = Callable[[str], str | None]

# It has no width, and parts what a forum would otherwise read as one thing.
JOINER = "\u2060"

_TEXTS_KEPT = 1 << 14
_FOUR_BYTES = "\U00010000-\U0010ffff"
# Anything but words and ordinary punctuation. Other text is left as it is, to keep posts short.
_RISK = rf"""[^\w ,.:;!?'"‘’“”+\-–—…·%#]|[_{_FOUR_BYTES}]|[.:;!?][^ "”’]|O0"""
_CODE_TAG = re.compile(r"\[(?=/code)", re.IGNORECASE)


def _starts(pattern: str) -> re.Pattern[str]:
    """Finds where the pattern starts. It passes quickly over letters with which none does."""
    return re.compile(rf"[^ 0-79a-vx-zAC-NP-VX-Z](?<=(?={pattern})(?s:.))")


# Each text is tried for one forum after another.
_risk = lru_cache(maxsize=_TEXTS_KEPT)(_starts(_RISK).search)


def _where_risky(guard: Escape) -> Escape:
    return lambda text: guard(text) if _risk(text) else text


def _inside(tag: str) -> Escape:
    closing = re.compile(rf"\[(?=/{tag})", re.IGNORECASE)
    return lambda text: f"[{tag}]{closing.sub(f'[[/{tag}][{tag}]', text)}[/{tag}]"


def _entities(pattern: str) -> Escape:
    return partial(_starts(pattern).sub, lambda match: f"&#{ord(match[0])};")


def _backslashes(pattern: str) -> Escape:
    return partial(_starts(f"(?i:{pattern})").sub, lambda match: "\\" + match[0])


_PHPBB_STARTS = re.compile(r"[\[@]|[:;](?! )|8(?=-\))|www(?=\.)", re.IGNORECASE)
_phpbb = _where_risky(lambda text: _PHPBB_STARTS.sub(rf"\g<0>{JOINER}", text))
_SCORE_DASH = re.compile(r"–(?<=\d–)(?=\d)")
xenforo = _where_risky(_inside("plain"))
vbulletin = _where_risky(_inside("noparse"))


def joined_code(text: str) -> str:
    return _CODE_TAG.sub(f"[{JOINER}", text)


def phpbb(text: str) -> str:
    """A score such as 10–0 would otherwise wrap at its dash."""
    return _SCORE_DASH.sub(f"–{JOINER}", _phpbb(text))


def phpbb_code(text: str) -> str:
    return _SCORE_DASH.sub(f"–{JOINER}", joined_code(text))


# SMF shows these as a replacement mark. It keeps a joiner between letters, where scripts need it.
_SMF_SPOILS = re.compile(r"[\u200b\u2060\ufeff]|\u200d(?!\w)")
_nobbc = _inside("nobbc")


@_where_risky
def smf(text: str) -> str:
    text = _SMF_SPOILS.sub("", text)
    if text.lower().startswith("/me "):
        return _nobbc("/") + _nobbc(text[1:])
    return _nobbc(text)


def smf_code(text: str) -> str | None:
    if re.search(r"(?im)\[/?code|^/me ", text):
        return None
    return _SMF_SPOILS.sub("", text)


mybb = _where_risky(_entities(rf"[\[\]:;()&/.@{_FOUR_BYTES}]"))
mybb_code = _entities(rf"\[(?=/?(?i:code|php))|&(?=#)|[{_FOUR_BYTES}]")

# Markup anywhere; a list's mark at the start; the dot of a domain; the start of a smiley or an
# address; and the "!" that would turn a link after it into an image.
_MARKDOWN = r"[\\`*_\[\]<>~#|]|^[-+]|(?<=\d)[.)](?= |$)|\.(?=\w)|:(?=[^ ])|!$"
_MENTION = re.compile(r"@(?=[\w&!])")
_starts_list = re.compile(r"[-+]|\d+[.)](?: |$)").match
_markdown_mark = _starts(rf"""{_RISK}|[#'"]|--|\+-|,,|!$|[Ww]{{3}}\.""").search


@lru_cache(maxsize=_TEXTS_KEPT)
def _markdown_risk(text: str) -> bool:
    return bool(_markdown_mark(text) or _starts_list(text))


def is_harmless(text: str) -> bool:
    """Does every forum take it as it is?"""
    return not (_markdown_risk(text) or ("–" in text and _SCORE_DASH.search(text)))


def _markdown(guard: Escape) -> Escape:
    return lambda text: guard(text) if _markdown_risk(text) else text


def _unmentioned(text: str) -> str:
    """Mentions are found after backslashes have been read, so one would not stop them."""
    return _MENTION.sub(f"@{JOINER}", text) if "@" in text else text


# Discourse also rewrites quotes, dashes, dots, (c) and the like.
_discourse = _backslashes(
    rf"""{_MARKDOWN}|[&$^@'"]|^=|;(?=[^ ])|\((?=(?:c|r|tm|p|pa)\))"""
    r"|(?<=[-+])-|(?<=\.)\.|(?<=,),|(?<=[?!])[?!]"
)
_discord = _backslashes(rf"{_MARKDOWN}|[&@]")
# Reddit reads no backslash before "@" or "=". The rest, even with one, can end a table's cell,
# emphasis, a spoiler or a heading, or start a link.
_REDDIT_ENTITIES = r"[|@*~<#]|^=|(?<=[Ww]{3})\."
_reddit = _backslashes(rf"(?!{_REDDIT_ENTITIES})(?:{_MARKDOWN})|[&^/]")
_reddit_entities = _entities(_REDDIT_ENTITIES)

# Discourse finds these, as it does mentions, after it has read the backslashes.
_EMOJI_START = _starts(r":(?=[^\s])(?!//)|;(?=\S)|[8B](?=-\))|\^(?=[_^])|<(?=/?3)|=(?=[()])")

discourse = _markdown(
    lambda text: _discourse(_EMOJI_START.sub(rf"\g<0>{JOINER}", _unmentioned(text)))
)
discord = _markdown(lambda text: _discord(_unmentioned(text)))
reddit = _markdown(lambda text: _reddit_entities(_reddit(text)))


def discord_code(text: str) -> str:
    """Discord has no longer fence, and its spoilers end even inside one."""
    return re.sub(r"`(?=`|$)|\|(?=\|)", rf"\g<0>{JOINER}", _unmentioned(text))


def as_it_is(text: str) -> str:
    return text
