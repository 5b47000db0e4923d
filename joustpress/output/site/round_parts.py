"""A round's files in parts, each of which can be made by itself, in any process."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from joustpress.output.posts.compose import Composer, Post
from joustpress.output.reuse import Part
from joustpress.output.round_view import Upset
from joustpress.output.site import event_pages, post_pages, round_pages
from joustpress.output.site.pairings import print_pairings
from joustpress.output.site.record_index import RecordIndex
from joustpress.output.site.renderer import PageRenderer
from joustpress.output.story.prose import Story
from joustpress.wording import addresses

# The upset's place among its round's bouts, and its winner's chance.
UpsetNote = tuple[int, float] | None


class RoundParts:
    def __init__(
        self, press: PageRenderer, annals: RecordIndex, composer: Composer, story: Story
    ) -> None:
        self._press, self._annals, self._composer, self._story = press, annals, composer, story
        # The rounds whose bouts were made here, and so were counted as progress.
        self.counted: set[int] = set()

    def posts(self, number: int) -> Part[list[Post]]:
        """Its seals' posts and its own, for each forum. The note has the organiser's forum's."""
        with self._apart(number) as files:
            by_forum = self._composer.of_round(self._story, number)
            own = post_pages.print_posts(self._press, self._annals.record, by_forum)
        return Part(files, [replace(post, draft=None) for post in own])

    def bouts(self, number: int) -> Part[UpsetNote]:
        """All of a round that needs its odds."""
        view = self._annals.views[number]
        with self._apart(number) as files:
            round_pages.print_bouts(self._press, self._annals, view.played, self._story[number])
        self.counted.add(number)
        upset = view.upset if self._press.wants(addresses.round_page(number)) else None
        return Part(files, upset and (view.meetings.index(upset.meeting), upset.chance))

    def pages(self, number: int, posts: Sequence[Post], upset: UpsetNote) -> Part[None]:
        """It takes the notes of the other two parts."""
        press, annals, view = self._press, self._annals, self._annals.views[number]
        view.upset = upset and Upset(view.meetings[upset[0]], upset[1])
        with self._apart(number + 1) as files:
            round_pages.print_round(press, annals, view.played, self._story[number], posts)
            print_pairings(press, annals, view.played)
            if view.played.standings:
                address = addresses.leaderboard_page(number)
                event_pages.print_leaderboard(press, annals, view.played, address)
        return Part(files, None)

    @contextmanager
    def _apart(self, last_linked: int) -> Iterator[dict[str, bytes]]:
        """Gathers the files that are printed meanwhile, which link to no round after that one."""
        press, files = self._press, dict[str, bytes]()
        before = press.files, press.last_linked
        press.files, press.last_linked = files, last_linked
        try:
            yield files
        finally:
            press.files, press.last_linked = before
