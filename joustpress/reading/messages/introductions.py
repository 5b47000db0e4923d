"""An entry in sentences or in a bare list: "My knight is a wood elf called Nimue"."""

import re
from dataclasses import dataclass, field
from itertools import islice

from joustpress.reading.game_messages import GameMessages, Message, Setting

_CAPITAL = r"(?:St\.|(?:[dl]['’])?[^\W\d_a-zà-öø-ÿа-я][\w'’-]{0,40})"
_JOINER = r"(?:of|the|de|du|des|la|le|von|van|der|den|zu|di|da|del|ap|mac|y)"
_NAME = rf"{_CAPITAL}(?: (?:{_JOINER} ){{0,2}}(?!I\b){_CAPITAL}){{0,6}}"
_TITLE = r"(?:Sir|Ser|Dame|Lady|Lord|Baron|Baroness|Count|Countess|Duke|Prince|Princess|Graf)"
_WANTS_IN = re.compile(
    r"(?i)\b(?:sign(?:ing)? (?:me |us |him |her )?up|count (?:me|us) in|i['’]?m in\b|i am in\b"
    r"|(?:like|love|want|wish|wishes|keen) to (?:join|enter|take part|play|compete|participate"
    r"|register)"
    r"|(?:can|could|may) i (?:still )?(?:join|enter|play)|(?:my|an|late|new) entry|entering"
    r"|enters?\b"
    r"|room for (?:one|another|a)|put (?:me|us) down|add me|register"
    r"|my (?:knight|warband|character))"
)
_NAMED_BY = (
    r"call (?:him|her|them|me)|called|named|name is|name['’]s|by the name of|known as|goes by"
    r"|(?:knight|warband|character|champion|entry)(?: is| will be|['’]s|:)"
    r"|enter(?:ing)?(?: with| as)?"
    r"|(?:sign|put) (?:me )?(?:up|down)(?: as| with| for)?"
    r"|(?:in|join|joining|play|playing|down) (?:with|as)"
    r"|present(?:ing)?|introducing|register|bring(?:ing)?|add|meet"
    r"|(?:an?|my|new)(?: \w+){0,2} (?:knight|warband|character),|field|the knight"
)
_SIGNS_OF_A_NAME = (
    rf"(?i:\b(?:{_NAMED_BY})),? [\"“'‘]?((?:[Tt]he )?{_NAME})",
    r"\b(?:called|named|name is) ((?:sir|dame|lady|lord) [a-z]{2,40})(?=[,.!]|$)",
    rf"(?<![Dd]ear )(?<!Hi )(?<!Hello )(?<![Mm]y )\b({_TITLE} {_NAME})",
    rf"(?<![\w'’-])(?<![Ff]rom )(?<!of )(?<!in )({_NAME})(?= ?[,|/(;]| [-–] | is an? |$)",
)
_RUNS_ON = re.compile(
    rf" (?:[\"“'‘]\w|{_JOINER} [^,.!\n]{{1,30}}|(?!(?:is|on|as|in|to|an?) )[a-z]{{1,2}} {_CAPITAL})"
)
_MOST_NAMES = 40
_NOT_THIS = re.compile(
    r"(?i)\b(?:not|no|never|isn['’]t|than|against|hates?|hated|beat|annoy|fight|unhorse|slayer of"
    r"|enemy of|(?<!would )(?<!['’]d )(?<!\bid )like|unlike|without|was|if|maybe|or|either)\b"
    r"(?: \w+){0,3} $"
)
# Only these plainly rule out the word that follows them.
_RULED_OUT = re.compile(
    r"(?i)\b(?:not|never|isn['’]t|than|against|hate[sd]?|beat|annoy|fight|unhorse|(?:slayer|enemy)"
    r" of|unlike)(?: (?:an?|the|any|all|every|some|those))? $"
)
_UNDECIDED = re.compile(
    r"(?i)\b(?:either|torn|can['’]?t decide|or maybe|not sure (?:if|whether)|two knights|both)\b"
)
_STATED = re.compile(
    r"(?i)\b(?:pronouns?(?: are| is)?\W{1,3}(?=he|she|they)|(?=\w+(?: ?/ ?(?:him|her|them)"
    r"| pronouns)\b))(he|she|they)\b"
)
_PRONOUNS = {"she": r"she|her|hers|herself|woman|female", "he": r"he|him|his|himself|male"}


@dataclass
class Introduction:
    values: dict[str, str] = field(default_factory=dict)
    # Keys for which it gives more than one value, or a vague one.
    doubts: set[str] = field(default_factory=set)
    wants_in: bool = False
    # The text without the names in it.
    rest: str = ""


