"""An entry in sentences or in a bare list: "My knight is a wood elf called Nimue"."""

import re
from dataclasses import dataclass, field

from joustpress.reading.game_messages import GameMessages

_CAPITAL = r"(?:[dl]['’])?[^\W\d_a-zà-öø-ÿа-я][\w'’-]{0,40}"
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
    r"|(?:knight|warband|character|champion|entry)(?: is| will be|['’]s|,|:)"
    r"|enter(?:ing)?(?: with| as)?"
    r"|(?:sign|put) (?:me )?(?:up|down)(?: as| with| for)?"
    r"|(?:in|join|joining|play|playing|down) (?:with|as)"
    r"|present(?:ing)?|introducing|register|bring(?:ing)?|add|meet"
)
_NOT_THIS = re.compile(
    r"(?i)\b(?:not|no|never|isn['’]t|than|against|hates?|hated|beat|annoy|fight|unhorse|slayer of"
    r"|enemy of|like|unlike|without|was|if|maybe|or|either)\b(?: \w+){0,3} $"
)
_UNDECIDED = re.compile(
    r"(?i)\b(?:either|torn|can['’]?t decide|or maybe|not sure (?:if|whether)|two knights|both)\b"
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
        if named := next((m for m in re.finditer(pattern, text) if not game.mentions(m[1])), None):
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
        text = text.replace(names[0], " , ")
    for mention in game.mentions(text):
        if _NOT_THIS.search(before := text[max(mention.start - 40, 0) : mention.start]):
            vague = re.search(r"(?i)\b(?:or|either|maybe)\b", before)
            found.doubts |= {mention.key} if vague else set()
        elif (
            found.values.setdefault(mention.key, mention.value) != mention.value
            or not mention.value
        ):
            found.doubts.add(mention.key)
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
    cut = next((at for at in cuts if name[at + 1] == "|" or game.mentions(name[at:])), len(name))
    # Other lines may be about the player's army, or anything else.
    his = [line for line in lines if re.match(r"(?i)(?:he|she|his|her|my knight)\b", line)]
    found = introduced("\n".join([name[cut:], *his]), game, has_name=True)
    found.values["name"] = name[:cut]
    return found


def _names(text: str, game: GameMessages) -> list[str]:
    """Those that it gives as the entrant's, by the surest sign that any of them has."""
    patterns = (
        rf"(?i:\b(?:{_NAMED_BY})),? [\"“'‘]?((?:[Tt]he )?{_NAME})",
        r"\b(?:called|named|name is) ((?:sir|dame|lady|lord) [a-z]{2,40})(?=[,.!]|$)",
        rf"(?<![Dd]ear )(?<!Hi )(?<!Hello )(?<![Mm]y )\b({_TITLE} {_NAME})",
        rf"(?:\bI(?: am|['’]m|,) |^|[.!:?] )({_NAME})(?= ?[,|/(;]| [-–] | is an? |$)",
    )
    for pattern in patterns:
        last = pattern is patterns[-1]
        found = [
            m
            for m in re.finditer(pattern, text, re.MULTILINE)
            if not last or _leads_a_list(m, game)
        ]
        names = [name for m in found[:20] if (name := _trimmed(m, game))]
        # "Sir Hamo" again, after "Sir Hamo Brasse", is the same knight.
        if names := [n for at, n in enumerate(names) if not any(n in old for old in names[:at])]:
            return names
    return []


def _leads_a_list(name: re.Match[str], game: GameMessages) -> bool:
    after = name.string[name.end() : name.end() + 40]
    is_greeting = re.match(
        r"(?:Hi|Hello|Hey|Yes|Ok|OK|Sorry|Thanks|Evening|Morning|Well|Right|Please)\b", name[1]
    )
    return not is_greeting and any(mention.start < 20 for mention in game.mentions(after))


def _trimmed(found: re.Match[str], game: GameMessages) -> str:
    """A name stops before its origin, and "a Wood Elf" is no name at all."""
    name = found[1]
    whole = [one for one in game.mentions(name) if one.end >= len(name) or one.start == 0]
    if whole:
        name = re.sub(rf"(?: {_JOINER})*$", "", name[: whole[0].start].rstrip())
    name = re.sub(r"['’]s?$", "", name)
    return "" if re.fullmatch(rf"{_TITLE}|I(?:['’]\w+)?|[Tt]he|{_TITLE} Marshal", name) else name


def _pronouns(text: str) -> str:
    if stated := re.search(r"(?i)\b(he|she|they) ?/ ?(?:him|her|them)\b", text):
        return stated[1].lower()
    text = re.sub(
        r"(?i)\b(?:horse|steed|mare|lady|brother|sister|wife|father|mother)\b[^.!?\n]*", "", text
    )
    used = [key for key, words in _PRONOUNS.items() if re.search(rf"(?i)\b(?:{words})\b", text)]
    return used[0] if len(used) == 1 else ""
