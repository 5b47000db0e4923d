"""The ways to say that a knight is ahead, level or behind on lances."""

import re
from collections.abc import Iterator
from dataclasses import replace

from joustpress.games.joust.rules.effects import Score
from joustpress.games.joust.rules.ploys import SCORES
from joustpress.reading.messages.words import Word, signs_of

_FOE = (
    "(?:@foe|(?:(?:my|his|her|the) )?(?:opponent|foe|enemy|rival|adversary)|the other (?:guy"
    "|knight))"
)
_SUBJECT = (
    "(?:(?:that|this) (?:puts?|leaves|gets|(?:has|s) (?:put|left|got)) (?:me|@me)"
    f"|i|we|@me|@he|my knight|he|she|{_FOE}|it|things|they"
    "|(?:the |our )?(?:lance |broken )?(?:scores?|lances|count))"
)
_BE = (
    "(?:am|are|is|s|be|will be|do|does|stands?|falls?|have fallen|has fallen|happens? to be"
    "|finds? (?:myself|himself|herself))"
)
_STILL = "(?:(?:still|already|then|somehow|currently|by then|both|all|dead|now) ){0,2}"
_HAVE = "(?:(?:have|has|s) )?(?:(?:broken|broke|got|scored|break) )?"
_LANCES = "(?: broken)? lances(?: broken)?"
_WORDS: dict[Score, str] = {
    "ahead": "ahead|winning|leading|leads?|in (?:the )?(?:lead|front|advantage)|on top"
    f"|{_HAVE}more{_LANCES}|(?:have|has|holds?) (?:the |a )?(?:lead|advantage|upper hand)",
    "level": "level(?: pegging)?|(?:a )?(?:tied?|draw)|even|equal|drawn|drawing|all square"
    f"|neck and neck|{_HAVE}(?:the )?same(?: number of)?{_LANCES}",
    "behind": f"behind|losing|trailing|trails?|{_HAVE}(?:fewer|less){_LANCES}",
}
_OTHER = f"(?:him|her|me|mine|he|i|{_FOE})(?: has| have| does| do)?"
_TAIL = (
    f"(?: (?:on|in)(?: the)?(?:{_LANCES}| score| lance count)| (?:of|than|with|as) {_OTHER}"
    "| after that| by then| by that point| at that (?:point|stage|time)| or (?:better|worse)){0,3}"
)
SCORE_PHRASE = (
    f"(?:{_SUBJECT} )?{_STILL}(?:{_BE} )?{_STILL}(?:not )?{_STILL}(?:at least )?"
    f"(?:{'|'.join(_WORDS.values())}){_TAIL}"
    f"|(?:{_SUBJECT} {_BE} {_STILL}(?:not )?|(?<=if )|(?<=when )|(?<=level or ))"
    f"(?:up|down)(?! for| against"
    f"| to){_TAIL}"
)
_SMALL_WORDS = re.compile("(?:(?:i|am|is|are|it is|it s|the|we|@me|@he|still|both) ?){0,4}")
_MIRROR: dict[Score, Score] = {"ahead": "behind", "level": "level", "behind": "ahead"}


def with_marks_of_conditions(words: list[Word]) -> list[Word]:
    """Settles the marks of "Winning? Dodge.", "ahead ? dodge : helm" and "ahead > dodge"."""
    settled = list(words)
    for found in re.finditer(r"(?:(?<=[.,:(#])|^)S(\?)P(?:(:)P)?", signs_of(words)):
        settled[found.start(1)] = Word(":", ":")
        if found[2] and words[found.start(2)].text == ":":
            settled[found.start(2)] = Word("E", "else")
    for found in re.finditer("S,P", signs_of(words)):
        if words[found.start() + 1].text in ">→⇒➡":
            settled[found.start() + 1] = Word(":", ":")
    # "Swipe if I am not ahead; if I am, dodge".
    for found in re.finditer("S[^SEi]*i", signs_of(words)):
        if " not " in f" {words[found.start()].text}" and words[found.end() - 1].text == "if i am":
            settled[found.end() - 1] = Word("E", "else")
    return settled


def with_scores(words: list[Word], *, first_person: bool) -> list[Word] | None:
    """Each whole condition as one word: S, or U for "unless". Its value is the scores it covers.

    None if a condition is not wholly about the lance score, or if it is unclear whose score.
    """
    scores = [word for word in words if word.sign == "S"]
    sides = [_is_foes(word.text, first_person) for word in scores]
    unsaid = any(not re.match(rf"{_SUBJECT} |(?:{_WORDS['level']})", word.text) for word in scores)
    if None in sides or (any(sides) and unsaid and "O" not in signs_of(words)):
        return None
    merged = list(_merged(words, first_person))
    return None if any(word.sign in "IU" and not word.value for word in merged) else merged


def _merged(words: list[Word], first_person: bool) -> Iterator[Word]:
    signs, at = signs_of(words), 0
    for found in re.finditer("[IU]?S(?:OI?S|,S(?=[:P]))*", signs):
        yield from words[at : found.start()]
        yield _condition(words[found.start() : found.end()], first_person)
        at = found.end()
    yield from words[at:]


def _condition(words: list[Word], first_person: bool) -> Word:
    """An I with no value, if the words can be taken in two ways."""
    opener, said = words[0], [word for word in words if word.sign == "S"]
    is_foes = _is_foes(said[0].text, first_person)
    unless = opener.text.startswith(("unless", "except"))
    two_ways = (
        # "Not ahead or level", and "he is ahead or I am behind".
        (said[1:] and any(" not " in f" {word.text}" for word in said)),
        any(re.match(f"(?:he|she|@he|{_FOE}{'|i' if is_foes else ''}) ", w.text) for w in said[1:]),
        # "Until I am ahead", and "if I am well ahead".
        opener.sign == "U" and not (unless or opener.text.startswith(("only", "provid"))),
        opener.sign != "S" and not all(_SMALL_WORDS.fullmatch(word.lead) for word in said),
    )
    if any(two_ways):
        return Word("I", "")
    covered = {_MIRROR[one] if is_foes else one for word in said for one in _covered(word.text)}
    value = frozenset(set(SCORES) - covered if unless else covered)
    return replace(opener, sign="U" if unless else "S", value=value)


def _covered(text: str) -> set[Score]:
    core = re.sub(f"^{_SUBJECT} ", "", text)
    named = {score for score, words in _WORDS.items() if re.search(rf"\b(?:{words})\b", core)}
    named = named or {"ahead" if re.search(r"\bup\b", core) else "behind"}
    if re.search("at least|or better", core):
        named.add("ahead")
    if "or worse" in core:
        named.add("behind")
    return set(SCORES) - named if re.search(r"\bnot\b", core) else named


def _is_foes(text: str, first_person: bool) -> bool | None:
    """Whether the phrase is about the foe's score. None if "he" could be either knight."""
    if _covered(text) in ({"level"}, {"ahead", "behind"}):
        return False
    if re.match(f"{_FOE} ", text) or re.search(r" (?:of|than) (?:me|mine|i)\b", text):
        return True
    if text.startswith("@he "):
        return None if first_person else False
    if re.match("(?:he|she|they) ", text):
        return True if first_person else None
    return False
