"""Puts "he" or "she" for a name that the sentence before has just given."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from joustpress.output.story.phrase_files import PhraseFile
from joustpress.output.story.prose import Name, Paragraph, Quoted, Throws

# "They" would need other verbs, and between two knights it would read as both.
_HIS = {"he": "his", "she": "her"}

_ARTICLE = re.compile(r"\b[Tt]he $")
_OPENS_A_CLAUSE = re.compile(r"(?:^(?:But |Yet |Then )?|[;:] (?:then )?|, (?:and |but |yet )?)$")
_VERB_FOLLOWS = re.compile(r" (?!and |or |nor |against )[a-z]| $")
_ON = re.compile(r" (?:on|upon|against|across|of) (?:the )?$")
_NOUN_FOLLOWS = re.compile(r"'s (?!was |had )[a-z]")
# A user's word after one of these is a favour or a Virtue. Any other may be a person or a horse.
_BEFORE_A_THING = ("'s ", "the ", "The ", "Virtue of ")


# For "he" and for "she", what finds someone else for whom the pronoun might be taken.
Bystanders = Mapping[str, re.Pattern[str]]


def bystanders_in(files: Sequence[PhraseFile]) -> Bystanders:
    """The people whom those files say that their phrases speak of."""

    def any_of(key: str) -> str:
        nouns = [re.escape(noun) for read in files for noun in read.people.get(key, ())]
        return f"(?:{'|'.join(nouns) or '(?!)'})"

    def pattern(key: str) -> re.Pattern[str]:
        # A full stop, too, puts the name too far back.
        return re.compile(rf"\. |\b(?:{any_of(key)}\b|{any_of('anyone')})")

    return {"he": pattern("men"), "she": pattern("women")}


def with_pronouns(
    sentences: list[Paragraph], pronouns: Mapping[int, str], bystanders: Bystanders
) -> list[Paragraph]:
    """`pronouns` has those of the two knights. No two sentences running are changed."""
    named = [sentence for sentence in sentences if sentence]
    told = named[:1] + [
        _following(_last_sentence(before), one, pronouns, bystanders)
        for before, one in pairwise(named)
    ]
    for at in range(1, len(told) - 1):
        if told[at] is not named[at] and told[at + 1] is not named[at + 1]:
            # A knight who has just shared a sentence is named first and becomes "he" after.
            keeps = at if len(set(_names_in(named[at - 1]))) > 1 else at + 1
            told[keeps] = named[keeps]
    if sorted(pronouns.values()) != ["he", "she"]:
        return told
    return [_named_once(sentence, pronouns, bystanders) for sentence in told]


def _named_once(
    sentence: Paragraph, pronouns: Mapping[int, str], bystanders: Bystanders
) -> Paragraph:
    """Between a man and a woman, "Kay missed, and Odo hit Kay's helm" can end in "her helm"."""
    for at in range(2, len(sentence) - 1):
        name = sentence[at]
        if isinstance(name, Name) and (pronoun := pronouns.get(name.entrant)):
            lead, after = sentence[at - 1], sentence[at + 1]
            if not (isinstance(lead, str) and isinstance(after, str) and _ON.search(lead)):
                continue
            earlier = sentence[:at]
            alone = not _has_rival(earlier, bystanders[pronoun])
            if _NOUN_FOLLOWS.match(after) and name.entrant in _names_in(earlier) and alone:
                joined = _ARTICLE.sub("", lead) + _HIS[pronoun] + after[2:]
                return (*sentence[: at - 1], joined, *sentence[at + 2 :])
    return sentence


def _last_sentence(dealt: Paragraph) -> Paragraph:
    """One phrase may make several sentences."""
    for at in range(len(dealt) - 2, -1, -1):
        if isinstance(span := dealt[at], str) and ". " in span:
            opening = span.rpartition(". ")[2]
            return (opening, *dealt[at + 1 :]) if opening else dealt[at + 1 :]
    return dealt


def _names_in(sentence: Paragraph) -> list[int]:
    return [span.entrant for span in sentence if isinstance(span, Name)]


def _subject(sentence: Paragraph) -> tuple[str, Name, Paragraph] | None:
    """Its first name, if that opens a clause, with what comes before and after."""
    at = int(isinstance(sentence[0], str))
    if len(sentence) < at + 2 or not isinstance(name := sentence[at], Name):
        return None
    # The article of "the Heron" goes with the name.
    lead = _ARTICLE.sub("", str(sentence[0])) if at else ""
    return (lead, name, sentence[at + 1 :]) if _OPENS_A_CLAUSE.search(lead) else None


def _following(
    before: Paragraph, sentence: Paragraph, pronouns: Mapping[int, str], bystanders: Bystanders
) -> Paragraph:
    if not (subject := _subject(sentence)):
        return sentence
    lead, name, (after, *rest) = subject
    pronoun = pronouns.get(name.entrant, "")
    if pronoun not in _HIS or not isinstance(after, str):
        return sentence
    rivals = bystanders[pronoun]
    if not _is_meant(name.entrant, before, pronouns, rivals) or rivals.search(lead):
        return sentence
    if _NOUN_FOLLOWS.match(after):
        pronoun, after = _HIS[pronoun], after[2:]
    elif not _VERB_FOLLOWS.match(after):
        return sentence
    return (lead + (pronoun if lead else pronoun.capitalize()) + after, *rest)


def _is_meant(
    entrant: int, before: Paragraph, pronouns: Mapping[int, str], rivals: re.Pattern[str]
) -> bool:
    """Would his pronoun, after that sentence, be taken for him and nobody else?"""
    named = _names_in(before)
    if entrant not in named or not pronouns.keys() >= set(named):
        return False
    if len(set(named)) > 1:
        # A sentence with dice is long enough for the reader to lose the one who was named first.
        far = named[-1] != entrant and any(isinstance(span, Throws) for span in before)
        if far or set(pronouns.values()) != {"he", "she"}:
            return False
    elif list(pronouns.values()).count(pronouns[entrant]) > 1 and _only_suffers(before):
        return False
    return not _has_rival(before, rivals)


def _only_suffers(sentence: Paragraph) -> bool:
    """After "The lance burst on Odo's helm", "he" might be the knight who held the lance."""
    return not _subject(sentence) and any(
        isinstance(span, Throws) or (isinstance(span, str) and _NOUN_FOLLOWS.match(span))
        for span in sentence
    )


def _has_rival(spans: Paragraph, rivals: re.Pattern[str]) -> bool:
    text = ""
    for span in spans:
        if isinstance(span, str):
            text = span
            if rivals.search(text):
                return True
        elif isinstance(span, Quoted) and not text.endswith(_BEFORE_A_THING):
            return True
    return False
