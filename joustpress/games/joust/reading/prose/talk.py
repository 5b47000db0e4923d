"""The rest of a message: whether it is only talk, or may bear on the ploys."""

import re
from dataclasses import replace

from joustpress.games.joust.reading.prose.lexicon import PASSES
from joustpress.games.joust.reading.prose.passes import Rides
from joustpress.games.joust.reading.prose.sifting import Sifted
from joustpress.reading.game_messages import Message
from joustpress.reading.messages.clauses import Clause, may_be_an_answer, takes_back
from joustpress.reading.messages.dangers import is_undone
from joustpress.reading.messages.words import Word, signs_of

_HOPES = re.compile(
    r"\b(?:hope|hoping|fingers crossed|i know|see (?:if|how)|come on|risky|gamble|luck)"
)


# Ploys in the same sentence may be a correction to what was published.
_REPORT = re.compile(
    r"\b(?:report|write up|table|results?|site) (?:says?|said|shows?|has|should)\b"
)
_UNDECIDED = re.compile(r"\b(?:dunno|not (?:know|sure|decided)) (?:yet|(?:\w+ ){0,3}order)\b")
_IF_IT_FAILS = re.compile(
    r"(?:and )?if (?:this|that|it|these) (?:(?:do|does) not work|fails?|works?|goes wrong)"
    r"(?: ,)? i "
)


def with_marks_between(parts: list[Sifted], clauses: list[Clause]) -> list[Sifted]:
    """Adds what talk between two parts shows: a change of mind, or a gap where a ploy may be."""
    places = {id(clause): at for at, clause in enumerate(clauses)}
    result: list[Sifted] = []
    last = -1
    for part in parts:
        at = places[id(part.clause)]
        marks = []
        for clause in clauses[last + 1 : at]:
            marks += [word for word in clause.words[:3] if word.sign in "BQ" and word.text != "but"]
            said = re.sub("[,&*]", "", clause.signs)
            gap = said in ("w", "ww", "gw") or said.startswith("T") or clause.has("a")
            if result and gap and clause.opener.sign != "(":
                marks.insert(0, Word("_", ""))
        result.append(replace(part, words=[*marks, *part.words]))
        last = at
    return result


def casts_doubt(parts: list[Sifted], clauses: list[Clause], rides: Rides) -> bool:
    used = {id(part.clause): part for part in parts}
    sentences = {part.clause.sentence for part in parts}
    last = max(at for at, clause in enumerate(clauses) if id(clause) in used)
    ploys: set[str] = {ploy for ride in rides for ploy in ride}
    started = False
    first = next(at for at, clause in enumerate(clauses) if id(clause) in used)
    announced = any(
        one.has("onQ") or one.opener.text == "so" or one.signs[:1] == "B"
        for one in clauses[max(first - 1, 0) : first + 1]
    )
    if not _is_about_jousting(parts, clauses) or is_undone(clauses, first):
        return True
    if any(_REPORT.search(one.text) for one in clauses if one.sentence in sentences):
        return True
    if any(_UNDECIDED.search(one.text) for one in clauses):
        return True
    # With no ploy named, "same as last time" may belong to a complaint about what was published.
    if not any("P" in signs_of(part.words) for part in parts) and any(
        re.search(r"\b(?:report|write up|typo)\b", one.text) for one in clauses
    ):
        return True
    for at, clause in enumerate(clauses):
        if part := used.get(id(clause)):
            if any(
                _bears_on(one, ploys, after=started or after, near=True, announced=announced)
                for one, after in part.asides
            ):
                return True
            started = True
            continue
        if at < last and (not clause.has("w") or re.fullmatch("Q,ffw", clause.signs)):
            # Its "scrap that" has been taken into account.
            clause = replace(
                clause, words=tuple(word for word in clause.words if word.sign not in "QB")
            )
        near = clause.sentence in sentences
        # "If I am ahead (by two)".
        if (
            near
            and at
            and id(clauses[at - 1]) in used
            and re.search("S[g,]*$", clauses[at - 1].signs)
        ):
            return True
        if _bears_on(clause, ploys, after=started, near=near, announced=announced):
            return True
    return False