def introduced(text: str, game: GameMessages, *, has_name: bool = False) -> Introduction:
    found = Introduction(wants_in=bool(_WANTS_IN.search(text)))
    for key, before in game.introductions.items():
        pattern = rf"(?i:\b(?:{before}))[,:]? [\"“'‘]?({_NAME})"
        if named := next(
            (m for m in re.finditer(pattern, text) if _trimmed(m, game) == m[1].rstrip("'’")), None
        ):
            found.values[key] = named[1].rstrip("'’")
            text = text[: named.start()] + " , " + text[named.end() :]
    for key, label in (("motto", "motto"), ("battle_cry", "(?:battle|war)[ -]?cry")):
        if said := re.search(rf"(?i)\b{label}(?: is|:|,)? [\"“]([^\"”\n]{{1,200}})[\"”]", text):
            found.values[key] = said[1]
            text = text.replace(said[0], " , ")
    names = [] if has_name else _names(text, game)
    if names:
        found.values["name"] = names[0]
        found.doubts |= {"name"} if len(names) > 1 or _UNDECIDED.search(text) else set()
        # Other words straight after it may be more of the name.
        runs_on = _RUNS_ON.match(text.partition(names[0])[2])
        if runs_on and not game.mentions(runs_on[0]):
            found.doubts.add("name")
        text = text.replace(names[0], " , ")
    unplaced = set()
    for mention in game.mentions(text):
        if _NOT_THIS.search(before := text[max(mention.start - 40, 0) : mention.start]):
            vague = re.search(r"(?i)\b(?:or|either|maybe)\b", before)
            found.doubts |= {mention.key} if vague else set()
            unplaced |= set() if _RULED_OUT.search(before) else {mention.key}
        elif mention.faint:
            unplaced.add(mention.key)
        elif (
            found.values.setdefault(mention.key, mention.value) != mention.value
            or not mention.value
        ):
            found.doubts.add(mention.key)
    found.doubts |= unplaced - found.values.keys()
    if pronouns := _pronouns(text):
        found.values["pronouns"] = pronouns
    found.rest = text
    return found


def beside_the_form(
    name: str, lines: list[str], game: GameMessages, *, is_known: bool
) -> Introduction:
    """What a form's name line, and the sentences around the form, add to its labelled values."""
    if not name:
        return introduced("" if is_known else "\n".join(lines), game)
    cuts = (found.start() for found in re.finditer(r" [|/] |, | \(| [-–] ", name))
    cut = next((at for at in cuts if name[at + 1] == "|" or _adds(name[at:], game)), len(name))
    # Other lines may be about the player's army, or anything else.
    his = [line for line in lines if re.match(r"(?i)(?:he|she|his|her|my knight)\b", line)]
    found = introduced("\n".join([name[cut:], *his]), game, has_name=True)
    found.values["name"] = name[:cut]
    for line in (line for line in lines if line not in his):
        # An answer to a label that we do not know, or to none.
        if stated := _STATED.search(line):
            found.values.setdefault("pronouns", stated[1].lower())
        answer = re.split(r"[:=?]| [-–—] ", line)[-1].strip(" .!")
        for one in game.mentions(answer):
            if one.value and one.end - one.start >= len(answer) - len("the "):
                found.values.setdefault(one.key, one.value)
            elif one.key not in found.values:
                found.doubts.add(one.key)
    return found


def _adds(text: str, game: GameMessages) -> bool:
    """Whether what follows a name gives other keys, and is not more of the name."""
    return any(one.value for one in game.mentions(text)) or bool(_STATED.search(text))


def _names(text: str, game: GameMessages) -> list[str]:
    """Those that it gives as the entrant's, by the surest sign that any of them has."""
    for pattern in _SIGNS_OF_A_NAME:
        found = list(islice(re.finditer(pattern, text, re.MULTILINE), _MOST_NAMES))
        if pattern is _SIGNS_OF_A_NAME[-1]:
            found = [one for one in found if _leads_a_list(one, game)]
        names = [name for one in found if (name := _trimmed(one, game))]
        # "Sir Hamo" again, after "Sir Hamo Brasse", is the same knight.
        if names := [n for at, n in enumerate(names) if not any(n in old for old in names[:at])]:
            return names
    return []


def _leads_a_list(name: re.Match[str], game: GameMessages) -> bool:
    after = name.string[name.end() : name.end() + 40]
    is_greeting = re.match(
        r"(?:Hi|Hello|Hey|Yes|Ok|OK|Sorry|Thanks|Evening|Morning|Well|Right|Please)\b", name[1]
    )
    follows = any(mention.start < 20 for mention in game.mentions(after))
    before = name.string[max(name.start() - 40, 0) : name.start()]
    comes_first = re.search("[:,] $", before) and re.search(r"(?i)\ban? [\w ]*knight", before)
    return not is_greeting and bool(follows or comes_first)


def _trimmed(found: re.Match[str], game: GameMessages) -> str:
    """A name stops before its origin. "A Wood Elf" is no name at all, and nor is an order."""
    name = found[1]
    ends = [m for m in game.mentions(name) if m.value and (m.end >= len(name) or not m.start)]
    if ends and (" " in name or ends[0].key == game.settled_keys[0]):
        name = re.sub(rf"(?: {_JOINER})*$", "", name[: ends[0].start].rstrip())
    name = re.sub(r"['’]s?$", "", name)
    orders = " " not in name and game.orders_in(Message(name), {}, Setting())
    if orders and orders.text and not orders.question:
        return ""
    return "" if re.fullmatch(rf"{_TITLE}|I(?:['’]\w+)?|[Tt]he|{_TITLE} Marshal", name) else name


def _pronouns(text: str) -> str:
    if stated := _STATED.search(text):
        return stated[1].lower()
    text = re.sub(
        r"(?i)\b(?:horse|steed|mare|lady|brother|sister|wife|father|mother)\b[^.!?\n]*", "", text
    )
    used = [key for key, words in _PRONOUNS.items() if re.search(rf"(?i)\b(?:{words})\b", text)]
    return used[0] if len(used) == 1 else ""
