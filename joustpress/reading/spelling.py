"""When two spellings are the same word or name, and what a wrong one may have meant."""

import difflib
import heapq
import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache

from joustpress import limits

_ENDING = r"(?:com|org|net|edu|gov|co|uk|de|fr|nl|ca|au|eu|io|info)\b"
_PROVIDER = r"(?:gmail|googlemail|hotmail|outlook|yahoo|icloud|aol|gmx|proton(?:mail)?)\b"
_DOT = r"(?: ?[.,;]{1,2} ?| dot | ?[(\[]dot[)\]] ?)"
# An address that is mistyped or spelt out gives its owner away as well as a sound one does.
EMAIL = re.compile(
    r"(?i)(?<![\w.+-])[\w.+-]+(?:[@＠]{1,2}[\w-]+(?:\.[\w-]+)+"
    rf"|(?: ?[@＠] ?| ?[(\[]at[)\]] ?)(?:[\w-]+{_DOT}{_ENDING}|{_PROVIDER})"
    rf"| at [\w-]+ dot {_ENDING}| at {_PROVIDER}{_DOT}{_ENDING})"
)

_STRAIGHT = str.maketrans("‘’‚ʼ´`“”„‐‑–—", "''''''\"\"\"----")
_NOTHING = {"none", "no", "na", "nil", "null", "nothing", "false", "off"}


def unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


@lru_cache(maxsize=2 * limits.ENTRANTS)
def fold(word: str) -> str:
    """A key or a choice, without its case, accents, spacing and punctuation."""
    return "".join(filter(str.isalnum, unaccented(word).casefold()))


@lru_cache(maxsize=2 * limits.ENTRANTS)
def fold_name(name: str) -> str:
    """A name keeps its accents and punctuation: Sir Kay is not Sir-Kay."""
    return " ".join(name.translate(_STRAIGHT).casefold().split())


def means_none(text: str) -> bool:
    return not text.strip(" \n-–—~") or (fold(text) in _NOTHING and "?" not in text)


def quoted(text: str) -> str:
    """Users' text as a message shows it: short, on one line, and with no e-mail address."""
    text = EMAIL.sub("(an e-mail address)", " ".join(text[:400].split()))
    text = "".join(c if c.isprintable() else "?" for c in text)
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


def listed(words: Iterable[str], last: str = "or") -> str:
    *most, final = list(words) or ["nothing"]
    return f"{', '.join(most)} {last} {final}" if most else final


def in_code(words: Iterable[str]) -> str:
    return listed(f"`{word}`" for word in words)


def nearest(typed: str, known: Collection[str]) -> str | None:
    wanted = fold(typed[:200])
    folded = {fold(word): word for word in known}
    holders = [word for key, word in folded.items() if len(wanted) > 2 and wanted in key]
    if len(holders) == 1:
        return holders[0]
    # difflib is too slow for a whole field, so it sees only those that share most with it.
    pieces = {wanted[at : at + 3] for at in range(len(wanted))}
    likely = heapq.nlargest(30, folded, key=lambda key: sum(map(key.__contains__, pieces)))
    close = difflib.get_close_matches(wanted, likely, n=1, cutoff=0.7)
    return folded[close[0]] if close and wanted else None


def did_you_mean(typed: str, known: Collection[str], otherwise: str = "") -> str:
    near = nearest(typed, known)
    if near is not None:
        return f'Did you mean "{near}"?'
    return otherwise or f"Write {listed(known)}."