def _is_about_jousting(parts: list[Sifted], clauses: list[Clause]) -> bool:
    """Among strange words, numbers may be dice, and a helm and a shield may be a model's."""
    words = [word for part in parts for word in part.clause.words]
    signs = signs_of(words)
    if "P" not in signs and "D" in signs and not re.search("[M#]", signs):
        near = {part.clause.sentence for part in parts}
        strange = any(one.has("w") and not one.has("g") for one in clauses if one.sentence in near)
        dice = any(
            re.search(r"\b(?:roll|dice|score)", one.text) and one.has("H") for one in clauses
        )
        return not (strange or dice) or any(
            one.has("con") for one in clauses if one.sentence in near
        )
    if (
        not any(part.loose for part in parts)
        or re.search("[v#SX]", signs)
        or any(one.has("on") for one in clauses)
    ):
        return True
    if (
        len(re.findall("[MT]", signs)) > 1
        or re.match("[gcmf]*P[,&T]*P[,&T]*P(?:fg)?w", signs)
        or re.search("c[fg]*P", signs)
    ):
        return True
    return any(
        w.value.firm if w.sign == "M" else w.value in ("swipe", "dodge")
        for w in words
        if w.sign in "MP"
    )


def _bears_on(clause: Clause, ploys: set[str], *, after: bool, near: bool, announced: bool) -> bool:
    signs = clause.signs
    named = [word.value for word in clause.words if word.sign == "P"]
    if re.fullmatch("Ng?Pn?", signs) and clause.words[0].text in ("no", "not") and not clause.asks:
        return named[0] in ploys
    if _IF_IT_FAILS.match(clause.text) and not (near or clause.has("PpqDMXSaoJVZzWKALQE")):
        return False
    if takes_back(clause, after=after, near=near):
        return True
    past = clause.has("HL")
    a_pass = clause.has("#RC") or any(w.sign == "M" and w.value.firm for w in clause.words)
    if re.search("[IU]S", signs) and not past:
        return True
    if not named:
        if clause.has("K") and not clause.has("wHN"):
            return True
        known_numbers = signs.count("D") >= PASSES and not clause.has("wH")
        vague = bool(re.search(r"\bthe (?:first|second|third|last|middle)(?: ,|$)", clause.text))
        vague |= clause.has("M") and (clause.has("aNG") or not clause.has("w"))
        return known_numbers or (
            after and not past and (a_pass or vague or (clause.has("X") and not clause.has("w")))
        )
    refused = [clause.words[found.end() - 1].value for found in re.finditer("N[gfcv]*P", signs)]
    if not (past or clause.has("F")) and ploys.intersection(refused):
        return True
    owned = all(_is_owned(clause, at) for at, sign in enumerate(signs) if sign == "P")
    explained = past or clause.has("Fh") or (owned and not clause.has("v"))
    if clause.has("M#") and not (past or (clause.has("Fh") and not after)):
        return a_pass or after or not explained
    if clause.has("I") and clause.has("cv") and not past:
        return True
    if not after:
        return len(named) > 1 and not (explained or announced or refused or clause.asks)
    if (
        re.match("[,&*]*T", signs)
        or clause.has("XO")
        or not (
            clause.has("wHh") or refused or (re.match("m.*P$", signs) and " of " in clause.text)
        )
    ):
        return True
    if clause.has("G") and not clause.has("F"):
        return True
    hopes = _HOPES.search(clause.text) and ploys.issuperset(named) and len(named) == 1
    return not (explained or owned or len(refused) == len(named) or hopes)


def _is_owned(clause: Clause, at: int) -> bool:
    """Whether the word there is somebody's shield, helm or crest, and not the ploy."""
    before = clause.words[max(at - 3, 0) : at]
    return any(
        w.sign == "y" or re.search(r"\b(?:his|her|your|their|thy|s|of)$", w.text) for w in before
    )


