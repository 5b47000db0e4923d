"""Writing a site: from any record, or from the ledger in an order that a crash cannot spoil."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from joustpress.event.live import traces
from joustpress.event.live.finding import open_ledger
from joustpress.event.live.interim import up_to_date
from joustpress.event.live.ledger import Ledger, ledger_path, write_ledger
from joustpress.event.playing.erasing import Eraser
from joustpress.operations import exposure, guards
from joustpress.operations.keeping import keep_edits
from joustpress.operations.narrating import (
    about_edits,
    about_lost_words,
    finder,
    keep_words,
    narration_of,
    stored_words,
)
from joustpress.operations.opening import file_of
from joustpress.operations.second_core import SecondCore, second_core
from joustpress.operations.sheets import leave_sheet
from joustpress.operations.steps import Step, step
from joustpress.output.posts.compose import Post, changes_post
from joustpress.output.publishing.files import Build, build_site
from joustpress.output.publishing.folder import SiteWriter
from joustpress.output.publishing.round_cache import RoundCache
from joustpress.output.story.narrator import Narration, narrate
from joustpress.problems import NOWHERE, BadInput, Place, Problem, refuse
from joustpress.progress import LARGE_FIELD, Progress, ticker
from joustpress.record.manifest import read_manifest
from joustpress.record.parsing import over_the_limit
from joustpress.record.whole import Record
from joustpress.registry import terms_of
from joustpress.tourney import ThemeFiles, Tourney
from joustpress.wording import addresses

_STORED = Problem(
    NOWHERE,
    "The round is safe in the ledger, but it is not written out yet.",
    "Do the same again: that only writes it out.",
)


class Written(NamedTuple):
    """A site that is now in the folder `out`, and those of its posts that are to be pasted."""

    record: Record
    out: Path
    posts: Sequence[Post]
    warnings: tuple[Problem, ...]
    steps: tuple[Step, ...]


def written(site: Build, out: Path, posts: Sequence[Post], *steps: Step) -> Written:
    warnings = list(dict.fromkeys(warning for post in posts for warning in post.warnings))
    if excess := over_the_limit(site.files[addresses.RECORD]):
        warnings.insert(0, f"record.json is too large for joustpress verify. {excess}")
    problems = (*site.warnings, *(Problem(NOWHERE, warning) for warning in warnings))
    return Written(site.record, out, posts, problems, steps)


def render(
    record: Record,
    out: Path,
    source: Tourney | ThemeFiles,
    progress: Progress | None = None,
    published: Path | None = None,
    started: SecondCore | None = None,
) -> Written:
    """The site of a record that no ledger holds. It keeps the words of a `published` site."""
    file, look = (source.path, source.look) if isinstance(source, Tourney) else (None, source)
    if record.rehearsal:
        exposure.refuse_live_site(out, f"secret {terms_of(record.game).orders}")
    elif record.seed:
        exposure.refuse_live_site(out, "the seed", record.commitment)
    guards.refuse_replacing(record, out, file)
    bouts = sum(len(played.bouts) for played in record.rounds)
    with nullcontext(started) if started else second_core(bouts) as helper:
        helper.give(record, look)
        tick = _ticker(record, progress)

        def hand_on(so_far: Narration) -> None:
            helper.give(so_far[-1])
            tick(len(so_far) - 1)

        if isinstance(source, Tourney):
            told = narration_of(source, record, after_each=hand_on)
            warnings = about_edits(source, told)
        else:
            find = finder([], [published] if published else [])
            told, warnings = narrate(record, look, find, after_each=hand_on), ()
        site = replace(build_site(record, look, tick, told, helper), warnings=warnings)
        helper.stop()
    writer = SiteWriter(record, site.files, out)
    kept = keep_edits(writer.edited(), out, file)
    writer.write()
    return written(replace(site, warnings=(*site.warnings, *kept)), out, site.posts)


def build(tourney: Tourney, out: Path, progress: Progress | None = None) -> Written:
    """The site is written again from the ledger, and no die is rolled."""
    exposure.refuse_exposure(file := file_of(tourney), out)
    with guards.locked(file):
        ledger = open_ledger(tourney, out)
        if tourney.live:
            # Every page shows the commitment, as the call does.
            guards.refuse_weak_seed(tourney, ledger.record)
        elif not ledger_path(file).exists():
            remedy = "Play round 0 with joustpress next, or the whole tourney with joustpress run."
            raise refuse(str(file), "There is no ledger beside this file yet.", remedy)
        site = release(tourney, ledger, out, progress, afresh=True)
    steps = [step("upload", out)]
    if changes := changes_post(site.record, tourney.look):
        steps.append(step("paste_files", *(out / "posts" / name for name in changes.files)))
    return written(site, out, site.posts, *steps)


def refuse_folder(tourney: Tourney, record: Record, out: Path) -> None:
    """A live event's site cannot go among private files, or over another event's."""
    exposure.refuse_secrets_inside(tourney, record, out)
    if read_manifest(out).commitment != record.commitment:
        guards.refuse_replacing(record, out, tourney.path)


def release(
    tourney: Tourney, ledger: Ledger, out: Path, progress: Progress | None, *, afresh: bool = False
) -> Build:
    """The ledger is written first, so a round that anyone may have seen is never forgotten.

    With `afresh`, nothing is taken from the cache of earlier rounds.
    """
    file, (record, held_back) = file_of(tourney), up_to_date(tourney, ledger)
    refuse_folder(tourney, record, out)
    cached = RoundCache(tourney, record, out, stored_words(file), afresh=afresh)
    tick = _ticker(record, progress)
    told = narration_of(
        tourney, record, out, notes=cached, after_each=lambda so_far: tick(len(so_far) - 1)
    )
    site = build_site(record, tourney.look, tick, told, cached)
    cached.tidy()
    writer = SiteWriter(
        record, site.files, out, from_ledger=True, played=tourney.live, standing=site.standing
    )
    warnings = [*site.warnings, *held_back, *_left_behind(file, record, out)]
    warnings += [*about_edits(tourney, told), *about_lost_words(file, ledger, told)]
    traces.note_site(file, out)
    if ledger.unpublished:
        write_ledger(file, ledger)
    elif Eraser(tourney).is_needed(ledger.record):
        # The name then stays erased, whatever becomes of that line of the file.
        write_ledger(file, replace(ledger, record=record))
    try:
        warnings += keep_words(file, told.rounds)
        warnings += keep_edits(writer.edited(), out, file)
        writer.write()
        leave_sheet(tourney, site.record, create=ledger.unpublished or record.interim is not None)
        if ledger.unpublished:
            write_ledger(file, replace(ledger, unpublished=False))
    except BadInput as bad:
        raise BadInput([*bad.problems, *([_STORED] if ledger.unpublished else [])]) from None
    return replace(site, warnings=(*warnings, *exposure.about_erased(tourney, record, out)))


def _left_behind(file: Path, record: Record, out: Path) -> list[Problem]:
    """A warning, if the site is going to a new place: from another working folder, say."""
    sites = traces.sites_of(file, record.commitment, out)
    cause = f'The event has an earlier site, which is not kept up to date by writing to "{out}".'
    remedy = "Publish the new folder, or write the site to the earlier one again."
    return [] if out in sites else [Problem(Place(str(one)), cause, remedy) for one in sites]


def _ticker(record: Record, progress: Progress | None) -> Callable[[int], None]:
    """It takes a round's number, once each for its story, its posts and its pages."""
    sizes = [1 + len(played.arrivals) // 2 + len(played.bouts) for played in record.rounds]
    large = len(record.entrants) >= LARGE_FIELD
    tick = ticker(progress if large else None, "Writing it up", 3 * sum(sizes))
    return lambda number: tick(sizes[number]) if tick else None
