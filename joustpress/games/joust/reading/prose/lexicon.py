"""The joust's words in a message. To the common signs it adds:

P a ploy          p an everyday word for one     q a word that might be one   D a ploy's number
M passes by name  # a number that may be a pass  X so many times              C as in another pass
S a score         e "if needed"                  v a verb of striking         Y as in a past round
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from joustpress.frozen import frozen
from joustpress.games.joust.reading.prose.misspellings import MARK, respelt
from joustpress.games.joust.reading.prose.scores import SCORE_PHRASE
from joustpress.games.joust.rules.effects import Ploy
from joustpress.games.joust.rules.ploys import PLOYS
from joustpress.reading.game_messages import Setting
from joustpress.reading.messages.common_words import NUMBERS
from joustpress.reading.messages.words import Lexicon, Word

PASSES = 3
LAST = -1

# For each ploy: its own forms, everyday words for it, and words that only might mean it.
_NAMES: dict[Ploy, tuple[str, str, str]] = {
    "shield": ("shields", "", "sh body torso chest block bouclier ecu escudo scudo tarcza"),
    "helm": (
        "helms helmet helmets",
        "head heads headshot visor",
        "h hel hem help held hell face casque heaume casco yelmo elmo",
    ),
    "crest": ("crests", "plume plumes", "c cr crust cress feather feathers cimier cimera cimiero"),
    "swipe": ("swipes swiping", "sweep sweeps sweeping", "sw wipe swine snipe swing slash swept"),
    "dodge": (
        "dodges dodging",
        "duck ducks ducking evade evades evading sidestep sidesteps",
        "d lodge dodgy swerve esquive esquiva schivata ausweichen unik",
    ),
}
_PLOY_OF = {
    word: ploy
    for ploy, lists in _NAMES.items()
    for word in (ploy, ploy + MARK, *" ".join(lists).split())
}

_PASS = (
    "(?:pass(?:es|age)?|courses?|charges?|runs?|tilts?|ploys?|turns?|attacks?|lances?|strikes?"
    "|assaults?)"
)
_ORDINAL = "(?:first|second|third|fourth|fifth|sixth|[1-6]th|last|final|middle|opening)"
_NUMBER = "(?:[1-6]|one|two|three|four|five|six)"
_AND = "(?:, and|,|and|&|\\+|/)"
_NOUN = f"(?: (?:{_PASS}|ones?|time|go|move|choice|pick|attempt))"
_A_PLOY = "(?:aim|go|shield|helm|crest|swipe|dodge)"
_GOES = "(?:if|should|in case) (?:it|we|this|the joust|there|things)"
_EXTRA = f"(?:extra|further|additional|more|later|subsequent) (?:{_PASS}|ones?|time)"
_TIE = f"(?:an? |any |the )?(?:{_EXTRA}|sudden death|overtime|tie ?break(?:er)?s?|extras)"

_PHRASES = (
    ("e", r"(?:if|as|where) (?:it s |it is )?(?:needed|necessary|required|need be)|just in case"),
    ("e", r"if it (?:comes to (?:that|it)|(?:goes|gets) that far)|if there is one"),
    (
        "g",
        r"if (?:i|we|@me|@he) (?:(?:get|gets|make it|last) that (?:far|long)"
        r"|survives?(?: that long)?)",
    ),
    (
        "g",
        r"if (?:i am|(?:@me|@he) (?:is|s)) still (?:alive|standing|upright|mounted|(?:in"
        r"|on) \w+ (?:saddle|horse))",
    ),
    (
        "M",
        rf"{_GOES} (?:goes|go|comes|gets|is|s|are|need|runs)(?: on)?(?: to| into)? (?:{_TIE}"
        r"|(?:a )?(?:fourth|4th|four|pass 4)(?: pass(?:es)?)?)",
    ),
    (
        "M",
        rf"{_GOES} (?:goes|go|runs) (?:on )?(?:longer|further|(?:past|beyond) (?:three|3|that))"
        rf"|{_TIE}",
    ),
    (
        "M",
        r"if (?:we are |it s |it is )?still (?:tied|level|even) after (?:that|three|3)(?: passes)?",
    ),
    (
        "M",
        rf"after (?:the )?(?:(?:first )?(?:two|2)(?: {_PASS})?(?= [,:]| i | then)"
        r"|(?:first )?(?:two|2) passes|(?:first|second|[12]th) pass|pass (?:[12]|one|two))",
    ),
    ("D", r"(?<=[1-6] [:=-] )ploy [1-5]"),
    ("M", r"(?:(?:on |for )?the (?:one|pass) )?in between(?= [,.¶]|$)|last of all"),
    ("M", r"(?:(?<=make )|(?<=change ))(?:no|number) [1-3](?= (?:an?|to) )"),
    ("M", rf"number (?:one|two|three)(?= (?:is |[:=-] )?{_A_PLOY})"),
    ("M", rf"(?:(?<=[.,:;¶] )|^)(?:one|two|three)(?= [:=-] {_A_PLOY})"),
    ("M", r"after (?:opening|starting|beginning)(?: off)? (?:with|on)"),
    ("M", r"(?<=the )(?:first|last) two times(?= [,.¶]| and | then |$)"),
    ("M", r"(?<=the )(?:two|2) (?:first|last)(?= passes)|to kick (?:things |it )?off"),
    ("M", r"initially|ultimately|to (?:cap|top|round|wrap) (?:it|things)(?: all)?(?: off| up)?"),
    ("M", rf"{_ORDINAL} and (?:the )?{_ORDINAL}{_NOUN}?(?= a?round(?: [.,¶]|$)| over| swapped)"),
    ("v", r"(?<=[:-] )(?:again )?in(?= (?:shield|helm|crest)(?: [.,¶]|$))"),
    ("T", r"subsequently|thereupon|whereupon|following (?:that|this)"),
    ("f", rf"(?:going|heading|coming) into(?= (?:the )?(?:{_ORDINAL}|pass))"),
    ("V", r"(?:(?<=one )|(?<=pass ))(?:changed|altered|turned)(?= to | into )"),
    ("E", r"(?:for )?the rest of the time|(?:at )?all other times|in any other event"),
    ("I", rf"(?:in the event (?:of|that)|whenever|any ?time)(?= (?:{SCORE_PHRASE})(?: |$))"),
    ("R", r"(?<=then )nothing but"),
    ("v", r"tests? (?:him|her)(?= with)"),
    ("X", r"for (?:two|2|three|3) (?:passes|courses|runs)|a couple of times|both times"),
    ("M", r"last but not least|for [1-3](?= [,.¶]| and [a-z]|$)"),
    (
        "C",
        r"(?:the )?(?:same )?(?:(?<=same )as|as(?! the)|like|repeat) (?:in |on |for )?(?:the )?"
        r"(?:(?:first|second"
        rf"|[12]th)(?! round| two)(?: {_PASS}| one)?|pass (?:[12]|one|two))",
    ),
    (
        "M",
        rf"(?:all|each of|every one of) (?:the )?(?:three|3)(?: {_PASS}| times| of them| rounds)?"
        rf"|(?:all|every|each) (?:the |of the |single )?(?:{_PASS}|time)",
    ),
    (
        "M",
        r"all (?:the way(?: through| down)?|day(?: long)?|through)|throughout|across the board"
        r"|(?:from )?start to finish|the whole (?:way|time|joust)(?: through)?|nothing but"
        r"|(?:all|always)(?= (?:shield|helm|swipe|dodge))",
    ),
    ("f", r"(?:my|the|his|her) (?:three|3) (?:passes|courses|runs|charges)|passes(?= :)"),
    (
        "M",
        r"(?:first|last|final|opening) (?:two|2|three|3|couple(?: of)?"
        rf"|pair(?: of)?)(?! (?:shields|helms|swipes|dodges)| times| x){_NOUN}?",
    ),
    (
        "M",
        rf"{_ORDINAL}(?: {_PASS})?(?: (?:and|&|\+|/) (?:(?:on |in "
        rf"|for )?the )?{_ORDINAL}(?= {_PASS}| [,.:¶]|$| and)){{1,2}}{_NOUN}?",
    ),
    (
        "M",
        r"(?:(?<=[.:;¶] )|^|(?<=, and my )"
        rf"|(?<=the )(?<!on the )(?<!in the )(?<!for the )){_ORDINAL} (?:and|&|\+"
        rf"|/) (?:the )?{_ORDINAL}{_NOUN}?",
    ),
    (
        "M",
        rf"(?:passes|courses|runs|charges|ploys(?= \S+ (?:and|&) ))(?: {_NUMBER}(?: {_AND}| -"
        rf"| to)){{1,2}} {_NUMBER}",
    ),
    (
        "M",
        rf"(?:pass|p) {_NUMBER} (?:(?:and|&|\+) (?:pass |p )?{_NUMBER}|(?:-|to|/) {_NUMBER}(?= :"
        rf"| {_A_PLOY}))",
    ),
    (
        "M",
        r"(?:(?<=[.,:¶] )|^|(?<=on )|(?<=for )|(?<=in ))[1-3] (?:and|&|\+) [1-3](?= :| -"
        rf"| {_A_PLOY})|(?:(?<=¶ )|^)[12] - [23](?= :| {_A_PLOY})",
    ),
    ("M", r"(?:on|in) [1-3] (?:and|&) [1-3]|(?:on|in) (?:[1-3]|two|three)(?= [,.¶]| and|$)"),
    (
        "M",
        rf"(?:pass|course|charge|run|tilt|ploy|turn|lance|p) (?:no |nr |number |# )?(?:{_NUMBER}"
        rf"|i{{2,3}}|i(?= [:-]))(?! [,/] [1-5](?! [:.)-])| [1-5] [1-5]| x | times)|# [1-6]",
    ),
    (
        "M",
        rf"(?:third and (?:last|final)|{_ORDINAL}){_NOUN}?|firstly|secondly|thirdly|lastly|finally",
    ),
    (
        "M",
        r"(?:open|opens|opening|start|starts|starting|begin|begins|beginning|kick|kicks)(?: off"
        r"| up| things off)?"
        r"(?: \w+ly)? (?:with|on|by)|leads?(?: off)? with|(?:to|for) (?:start|open|begin)(?: with"
        r"| off)?|(?:at|for) the (?:start|beginning|outset)|for starters|opener",
    ),
    (
        "M",
        r"(?:finish|finishes|finishing|end|ends|ending|close|closes|closing|conclude|round"
        r"|wrap)(?: it| him| things)?(?: off| up| out)? (?:with|on|upon|by)|to (?:finish|close|end"
        r"|conclude)(?: (?:it|him|things))?(?: off| with)?|(?:at|in"
        r"|for) (?:the )?(?:very )?(?:end|finish|finale|close)",
    ),
    (
        "X",
        r"x [1-6]|times (?:[23]|two|three)|(?:[1-6]|one|two|three|four) (?:x|times)(?: in a row"
        r"| over| running)?|(?:twice|thrice)(?: in a row| over| running)?|once(?! more| again)"
        r"|one time(?= the | shield| helm| crest| swipe| dodge| [,.¶]|$)",
    ),
    (
        "X",
        r"(?:[2-4]|two|three|four|a couple of|a pair of|both)(?: straight)?(?= (?:shields|helms"
        r"|helmets|swipes|dodges|crests))|double|triple|treble|one(?= (?:shield|helm|crest|swipe"
        r"|dodge))",
    ),
    (
        "J",
        r"(?:twice|two|2) more(?= [,.¶]|$)|more times|(?:each|apiece)(?= [,.¶]|$)"
        r"|one of (?:each|them|the)|at some point",
    ),
    # Before the common "if I am not", which would leave "winning" to stand alone.
    ("I", f"(?:if|when)(?= (?:{SCORE_PHRASE})(?: |$))"),
    ("S", SCORE_PHRASE),
    ("X", r"(?<=s and )1(?= (?:shield|helm|crest|swipe|dodge))"),
    ("R", r"after that(?= [.!¶]|$)"),
    ("R", rf"(?:all )?(?:the )?(?:remaining|other)(?: two)? {_PASS}"),
    ("X", rf"next (?:two|2)(?: {_PASS})?"),
    ("v", r"(?:hammer|bash|batter|chip|plug)(?:s|ing)? away|carr(?:y|ies) off"),
    ("p", r"head shots?|side step"),
    ("D", r"(?:number |no )?[1-5]|[1-5]{3}"),
)
_WORDS = {
    "P": " ".join(f"{ploy} {ploy}{MARK} {names[0]}" for ploy, names in _NAMES.items()),
    "p": " ".join(names[1] for names in _NAMES.values()),
    "q": " ".join(names[2] for names in _NAMES.values()),
    "v": """aim aims aiming strike strikes striking hit hits hitting target targets targeting attack
        attacks smite smites seek seeks knock knocks smash smashes thrust thrusts couch couches
        assail assails pluck plucks hammer hammers batter batters whack whacks bash clobber
        essay essays""",
    "H": "dodged swiped",
    # What a knight does with his own shield or helm.
    "h": """raise raises raising protect protects guard guards hide hides cover covers wear wears
        don dons polish polishes polishing hang hangs bear bears carry carries doff doffs lift lifts
        mend mends buckle buckles strap straps fetch bring brings model models""",
    "f": "pass passes shot shots blow",
}
LEXICON = Lexicon(_PHRASES, _WORDS, respelt)


@frozen
class Label:
    """The passes that some words name. It is `firm` if they can mean nothing else."""

    passes: tuple[int, ...]
    firm: bool = True


def words_in(text: str, setting: Setting) -> list[Word]:
    return [_valued(word) for word in _with_numbering(LEXICON.words(text, setting))]


# Every round's sheet has the same names.
@lru_cache(maxsize=4096)
def is_no_name(heading: str) -> bool:
    """Whether text before a colon is made of words that we know, as "This round" is."""
    signs = "".join(word.sign for word in words_in(heading[:200], Setting()))
    return heading.strip().lower() == "ps" or bool(re.fullmatch("[^wFH]*[noBVM][^wFH]*", signs))


def _with_numbering(words: list[Word]) -> Iterator[Word]:
    """A digit and a mark, as in "2)", number a list if they start a line or follow "1)"."""
    expected, skip = 1, False
    for at, word in enumerate(words):
        if skip:
            skip = False
            continue
        before = words[at - 1].text if at else "¶"
        mark, after = [*(one.text for one in words[at + 1 : at + 3]), "¶", "¶"][:2]
        if not re.fullmatch("[1-6]", word.text):
            yield word
            continue
        marked = mark in (".", ")", ":", "=") or (mark in ("-", "/", ">") and not after.isdigit())
        follows = int(word.text) == expected and (expected > 1 or words[at - 1].sign not in "gwH")
        in_brackets = before == "(" and at > 1 and words[at - 2].text in _PLOY_OF
        if marked and not in_brackets and (before == "¶" or (follows and after != "¶")):
            expected, skip = int(word.text) + 1, True
            yield replace(word, sign="#")
        else:
            yield word


def _valued(word: Word) -> Word:
    tokens = word.text.split()
    if word.sign in "Ppq":
        return replace(word, value=_PLOY_OF.get(word.text) or _PLOY_OF.get(tokens[0], "dodge"))
    if word.sign == "M":
        return replace(word, value=_label(word.text))
    if word.sign in "XC":
        named = {"once": 1, "thrice": 3, "triple": 3, "treble": 3} | NUMBERS
        return replace(word, value=next((named[t] for t in tokens if t in named), 2))
    if word.sign == "D":
        return replace(word, value=[PLOYS[int(digit) - 1] for digit in tokens[-1]])
    return word


def _label(text: str) -> Label:
    named = NUMBERS | {"last": LAST, "final": LAST, "lastly": LAST, "finally": LAST, "middle": 2}
    text = "last" if text == "last but not least" else "middle" if "between" in text else text
    named |= {"firstly": 1, "secondly": 2, "thirdly": 3, "opening": 1, "i": 1, "ii": 2, "iii": 3}
    tokens = re.sub(r"(?<=\w) one$", "", text) if re.match(_ORDINAL, text) else text
    numbers = [named[token] for token in tokens.split() if token in named]
    firm = bool(re.search(rf"\b(?:{_PASS}|p|ones?|[1-6]th)\b|#", text))
    if re.search(rf"^(?:if|should|in case) |{_TIE}", text):
        return Label((PASSES + 1,))
    if text.startswith("after") and not re.search("open|start|begin", text):
        return Label((max(numbers) + 1,))
    if re.match(
        "all|each|every|throughout|across|(?:from )?start to|the whole|nothing|always", text
    ):
        return Label(tuple(range(1, PASSES + 1)), firm)
    text = re.sub("^(two|2) (first|last)$", r"\2 \1", text)
    if span := re.match(r"(first|opening|last|final) (two|2|couple|pair|three|3)\b", text):
        count = NUMBERS.get(span[2], 2)
        first = 1 if span[1] in ("first", "opening") else PASSES + 1 - count
        return Label(tuple(range(first, first + count)))
    if len(numbers) == 2 and re.search(" (?:-|to) ", text):
        return Label(tuple(range(numbers[0], numbers[1] + 1)) or (0,))
    if len(numbers) > 1:
        return Label(tuple(dict.fromkeys(PASSES if n == LAST else n for n in numbers)))
    opens = re.search("open|start|begin|kick|lead|outset|initial", text)
    return Label((numbers[0] if numbers else 1 if opens else LAST,), firm)
