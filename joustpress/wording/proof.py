"""What a doubter compares with the thread, and how much each round may claim."""

from typing import Literal, Self

from joustpress.dice import beacons
from joustpress.record.rounds import Round, Seal
from joustpress.record.whole import Record
from joustpress.wording import by_hand

Assurance = Literal["reproducible", "sealed", "amended", "by hand"]
# The values that the audit finds on a page by their marks.
MARKS = ("commitment", "seed", "key", "beacon", "digest", "seal")


class ProofLine(tuple[str, str]):
    """A name and what is said beside it. Themes unpack it as a pair."""

    # One of MARKS, "beacon source", or "".
    mark: str
    # It is to be copied and compared, where the others are sentences to be read.
    is_value: bool

    def __new__(cls, name: str, said: str, mark: str = "", is_value: bool = True) -> Self:
        line = super().__new__(cls, (name, said))
        line.mark, line.is_value = mark, is_value
        return line


def value(mark: str, said: str) -> ProofLine:
    return ProofLine(mark.capitalize(), said, mark)


def commitment(record: Record) -> ProofLine:
    return value("commitment", record.commitment)


def from_theme(line: tuple[str, str]) -> ProofLine:
    """A theme may write a plain pair, whose name is then all that there is to go by."""
    if isinstance(line, ProofLine):
        return line
    name, said = line
    return ProofLine(name, said, name.lower(), " " not in said)


def assurance(played: Round) -> Assurance:
    if by_hand.caveat(played):
        return "by hand"
    if played.amendments:
        return "amended"
    return "sealed" if played.seal else "reproducible"


def claim(played: Round) -> str:
    """A sentence or two that claim no more than the record can show."""
    if caveat := by_hand.caveat(played):
        amended = "Amended in public, from corrected inputs. " if played.amendments else ""
        rest = "Any other dice follow from the key, but the organiser could have foreseen them."
        return f"{amended}{caveat} {rest}"
    if played.amendments:
        return "Amended: played again in public, on the same dice, from corrected inputs."
    if seal := played.seal:
        return f"Sealed, if posted before {when(seal)} and not edited."
    if played.beacon:
        return "Reproducible, but no seal named its beacon, so the organiser could choose its dice."
    return "Reproducible: the dice follow from the key, but the organiser could have foreseen them."


def when(seal: Seal) -> str:
    return seal.time.replace("T", " ").replace("Z", " UTC")


def beacon_source(seal: Seal) -> str:
    if seal.drand_round is None:
        return f"the numbers of {seal.source}, at {when(seal)}"
    return f"round {seal.drand_round} of drand's quicknet, at {when(seal)}"


def beacon_address(seal: Seal) -> str:
    """Where to read the beacon; "" for a lottery."""
    return "" if seal.drand_round is None else beacons.drand_address(seal.drand_round)


def seal_lines(seals: tuple[Seal, ...]) -> list[ProofLine]:
    lines = []
    for seal in seals:
        if seal.fate == "stands":
            source = ProofLine("Beacon source", beacon_source(seal), "beacon source", False)
            lines += [value("seal", seal.hash), source]
        else:
            why = f" {seal.reason}" if seal.reason else ""
            said = f"{seal.hash}, whose beacon was to be {beacon_source(seal)}.{why}"
            lines.append(ProofLine(f"{seal.fate.capitalize()} seal", said, is_value=False))
    return lines


def proof_lines(record: Record, played: Round) -> list[ProofLine]:
    """A round's proof, in the order in which to show it."""
    lines = [commitment(record), value("key", played.key)]
    if played.amendments:
        lines += [
            ProofLine(f"{line[0]}, before amendment", line[1], is_value=line.is_value)
            for line in seal_lines(played.amendments[0].was.seals)
        ]
    else:
        lines += seal_lines(played.seals)
    if played.beacon:
        lines.append(value("beacon", played.beacon))
    lines += [ProofLine("Digest before amendment", made.was.digest) for made in played.amendments]
    lines.append(value("digest", played.digest))
    if record.seed is not None and played.next_draw is None:
        lines.append(value("seed", record.seed))
    return lines
