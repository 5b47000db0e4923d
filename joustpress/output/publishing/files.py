"""Every file of a site, made before any is written."""

from collections.abc import Callable, Mapping
from dataclasses import field

from joustpress.frozen import frozen
from joustpress.output.posts.compose import Post
from joustpress.output.reuse import NO_REUSE, Reuse
from joustpress.output.site.site import make_site
from joustpress.output.spool import room_for
from joustpress.output.story.keeping.stored import stored_text
from joustpress.output.story.narrator import Narration, narrate
from joustpress.problems import Problem
from joustpress.record.text import record_text
from joustpress.record.whole import Record
from joustpress.tourney import ThemeFiles
from joustpress.wording import addresses


@frozen
class Build:
    record: Record
    # By their paths in the site.
    files: Mapping[str, bytes]
    # For the organiser's own forum.
    posts: list[Post]
    warnings: tuple[Problem, ...] = ()
    # The checksum of each file that is left out, since the site's folder has it already.
    standing: Mapping[str, str] = field(default_factory=dict)


def build_site(
    record: Record,
    look: ThemeFiles,
    tick: Callable[[int], None] | None = None,
    narration: Narration | None = None,
    reuse: Reuse = NO_REUSE,
) -> Build:
    """Without a `narration`, the story is the chronicler's own."""
    narration = narrate(record, look) if narration is None else narration
    files = room_for(record)
    files[addresses.STORY] = _story_file(narration)
    site = make_site(record, narration, look, tick, reuse=reuse, into=files)
    return Build(record, files, site.posts, standing=site.standing)


def build_file(
    record: Record, look: ThemeFiles, address: str, narration: Narration
) -> bytes | None:
    """One file of the site, if it has that one. No other page is rendered."""
    if address == addresses.RECORD:
        return record_text(record).encode()
    if address == addresses.STORY:
        return _story_file(narration)
    return make_site(record, narration, look, only=address).files.get(address)


def _story_file(narration: Narration) -> bytes:
    return stored_text(one.public_line for one in narration.rounds)
