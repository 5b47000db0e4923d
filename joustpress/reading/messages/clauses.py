"""A message's words, parted into sentences and their clauses."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from joustpress.reading.messages.words import Word, signs_of

# Small words and courtesies, which say nothing by themselves.
IDLE = "gfcomyn"
MARKS = ",&*:;().?"


@dataclass(frozen=True)
class Clause:
    words: tuple[Word, ...]
    # The marks that come before and after it. A clause may also begin at a word, such as "but".
    opener: Word
    closer: Word
    sentence: int

    @cached_property
    def signs(self) -> str:
        return signs_of(self.words)

    @cached_property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    def has(self, signs: str) -> bool:
        return any(sign in self.signs for sign in signs)

    @property
    def asks(self) -> bool:
        """Whether it is a question, and not a request such as "can I have...?"."""
        polite = (
            w.sign in "cV" and re.match("(?:can|could|may|would|will) [iyw]", w.text)
            for w in self.words
        )
        return self.closer.sign == "?" and not any(polite)


_ASSENT = re.compile(
    r"\b(?:yes|yep|yeah|yup|ok|okay|sure|fine|please|correct|confirm\w*|agreed?|above|below"
    r"|quoted?|bold"
    r"|these|those|former|latter|that one|sounds good|will do|works|go with|use|do that|as you)\b"
)
# After some orders, these may be about them.
_LOOKS_BACK = re.compile(
    r"^(?:\W|hmm+ ){0,9}(?:actually|edit|eta|update|correction|oops|whoops|i meant?)\b"
    r"|\b(?:other|wrong|either|different) (?:one|way|list|ploy|order)|\b(?:rather|prefer)\b"
    r"|\b(?:mistake|typo\b|rethink|reconsider|rearrange|reorder)|^hmm+$"
    r"|^what an? (?:disaster|mess|shambles|flop)"
    r"|\b(?:other|wrong) (?:chat|person|window|thread|tourney|tournament|league|game|knight)\b"
    r"|\b(?:one|any) of (?:those|these|them)"
)
_SUPERSEDES = re.compile(
    r"(?:please |and )?(?:(?:this|these) (?:replace|supersede|override)s? (?:my|the)(?: \w+){1,6}"
    r"|(?:ignore|disregard|forget|scrap|bin|delete) (?:my|the) (?:earlier|old|previous) (?:ones"
    r"|lot)"
    r"|(?:ignore|disregard|forget|scrap|bin) (?:my|the) (?:earlier|other|old|original)(?: two)?"
    r" (?:message|pm|dm|e ?mail)s?)(?: please)?"
)
_BUT = re.compile(r"(?:but|except|only|apart from|other than) (?!i |we |do not |no |who )")
_THEM = re.compile(r"\b(?:them|those|these|it|that|two|one|around|round)\b")
_HARMLESS_IF = re.compile(
    r"\b(?:if|when) (?:you|anyone|there are any|\S+ (?:wins?|loses?|beats?|get (?:back|home))"
    r"|i can$)\b"
)
_POINTS = re.compile(
    r"(?:[^\w@]|but |and ){0,9}(?:that|those|these|this|which|(?:is|was)(?= (?:\w+ )?what)"
    r"|(?:is|are|would|does|will|can|am) (?:that|those|these|this|it|they|i))\b"
)
_STRIKES_OUT = ("cancel", "scrap", "scratch", "forget", "ignore", "disregard")
_STOP = Word(".", ".")
_NO_MARK = Word(",", "")


def clauses_of(words: list[Word]) -> list[Clause]:
    clauses: list[Clause] = []
    current: list[Word] = []
    opener, sentence = _STOP, 0
    for at, word in enumerate([*_plain(words), _STOP]):
        is_mark = word.sign in ".?:;()"
        if current and (is_mark or _starts_clause(word, current, words[at + 1 : at + 4])):
            closer = word if is_mark else current[-1] if current[-1].sign in ",&*" else _NO_MARK
            clauses.append(Clause(tuple(current), opener, closer, sentence))
            current, opener = [], closer
        elif is_mark and clauses and word.sign == "?" and opener.text != "¶":
            clauses[-1] = replace(clauses[-1], closer=word)
        elif is_mark and (word.sign in ".(" or opener.sign not in ".?:"):
            opener = word
        if not is_mark and (current or word.sign not in ",*"):
            current.append(word)
        sentence += word.sign in ".?"
    return clauses


def _plain(words: list[Word]) -> Iterator[Word]:
    """Settles the words whose part depends on those beside them."""
    for at, word in enumerate(words):
        before = words[at - 1].sign if at else "."
        after = words[at + 1].sign if at + 1 < len(words) else "."
        if word.text == "so" and after != "w":
            yield replace(word, sign=";")
        elif word.text == "no" and before in MARKS + "BQg" and after in MARKS + "BQV":
            yield replace(word, sign="Q")
        elif word.text in _STRIKES_OUT and re.match("g?P", signs_of(words[at + 1 : at + 3])):
            yield replace(word, sign="N")
        elif word.sign == ")" and before == "#":
            yield replace(word, sign=":")
        else:
            yield word


def _starts_clause(word: Word, so_far: list[Word], after: list[Word]) -> bool:
    previous = so_far[-1].sign
    if word.sign in "BQ" and word.text != "though":
        return previous not in "BQ"
    in_the_past = any(one.sign in "HLF" for one in so_far[-40:])
    if word.sign == "n" or word.text in ("now", "anyway"):
        return in_the_past and previous in ",&*P"
    new_subject = word.text == "i" or word.sign == "m"
    gives_reason = so_far[0].text in ("as", "seeing", "given") or (
        so_far[0].sign == "F" and previous == "w"
    )
    return (
        in_the_past
        and new_subject
        and (previous in ",&*" or gives_reason)
        and "c" in signs_of(after)
    )


def pieces_of(clause: Clause) -> list[list[Word]]:
    """A clause cut at each comma, "and" and "then", which stay at the start of the next piece."""
    pieces: list[list[Word]] = [[]]
    for word in clause.words:
        if word.sign in ",&*T" and pieces[-1] and pieces[-1][-1].sign not in ",&*T":
            pieces.append([])
        pieces[-1].append(word)
    return pieces


def takes_back(clause: Clause, *, after: bool, near: bool) -> bool:
    """Whether a clause that gives no orders puts in doubt those that it comes before or after.

    It is `near` if it is in the same sentence as some of them.
    """
    known = not clause.has("w")
    if not after and clause.closer.sign == "." and clause.text == "do not use those":
        return False
    if clause.has("JdW") or (near and clause.has("IU")):
        return True
    if not after and near and re.search(r"\b(?:says?|said|suggests?|reckons?|wrote)$", clause.text):
        return not clause.has("m")
    if not after:
        # "He always goes for the helm, so I will...".
        is_reason = clause.has("H") or (clause.has("F") and clause.closer.text == "so")
        is_heading = clause.closer.text == "¶" and re.fullmatch("[fg]*G[fg]*o?", clause.signs)
        return known and (
            clause.has("l") or bool(is_heading) or (near and clause.has("G") and not is_reason)
        )
    return _changes(clause, near) or _sets_a_condition(clause) or _points_back(clause)


def _changes(clause: Clause, near: bool) -> bool:
    text, known = clause.text, not clause.has("w")
    if _SUPERSEDES.fullmatch(text):
        return False
    if (near and _BUT.match(text)) or (clause.has("B") and clause.has("a")):
        return True
    if known and any(
        w.sign == "B" and w.text not in ("sorry", "but", "though") for w in clause.words
    ):
        return True
    if _LOOKS_BACK.search(text) and not (clause.has("H") and not known):
        return True
    if clause.has("VZz") and (
        known or clause.has("MPoI") or clause.signs[0] == "V" or _THEM.search(text)
    ):
        return True
    if clause.has("Q") and (known or clause.has("MPo") or clause.words[0].sign in "QB"):
        return True
    just_a_doubt = known and not clause.has("fcmyFH") and clause.has("GNLl")
    return just_a_doubt or bool(re.match("[,&*gB]*[OE]", clause.signs))


def _sets_a_condition(clause: Clause) -> bool:
    if any(word.sign == "U" and word.text not in ("until", "till") for word in clause.words):
        return True
    asks_when = clause.text.startswith("when") and clause.asks
    return clause.has("I") and not (asks_when or _HARMLESS_IF.search(clause.text))


def _points_back(clause: Clause) -> bool:
    """As in "that was last round", or "is that wise?"."""
    if not _POINTS.match(clause.text):
        return clause.asks and bool(
            re.search(r"\b(?:use|keep|change) (?:those|these|them)", clause.text)
        )
    about_others = clause.has("F") and ("what" in clause.text or clause.has("oy"))
    denied = clause.has("NH") and (not clause.has("w") or clause.has("o"))
    return clause.asks or about_others or denied or clause.has("Ll") or "wrong" in clause.text


def speaks_for_others(clause: Clause) -> bool:
    """Whether a clause leads into orders that are not the sender's own for this round."""
    signs, known = clause.signs, not clause.has("w")
    own = re.search("(?:n|[ym]g?o|(?<![FLlH])o)[gfcmy,]*$", signs)
    if own and not re.search("[FLl]f*o", signs):
        return False
    if clause.closer.sign == ":" and (clause.closer.text == ":" or known):
        # Only its last words count, since talk may run on into the heading.
        return bool(re.search("[FHLlNGhI]", re.split("[,&*]", signs)[-1] or signs))
    if "what" in clause.text.split() and (clause.has("F") or (known and clause.has("H"))):
        return True
    return known and clause.has("Ll") and not clause.has("nNKAP")


def may_be_an_answer(clauses: list[Clause]) -> bool:
    """Whether the words could be taking up something that the message quotes."""
    text = " ".join(clause.text for clause in clauses)
    return not any(clause.has("wH") for clause in clauses) or bool(_ASSENT.search(text))
