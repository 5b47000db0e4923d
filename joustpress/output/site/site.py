"""Every file of the site but the record and the posts' own text files."""

from collections.abc import Callable, Iterator, Mapping, MutableMapping, Sequence
from functools import partial

from joustpress.output.arms.roll import arms_of
from joustpress.output.posts.compose import Post
from joustpress.output.reuse import NO_REUSE, Reuse
from joustpress.output.site import event_pages, exports, player_pages, post_pages, round_pages
from joustpress.output.site.fates import fates
from joustpress.output.site.record_index import RecordIndex, as_entrants
from joustpress.output.site.renderer import PageRenderer
from joustpress.output.site.theme import Theme
from joustpress.output.story.prose import Story
from joustpress.record.pictures import pictures_in_prose
from joustpress.record.whole import Record
from joustpress.tourney import ThemeFiles
from joustpress.wording import addresses


def site_files(
    record: Record,
    story: Story,
    look: ThemeFiles,
    posts_by_forum: Mapping[str, Sequence[Post]],
    tick: Callable[[], None] | None = None,
    only: str | None = None,
    reuse: Reuse = NO_REUSE,
    into: MutableMapping[str, bytes] | None = None,
) -> MutableMapping[str, bytes]:
    """By path from the root of the site. `tick` is called for each bout and entrant.

    With `only`, no page but that one is rendered. Raises BadInput if the theme is at fault.
    The files are added to `into`, if that is given.
    """
    theme, annals = Theme(look.theme), RecordIndex(record)
    files, ends = {} if into is None else into, fates(annals)
    files.update(theme.fixed_files() | _arms(annals, look))
    own_posts = posts_by_forum.get(record.billing.forum.name, ())
    with theme.blamed():
        press = PageRenderer(annals, theme, tick, only)
        press.files = files
        event_pages.print_all(press, annals, ends)
        player_pages.print_all(press, annals)
        post_pages.print_all(press, record, posts_by_forum)
        # The rounds come last, since another process may still be making their bouts' pages.
        for played, told in zip(record.rounds, story, strict=True):
            if only:
                round_pages.print_bouts(press, annals, played, told)
            else:
                make = partial(round_pages.bout_pages, press, annals, played, told)
                round_pages.take_up(press, annals, played, reuse.part("bouts", played.number, make))
            round_pages.print_round(press, annals, played, told, own_posts)
    sheets = {
        addresses.STANDINGS_CSV: exports.standings_csv(annals, ends),
        addresses.RESULTS_CSV: exports.results_csv(annals),
    }
    shown = {
        name: look.pictures[name] for name in pictures_in_prose(record) if name in look.pictures
    }
    files.update(shown | sheets)
    return files


def bout_pages_by_round(
    record: Record, look: ThemeFiles, story: Callable[[], Story]
) -> Iterator[round_pages.BoutPages]:
    """The story is asked for only when all has been done that can be without it."""
    annals = RecordIndex(record)
    _arms(annals, look)
    press = PageRenderer(annals, Theme(look.theme), None, None)
    for played in record.rounds:
        for bout in played.bouts:
            annals.game.swing(bout)
    for played, told in zip(record.rounds, story(), strict=True):
        yield round_pages.bout_pages(press, annals, played, told)
        press.files.clear()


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
