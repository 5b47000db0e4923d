"""Text cut into words and phrases, each with a sign for its part in a message.

The signs that every game shares are listed in common_words.py.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from joustpress.frozen import frozen
from joustpress.reading.game_messages import Setting
from joustpress.reading.messages import common_words
from joustpress.reading.messages.common_phrases import PHRASES
from joustpress.reading.messages.idioms import IDIOMS
from joustpress.reading.spelling import unaccented

_NOISE = re.compile(
    r"https?://\S+|www\.\S+|<[@#:a][^>\s]{1,60}>|(?<!\S)@\w+|(?<![\w:]):[a-z_]{2,30}:(?!\w)"
    r"|(?<![\w)])(?:[:;=]-?[()dpo/]{1,3}|<3|\^_?\^|xd|o7|\\o/)(?![\w/])|\(edited\)"
)
_SHORTENED = (
    (r"\b(?:can't|cannot)", "can not"),
    (r"\b(?:won't|shan't)", "will not"),
    (r"n't\b", " not"),
    (r"'ll\b", " will"),
    (r"'m\b", " am"),
    (r"'re\b", " are"),
    (r"'ve\b", " have"),
    (r"'d\b", " would"),
    (r"\blet's\b", "let us"),
    (r"'s\b", " s"),
    (r"\bp\.s\b\.?", "ps"),
    (r"\b(vs|no(?=\. ?\d)|nr)\.", r"\1"),
    (r"\be\.g\b\.?", "example"),
    (r"\bw/(?!o)", "with "),
    (r"(?m)^\(?(?:[ai]|one)[.):] ", "1) "),
    (r"(?m)^\(?(?:b|ii|two)[.):] ", "2) "),
    (r"(?m)^\(?(?:c|iii|three)[.):] ", "3) "),
    (r"[×*] ?(?=[1-6]\b)|(?<=\b[1-6]) ?×", " x "),
    (r"(?<=[a-z]{3})x(?=[1-6]\b)|\bx(?=[1-6]\b)|(?<=\b[1-6])x(?![a-z]{1,2}\b)", " x "),
    (r"\b(p|r|rd|pass|round|ploy)(?=[0-9]{1,2}\b)", r"\1 "),
    (
        r"\b([1-6])(?:[°ª]|(?:st|nd|rd|th|er|e|eme|o|a)\b)\.?(?=[ :])"
        r"|\b([1-6])(?:st|nd|rd|th|a(?=[,.]))\b",
        r"\1\2th",
    ),
    (r"\b([1-6])(?=[a-z]{4})", r"\1 "),
)
_TOKEN = re.compile(
    r"[^\W_]+(?:_+[^\W_]+)*|\n|\.+|[-=]*>+|(?<=[a-z])-(?=[a-z])|[-–—]+|[^\s'_*#]|#(?=\d)"
)
_PUNCTUATION = {
    **dict.fromkeys(".!¶", "."),
    **dict.fromkeys(',/|\\>→⇒➡»«"“”„', ","),
    **dict.fromkeys(":=-~", ":"),
    **dict.fromkeys("([{", "("),
    **dict.fromkeys(")]}", ")"),
    **dict.fromkeys("&+", "&"),
    **{";": ";", "?": "?"},
}
_TITLES = {"sir", "ser", "dame", "lady", "lord", "baron", "duke", "count", "prince", "princess"}
_MY_KNIGHT = {"knight", "champion", "lad", "man", "master", "liege"}
_BEFORE_ADJECTIVE = {"a", "an", "the", "his", "her", "my", "that", "their", "thy", "your", "s"}


@frozen
class Word:
    """A word, phrase or mark. `text` is in lower case, with a space between its words."""

    sign: str
    text: str
    value: Any = None
    # The words that were passed over just before it.
    lead: str = ""
    # It stands among words that we do not know.
    loose: bool = False


def signs_of(words: Iterable[Word]) -> str:
    return "".join(word.sign for word in words)


def tokens_of(text: str) -> list[str]:
    """Words and marks in lower case, with contractions written out. A line ends in ¶."""
    plain = _NOISE.sub(" ☺ ", re.sub("[’‘´`ʼ]", "'", text).lower())
    plain = unaccented(plain.replace("\ufe0f", "").replace("\u20e3", ")"))
    for pattern, full in _SHORTENED:
        plain = re.sub(pattern, full, plain)
    tokens = []
    for found in _TOKEN.finditer(plain):
        token = found[0]
        if token == "-" and plain[found.start() - 1 : found.end() + 1].replace("-", "").isalpha():
            # Inside a word, as in follow-up, or between two, as in helm-helm-crest.
            tokens += [] if found.start() else ["-"]
        elif token[0] in ".-–—=>":
            tokens.append(">" if token[-1] == ">" else "-" if token[0] in "–—" else token[0])
        else:
            tokens += common_words.RESPELT.get(token, "¶" if token == "\n" else token).split()
    return tokens


class Lexicon:
    """A game's phrases and words, and after them the common ones. The first phrase to fit wins."""

    def __init__(
        self,
        phrases: Sequence[tuple[str, str]],
        words: Mapping[str, str],
        respell: Callable[[str], str] = str,
    ) -> None:
        self._phrases = (*IDIOMS, *phrases, *PHRASES)
        self._signs = {
            word: sign
            for table in (common_words.WORDS, words)
            for sign, listed in table.items()
            for word in listed.split()
        }
        self._respell = respell

    @cached_property
    def _phrase(self) -> re.Pattern[str]:
        return re.compile("(?:{})(?= |$)".format("|".join(f"({p})" for _, p in self._phrases)))

    def words(self, text: str, setting: Setting) -> list[Word]:
        named = self._with_names(tokens_of(text), setting)
        line = " ".join(t if t in self._signs else self._respell(t) for t in named)
        words: list[Word] = []
        at = 0
        while at < len(line):
            if found := self._phrase.match(line, at):
                sign, end = self._phrases[(found.lastindex or 0) - 1][0], found.end()
            else:
                end = (line.find(" ", at) + 1 or len(line) + 1) - 1
                sign = self._sign(line[at:end], words[-1].text if words else "")
            word = Word(sign, line[at:end])
            words.append(_round(word, setting) if sign == "r" else word)
            at = end + 1
        return words

    def _sign(self, token: str, previous: str) -> str:
        if sign := self._signs.get(token) or _PUNCTUATION.get(token):
            return sign
        if not token[0].isalnum():
            return "*"
        past = len(token) > 4 and token.endswith("ed") and not token.endswith("eed")
        return "H" if past and previous not in _BEFORE_ADJECTIVE else "w"

    def _with_names(self, tokens: list[str], setting: Setting) -> Iterator[str]:
        """The sender's names become @me, and others' @foe. "He" is @he if it may be the sender."""
        own = [name for name in map(tokens_of, setting.own_names) if self._telling(name)]
        mine = {token for name in own for token in self._telling(name)}
        theirs = {t for name in setting.other_names for t in self._telling(tokens_of(name))[:1]}
        at, last = 0, ""
        while at < len(tokens):
            token, after = tokens[at], tokens[at + 1 : at + 2]
            size = max(
                (len(name) for name in own if tokens[at : at + len(name)] == name), default=0
            )
            if token in _TITLES and not size and self._telling(after):
                at += 1
                token = "@me" if after[0] in mine or after[0][:-1] in mine else "@foe"
            elif size or token in mine:
                token = "@me"
            elif token in theirs:
                token = "@foe"
            elif token in _MY_KNIGHT and tokens[at - 1 : at] == ["my"]:
                last = "@me"
            elif token in ("he", "she") and last == "@me":
                token = "@he"
            at += size or 1
            if token in ("@me", "@foe") and tokens[at : at + 1] != ["s"]:
                last = token
            yield token

    def _telling(self, name: list[str]) -> list[str]:
        """The words of a name that mean nothing else."""
        known = self._signs
        return [t for t in name if len(t) > 2 and t not in known and self._respell(t) == t]


def _round(word: Word, setting: Setting) -> Word:
    """A round by its number or name is this one (n), an earlier one (L), or one to come (l)."""
    numbers = [n for token in word.text.split() if (n := common_words.NUMBERS.get(token))]
    digits = re.search(r"\b[0-9]+\b", word.text)
    number = int(digits[0]) if digits else numbers[0] if numbers else None
    if setting.round is None:
        return Word("n", word.text)
    if number is None:
        stage = re.search("semi|quarter|$", word.text)
        now = re.search("semi|quarter|(?=final)", setting.round_title.lower())
        return Word("n" if stage and now and stage[0] == now[0] else "l", word.text)
    sign = "n" if number == setting.round else "L" if number < setting.round else "l"
    return Word(sign, word.text, number)
