"""A message without the unknown words that cannot bear on its ploys."""

import re
from collections.abc import Iterator
from itertools import pairwise

from joustpress.reading.messages.dangers import is_dangerous
from joustpress.reading.messages.words import Word, signs_of

_POINTS = re.compile("that|th[eo]se|this|them|above|below|mine|which")
_RECORDS = re.compile(
    "enter|record|note|log|register|inscribe|write|jot|pen|book|mark|accept|input|lodge|file|behold"
)
_SUBJECT_IS_HIS = re.compile("i|me|moi|us|let us|please|kindly|my")
# Words that lead up to a remark about some ploys: "the obvious play is", "trouble with".
_REMARKS = re.compile(
    r"\b(?:you|him|his|her|s|(?<!my ploys )(?<!it )(?:is|are))\b"
    r"|(?<!me down )\b(?:about|over|off|out|of|up|from|my|on|with|at|for|to|back|like)$"
    # A bare "I distrust" tells of a feeling, where "I will unleash" tells of a choice.
    r"|\bi (?:still |really )?\w+$|(?<!for )\bme$"
    # "Eyeing" and the like tell of something that is not yet settled.
    r"|(?<!go)(?<!us)(?<!rid)(?<!tak)(?<!pick)(?<!try)(?<!play)(?<!send)ing$"
)


def without_harmless(words: list[Word]) -> list[Word]:
    signs = signs_of(words)
    first, last = signs.find("P"), signs.rfind("P")
    kept: list[Word] = []
    for found in re.finditer("[^.?]*[.?]|[^.?]+", signs):
        sentence = words[found.start() : found.end()]
        is_heading = found.end() <= first and sentence[-1].text == "¶"
        is_heading = is_heading and not re.search("[.?]", signs[found.end() : first])
        if "P" in found[0]:
            kept += _order(sentence, opens=found.start() <= first)
        elif found.end() <= first:
            kept += sentence if is_heading or not _is_talk(sentence) else []
        elif found.start() < last or is_dangerous(sentence) or not _is_talk(sentence):
            kept += sentence
    return kept


def _is_talk(sentence: list[Word]) -> bool:
    signs = signs_of(sentence)
    return (
        signs.count("w") > 1
        and not re.search("[JdWQVZzUIpq#KDLlBOEaoRSC:]|^[gfc]*[GT]", signs)
        and not any(word.sign == "M" and (word.value.firm or len(signs) < 12) for word in sentence)
        and not any(
            _POINTS.fullmatch(word.text) and (word.text != "this" or after.sign != "w")
            for word, after in pairwise([*sentence, Word(".", ".")])
        )
    )


def _order(sentence: list[Word], *, opens: bool) -> Iterator[Word]:
    """`opens` is true of the sentence with the first ploy."""
    signs = signs_of(sentence)
    if re.search("[IUSVZLKW]", signs):
        # A condition or a change is read only if every word of it is known.
        yield from sentence
        return
    start = 0
    lead = re.search("(?<![^:;()BTDpq])[^:;()BPM#XTDpq]*(?=[PM#X])", signs)
    if (
        opens
        and lead
        and "F" not in signs
        and _only_leads_in(sentence[lead.start() : lead.end()], signs[lead.end() :])
    ):
        yield from (*sentence[: lead.start()], Word("c", "choose"))
        start = lead.end()
    for found in re.finditer("[,&T:;()]*[^,&T:;()]*", signs[start:]):
        piece = sentence[start + found.start() : start + found.end()]
        before, ploy, _ = found[0].partition("P")
        placed = (
            "M" in before
            or "T" in before
            or re.search("Mf?:?$", signs[: start + found.start()][-3:])
        )
        if ploy and placed and not is_dangerous(piece) and not _is_anothers(piece[: len(before)]):
            piece = [word for at, word in enumerate(piece) if word.sign != "w" or at > len(before)]
        yield from piece


def _only_leads_in(lead: list[Word], rest: str) -> bool:
    """Whether the words before a list say no more than that here it is."""
    is_list = re.match("P[,&T]*g?P[,&T]*g?P", rest) or len(re.findall("[MT]", rest)) > 1
    if not is_list or not re.search("[wf]", signs_of(lead)) or is_dangerous(lead):
        return False
    text = " ".join(word.text for word in lead)
    # A bare command could as well be to strike the list out.
    if re.fullmatch("[g,&]*w", signs_of(lead)) and not _RECORDS.fullmatch(lead[-1].text):
        return False
    said_of_it = re.match(r"P[,&T]*g?P[,&T]*g?P[gf]*[fc][gfc]*w", rest) and "m" not in signs_of(
        lead
    )
    return not (_REMARKS.search(text) or said_of_it or _is_anothers(lead))


def _is_anothers(words: list[Word]) -> bool:
    """As in "Dave wants": a verb in the third person, with a subject that is not the sender's."""
    if any(word.sign in "mo" or _SUBJECT_IS_HIS.fullmatch(word.text) for word in words[:2]):
        return False
    return any(
        (before.sign == "w" and re.fullmatch(r"\w*[^su]s|s|will", word.text))
        or (before.sign == "w" and before.text.endswith("s") and word.sign in "cv")
        for before, word in pairwise(words)
    )
