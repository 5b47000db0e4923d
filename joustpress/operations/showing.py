"""One post or one page, made without the rest of the site. Nothing is written."""

from typing import NamedTuple

from joustpress.event.live.coming import current_record
from joustpress.event.live.finding import is_live, open_ledger
from joustpress.event.live.interim import up_to_date
from joustpress.operations.guards import refuse_weak_seed
from joustpress.operations.narrating import narration_of
from joustpress.operations.opening import file_of
from joustpress.operations.running import play
from joustpress.operations.steps import Step, step
from joustpress.output.posts import compose
from joustpress.output.publishing.files import build_file
from joustpress.problems import refuse
from joustpress.progress import Progress
from joustpress.record.whole import Record
from joustpress.registry import terms_of
from joustpress.tourney import Tourney


class ToPaste(NamedTuple):
    post: compose.Post
    steps: tuple[Step, ...]


def call_post(tourney: Tourney) -> ToPaste:
    record = current_record(tourney, open_ledger(tourney))
    if tourney.live:
        # The call publishes the commitment, so this is the last moment to change the seed.
        refuse_weak_seed(tourney, record)
    steps = [step("paste_call", file_of(tourney))]
    if tourney.live and record.billing.site_url and not record.rounds:
        steps.insert(0, step("publish_call", file_of(tourney)))
    return ToPaste(compose.call_post(record, tourney.look), tuple(steps))


def round_post(
    tourney: Tourney, number: int | None, brief: bool = False, progress: Progress | None = None
) -> ToPaste:
    """The post of that round, or with None of the latest."""
    record = public_record(tourney, progress)
    number = played_round(tourney, record, number)
    record = record.as_of(number)
    story = narration_of(tourney, record).story
    post = compose.round_post(record, story, tourney.look, number, brief=brief)
    return ToPaste(post, (step("paste"),))


def page(tourney: Tourney, address: str) -> bytes | None:
    """The file at that path from the root of the site, or None if the site has no such file."""
    record = public_record(tourney)
    if tourney.live:
        # Every page shows the commitment, as the call does.
        refuse_weak_seed(tourney, record)
    return build_file(record, tourney.look, address, narration_of(tourney, record))


def public_record(tourney: Tourney, progress: Progress | None = None) -> Record:
    """The ledger's record or, for a tourney that is played in one go, what `run` gives."""
    record = up_to_date(tourney, open_ledger(tourney)).record
    begun = record.rounds or is_live(tourney)
    return record if begun else play(tourney, progress)


def played_round(tourney: Tourney, record: Record, number: int | None) -> int:
    """That number, or with None the latest, if the round has been played."""
    last = len(record.rounds) - 1
    if last < 0:
        remedy = "Print the call for entries with --call, or play round 0 with joustpress next."
        raise refuse(str(tourney.path), "No round of this live event has been played.", remedy)
    number = last if number is None else number
    if not 0 <= number <= last:
        remedy = f"Give a number from 0, the {terms_of(record.game).parade}, to {last}."
        raise refuse("--round", f"Round {number} has not been played.", remedy)
    return number
