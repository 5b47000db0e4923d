"""Every file of the site but the kept words."""

from collections.abc import Callable, MutableMapping
from dataclasses import dataclass, field
from functools import partial

from joustpress.output.posts.compose import Post
from joustpress.output.reuse import NO_REUSE, Part, Reuse, T
from joustpress.output.site import post_pages
from joustpress.output.site.site_parts import SiteParts
from joustpress.output.story.prose import Story
from joustpress.record.pictures import pictures_in_prose
from joustpress.record.whole import Record
from joustpress.tourney import ThemeFiles
from joustpress.wording import addresses

# The addresses of the files that hold a post, or list them, start with these.
_WITH_POSTS = ("posts/", "forums/", "copy/", addresses.POSTS)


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
    tick: Callable[[int], None] | None = None,
    only: str | None = None,
    reuse: Reuse = NO_REUSE,
    into: MutableMapping[str, bytes] | None = None,
) -> Site:
    """`tick` is given a round's number when its posts are made, and again when its pages are.

    The files are added to `into`, if it is given. With `only`, no page but that one is
    rendered. Raises BadInput if the theme is at fault.
    """
    site, parts = Site({} if into is None else into), SiteParts(record, look, only)
    press, composer = parts.press, parts.composer
    press.files, tick = site.files, tick or (lambda _: None)
    site.files.update(parts.theme.fixed_files())
    with parts.theme.blamed():
        # The posts come first, since another process starts on the rest.
        if only is None or only.startswith(_WITH_POSTS):
            site.posts += post_pages.print_posts(press, record, composer.call())
            for n in range(len(record.rounds)):
                posts = site.add(reuse.part("posts", n, partial(parts.posts, n, story)))
                site.posts += posts
                tick(n)
            site.posts += post_pages.print_posts(press, record, composer.since_last_round())
            post_pages.print_list(press, site.posts)
        for n in range(len(record.rounds)):
            upset = site.add(reuse.part("bouts", n, partial(parts.bouts, n, story)))
            site.add(reuse.part("pages", n, partial(parts.pages, n, story, upset)))
            tick(n)
        site.add(reuse.part("event", 0, parts.event))
    shown = (name for name in pictures_in_prose(record) if name in look.pictures)
    site.files.update({name: look.pictures[name] for name in shown})
    return site
