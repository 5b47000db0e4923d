"""An event's story with its published words and its edits, and the store that keeps those words."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from joustpress import disk, limits
from joustpress.english import listed
from joustpress.event.audit.published import read_record
from joustpress.event.live.ledger import Ledger, ledger_path
from joustpress.event.live.traces import sites_of
from joustpress.event.playing.erasing import Eraser
from joustpress.output.story.keeping.old_pages import taken_up
from joustpress.output.story.keeping.script import Script
from joustpress.output.story.keeping.stored import (
    KeptRound,
    as_data,
    kept_from,
    stored_round,
    stored_text,
)
from joustpress.output.story.keeping.told import ToldRound
from joustpress.output.story.narrator import Finder, Narration, Notes, narrate
from joustpress.problems import BadInput, Place, Problem
from joustpress.record.rounds import Round
from joustpress.record.whole import Record
from joustpress.tourney import Edit, Tourney
from joustpress.wording import addresses


def store_path(file: Path) -> Path:
    return file.with_name(f"{file.stem}.story.json")


def stored_words(file: Path) -> bytes:
    return _read(store_path(file))


def narration_of(
    tourney: Tourney,
    record: Record,
    out: Path | None = None,
    afresh: int | None = None,
    notes: Notes | None = None,
    after_each: Callable[[Narration], None] | None = None,
) -> Narration:
    """A rehearsal has no kept words and no edits. Round `afresh` gives up its kept words."""
    if record.rehearsal or (file := tourney.path) is None:
        return narrate(record, tourney.look, after_each=after_each)
    sites = _published_sites(file, record, out) if ledger_path(file).exists() else []
    kept_for = finder([store_path(file)], sites)

    def find(version: Round) -> KeptRound | None:
        kept = kept_for(version)
        return replace(kept, script=Script()) if kept and version.number == afresh else kept

    return narrate(record, tourney.look, find, _edits_of(tourney), notes, after_each)


def _edits_of(tourney: Tourney) -> dict[int, dict[str, Edit]]:
    eraser = Eraser(tourney)

    def erased(edit: Edit) -> Edit:
        text = edit.text
        return replace(edit, text=eraser.text(text), as_written=text) if text else edit

    plans = tourney.plans.items()
    return {n: {label: erased(one) for label, one in plan.edits.items()} for n, plan in plans}


def _published_sites(file: Path, record: Record, out: Path | None) -> list[Path]:
    """Where a live event's rounds may have been published. A trial by `run` is not among them."""
    sites = list(sites_of(file, record.commitment, out))
    # A finished site of the first release does not say whether it was a trial.
    usual = [*filter(None, [out]), file.with_name("site")] if len(record.rounds) > 1 else []
    return list(dict.fromkeys([*sites, *usual]))


def finder(stores: Sequence[Path], sites: Sequence[Path]) -> Finder:
    """Nothing is read until it is wanted, and whatever cannot be read is passed over."""
    read, record_in = cache(_read), cache(_record_in)

    def candidates(version: Round) -> Iterator[KeptRound | None]:
        for path in (*stores, *(site / addresses.STORY for site in sites)):
            if data := stored_round(read(path), version.digest):
                yield kept_from(data, version)
        for site in sites:
            shown = None if (site / addresses.STORY).exists() else record_in(site)
            for played in shown.rounds if shown else ():
                if shown and played.digest == version.digest:
                    kept = taken_up(shown.as_of(played.number), partial(_page_in, site))
                    yield kept and kept_from(as_data(kept, public=True), version)

    return lambda version: next(filter(None, candidates(version)), None)


def _read(path: Path) -> bytes:
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= limits.RECORD_BYTES:
            return path.read_bytes()
    return b""


def _page_in(site: Path, address: str) -> str:
    return _read(site / address).decode(errors="replace")


def _record_in(site: Path) -> Record | None:
    with suppress(BadInput):
        return read_record(site)
    return None


def keep_words(file: Path, rounds: Sequence[ToldRound]) -> list[Problem]:
    """A store that cannot be written is worth only a warning, since the site has the words too."""
    path, text = store_path(file), stored_text(one.line for one in rounds)
    try:
        if rounds and _read(path) != text:
            disk.write_whole(path, text)
    except BadInput as bad:
        return list(bad.problems)
    return []


def about_edits(tourney: Tourney, narration: Narration) -> tuple[Problem, ...]:
    """A warning for each edit that is left out. It stays in the tourney file."""
    warnings = []
    for number, label, found in narration.unmade:
        cause = (
            f"Round {number} has no paragraph {label} now, so this edit is left out."
            " What it told of may have changed."
        )
        remedy = "Your words are still in the file. Move them to another paragraph, or delete them."
        if found:
            cause = f"The chronicler has no other telling of {label}, so it stays as it is."
            remedy = "Write it in your own words, or have the whole round told afresh."
        warnings.append(Problem(tourney.plan(number).edits[label].place, cause, remedy))
    return tuple(warnings)


def edits_left_out(tourney: Tourney, record: Record) -> tuple[Problem, ...]:
    """The same warnings, for those who have no need of the story itself."""
    edited = any(tourney.plan(played.number).edits for played in record.rounds)
    return about_edits(tourney, narration_of(tourney, record)) if edited else ()


def about_lost_words(file: Path, ledger: Ledger, narration: Narration) -> list[Problem]:
    """The warning for public rounds that had to be told afresh. They are kept from then on."""
    last = ledger.record.rounds[-1:] if ledger.unpublished else ()
    new = [played.number for played in last if not played.amendments]
    if not (numbers := [number for number in narration.unkept if number not in new]):
        return []
    rounds = f"round{'s' * (len(numbers) > 1)} {listed([str(number) for number in numbers])}"
    cause = (
        f"The words that were published for {rounds} were not found, so the site now tells them"
        " afresh, and may not read as your thread does. No die or result has changed."
    )
    remedy = (
        "To have them back, put the site as it was published in the site's folder,"
        " delete this file, and build again."
    )
    return [Problem(Place(str(store_path(file))), cause, remedy)]
