"""A round's digest: one hash of all that it decided, and of every round before it."""

from dataclasses import replace
from typing import Any

from joustpress.record.codec import fingerprint, to_data
from joustpress.record.rounds import NO_WORDS, Round
from joustpress.record.rules import Rules


def nameless(value: Any) -> Any:
    """As data, less the names that only the story uses, so that a spelling fix breaks no hash."""

    def strip(data: Any) -> Any:
        if isinstance(data, list):
            return [strip(item) for item in data]
        if not isinstance(data, dict):
            return data
        return {
            key: strip(item)
            for key, item in data.items()
            if not (key == "name" and isinstance(item, str))
        }

    data = strip(to_data(value))
    if isinstance(value, Rules):
        del data["format"]["team_names"]
    return data


def digest_of(played: Round, previous: str, rules: Rules) -> str:
    """`previous` is the digest of the round before, or for the Parade the commitment."""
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
