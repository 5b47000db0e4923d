"""Whether a round kept to the seal that it shows."""

from collections.abc import Iterator
from datetime import UTC, datetime

from joustpress.dice import beacons
from joustpress.dice.leaves import leaf_hash
from joustpress.event.live.sealing import TIME
from joustpress.event.playing.covers import covered
from joustpress.event.playing.round import Inputs
from joustpress.formats.field import Field
from joustpress.record.codec import fingerprint
from joustpress.record.rounds import Round, Seal
from joustpress.record.rules import Rules


def malformed(seals: tuple[Seal, ...], number: int) -> Iterator[str]:
    for place, seal in enumerate(seals, 1):
        if seal.round != number:
            yield f"its seal is for round {seal.round}"
        if seal.fate == "stands" and place < len(seals):
            yield "an earlier seal is not marked as replaced"
        try:
            time = datetime.strptime(seal.time, TIME).replace(tzinfo=UTC)
        except ValueError:
            yield "its seal has no proper time"
            continue
        due = None
        if seal.source == beacons.DRAND:
            due = beacons.drand_round(int(time.timestamp()))
        if seal.drand_round != due:
            yield "its seal names a drand round that does not fall at the seal's time"


def of_another_revision(seals: tuple[Seal, ...], revision: int) -> Iterator[str]:
    for seal in seals:
        if seal.revision != revision:
            yield f"its seal is for rules revision {seal.revision}, not {revision}"


def breaches(
    played: Round, field: Field, inputs: Inputs, rules: Rules, commitment: str, previous: str
) -> Iterator[str]:
    """How a round breaks its standing seal. This changes `field`, which is as before the round."""
    seal = played.seal
    assert seal is not None
    if seal.covers is None or fingerprint(seal.covers) != seal.hash:
        yield "its seal is not the hash of the document that comes with it"
        return
    if not beacons.fits(played.beacon, seal.source):
        yield "its beacon is missing, or is not spelt as its source's values are"
    slots = field.game.slots
    hashes = _hashes(seal.covers.get("orders"), len(slots))
    beacon = seal.source, seal.time
    due = covered(field, inputs, rules, commitment, previous, beacon, lambda i: hashes.get(i, []))
    for key in sorted(due | seal.covers):
        if due.get(key) != seal.covers.get(key):
            yield f'it was not played as it was sealed: "{key}" differs'
    salts = {(salt.id, salt.slot): salt.salt for salt in seal.salts}
    for entrant, leaves in inputs.orders.items():
        sealed = dict(zip(slots, hashes.get(entrant, ()), strict=False))
        for slot, order in leaves.items() if entrant in field.newcomers else ():
            if leaf_hash(salts.pop((entrant, slot), ""), order) != sealed.get(slot):
                yield f"the order of entrant {entrant} for {slot} is not the one that was sealed"
    if salts:
        yield "its seal has a salt for an order that was not used"


def _hashes(rows: object, slots: int) -> dict[int, list[str]]:
    """A row of the wrong shape is left out, and so shows up as a difference."""
    return {
        row["id"]: row["leaves"]
        for row in (rows if isinstance(rows, list) else ())
        if isinstance(row, dict)
        and isinstance(row.get("id"), int)
        and isinstance(row.get("leaves"), list)
        and len(row["leaves"]) == slots
    }
