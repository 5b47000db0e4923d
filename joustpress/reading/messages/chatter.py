"""Whether a message in which no order was found is plainly only talk.

Finding no order proves nothing, since it may be in words that we do not know. So the message must
show what else it is, and each of its sentences must have the shape of talk.
"""

import re
from itertools import groupby

from joustpress.reading.game_messages import Setting
from joustpress.reading.messages.clauses import Clause, clauses_of, pieces_of
from joustpress.reading.messages.words import Lexicon, Word, signs_of

_LEXICON = Lexicon((), {})
_WHEN = (
    r"later|soon|toni(?:ght|te)|tomorrow|weekend|evening|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
)
_LATER = re.compile(rf"\b(?:will|give me)\b.{{0,60}}\b(?:{_WHEN})\b|this evening")
# Praise, good wishes, laughter, excuses and the forum's own business.
_SOCIABLE = re.compile(
    r"\b(?:thanks for|thank you for|congrat\w+|happy|merry|good luck|well (?:played|done|fought)"
    r"|great|brilliant|lovely|beautiful|cracking|fun|funn\w+|nice one|poor|lov(?:e|ed|ing)|enjoy\w*"
    r"|lo+l|lmao+|ha(?:ha)*|hope|no (?:rush|hurry|worries)|sorry to hear|same to you|write ?up"
    r"|report|story|thread|results?|deadline|busy|away|holiday|forgot\w*|let you know|have a think"
    rf"|get back to you|{_WHEN}|been quiet|still here|got it|noted|^will do|see you|was|were"
    r"|w[ro]{2}ng (?:person|window|chat))\b"
)
# Words that point to orders given elsewhere, or that leave them to the organiser.
_REFERS = re.compile(
    r"\b(?:(?:as|like|what) (?:we |i |you )?(?:discussed|agreed|arranged|said|told|before)"
    r"|as (?:last|ever|always)|(?:the|my|same|those|his|s) (?:\w+ )?ones|same(?! to you| here)"
    r"|(?:in|see) my (?:\w+ )?(?:post|message|pm|dm|e ?mail|text|note|entry)|attach\w+"
    r"|(?:already|i|i have) (?:sent|gave|given|told|posted|e ?mailed|texted)|usual|default"
    r"|you know (?:what|which|the|my|me|how|best)|leave (?:it|them|that|the)|trust|decides?"
    r"|(?:your|his) (?:\w+ )?(?:hands|judge?ment|discretion)|on my behalf|for me|proxy"
    r"|whichever|whatever|random\w*)\b"
)
# Words of choosing, or of not caring to. They are talk only in a question, or if put off.
_WISHES = re.compile(
    r"\b(?:please|mine|ploys?|orders?|picks?|choose|use|again|would (?:like|love|prefer)|wants?"
    r"|(?:un)?chang\w+|habit|easy|fuss\w+|bothered|normal|always|have what|(?:over|down) to you"
    r"|this (?:time|round)|for @me|you (?:can|may|will|have to|could)|it s in|can stand)\b"
)
_FIGHTS = re.compile(
    r"\b(?:attack|charg|aim|hit|strik|smit|defen[dcs]|fight|rid[ei]|unhors|target|block|parr[yi]"
    r"|tactic|lance|spur|gallop|tilt)(?:e|es|s|ing|ed)?\b"
)
_AT_LEISURE = re.compile(
    r"\b(?:tent|pavilion|tavern|feast|flagon|ale|mead|wine|beer|pie|pudding|bath|bed|asleep|nap"
    r"|sulk|bow|ladies|crowd|compliment|bruise|mud|squire|minstrel)s?\b"
)
_LAUGHS = re.compile("[😂🤣💀😆😄]")
_OBJECT = re.compile(r"(?:him|her|it|them|me|my|mine|his|the|an?|what|those|these|@me|@foe)\b")
_HARMLESS_VERB = re.compile(r"hope|love|enjoy|excuse|lo+l|lmao+|bet|tell|what|how|\w+(?:ing|[^s]s)")
_SUBJECT = re.compile(r"(?<!\w)(?:you|he|she|they|it|that|there|is|are|has|@foe)\b")
_QUESTION = re.compile(
    r"(?:wh?en|what|who|where|which|why|how|is|are|am|was|do|does|did|has|have|any\w*|until)\b"
    r"|(?:can|could) (?:i|you) (?:have until|remind|tell|explain|link)"
)


