"""Whether a player says that he is leaving."""

import re
from typing import Literal

from joustpress.reading.messages.words import tokens_of

_EVENT = r"(?:the |this |your )?(?:tourney|tournament|event|competition|league|lists|campaign|game)"
_WHOM = r"(?:me|us|him|her|my \w+|(?:sir |dame |lady |the )?\w+)"
_LEAVES = re.compile(
    r"\b(?:withdraw(?:s|ing|al|n)?\b(?! (?:to|into|behind|his|her|that|those|them|it"
    r"|the (?!\w+ from))\b)"
    r"(?! my (?!knight|warband|entry|name))"
    r"|(?:drop|drops|dropping|pull|pulls|pulling|bow|bows|bowing|back|backing) out(?! (?:all|the"
    r"|his|a|my)\b)"
    rf"|(?:take|pull|count|drop) {_WHOM} (?:out(?= of {_EVENT}| please| [.,!¶]|$)"
    r"|off (?:the (?:list|roster)))"
    rf"|(?:remove|scratch|drop|retire) {_WHOM} from (?:{_EVENT}|the (?:list|roster))"
    rf"|(?:leave|leaving|quit|quitting|retires? from|retiring from) {_EVENT}"
    r"|i (?:quit|resign|am out(?= [.,!¶]|$))"
    r"|(?:not|no longer|unable to) (?:be able to )?(?:continue|carry on|take part)(?= [.,!¶]|$"
    rf"| (?:in|with) {_EVENT}| any ?more))"
)
_MIGHT_LEAVE = re.compile(
    r"\b(?:forfeits?|concedes?|give up|giving up|resign\w*|sit (?:this|it|the) (?:\w+ )?out"
    r"|(?:skip|miss) (?:this|the next|next) (?:round|one)"
    r"|give (?:my|his|her) (?:place|spot|slot))\b"
)
_DENIED = re.compile(r"\b(?:not|never|no|nor)\b(?! (?:time|choice|longer|option))(?: \w+){0,4} $")
_HEDGED = re.compile(
    r"\b(?:if|unless|might|may|maybe|perhaps|probably|thinking|considering|tempted|should|whether"
    r"|nearly|almost|kidding|joking|heard|otherwise|or|opponent|foe|he|she|they|who|someone|has"
    r"|(?:this|next|one) (?:round|week)|for now|after|until|last (?:year|time))\b|\?"
)
_NO_HEDGE = re.compile(r"if (?:that|it) (?:s|is) \w+|sorry if|\b(?:life|work|something) has\b")
_TAKEN_BACK = re.compile(r"\b(?:kidding|joking|jk|changed my mind|scratch that|staying in)\b")


def leaving(text: str, other_names: set[str]) -> Literal["yes", "perhaps", "no"]:
    """`other_names` are words, in lower case, that name somebody else."""
    whole = " ".join(tokens_of(text))
    answers = set()
    for sentence in re.findall(r"[^.!?¶]+\??", whole):
        if found := _LEAVES.search(sentence := sentence.strip()):
            if _DENIED.search(sentence[max(found.start() - 60, 0) : found.start()]):
                continue
            asks = re.match(r"(?:\w+ , )?(?:can|could|would|will) you\b", sentence)
            plain = _NO_HEDGE.sub("", sentence)
            hedged = _HEDGED.search(plain.rstrip("?") if asks else plain)
            answers.add("perhaps" if hedged or other_names & set(sentence.split()) else "yes")
        elif _MIGHT_LEAVE.search(sentence):
            answers.add("hint")
    if "yes" in answers and "perhaps" not in answers and not _TAKEN_BACK.search(whole):
        return "yes"
    return "perhaps" if answers else "no"
