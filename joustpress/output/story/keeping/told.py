"""A round's words in each form that is wanted, which is worked out only when it is asked for."""

from functools import cached_property

from joustpress.output.story.keeping.script import Script, story_of
from joustpress.output.story.keeping.spoken import without_struck
from joustpress.output.story.keeping.stored import (
    KeptRound,
    as_data,
    kept_from,
    stored_line,
    stored_rounds,
)
from joustpress.output.story.keeping.typed import divided
from joustpress.output.story.prose import RoundStory
from joustpress.record.rounds import Round


class ToldRound:
    """It starts from its words, or else from lines of the stores that are known to be sound."""

    def __init__(self, played: Round, source: KeptRound | tuple[bytes, bytes]) -> None:
        self._played = played
        if isinstance(source, KeptRound):
            self.kept = source
        else:
            self.line, self.public_line = source

    @cached_property
    def kept(self) -> KeptRound:
        kept = kept_from(next(stored_rounds(self.line)), self._played)
        assert kept is not None
        return kept

    @cached_property
    def line(self) -> bytes:
        """For the organiser's store."""
        return stored_line(as_data(self.kept, public=False))

    @cached_property
    def public_line(self) -> bytes:
        """For the site's, which lacks the paragraphs that he replaced."""
        if not self.kept.script.changes:
            return self.line
        return stored_line(as_data(self.kept, public=True))

    @cached_property
    def story(self) -> RoundStory:
        script = self.kept.script
        edited, parts = {spot.part for spot in script.changes}, {}
        for part, passage in script.parts.items():
            told = filter(None, map(without_struck, passage))
            parts[part] = tuple([q for p in told for q in divided(p)] if part in edited else told)
        return story_of(Script(parts, script.passes), self._played)
