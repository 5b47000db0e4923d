"""Which clauses give orders, and which of their words count."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from joustpress.games.joust.reading.prose.lexicon import Label
from joustpress.games.joust.reading.prose.scores import with_scores
from joustpress.games.joust.reading.prose.strange_words import hangs_on_a_strange_word
from joustpress.games.joust.rules.ploys import SPEED
from joustpress.reading.messages.clauses import IDLE, Clause, pieces_of
from joustpress.reading.messages.words import Word, signs_of

# A piece with any of these says something about the orders.
_TELLING = "PDM#XCSEiKWRVZe"
# Beside a ploy, any of these makes it talk and not an order.
_TALK = "HhFGJdal"
_THIRD_PERSON = re.compile(
    "goes|will|shall|chooses|takes|uses|tries|wants|plays|rides|does|opts|aims"
)
_PURPOSE = re.compile(r" to (?:see|learn|find out) (?:what|how) (?:he|she) \w+$")
_COPULA = re.compile(r"(?:is|are|s|has|have|seems?|looks?|sounds?|beats?|works?|wins?|does|will)\b")


@dataclass
class Sifted:
    """A clause that gives orders: the words that count, and its pieces that are only talk."""

    clause: Clause
    words: list[Word] = field(default_factory=list)
    # Each with whether it comes after some of the words.
    asides: list[tuple[Clause, bool]] = field(default_factory=list)

    @property
    def loose(self) -> bool:
        return any(word.loose for word in self.words)


def sifted(clause: Clause, *, has_ploys: bool, has_score: bool) -> Sifted | None:
    """None if it is not an order. The flags say what its whole sentence names."""
    pieces = [_settled(piece, clause, has_score=has_score) for piece in pieces_of(clause)]
    if clause.asks and not re.fullmatch("[gf&T]*M[gf]*", clause.signs):
        return None
    if re.match(f"[{IDLE}vB]*N", clause.signs) and clause.has("PK") and not clause.has("MV"):
        return None
    if re.match(r"(?:is|are|does|do you|did|was|would it|should i) ", clause.text) and clause.has(
        "P"
    ):
        return None
    result = Sifted(clause)
    owned = clause.words[0].text.endswith(" s")
    if owned and re.fullmatch("Lo?,?", clause.signs) and clause.closer.sign == ",":
        # "Last round's ploys, but".
        return Sifted(clause, [clause.words[0]])
    for at, piece in enumerate(pieces):
        signs = signs_of(piece)
        if _is_telling(piece, has_ploys=has_ploys):
            if not _is_order(piece, clause, first=not any(w.sign in "PM#L" for w in result.words)):
                return None
            result.words += _counting(piece)
            continue
        if signs_of(result.words[-1:]) == "S" and re.search("[^g,&*T]", signs):
            # "If I am ahead and unhurt".
            return None
        if _may_be_a_ploy(pieces, at):
            # One strange word in a list may be a ploy that we do not know.
            result.words += [Word(",", ","), replace(piece[-1], sign="?")]
        elif "w" not in signs and re.search("[NLlHFG]", signs) and not result.words:
            return None
        elif re.search("[^gfcomynvBQTAz,&*]", signs):
            result.asides.append((replace(clause, words=tuple(piece)), bool(result.words)))
            result.words += [Word("_", "")] if "T" in signs or "a" in signs else []
        else:
            result.words += _counting(piece) if re.search("[BQTAz]", signs) else []
    return result if re.search(f"[{_TELLING}L]", signs_of(result.words)) else None


def _may_be_a_ploy(pieces: list[list[Word]], at: int) -> bool:
    """Whether a piece with no ploy in it stands in a list, just where one would."""
    piece, signs = pieces[at], signs_of(pieces[at])
    said = re.sub("[,&TBQ]", "", signs)
    after_one = at > 0 and re.fullmatch("[^M#]*[PD]g*", signs_of(pieces[at - 1]))
    before_one = at + 1 < len(pieces) and re.fullmatch("[,&T]*g*[PD]g*", signs_of(pieces[at + 1]))
    if said in ("w", "v") or (said == "gw" and piece[-2].text in ("a", "the")):
        return bool(after_one or before_one)
    return bool(re.fullmatch("g?[fvc]+", said) and after_one and before_one)


def _settled(piece: list[Word], clause: Clause, *, has_score: bool) -> list[Word]:
    """Decides the words that are a ploy, a pass or a score only in the right company."""
    signs = signs_of(piece)
    strange = bool(re.search("[wHh]", signs))
    settled = []
    for at, word in enumerate(piece):
        before, after = signs[at - 1 : at], signs[at + 1 : at + 2]
        sign = word.sign
        if sign == "p":
            aimed = word.value in ("swipe", "dodge") or "v" in signs[:at] or "c" in signs[:at]
            sign = "P" if not strange or (aimed and re.search("[MTXv]", signs)) else "w"
        elif sign == "q":
            sign = "w" if re.search("[^q,&*TM#DXvP]", signs.replace("vf", "")) else "P"
        elif sign == "D" and (strange or re.search("[FG]", signs)):
            sign = "#" if not signs[:at].strip(",&*") and "P" in signs else "w"
        elif (
            sign == "M"
            and not word.value.firm
            and "P" not in signs
            and (after == "w" or before == "w")
        ):
            sign = "w"
        elif word.text == "either" and clause.has("P") and has_score:
            sign = "g"
        elif sign == "S" and strange and not re.search("[IU]", signs):
            sign = "h" if word.text == "behind" and "P" in signs else "w"
        elif sign in "cv" and before == "w" and _THIRD_PERSON.fullmatch(word.text):
            sign = sign if clause.has("m") else "F"
        elif (
            sign == "F"
            and "P" in signs[:at]
            and (after not in ("c", "v", "P") or _PURPOSE.search(" ".join(w.text for w in piece)))
        ):
            # He is only whom the ploy is ridden at.
            sign = "w"
        elif (
            sign == "F"
            and re.search("[vc]", signs[:at])
            and before == "f"
            and after not in ("c", "v")
        ):
            sign = "f"
        settled.append(replace(word, sign=sign, loose=word.sign == "q"))
    return settled


def _is_telling(piece: list[Word], *, has_ploys: bool) -> bool:
    signs = signs_of(piece)
    if re.search("[P#]", signs) or re.search("[IU]S", signs):
        return True
    if re.search(f"[w{_TALK}]", signs):
        return has_ploys and "M" in signs and not re.search(f"[{_TALK}L]", signs)
    return bool(
        re.search(f"[{_TELLING}]|L.*A|A.*L|L.*o.*g$|c.*L.*o|[co].*L.*[fo]g*$", signs)
    ) or any(
        w.text.startswith(("what i", "as ", "like ", "previous p", "previous o"))
        for w in piece
        if w.sign == "L"
    )


def _is_order(piece: list[Word], clause: Clause, *, first: bool) -> bool:
    signs = signs_of(piece)
    his_own = re.search("yw?P", signs) and not (clause.has("VZKz") or re.search("cyP", signs))
    # "His ploys are" may be the foe's.
    if re.match("[,&gB]*fo", signs) and piece[signs.index("o") - 1].text in ("his", "her"):
        return False
    if (
        re.search(f"[{_TALK}]", signs)
        or his_own
        or hangs_on_a_strange_word(piece, clause, first=first)
    ):
        return False
    if "w" in signs and re.search("[KLVZWD]|P[^MTXSE]*w[^MTXSE]*P|[IU][^S]*w|S[fg]*w", signs):
        return False
    if re.search("[KW]", signs) and any(
        re.search("@foe|opponent|foe", word.text) and word.text.endswith("s") for word in piece
    ):
        return False
    # "The same as you".
    if re.search("K[^LMPRKA]*$", signs) and any(
        w.text in ("as", "like", "to", "with") for w in piece[signs.rindex("K") :]
    ):
        return False
    for at, word in enumerate(piece[:-1]):
        following = piece[at + 1].text
        # "If I am not hurt" is a condition of its own.
        is_if_not = word.sign == "E" and word.text.startswith(("if", "when"))
        if (
            is_if_not
            and re.match("[^Pcv]*[wS]|f", signs[at + 1 :])
            and not re.match("f?g?P", signs[at + 1 :])
        ):
            return False
        if word.sign == "S" and following in ("by", "too", "very", "for", "with"):
            return False
        said_of_it = word.sign == "P" and _COPULA.match(following) and not clause.has("VZ")
        if said_of_it and not re.fullmatch("[fgcy]*[MSoR].*|[fgc]*", signs[at + 1 :]):
            return False
    if (
        "P" not in signs
        or re.search("[M#TXSEiRVZKB]", signs.partition("P")[0])
        or re.search("P.*[MXSE]", signs)
    ):
        return True
    lead_in = signs.partition("P")[0]
    said = " ".join(word.text for word in piece[: len(lead_in)])
    # "The obvious play is", and "watch him go".
    his = re.search("[omnv]", lead_in) or re.search(
        r"\bi\b|\blet us|\bgoing|\bwith$|for me|me down", said
    )
    if first and "w" in lead_in and not his and "T" not in clause.signs:
        return False
    if re.search("PPw$", signs):
        return False
    since_cue = re.split("[cvonm]", lead_in)[-1]
    if since_cue != lead_in:
        return "w" not in since_cue or "v" in lead_in or clause.signs.count("T") > 1
    if not first and clause.has("MT") and re.search(r"(?:^| )(?:the|that|an?|his|thy) \w+$", said):
        # "And last, that ridiculous crest".
        return signs.count("w") < 2
    return "w" not in lead_in and (not first or "f" not in lead_in)


def _counting(piece: list[Word]) -> Iterator[Word]:
    """The words that count, each with those that were passed over before it."""
    signs, passed = signs_of(piece), []
    for word in piece:
        if word.sign in IDLE + "vw" or (word.sign == "A" and "P" in signs):
            passed.append(word.text)
            continue
        sign = {"*": ",", "A": "K"}.get(word.sign, word.sign)
        # A word that only might be a ploy is marked as loose already.
        doubtful = word.loose and sign == "P"
        yield replace(
            word, sign="q" if doubtful else sign, lead=" ".join(passed), loose="w" in signs
        )
        passed = []


def joined(parts: list[Sifted], *, first_person: bool) -> list[Word] | None:
    """The words of several clauses as one run, with numbers, scores and repeats settled."""
    words: list[Word] = []
    for part in parts:
        opener = part.clause.opener
        sign = {"?": ".", ";": ",", ")": ",", "*": ","}.get(opener.sign, opener.sign)
        said = part.words
        if signs_of(said) == "PT" and said[1].text == "next" and part.clause.closer.sign == ".":
            said = said[::-1]
        words += [Word(sign, opener.text), *said]
    numbered = _with_numbers(words)
    return with_scores(_with_repeats(numbered), first_person=first_person) if numbered else None


def _with_numbers(words: list[Word]) -> list[Word] | None:
    """Numbers are passes if they count up from 1, and otherwise must be ploys' own."""
    signs = signs_of(words)
    places = [at for at, sign in enumerate(signs) if sign == "#" or (sign == "D" and "P" in signs)]
    settled: dict[int, Word | None] = {}
    if _count_up(words, places) or _are_shuffled(words, places):
        for at in places:
            settled[at] = replace(words[at], sign="M", value=Label((int(words[at].text[-1]),)))
    else:
        for found in re.finditer("P[(:]?D|[#D][(:]?P", signs):
            pair = {words[at].sign == "P": at for at in (found.start(), found.end() - 1)}
            if words[pair[False]].text[-1] == str(SPEED[words[pair[True]].value]):
                settled |= {at: None for at in range(*found.span()) if at != pair[True]}
        spoken = sorted(words[at].text for at in settled if words[at].sign in "#D")
        if spoken[1:] and spoken == list("123456"[: len(spoken)]) and "P(D" not in signs:
            return None
        left = [at for at in places if at not in settled]
        if left and _count_up(words, marked := [at for at in left if signs[at] == "#"]):
            settled |= {
                at: replace(words[at], sign="M", value=Label((int(words[at].text),)))
                for at in marked
            }
        if any(at not in settled and signs[:at].rstrip(":.")[-1:] not in ("M", "#") for at in left):
            return None
    result: list[Word] = []
    for at, word in enumerate(words):
        if at in settled:
            result += filter(None, [settled[at]])
        elif word.sign == "D":
            result += [replace(word, sign="P", value=ploy, lead="") for ploy in word.value]
        else:
            result.append(word)
    return result


