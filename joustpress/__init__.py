"""joustpress runs play-by-post tourneys from one YAML file.

What `__all__` names is the whole public API. Every other module and name is private.
"""

from os import PathLike
from pathlib import Path

from joustpress.event.audit.published import Audit
from joustpress.problems import BadInput, Problem
from joustpress.record.whole import Record
from joustpress.tourney import ThemeFiles, Tourney
from joustpress.version import __version__ as __version__

__all__ = ["Audit", "BadInput", "Problem", "Record", "Tourney", "load", "play", "render", "verify"]

# The functions import what they need when called, so that the command line starts quickly.


def load(path: str | PathLike[str]) -> Tourney:
    """Reads a tourney file. Raises BadInput with every problem in it."""
    from joustpress.operations.opening import open_tourney

    return open_tourney(Path(path))


def play(tourney: Tourney) -> Record:
    """Plays the whole tourney, as `joustpress run` does: a live event is only rehearsed."""
    from joustpress.operations import running

    return running.play(tourney)


def render(record: Record, out: str | PathLike[str], *, tourney: Tourney | None = None) -> None:
    """Writes the posts, site and record.json. With the tourney come its theme and pictures."""
    from joustpress.operations import releasing

    releasing.render(record, Path(out), tourney or ThemeFiles())


def verify(
    path: str | PathLike[str], *, seed: str | None = None, commitment: str | None = None
) -> Audit:
    """Audits a published site's folder, zip or record.json, by playing it again."""
    from joustpress.operations import auditing

    return auditing.verify(Path(path), seed, commitment)