def is_plainly_talk(text: str, setting: Setting) -> bool:
    clauses = clauses_of(_LEXICON.words(text, setting))
    sentences = [list(some) for _, some in groupby(clauses, lambda clause: clause.sentence)]
    if not all(map(_is_talk, sentences)):
        return False
    if not clauses:
        return not text.strip() or bool(_LAUGHS.search(text))
    words = [word for clause in clauses for word in clause.words]
    return not signs_of(words).strip("g,*") or any(map(_shows_its_purpose, sentences))


def _shows_its_purpose(sentence: list[Clause]) -> bool:
    """It is sociable, asks about something, or tells what the knight does away from the lists."""
    return any(
        _SOCIABLE.search(clause.text)
        or clause.has("dh")
        or _LAUGHS.search(clause.text)
        or _is_a_question(clause)
        or _AT_LEISURE.search(clause.text)
        for clause in sentence
    )


def _is_a_question(clause: Clause) -> bool:
    starts = (_said(piece) for piece in pieces_of(clause))
    return clause.closer.sign == "?" and any(_QUESTION.match(_text(one)) for one in starts)


def _is_talk(sentence: list[Clause]) -> bool:
    words = [word for clause in sentence for word in clause.words]
    text, signs = _text(words), signs_of(words)
    said = [word for word in words if word.sign not in "g,&*B"]
    if _REFERS.search(text) or 2 * sum(word.text.isdigit() for word in said) > len(said):
        return False
    if any(map(_is_a_question, sentence)):
        return "h" in signs or not (
            "L" in signs or re.search(r"\b(?:mine|pick|choose|use)\b", text)
        )
    # "Odo is going all out", and "as she goes".
    wishes = _WISHES.search(text) or re.search("[mF][fg]*c", signs)
    if wishes and not _LATER.search(text) and "d" not in signs:
        return False
    if (_FIGHTS.search(text) and "H" not in signs) or any(
        _commands(piece) for clause in sentence for piece in pieces_of(clause)
    ):
        return False
    # One word may be the sender's name, unless it is shouted.
    is_a_name = signs in ("w", "m") and sentence[-1].closer.text != "!"
    is_a_greeting = not said or is_a_name or (len(said) == 1 and "g" in signs)
    return is_a_greeting or _shows_its_purpose(sentence) or _is_news(text, signs)


def _is_news(text: str, signs: str) -> bool:
    """It is about the past, how the sender is, or something other than him and his knight."""
    if "H" in signs or re.search(r"\bi (?:am (?!going)|can not|might)", text):
        return True
    return bool(_SUBJECT.search(text)) and not re.search(r"\b(?:i|me|my|we|any|will)\b", text)


def _commands(piece: list[Word]) -> bool:
    """As in "play it by ear", or "have him fight dirty"."""
    said = _said(piece)
    if not said or any(word.sign == "d" for word in piece):
        return False
    verb, after = said[0], _text(said[1:])
    if verb.text.startswith(("will", "can i have", "give me")) and not after.startswith("go "):
        return not re.search(rf"^not |{_WHEN}|let you know|get back|catch up", after)
    if verb.text == "have":
        return bool(re.match("him|her|@me|my", after))
    if _HARMLESS_VERB.fullmatch(verb.text) and not verb.text.startswith(("going", "using")):
        return False
    return verb.sign in "cVKa" or (verb.sign == "w" and bool(_OBJECT.match(after)))


def _said(piece: list[Word]) -> list[Word]:
    """The piece without the marks and courtesies that open it."""
    idle = (
        w.sign in ",&*TB" or (w.sign == "g" and w.text not in ("i", "a", "an", "the"))
        for w in piece
    )
    return piece[next((at for at, one in enumerate(idle) if not one), len(piece)) :]


def _text(words: list[Word]) -> str:
    return " ".join(word.text for word in words)
