"""Every file of the site but the record and the kept words."""

from collections.abc import Callable, Iterator, MutableMapping
from dataclasses import dataclass, field
from functools import partial

from joustpress.output.arms.roll import arms_of
from joustpress.output.posts.compose import Composer, Post
from joustpress.output.reuse import NO_REUSE, Part, Reuse, T
from joustpress.output.site import event_pages, exports, player_pages, post_pages
from joustpress.output.site.fates import fates
from joustpress.output.site.record_index import RecordIndex, as_entrants
from joustpress.output.site.renderer import PageRenderer
from joustpress.output.site.round_parts import RoundParts, UpsetNote
from joustpress.output.site.theme import Theme
from joustpress.output.story.prose import Story
from joustpress.record.pictures import pictures_in_prose
from joustpress.record.whole import Record
from joustpress.tourney import ThemeFiles
from joustpress.wording import addresses

# The addresses of the files that hold a post, or link to one, start with these.
_WITH_POSTS = ("posts/", "forums/", "copy/", "rounds/", addresses.POSTS)


@dataclass
class Site:
    # By their paths from its root.
    files: MutableMapping[str, bytes]
    # The checksum of each file that is left out, since the site's folder has it already.
    standing: dict[str, str] = field(default_factory=dict)
    # For the organiser's own forum, in posting order.
    posts: list[Post] = field(default_factory=list)

    def add(self, part: Part[T]) -> T:
        self.files.update(part.files)
        self.standing.update(part.standing)
        return part.note


def make_site(
    record: Record,
    story: Story,
    look: ThemeFiles,
    tick: Callable[[], None] | None = None,
    only: str | None = None,
    reuse: Reuse = NO_REUSE,
    into: MutableMapping[str, bytes] | None = None,
) -> Site:
    """`tick` is called for each bout and entrant. The files are added to `into`, if it is given.

    With `only`, no page but that one is rendered. Raises BadInput if the theme is at fault.
    """
    theme, annals, composer = Theme(look.theme), RecordIndex(record), Composer(record, look)
    site, ends = Site({} if into is None else into), fates(annals)
    site.files.update(theme.fixed_files() | _arms(annals, look))
    with theme.blamed():
        press = PageRenderer(annals, theme, tick, only)
        press.files, parts = site.files, RoundParts(press, annals, composer, story)
        event_pages.print_all(press, annals, ends)
        player_pages.print_all(press, annals)
        if only is None or only.startswith(_WITH_POSTS):
            site.posts += post_pages.print_posts(press, record, composer.call())
            for n in range(len(record.rounds)):
                posts = site.add(reuse.part("posts", n, partial(parts.posts, n)))
                site.posts += posts
            site.posts += post_pages.print_posts(press, record, composer.since_last_round())
            post_pages.print_list(press, site.posts)
        # The bouts come last, since another process may still be making their pages.
        for n, played in enumerate(record.rounds):
            upset = site.add(reuse.part("bouts", n, partial(parts.bouts, n)))
            site.add(reuse.part("pages", n, partial(parts.pages, n, site.posts, upset)))
            for _ in () if n in parts.counted else played.bouts:
                press.tick()
    sheets = {
        addresses.STANDINGS_CSV: exports.standings_csv(annals, ends),
        addresses.RESULTS_CSV: exports.results_csv(annals),
    }
    shown = {
        name: look.pictures[name] for name in pictures_in_prose(record) if name in look.pictures
    }
    site.files.update(shown | sheets)
    return site


def bout_pages_by_round(
    record: Record, look: ThemeFiles, story: Callable[[], Story]
) -> Iterator[Part[UpsetNote]]:
    """The story is asked for only when all has been done that can be without it."""
    annals = RecordIndex(record)
    _arms(annals, look)
    press = PageRenderer(annals, Theme(look.theme), None, None)
    for played in record.rounds:
        for bout in played.bouts:
            annals.game.swing(bout)
    parts = RoundParts(press, annals, Composer(record, look), story())
    return map(parts.bouts, range(len(record.rounds)))


def _arms(annals: RecordIndex, look: ThemeFiles) -> dict[str, bytes]:
    """Also tells each career where his are."""
    files, record = {}, annals.record
    coats = arms_of(as_entrants(record) if record.signups else record)
    for career in annals.signups or annals.who.values():
        drawn = coats[career.entrant.id]
        colour = career.entrant.colour
        # A replay from the record alone has no pictures, so he bears drawn arms there.
        if colour.picture in look.pictures:
            career.arms, career.blazon = f"arms/{colour.picture}", colour.arms
            files[career.arms] = look.pictures[colour.picture]
        else:
            career.blazon = drawn.blazon
            files[career.arms] = drawn.svg.encode()
    return files