def is_whole_though_short(parts: list[Sifted], words: list[Word], clauses: list[Clause]) -> bool:
    """One or two ploys are a whole list only in a message that says next to nothing else."""
    if re.search("[^P,.:&T]", signs_of(words)) and not re.fullmatch(
        "[.:,]*[YK][YK.,:]*", signs_of(words)
    ):
        return False
    if any(part.loose or part.asides or part.clause.has("D") for part in parts):
        return False
    used = {id(part.clause) for part in parts}
    asked_for = any(clause.has("con") for clause in clauses if id(clause) in used)
    for clause in clauses:
        if id(clause) in used:
            if re.search(r"[,&T]\*|\*.*P|,,|[,&T]$", clause.signs):
                return False
        elif (
            clause.has("PpqDMXTa#")
            or clause.asks
            or (
                clause.has("w")
                and not clause.has("g")
                and not (asked_for and len(clause.words) > 3)
            )
        ):
            return False
    return asked_for or sum(clause.signs.count("w") for clause in clauses) <= 2


def may_hold_orders(clauses: list[Clause], quoted: list[Word], message: Message) -> bool:
    """For a message in which no clause is an order: whether it could be meant as one."""
    put_off = any(clause.has("d") for clause in clauses)
    if re.search("[PKD]", signs_of(quoted)) and may_be_an_answer(clauses) and not put_off:
        return True
    if message.has_picture and not any(clause.has("h") for clause in clauses):
        return True
    pictures = len(re.findall("[🛡⛑🪖]", message.own))
    if pictures > 1 or (pictures and not any(clause.has("w") for clause in clauses)):
        return True
    words = [word for clause in clauses for word in clause.words]
    hobby = all(clause.has("h") for clause in clauses if clause.has("P"))
    if re.search("P.{0,3}P", signs_of(words)) and not (put_off or hobby):
        return True
    # Three odd words, or one: ploys in another tongue, or their initials.
    listed = any(
        re.fullmatch("g*[wqpD](?:[,&T]+[wqpDf]){2,3}[g,]*|[gq,]*q[gq,f]*", c.signs) for c in clauses
    )
    if listed or (
        len(words) in (1, 3)
        and not message.own.count(" ")
        and "w" in signs_of(words)
        and len(message.own) < 30
        and not re.search("[.?*]", signs_of(words))
        and " " not in words[0].text
    ):
        return True
    return any(_hints_at_orders(clause, put_off) for clause in clauses)


def _hints_at_orders(clause: Clause, put_off: bool) -> bool:
    signs = clause.signs
    if clause.has("J") or re.search(r"\b(?:ignore|disregard|cancel|scrap|delete)\b", clause.text):
        return not (put_off and not clause.has("P"))
    if re.match("agH", signs) or re.search("T.*q", signs):
        return True
    if clause.has("L") and not clause.has("wHPFh") and len(clause.words) < 6 and not put_off:
        return True
    if clause.has("HL") and not clause.has("nKAVcv"):
        return False
    if clause.has("#") or re.search("D[,&]?[Dw][,&]?D|w,D,D|D,D,w", signs):
        return True
    if clause.has("P"):
        owned = all(_is_owned(clause, at) for at, sign in enumerate(signs) if sign == "P")
        if clause.has("MT") and signs.count("P") > 1:
            return True
        if owned or clause.has("h"):
            return (
                clause.has("vMX")
                or bool(re.search("c[fg]*P|T.*P", signs))
                or "charge" in clause.text
            )
        return not (clause.asks and signs.count("P") == 1 and not clause.has("MXn"))
    if put_off or clause.has("h"):
        return False
    if (
        clause.has("KWXRJaQVv")
        or re.search("mc|[pq].*[Tpq]|T.*p|c[fg]*p|L.*A|c.*L", signs)
        or clause.text.startswith("go ")
    ):
        return True
    if any(word.sign == "M" and (word.value.firm or clause.has("Tcp")) for word in clause.words):
        return True
    return (
        clause.has("o")
        and not clause.asks
        and not re.search("later|tomorrow|tonight|evening|soon|weekend|day\\b", clause.text)
    )


def kind_of_doubt(clauses: list[Clause]) -> str:
    """What is most likely wrong with a message that could not be read."""
    about = [clause for clause in clauses if clause.has("PpD")]
    signs = "".join(clause.signs for clause in clauses)
    if not about:
        return "no ploys"
    if re.search("[IU]", "".join(clause.signs for clause in about)) or re.search("[IU]S", signs):
        return "condition"
    if any(clause.asks or clause.has("GJO") for clause in about):
        return "not sure"
    if re.search("[VZzQW]", signs):
        return "change"
    return "other round" if re.search("[Ll]", signs) and not re.search("[nK]", signs) else "unread"
