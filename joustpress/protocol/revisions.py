"""Rules revisions. Each round is played under one, and is amended and audited under the same."""

from joustpress.problems import refuse
from joustpress.record.whole import Record

FIRST = 1
# A fix that changes any result or event takes the next number. Games and stages keep the old
# behaviour for a round of an older one, by testing `game.revision` or `field.revision`.
LATEST = 2


def in_force(record: Record) -> int:
    """The revision of the coming round or, once the event is over, of its last.

    A round keeps the revision under which it was first sealed. Otherwise an organiser who had
    seen the beacon could choose between two results, by upgrading or not.
    """
    if record.next_seals:
        return record.next_seals[0].revision
    return record.rounds[-1].revision if record.finished else LATEST


def refuse_newer(record: Record, file: str) -> None:
    used = [played.revision for played in record.rounds]
    if max([in_force(record), *used]) > LATEST:
        cause = "This was played under a newer revision of the rules than this joustpress has."
        raise refuse(file, cause, "Upgrade joustpress, and try again.")
