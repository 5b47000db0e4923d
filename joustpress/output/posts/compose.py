"""Posts, ready to paste. Where `forum` is None, it is the record's own."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import field, replace
from itertools import repeat

from joustpress.frozen import frozen
from joustpress.output.posts.dialects import DIALECTS
from joustpress.output.posts.drafts import Drafter
from joustpress.output.posts.forums import ForumSetup
from joustpress.output.posts.parts import Draft, parts_of
from joustpress.output.story.prose import Story
from joustpress.record.rounds import Seal
from joustpress.record.whole import Record
from joustpress.tourney import ThemeFiles


@frozen
class Post:
    stem: str
    title: str
    # Of the round whose results it gives; the Parade is 0. None for every other kind.
    round: int | None
    # Each is one post on the forum, and ends in a line break.
    parts: tuple[str, ...]
    warnings: tuple[str, ...] = ()
    # In no forum's markup, for the site's rich text.
    draft: Draft | None = field(default=None, repr=False, compare=False)

    @property
    def files(self) -> dict[str, str]:
        """Their names sort into posting order, among those of other posts too."""
        if len(self.parts) == 1:
            return {f"{self.stem}.txt": self.parts[0]}
        digits = max(2, len(str(len(self.parts))))
        return {f"{self.stem}-part-{n:0{digits}}.txt": text for n, text in enumerate(self.parts, 1)}


def without_drafts(posts: Iterable[Post]) -> list[Post]:
    """A draft is large, and is wanted only to show the latest round's post at the desk."""
    return [replace(post, draft=None) for post in posts]


# Each post is written only when it is taken, since a large round's fill a lot of memory.
ByForum = dict[str, Iterator[Post]]


class Composer:
    """Posts in every dialect that the organiser wants. Its methods stand in posting order."""

    def __init__(self, record: Record, look: ThemeFiles) -> None:
        own = record.billing.forum
        wanted = {own.name, *(own.only or DIALECTS)}
        self._venues = {n: ForumSetup(record.billing, n) for n in DIALECTS if n in wanted}
        self._drafter = Drafter(record, look)

    def call(self) -> ByForum:
        return self._by_forum(self._drafter.call())

    def of_round(self, story: Story, number: int) -> ByForum:
        return self._by_forum(*self._drafter.of_round(story, number))

    def since_last_round(self) -> ByForum:
        return self._by_forum(*self._drafter.since_last_round())

    def _by_forum(self, *drafts: Draft) -> ByForum:
        return {name: map(_written, drafts, repeat(one)) for name, one in self._venues.items()}


def call_post(record: Record, look: ThemeFiles, forum: str | None = None) -> Post:
    """It needs no entrants and no rounds."""
    return _written(Drafter(record, look).call(), ForumSetup(record.billing, forum))


def round_post(
    record: Record,
    story: Story,
    look: ThemeFiles,
    number: int,
    forum: str | None = None,
    brief: bool = False,
) -> Post:
    draft = Drafter(record, look).round(story, number, brief)
    return _written(draft, ForumSetup(record.billing, forum))


def honours_post(record: Record, look: ThemeFiles) -> Post:
    """The event must be over."""
    return _written(Drafter(record, look).honours(), ForumSetup(record.billing, None))


def seal_post(
    record: Record, seals: tuple[Seal, ...], look: ThemeFiles, forum: str | None = None
) -> Post:
    """It announces the last of the seals, or that it is abandoned."""
    venue = ForumSetup(record.billing, forum)
    post = _written(Drafter(record, look).seal(seals), venue)
    return replace(post, warnings=(*post.warnings, *venue.seal_warnings()))


def changes_post(record: Record, look: ThemeFiles, forum: str | None = None) -> Post | None:
    """The notice of who meets whom now, if the coming round's draw has changed."""
    if record.interim is None:
        return None
    return _written(Drafter(record, look).changes(), ForumSetup(record.billing, forum))


def reminder_post(
    record: Record,
    look: ThemeFiles,
    title: str,
    names: Sequence[str],
    deadline: str,
    forum: str | None = None,
) -> Post:
    """Who has sent no orders for the round with that title."""
    draft = Drafter(record, look).reminder(title, names, deadline)
    return _written(draft, ForumSetup(record.billing, forum))


def receipt_post(
    record: Record, look: ThemeFiles, title: str, name: str, words: str, forum: str | None = None
) -> Post:
    """A private reply that reads a player's orders back. It must never reach the site."""
    return _written(
        Drafter(record, look).receipt(title, name, words), ForumSetup(record.billing, forum)
    )


def _written(draft: Draft, venue: ForumSetup) -> Post:
    parts = parts_of(draft, venue.writer)
    warnings = venue.warnings(len(parts), has_results=bool(draft.round))
    return Post(draft.stem, draft.title, draft.round, parts, tuple(warnings), draft)
