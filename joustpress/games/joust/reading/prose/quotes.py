"""A quoted list that the sender makes his own, by a plain yes or by sending it again."""

import re

from joustpress.games.joust.reading.prose.conditions import plain
from joustpress.games.joust.reading.prose.passes import Rides
from joustpress.reading.messages.clauses import Clause
from joustpress.reading.messages.words import Word, signs_of

_COURTESY = "please|thanks|thank you|cheers|ta|mate|sorry|,"
_YES = re.compile(
    r"(?:(?:yes|yep|yeah|yup|aye|correct|confirmed|exactly|spot on|perfect|i did"
    r"|(?:that|those) (?:s|is|are) (?:right|correct|it|them|the ones?))"
    rf"(?: (?:{_COURTESY}))* ?){{1,4}}"
)
_CHECKS = re.compile(
    r"\b(?:have you down (?:as|for)|did you mean|confirm|so (?:that|it) s)(?: [:,-])? @(?: "
    r"(?:[,&@]|and))* ?"
    r"(?:for (?:this round|round \w+) ?)?[.,?¶ -]*(?:(?:is (?:that|this) )?(?:right|correct"
    r"|ok) \?)?$"
)
_RESENDS = re.compile(
    r"(?:re ?sending|sending again)(?: this| these)?(?: (?:as|in case) (?:i do not think )?"
    r"(?:it|they|you) (?:\w+ ){0,3}(?:through|arrived?|lost|(?:missed|get|see) (?:it|them)))?"
)
_OWNS = re.compile(
    r"(?:these|those) are (?:still )?my (?:round \w+ )?(?:ploys|orders|picks)(?: for this round)?"
)


def list_taken_up(clauses: list[Clause], quoted: list[Word]) -> Rides:
    signs = signs_of(quoted)
    if not clauses or not re.fullmatch("[^P]*P,P[,&]{1,2}P[^P]*", signs):
        return ()
    if re.search("[pqDMXS#FLlNOGJIUEVZzWKQBdah]|P.*H", signs) or any(one.asks for one in clauses):
        return ()
    agrees = _YES.fullmatch(" ".join(one.text for one in clauses)) and _CHECKS.search(
        " ".join("@" if word.sign == "P" else word.text for word in quoted)
    )
    resends = (
        re.fullmatch("[P,&.:gmn]*", signs)
        and _RESENDS.fullmatch(clauses[0].text)
        and all(_OWNS.fullmatch(one.text) and not one.has("Ll") for one in clauses[1:])
    )
    return tuple(plain(w.value) for w in quoted if w.sign == "P") if agrees or resends else ()
