"""What a doubter compares with the thread, and how much each round may claim."""

from typing import Literal

from joustpress.dice import beacons
from joustpress.record.rounds import Round, Seal
from joustpress.record.whole import Record

Assurance = Literal["reproducible", "sealed", "amended"]


def assurance(played: Round) -> Assurance:
    if played.amendments:
        return "amended"
    return "sealed" if played.seal else "reproducible"


def claim(played: Round) -> str:
    """A sentence or two that claim no more than the record can show."""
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


def seal_lines(seals: tuple[Seal, ...]) -> list[tuple[str, str]]:
    lines = []
    for seal in seals:
        if seal.fate == "stands":
            lines += [("Seal", seal.hash), ("Beacon source", beacon_source(seal))]
        else:
            why = f" {seal.reason}" if seal.reason else ""
            said = f"{seal.hash}, whose beacon was to be {beacon_source(seal)}.{why}"
            lines.append((f"{seal.fate.capitalize()} seal", said))
    return lines


def proof_lines(record: Record, played: Round) -> list[tuple[str, str]]:
    """Names and values, in the order to show them."""
    lines = [("Commitment", record.commitment), ("Key", played.key)]
    first = played.amendments[0].was if played.amendments else played
    if played.amendments:
        lines += [(f"{name}, before amendment", said) for name, said in seal_lines(first.seals)]
    else:
        lines += seal_lines(played.seals)
    if played.beacon:
        lines.append(("Beacon", played.beacon))
    lines += [("Digest before amendment", made.was.digest) for made in played.amendments]
    lines.append(("Digest", played.digest))
    if record.seed is not None and played.next_draw is None:
        lines.append(("Seed", record.seed))
    return lines
