"""From a record to its story."""

from typing import Protocol, cast

from joustpress.output.game_output import output_for
from joustpress.output.round_view import RoundView, as_published
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.phrasebook import (
    bundled_files,
    games,
    own_files,
    phrasebook,
    theme_phrases,
)
from joustpress.output.story.prose import RoundStory, Story
from joustpress.problems import BadInput, Place, Problem
from joustpress.record.whole import Record
from joustpress.registry import descriptor
from joustpress.tourney import ThemeFiles


class Chronicler(Protocol):
    def tell_round(self, view: RoundView) -> RoundStory:
        """Tells a round as it was published. It is called for each in turn, from the Parade."""


def tell(record: Record, theme_files: ThemeFiles) -> Story:
    """Raises BadInput for mistakes in the organiser's own phrases."""
    if problems := check_phrases(theme_files):
        raise BadInput(problems)
    return tell_with(record, Dealer(phrasebook(record.game, theme_files), record.commitment))


def tell_with(record: Record, dealer: Dealer) -> Story:
    chronicler = cast(Chronicler, descriptor(record.game).chronicler(dealer))
    game = output_for(record)
    views = (as_published(record, played.number, game) for played in record.rounds)
    return tuple(map(chronicler.tell_round, views))


def check_phrases(theme_files: ThemeFiles) -> list[Problem]:
    """Every mistake in the organiser's phrases and in his theme's."""
    if theme_files.phrases and not theme_files.phrases.exists():
        remedy = "Make the folder, or take `phrases` out of the tourney file."
        return [
            Problem(Place(str(theme_files.phrases)), "There is no such folder of phrases.", remedy)
        ]
    files = own_files(theme_files) + [
        f for game in games() for f in theme_phrases(game, theme_files).values()
    ]
    if not files:
        return []
    from joustpress.output.story.proofreading import proofread

    return proofread(files, [read for game in games() for read in bundled_files(game).values()])
