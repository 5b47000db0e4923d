"""Every file of a site, made in memory before any is written."""

from collections.abc import Callable
from dataclasses import dataclass

from joustpress.herald import addresses
from joustpress.posts.compose import Post, posts_by_forum
from joustpress.record.text import record_text
from joustpress.record.whole import Record
from joustpress.story.narrator import tell
from joustpress.tourney import Look
from joustpress.web.site import site_files


@dataclass(frozen=True, slots=True)
class Edition:
    record: Record
    # By their paths in the site.
    files: dict[str, bytes]
    # For the organiser's own forum.
    posts: list[Post]


def edition_of(record: Record, look: Look, tick: Callable[[], None] | None = None) -> Edition:
    story = tell(record, look)
    posts = posts_by_forum(record, story, look)
    files = site_files(record, story, look, posts, tick)
    own = record.billing.forum.name
    for forum, its_posts in posts.items():
        folder = "posts" if forum == own else f"forums/{forum}"
        for post in its_posts:
            files |= {f"{folder}/{name}": text.encode() for name, text in post.files.items()}
    files[addresses.RECORD] = record_text(record).encode()
    return Edition(record, files, posts.get(own, []))
