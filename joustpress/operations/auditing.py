"""Auditing a published tourney."""

from pathlib import Path
from typing import TYPE_CHECKING

from joustpress.event.audit.published import Audit, audit, published_pictures
from joustpress.operations.guards import one_line
from joustpress.progress import Progress
from joustpress.tourney import ThemeFiles

if TYPE_CHECKING:
    from joustpress.operations.releasing import Written


def verify(site: Path, seed: str | None = None, commitment: str | None = None) -> Audit:
    """The site's folder, or its record.json, is audited by playing it again."""
    return audit(site, None if seed is None else one_line("--seed", seed), commitment)


def write_replay(
    found: Audit, site: Path, out: Path, progress: Progress | None = None
) -> "Written":
    """The audited record gets a site of its own, with the pictures of the published one."""
    from joustpress.operations.releasing import render

    look = ThemeFiles(pictures=published_pictures(found.record, site))
    return render(found.record, out, look, progress)
