"""A round's digest: one hash of all that it decided, and of every round before it."""

from dataclasses import replace

from joustpress.record.codec import fingerprint, to_data
from joustpress.record.nameless import nameless
from joustpress.record.rounds import NO_WORDS, Round
from joustpress.record.rules import Rules


def digest_of(played: Round, previous: str, rules: Rules) -> str:
    """A round's digest. `previous` is that of the round before, or the commitment."""
    data = to_data(replace(played, words=NO_WORDS, seals=(), amendments=()))
    del data["digest"]
    for changes in data.keys() & {"after_draw", "before_next_draw"}:
        data[changes] = nameless(data[changes])
    return fingerprint(
        {
            "previous": previous,
            "rules": nameless(rules),
            "round": data,
            "seals": [[seal.hash, seal.fate] for seal in played.seals],
            "amends": [amendment.was.digest for amendment in played.amendments],
        }
    )
