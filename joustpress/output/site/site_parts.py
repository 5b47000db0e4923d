"""A site's files in parts, each of which can be made by itself, in any process."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial

from joustpress.output.arms.roll import arms_of
from joustpress.output.posts.compose import Composer, Post, without_drafts
from joustpress.output.reuse import Part
from joustpress.output.round_view import Upset
from joustpress.output.site import event_pages, exports, player_pages, round_pages
from joustpress.output.site.fates import fates
from joustpress.output.site.pairings import print_pairings
from joustpress.output.site.post_pages import print_posts
from joustpress.output.site.record_index import RecordIndex, as_entrants
from joustpress.output.site.renderer import PageRenderer
from joustpress.output.site.theme import Theme
from joustpress.output.spool import Files, is_large, room_for
from joustpress.output.story.prose import Story
from joustpress.record.text import record_text
from joustpress.record.whole import Record
from joustpress.tourney import ThemeFiles
from joustpress.wording import addresses

# The upset's place among its round's bouts, and its winner's chance.
UpsetNote = tuple[int, float] | None


class SiteParts:
    def __init__(self, record: Record, look: ThemeFiles, only: str | None = None) -> None:
        # Gives somewhere to hold one part's files.
        self.new_files: Callable[[], Files] = partial(room_for, record)
        self._record, self._look, self._annals = record, look, RecordIndex(record)
        self.theme, self.composer = Theme(look.theme), Composer(record, look)
        self._careers = self._annals.signups or list(self._annals.who.values())
        for career in self._careers:
            # A replay from the record alone has no pictures, so he bears drawn arms there.
            if (picture := career.entrant.colour.picture) in look.pictures:
                career.arms = f"arms/{picture}"
        with self.theme.blamed():
            self.press = PageRenderer(self._annals, self.theme, only)
        # Our own pages give blazons only in the event's part, but a theme's may anywhere.
        if look.theme:
            _ = self._arms

    def event(self) -> Part[None]:
        """All that belongs to no one round. It needs no story."""
        annals, ends = self._annals, fates(self._annals)
        with self._apart(self.press.last_linked) as files:
            files.update(self._arms)
            event_pages.print_all(self.press, annals, ends)
            player_pages.print_all(self.press, annals)
        files[addresses.STANDINGS_CSV] = exports.standings_csv(annals, ends)
        files[addresses.RESULTS_CSV] = exports.results_csv(annals)
        if self.press.wants(addresses.RECORD):
            files[addresses.RECORD] = record_text(self._record).encode()
        return Part(files, None)

    def posts(self, number: int, story: Story) -> Part[list[Post]]:
        """A round's posts, for each forum. The note has those for the organiser's own."""
        with self._apart(number) as files:
            own = print_posts(self.press, self._record, self.composer.of_round(story, number))
        if number < len(self._record.rounds) - 1:
            own = without_drafts(own)
        self._free_cycles()
        return Part(files, list(own))

    def bouts(self, number: int, story: Story) -> Part[UpsetNote]:
        """All of a round that needs its odds."""
        view = self._annals.views[number]
        with self._apart(number) as files:
            round_pages.print_bouts(self.press, self._annals, view.played, story[number])
        wanted = self.press.wants(addresses.round_page(number))
        return Part(files, self.upset(number) if wanted else None)

    def upset(self, number: int) -> UpsetNote:
        view = self._annals.views[number]
        return view.upset and (view.meetings.index(view.upset.meeting), view.upset.chance)

    def pages(self, number: int, story: Story, upset: UpsetNote) -> Part[None]:
        """It takes the note of the round's bouts, so that their odds are not needed again."""
        press, annals, view = self.press, self._annals, self._annals.views[number]
        view.upset = upset and Upset(view.meetings[upset[0]], upset[1])
        with self._apart(number + 1) as files:
            round_pages.print_round(press, annals, view.played, story[number])
            print_pairings(press, annals, view.played)
            if view.played.standings:
                address = addresses.leaderboard_page(number)
                event_pages.print_leaderboard(press, annals, view.played, address)
        return Part(files, None)

    def work_out_odds(self) -> None:
        """They need no story, and are remembered for `bouts`."""
        self._annals.game.work_out_swings()
        self._free_cycles()

    def _free_cycles(self) -> None:
        """Templates and odds leave many, and the commands set the collector to come seldom."""
        if is_large(self._record):
            gc.collect(1)

    @cached_property
    def _arms(self) -> dict[str, bytes]:
        """Also gives each career his blazon."""
        files, pictures = {}, self._look.pictures
        coats = arms_of(as_entrants(self._record) if self._record.signups else self._record)
        for career in self._careers:
            colour, drawn = career.entrant.colour, coats[career.entrant.id]
            if colour.picture in pictures:
                career.blazon, files[career.arms] = colour.arms, pictures[colour.picture]
            else:
                career.blazon, files[career.arms] = drawn.blazon, drawn.svg.encode()
        return files

    @contextmanager
    def _apart(self, last_linked: int) -> Iterator[Files]:
        """Gathers the files that are printed meanwhile, which link to no round after that one."""
        press, files = self.press, self.new_files()
        before = press.files, press.last_linked
        press.files, press.last_linked = files, last_linked
        try:
            yield files
        finally:
            press.files, press.last_linked = before
