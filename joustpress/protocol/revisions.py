"""Rules revisions. Each round is played under one, and is amended and audited under the same."""

from collections.abc import Iterable

from joustpress.problems import refuse
from joustpress.record.rounds import Round

FIRST = 1
# A fix that changes any result or event takes the next number. Games and stages keep the old
# behaviour for a round of an older one, by testing `game.revision` or `field.revision`.
LATEST = 1


def refuse_newer(rounds: Iterable[Round], file: str) -> None:
    if any(played.revision > LATEST for played in rounds):
        cause = "This was played under a newer revision of the rules than this joustpress has."
        raise refuse(file, cause, "Upgrade joustpress, and try again.")
