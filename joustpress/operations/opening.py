"""Opening a tourney file, which is the first step of most operations."""

from dataclasses import replace
from pathlib import Path

from joustpress.operations.looks import look_warnings
from joustpress.problems import BadInput, refuse
from joustpress.reading.tourney_file import read_tourney
from joustpress.record.details import Forum
from joustpress.tourney import Tourney


def open_tourney(file: Path, forum: str | None = None) -> Tourney:
    """The tourney, with its phrases and looks checked. `forum` takes the place of its own."""
    tourney = read_tourney(file)
    if tourney.look.phrases or tourney.look.theme:
        from joustpress.output.story.narrator import check_phrases

        if mistakes := check_phrases(tourney.look):
            raise BadInput(mistakes)
    tourney = replace(tourney, warnings=(*tourney.warnings, *look_warnings(tourney)))
    return tourney if forum is None else _for_forum(tourney, forum)


def file_of(tourney: Tourney) -> Path:
    assert tourney.path is not None, "every tourney that was opened has a file"
    return tourney.path


def _for_forum(tourney: Tourney, given: str) -> Tourney:
    from joustpress.output.posts.dialects import DIALECTS

    name, own = given.strip().lower(), tourney.billing.forum
    if name not in DIALECTS:
        raise refuse("--forum", f'There is no forum "{given}".', f"Use {', '.join(DIALECTS)}.")
    if name == own.name:
        return tourney
    # The file's limits, tags and smilies are those of its own forum.
    forum = Forum(
        name, symbols=own.symbols, hide_results=own.hide_results, results=own.results, only=own.only
    )
    return replace(tourney, billing=replace(tourney.billing, forum=forum))
