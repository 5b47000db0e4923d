"""The skirmish's part in reading a message. To the common signs it adds P, a part of an order,
and M, those whom it is for."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from joustpress.games.skirmish.reading.orders import (
    models_called,
    read_listed_orders,
    written_orders,
)
from joustpress.games.skirmish.rules.naming import calling, labels_of, plural
from joustpress.games.skirmish.rules.orders import SLOTS, order_in
from joustpress.games.skirmish.rules.settings import Warband
from joustpress.problems import NOWHERE
from joustpress.reading.game_messages import FoundOrders, Mention, Message, Setting
from joustpress.reading.messages.clauses import (
    IDLE,
    Clause,
    clauses_of,
    may_be_an_answer,
    speaks_for_others,
    takes_back,
)
from joustpress.reading.messages.words import Lexicon, Word, signs_of, tokens_of
from joustpress.reading.nodes import Scalar
from joustpress.reading.report import Report
from joustpress.record.bouts import Data, Leaves
from joustpress.record.codec import from_data

_THEIR = "(?:the|their|his|her|enemy|the enemy(?: s)?|@foe s)"
_PARTS = {
    "charge": "charges?(?: in)?|charging|rush(?:es)?(?: in)?",
    "hold": "holds?(?: (?:the line|position|ground|back|(?:their|his|her|our) ground))?|holding"
    "|stands? (?:fast|firm|(?:their|his|her|our) ground)|stays? put",
    "shoot": "shoots?|shooting|(?:open )?fires?",
    "form up": "forms? up|formup|(?:forms? (?:a |the )?)?shield ?wall",
    "nearest": "(?:nearest|closest)(?: (?:foe|enemy|model|target|man))?",
    "weakest": "weakest(?: (?:foe|enemy|model|target|man))?",
    "leader": (
        f"(?:{_THEIR}|(?<=[,/:] )|(?<=target )|(?<=at )|(?<=charge )|(?<=shoot )"
        "|(?<=hold )) ?leader(?! :)"
    ),
    "attack": (
        "(?:all out )?attack(?:ing)?(?! (?:the|their|his|them|nearest|weakest)\\b)"
        "|aggressive(?:ly)?"
    ),
    "balanced": "balanced?",
    "guard": "(?:guard|defend)(?! (?:the|their|his|our|my)\\b)|defensive(?:ly)?|defence",
}
_EVERYONE = (
    "(?:everyone|everybody)(?: else)?|all(?: the)? (?:others|models)|all(?= :)"
    "|all(?: of)? (?:us|them)"
    "|(?:the )?(?:rest|others)|(?:the )?(?:whole )?(?:warband|band)"
)
_WORDS = {
    "c": "target targets targeting attack attacks stance action aim focus",
    "f": "models model men lads",
}
_QUESTION = (
    "I could not be sure of your orders. Please send an action (charge, hold, shoot or form up), a"
    " target (nearest, leader or weakest) and a stance (attack, balanced or guard), with a line for"
    ' any model who differs, as in "Cadoc: hold, guard".'
)
_MOST_WORDS = 200


class SkirmishMessages:
    labels: Mapping[str, str] = {
        "name": "band|(?:war)?band name",
        "models": "list|warriors|men|troops",
    }
    listed_keys: tuple[str, ...] = ("models",)
    settled_keys: tuple[str, ...] = ()
    introductions: Mapping[str, str] = {}

    def orders_in(self, message: Message, profile: Data, setting: Setting) -> FoundOrders | None:
        band = from_data(Warband, profile) if profile else Warband((), 1)
        lexicon = _lexicon(band)
        clauses = clauses_of(lexicon.words(message.own, setting))
        orders = [one for one in clauses if _is_order(one)]
        lines = _lines(orders, setting, band) if orders else None
        report = Report()
        read = read_listed_orders(Scalar(lines or "", NOWHERE), band, report)
        text = written_orders(read.leaves, band) if read else ""
        if text and not report.errors and not _in_doubt(clauses, orders):
            return FoundOrders(text)
        quotes = "P" in signs_of(lexicon.words(message.quoted, setting)) and may_be_an_answer(
            clauses
        )
        put_off = any(one.has("d") for one in clauses)
        hints = any(one.has("PKJa") and not one.has("Hh") for one in clauses) and not put_off
        return FoundOrders(text, _QUESTION) if orders or quotes or hints else None

    def written(self, leaves: Leaves, profile: Data) -> str:
        return written_orders(leaves, from_data(Warband, profile))

    def orders_data(self, text: str, profile: Data) -> list[Data]:
        band = from_data(Warband, profile) if profile else Warband((), 1)
        read = read_listed_orders(Scalar(text, NOWHERE), band, Report())
        slots = SLOTS[: len(band.models)]
        return [order_in(read.leaves.get(slot, ""))._asdict() for slot in slots] if read else []

    def choices(self, key: str) -> Sequence[str]:
        return ()

    def mentions(self, text: str, key: str = "") -> list[Mention]:
        return []

    def is_item(self, line: str) -> bool:
        return bool(re.search(r"(?i)\brank ?[0-9]", line))


def _lexicon(band: Warband) -> Lexicon:
    nouns = {calling(model) for model in band.models} | {
        m.name.lower() for m in band.models if m.name
    }
    names = {" ".join(tokens_of(name)) for name in (*labels_of(band), *nouns, *map(plural, nouns))}
    models = "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True))) or "@"
    phrases = (
        (
            "M",
            rf"(?:{models})|{_EVERYONE}|(?:my|our) leader|leader(?= :)"
            rf"|(?:models? )?[0-9]{{1,2}}(?= :)",
        ),
        ("P", "|".join(_PARTS.values())),
    )
    return Lexicon(
        phrases, _WORDS | {"f": f"{_WORDS['f']} {' '.join(n for n in names if ' ' not in n)}"}
    )


def _is_order(clause: Clause) -> bool:
    signs = clause.signs
    if clause.asks or re.search(f"[^{IDLE}PMKLAB,&*]", signs):
        return False
    return "P" in signs or "K" in signs or ("M" in signs and clause.closer.sign == ":")


def _lines(orders: list[Clause], setting: Setting, band: Warband) -> str | None:
    """The orders in the plain wording. None if they cannot be put into it."""
    words: list[Word] = []
    for clause in orders:
        words += [Word(".", "")] * (clause.opener.sign in ".;?")
        words += [word for word in clause.words if word.sign in "PMKL"]
    signs = signs_of(words)
    repeat = re.match(r"\.*(?:K+L*K*|LK)", signs)
    rest = words[repeat.end() :] if repeat else words
    if len(words) > _MOST_WORDS or re.search(r"[KL]|M\.*$", signs_of(rest)):
        return None
    lines, whom = [], ["all"]
    for found in re.finditer(r"(\.?)(M*)\.?(P+)", signs_of(rest)):
        named = [_heading(word.text, band) for word in rest[slice(*found.span(2))]]
        if (
            not named
            and whom != ["all"]
            and not rest[found.start(3)].text.startswith(tuple(_PARTS))
        ):
            return None
        whom = named or whom
        parts = [_part(word.text) for word in rest[slice(*found.span(3))]]
        lines += [f"{one}: {', '.join(parts)}" for one in whom]
    if not repeat:
        return "\n".join(lines)
    changes = read_listed_orders(Scalar("\n".join(lines), NOWHERE), band, Report())
    earlier = setting.last_round
    if not earlier or (lines and not changes) or ("L" not in signs and setting.this_round):
        return None
    new = changes.leaves if changes else {}
    leaves = {s: order_in(new.get(s, "")).over(order_in(earlier.get(s, ""))).leaf for s in SLOTS}
    return written_orders(leaves, band)


def _part(text: str) -> str:
    return next((part for part, said in _PARTS.items() if re.fullmatch(said, text)), "leader")


def _heading(text: str, band: Warband) -> str:
    if re.fullmatch(_EVERYONE, text):
        return "all"
    spelt = {" ".join(tokens_of(label)): label for label in labels_of(band)}
    models = models_called(spelt.get(text, re.sub("^(?:my|our) ", "", text)), band)
    return ", ".join(str(number + 1) for number in models) or text


def _in_doubt(clauses: list[Clause], orders: list[Clause]) -> bool:
    used, sentences = set(map(id, orders)), {clause.sentence for clause in orders}
    after = False
    for clause in clauses:
        if id(clause) in used:
            after = True
            continue
        near = clause.sentence in sentences
        talk = clause.has("H") and not near
        rest = replace(clause, words=tuple(w for w in clause.words if after or w.sign != "Q"))
        if takes_back(rest, after=after, near=near) or (clause.has("PM") and not talk):
            return True
        # A strange word there may be a model's name, misspelt.
        if (
            near
            and clause.has("w")
            and not clause.has("go")
            and (clause.closer.sign == ":" or len(clause.words) < 3)
        ):
            return True
        if not after and speaks_for_others(clause):
            return True
    return False
