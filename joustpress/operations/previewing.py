"""What an organiser looks at before the public does. Nothing is written."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from joustpress import limits
from joustpress.event.live.coming import current_record
from joustpress.event.live.finding import open_ledger
from joustpress.event.live.interim import up_to_date
from joustpress.event.playing.roster import recognise
from joustpress.operations.consent import token_for
from joustpress.operations.narrating import narration_of, store_path
from joustpress.operations.opening import file_of
from joustpress.operations.running import play
from joustpress.operations.showing import round_post
from joustpress.output.arms.blazon import blazon_fault, understand
from joustpress.output.arms.painter import picture_of
from joustpress.output.arms.roll import arms_of
from joustpress.output.posts.compose import Post, changes_post, honours_post, seal_post
from joustpress.output.publishing.files import Build, build_site
from joustpress.record.whole import Entrant, Record
from joustpress.tourney import Entry, Tourney


class Listed(NamedTuple):
    """An entry, and the entrant that it is or will be."""

    entry: Entry
    entrant: Entrant
    # He is in a round that has been played, or in its draw.
    public: bool
    # He is down to withdraw, and that is not public yet.
    leaving: bool


def field_of(tourney: Tourney, record: Record) -> list[Listed]:
    ids, number = recognise(tourney, record), len(record.rounds)
    leaving = {one.name for one in tourney.plan(number).withdraw}
    coming = sorted((e for e in tourney.entries if e.name not in ids), key=lambda e: e.joins or 0)
    first = max((one.id for one in record.field), default=0) + 1
    numbers = {entry.name: one for one, entry in enumerate(coming, first)}

    def listed(entry: Entry) -> Listed:
        if entry.name in ids:
            known = record.by_id[ids[entry.name]]
            return Listed(entry, known, True, entry.name in leaving and known.withdrew is None)
        new = Entrant(numbers[entry.name], entry.name, "none", False, entry.profile, entry.colour)
        return Listed(entry, replace(new, listed=number), False, entry.name in leaving)

    return list(map(listed, tourney.entries))


def arms_pictures(tourney: Tourney, record: Record) -> dict[int, tuple[str, bytes]]:
    """Each entrant's arms by his number, as a file ending and a picture."""
    coming = [one.entrant for one in field_of(tourney, record) if not one.public]
    whole, pictures = replace(record, entrants=(*record.entrants, *coming)), tourney.look.pictures
    found = {one: ("svg", arms.svg.encode()) for one, arms in arms_of(whole).items()}
    for entrant in whole.entrants:
        if (name := entrant.colour.picture) in pictures:
            found[entrant.id] = name.rpartition(".")[2], pictures[name]
    return found


def posts_of_round(tourney: Tourney, record: Record, number: int) -> list[Post]:
    """The round's post and, after the latest, the honours or any change to its draw."""
    own = round_post(tourney, number).post
    if number < len(record.rounds) - 1:
        return [own]
    after = (honours_post if record.finished else changes_post)(record, tourney.look)
    return [own, after] if after else [own]


def latest_seal_post(tourney: Tourney) -> Post | None:
    """The post that announces the coming round's seal, or that it was given up."""
    record = current_record(tourney, open_ledger(tourney))
    return seal_post(record, record.next_seals, tourney.look) if record.next_seals else None


def site_preview(tourney: Tourney, *, rehearse: bool = True) -> Build:
    """The site as it stands. Before round 0 it can be a rehearsal, on other dice."""
    record = up_to_date(tourney, open_ledger(tourney)).record
    record = record if record.rounds or not rehearse else play(replace(tourney, live=True))
    return build_site(record, tourney.look, narration=narration_of(tourney, record))


def stamp(tourney: Tourney) -> str:
    """It changes whenever the site would."""
    folders = filter(None, (tourney.look.theme, tourney.look.phrases))
    own = [(path, path.lstat().st_mtime_ns) for one in folders for path in sorted(one.rglob("*"))]
    with suppress(OSError):
        own.append((store := store_path(file_of(tourney)), store.stat().st_mtime_ns))
    return token_for(tourney, open_ledger(tourney), own)


def blazoned(blazon: str) -> tuple[bytes, str]:
    """The arms as an SVG, if they can be drawn, and what is wrong with the blazon, if anything."""
    words = " ".join(blazon[: limits.LINE_LENGTH].split())
    coat, _ = understand(words)
    return picture_of(coat).encode() if coat else b"", blazon_fault(words) or ""
