"""Whether a word that we do not know may turn the ploys beside it into something else."""

import re

from joustpress.reading.messages.clauses import Clause
from joustpress.reading.messages.words import Word, signs_of

# Words that may lead up to a ploy and leave it an order.
_HARMLESS = re.compile(
    "(?:mean|plan|need|decide|resolve|vow|swear|elect|propose|beg|dare|desire|proceed|promise|make"
    "|note|enter|set|get|let|give|say|hope|bid|announce|proclaim|command|feel|stick)s?"
    "|(?:solemn|bold|brave|humb|proud|respectful|official|glad|happi|du|serious|honest|basical"
    "|complete|total|absolute|firm|quiet|grim)ly|ready|happy|keen|down|known|worth|correct|squire"
    "|ahead|steady|old|noble|brave|mighty|oath|week|boy|guy|hero|decision|answer|know|save|saving"
)
# Words that may limit the ploys to some case.
_AGAINST = ("against", "versus", "vs", "on", "only")


def hangs_on_a_strange_word(piece: list[Word], clause: Clause, *, first: bool) -> bool:
    """`first` is true of the piece that has the first ploy of its clause."""
    signs = signs_of(piece)
    if "P" not in signs or "w" not in signs:
        return False
    before, after = piece[: signs.index("P")], piece[signs.rindex("P") + 1 :]
    strange = [
        at for at, w in enumerate(before) if w.sign == "w" and not _HARMLESS.fullmatch(w.text)
    ]
    if any(_governs(before[at + 1 : at + 3]) for at in strange):
        return True
    # With nothing to tie a list to this joust, "one day I will try" is as likely as an order.
    if strange and first and not (clause.has("n#") or "yo" in signs):
        opener = next(at for at, word in enumerate(before) if word.sign not in ",&*gB")
        frames = opener == strange[0] or before[opener].text in _AGAINST
        if frames or not (clause.has("M") or clause.signs.count("T") > 1):
            return True
    # "Dodge on a wound", and "crest-ish".
    tail = signs_of(after)
    if "w" not in tail or re.search("[MXRS]", tail):
        return False
    is_bare = not re.search("[M#XRS]", signs)
    return after[0].text in _AGAINST or (
        is_bare and (tail == "w" or after[0].text in ("in", "with", "from"))
    )


def _governs(following: list[Word]) -> bool:
    """As in "refuses to use", and "regret sending"."""
    signs = signs_of(following)
    if re.match("f[cv]", signs):
        return following[0].text in ("to", "of", "from", "with")
    return bool(re.match("[cv]", signs)) and following[0].text.endswith("ing")
