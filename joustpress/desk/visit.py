"""What every screen needs: the desk, the event that the address names, and ways to answer."""

import base64
import mimetypes
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from flask import Response, current_app, g, redirect, render_template, request, url_for
from werkzeug import Response as AnyResponse

from joustpress.english import counted
from joustpress.event.live.finding import open_ledger
from joustpress.formats.catalog import format_of
from joustpress.operations import folders, history, previewing
from joustpress.operations.opening import open_tourney
from joustpress.operations.releasing import Written
from joustpress.operations.state import EventState, event_state
from joustpress.problems import BadInput
from joustpress.protocol.terms import Terms
from joustpress.record.rounds import Seal, standing_seal
from joustpress.record.whole import Record
from joustpress.registry import terms_of
from joustpress.tourney import Tourney
from joustpress.wording.titles import draw_title

Answer = str | AnyResponse | tuple[str, int]

# The status of a screen that is shown again with its problems.
REFUSED = 422


class Preview(NamedTuple):
    # It covers all that the site was made from.
    stamp: str
    files: Mapping[str, bytes]
    themed: bool


@dataclass
class Desk:
    home: Path
    # The event to open first, which is listed whatever its name ends in.
    first: Path | None = None
    # Whether `home` is kept in a browser's storage rather than on a disk.
    in_browser: bool = False
    # The last site that was looked at, by its event's name.
    previews: dict[str, Preview] = field(default_factory=dict)
    # By the event's name, the last message that was accepted and the reply to it.
    receipts: dict[str, tuple[history.Change | None, str]] = field(default_factory=dict)
    # By the event's name, what playing its last round wrote, and the stamp of what that came from.
    written: dict[str, tuple[str, Written]] = field(default_factory=dict)

    def events(self) -> dict[str, Path]:
        """Each tourney file by its name in addresses. No address reaches any other file."""
        files = [*folders.tourney_files(self.home), *filter(None, [self.first])]
        return {self.name_of(file): file for file in files}

    def name_of(self, file: Path) -> str:
        return "~".join(file.relative_to(self.home).parts).removesuffix(".yaml")


class Visit:
    """One request's view of one event. Its files are read afresh for each request."""

    def __init__(self, name: str, file: Path) -> None:
        self.name = name
        self.file = file

    @cached_property
    def tourney(self) -> Tourney:
        return open_tourney(self.file)

    @cached_property
    def live(self) -> Tourney:
        """The desk plays every event round by round, whatever its file says."""
        return replace(self.tourney, live=True)

    @cached_property
    def state(self) -> EventState:
        return event_state(self.live)

    @property
    def record(self) -> Record:
        return self.state.record

    @property
    def terms(self) -> Terms:
        return terms_of(self.tourney.game)

    @cached_property
    def out(self) -> Path:
        return folders.site_folder(self.tourney)

    @cached_property
    def field(self) -> list[previewing.Listed]:
        return previewing.field_of(self.tourney, self.record)

    @cached_property
    def arms(self) -> dict[int, str]:
        """Each entrant's arms, as an address that needs no further request."""
        pictures = previewing.arms_pictures(self.tourney, self.record)
        return {one: picture_address(*picture) for one, picture in pictures.items()}

    @property
    def heading(self) -> tuple[str, Terms | None]:
        """The event's title and terms, as far as its file could be read."""
        return (
            (self.tourney.billing.title, self.terms) if self.is_readable else (self.file.stem, None)
        )

    @cached_property
    def is_readable(self) -> bool:
        try:
            return bool(self.tourney)
        except BadInput:
            return False

    @cached_property
    def played(self) -> Record:
        """The ledger's record, which can be had even while the file contradicts it."""
        return open_ledger(self.tourney).record

    def keep_written(self, site: Written) -> None:
        """The round's screen comes next, and need not tell the whole story again."""
        desk().written[self.name] = previewing.stamp(self.tourney), site

    def just_written(self, number: int) -> Written | None:
        stamp, site = desk().written.get(self.name, ("", None))
        is_it = site and len(site.record.rounds) == number + 1
        return site if is_it and stamp == previewing.stamp(self.tourney) else None

    @property
    def last_round(self) -> int:
        """The number of the last round, as far as it can be foreseen."""
        rules, size = self.tourney.rules.format, max(len(self.tourney.entries), 2)
        return max(format_of(rules).last_round(rules, size), len(self.played.rounds) - 1)

    @property
    def seal(self) -> Seal | None:
        return standing_seal(self.played.next_seals)

    @property
    def standing(self) -> str:
        """Where the event stands, in a few words."""
        record, terms = self.played, self.terms
        if record.finished:
            won = record.champion is not None
            return f"Won by {record.by_id[record.champion or 0].name}" if won else "Over"
        field = counted(len(self.tourney.entries), terms.entrant, terms.entrants)
        draw = record.next_draw
        return f"{field}; next: {draw_title(draw, record.game) if draw else f'the {terms.parade}'}"


def desk() -> Desk:
    found: Desk = current_app.extensions["desk"]
    return found


def visit() -> Visit:
    found: Visit = g.visit
    return found


def typed(name: str) -> str:
    return request.form.get(name, "").replace("\r\n", "\n")


def uploaded(name: str) -> tuple[str, bytes]:
    """The name and content of an uploaded file; both empty if none was chosen."""
    file = request.files.get(name)
    return (file.filename, file.read()) if file and file.filename else ("", b"")


def show(template: str, **facts: Any) -> str:
    return render_template(template, **facts)


def go(endpoint: str, **values: Any) -> AnyResponse:
    """After a POST the browser is sent on, so that a reload does nothing again."""
    return redirect(url_for(endpoint, **values), 303)


def go_with_undo(endpoint: str, since: history.Change | None, **values: Any) -> AnyResponse:
    """The next screen names the change, and offers to undo it. `since` is the one before."""
    last = history.last_change(visit().file)
    said = {"changed": last.number} if last and last != since else {"said": "unchanged"}
    return go(endpoint, **said, **values)


def download(name: str, content: bytes) -> Response:
    """`name` is plain ASCII."""
    disposition = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, mimetype="application/zip", headers=disposition)


def picture_address(ending: str, picture: bytes) -> str:
    return f"data:{media_type(f'a.{ending}')};base64,{base64.b64encode(picture).decode()}"


def media_type(name: str) -> str:
    # A table of our own, since Windows' registry can give a wrong type for scripts and styles.
    return _TYPES.guess_type(name)[0] or "application/octet-stream"


_TYPES = mimetypes.MimeTypes()