def _are_shuffled(words: list[Word], places: list[int]) -> bool:
    """Lines numbered 3, 1, 2 are passes, unless each number is its ploy's own."""
    lines = [words[at : at + 2] for at in places]
    return (
        sorted(words[at].text for at in places) == ["1", "2", "3"]
        and all(signs_of(line) == "#P" for line in lines)
        and any(int(number.text) != SPEED[ploy.value] for number, ploy in lines)
    )


def _count_up(words: list[Word], places: list[int]) -> bool:
    last = 0
    for at, word in enumerate(words):
        if word.sign == "M":
            last = max(word.value.passes)
        elif at in places:
            if len(word.text) == 3 or int(word.text[-1]) not in (1, last + 1):
                return False
            last = int(word.text[-1])
    return len(places) > 1 or bool(places and "M" in signs_of(words)) or "#" in signs_of(words)


def _with_repeats(words: list[Word]) -> list[Word]:
    """ "The same" and an earlier round, in either order, become one word: Y."""
    signs, at, result = signs_of(words), 0, []
    for found in re.finditer("K*L[KL]*|KK+|X[,&]+X", signs):
        said = words[found.start() : found.end()]
        rounds = [word for word in said if word.sign == "L"]
        if not rounds:
            # Said twice over, as in "the same again".
            result += words[at : found.start()] + (
                said[-1:] if said[0].value == said[-1].value else said
            )
            at = found.end()
            continue
        bare = "K" not in found[0] and not any(
            re.match("as|like|what|my|the|previous [po]", w.text)
            or re.search(r"\b(?:as|like)$", w.lead)
            or w.text.endswith(" s")
            for w in rounds
        )
        if bare and "W" not in signs:
            continue
        number = next((word.value for word in rounds if word.value), None)
        result += [*words[at : found.start()], Word("Y", " ".join(w.text for w in said), number)]
        at = found.end()
    return result + words[at:]
