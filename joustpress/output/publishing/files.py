"""Every file of a site, made before any is written."""

from collections.abc import Callable, Iterator, Mapping, MutableMapping

from joustpress.frozen import frozen
from joustpress.output.posts.compose import Post, posts_by_forum
from joustpress.output.publishing.spool import Spool
from joustpress.output.reuse import NO_REUSE, Reuse
from joustpress.output.site.site import site_files
from joustpress.output.story.keeping.stored import as_data, stored_text
from joustpress.output.story.narrator import Narration, narrate
from joustpress.problems import Problem
from joustpress.record.text import record_text
from joustpress.record.whole import Record
from joustpress.tourney import ThemeFiles
from joustpress.wording import addresses

# The addresses of the files that hold a post, or link to one, start with these.
_WITH_POSTS = ("posts/", "forums/", "copy/", "rounds/", addresses.POSTS)
# A site with so many bouts takes about 100 MB.
BOUTS_IN_MEMORY = 1200


@frozen
class Build:
    record: Record
    # By their paths in the site.
    files: Mapping[str, bytes]
    # For the organiser's own forum.
    posts: list[Post]
    warnings: tuple[Problem, ...] = ()


def build_site(
    record: Record,
    look: ThemeFiles,
    tick: Callable[[], None] | None = None,
    narration: Narration | None = None,
    reuse: Reuse = NO_REUSE,
) -> Build:
    """Without a `narration`, the story is the chronicler's own."""
    narration = narration or narrate(record, look)
    story = narration.story
    bouts = sum(len(played.bouts) for played in record.rounds)
    files: MutableMapping[str, bytes] = Spool() if bouts > BOUTS_IN_MEMORY else {}
    files[addresses.RECORD] = record_text(record).encode()
    files[addresses.STORY] = _story_file(narration)
    posts = posts_by_forum(record, story, look, reuse)
    files.update(_post_files(record, posts))
    site_files(record, story, look, posts, tick, reuse=reuse, into=files)
    return Build(record, files, posts.get(record.billing.forum.name, []))


def build_file(
    record: Record, look: ThemeFiles, address: str, narration: Narration
) -> bytes | None:
    """One file of the site, if it has that one. No other page is rendered."""
    if address == addresses.RECORD:
        return record_text(record).encode()
    if address == addresses.STORY:
        return _story_file(narration)
    story = narration.story
    posts = posts_by_forum(record, story, look) if address.startswith(_WITH_POSTS) else {}
    files = site_files(record, story, look, posts, only=address)
    files.update(_post_files(record, posts))
    return files.get(address)


def _story_file(narration: Narration) -> bytes:
    return stored_text(as_data(one, public=True) for one in narration.kept)


def _post_files(record: Record, posts: dict[str, list[Post]]) -> Iterator[tuple[str, bytes]]:
    own = record.billing.forum.name
    for forum, its_posts in posts.items():
        folder = "posts" if forum == own else f"forums/{forum}"
        for post in its_posts:
            yield from ((f"{folder}/{name}", text.encode()) for name, text in post.files.items())
