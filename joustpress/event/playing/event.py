"""A tourney under way: the file and the record so far, and the record that they lead to."""

from collections.abc import Callable
from dataclasses import replace

from joustpress.dice.chain import Chain, rehearsal_seed
from joustpress.event.playing import roster
from joustpress.event.playing.by_hand import NotPlayable, placed_in_file
from joustpress.event.playing.digests import digest_of
from joustpress.event.playing.erasing import Eraser
from joustpress.event.playing.inputs import InputGatherer
from joustpress.event.playing.lines import Prompter
from joustpress.event.playing.round import Inputs, play_round
from joustpress.event.playing.rulings import rulings_for
from joustpress.formats.field import Field
from joustpress.record.draws import NO_CHANGES
from joustpress.record.rounds import NO_WORDS, Amendment, Aside, Round, Seal, Words
from joustpress.record.rules import Rules, with_league_rounds
from joustpress.record.whole import FORMAT, Record
from joustpress.registry import open_game
from joustpress.tourney import Tourney


def empty_record(tourney: Tourney) -> Record:
    """The record before the Parade."""
    commitment = Chain(tourney.seed).commitment
    return Record(
        FORMAT, tourney.game, commitment, None, None, tourney.billing, tourney.rules, (), ()
    )


class Event:
    def __init__(
        self, tourney: Tourney, past: Record | None = None, revision: int | None = None
    ) -> None:
        """New rounds are played under that rules revision, or else the latest."""
        self.tourney = tourney
        self.past = past or empty_record(tourney)
        self.chain = Chain(tourney.seed)
        self.game = open_game(tourney.game, tourney.rules.game, revision)
        self.rounds = list(self.past.rounds)
        self.field = self.fresh_field()
        self.ids = roster.recognise(tourney, self.past)

    def fresh_field(self) -> Field:
        return Field(self.tourney.rules.format, self.game, self.rounds)

    @property
    def previous_digest(self) -> str:
        return self.rounds[-1].digest if self.rounds else self.chain.commitment

    def gather(self) -> Inputs:
        """The next round's inputs. Call it once a round: it gives newcomers their numbers."""
        drawn_with = self.rounds[-1].before_next_draw if self.rounds else NO_CHANGES
        gatherer = InputGatherer(self.tourney, self.field, self.ids, len(self.past.field))
        inputs = gatherer.gather(drawn_with)
        rulings = rulings_for(self.tourney, self.past, self.field, self.ids, inputs.after_draw)
        return replace(inputs, after_draw=replace(inputs.after_draw, rulings=rulings))

    def play(
        self,
        inputs: Inputs,
        seals: tuple[Seal, ...] = (),
        amendments: tuple[Amendment, ...] = (),
        tick: Callable[[], None] | None = None,
    ) -> Round:
        with placed_in_file(self.tourney, len(self.rounds), self.ids):
            played = play_round(self.field, inputs, self.chain.key(len(self.rounds)), tick)
        played = replace(played, seals=seals, amendments=amendments)
        digest = digest_of(played, self.previous_digest, self.tourney.rules)
        self.rounds.append(replace(played, digest=digest))
        return self.rounds[-1]

    def try_by_hand(self, inputs: Inputs) -> None:
        """Raises NotPlayable if the round's table dice or results do not fit. Changes nothing."""
        if inputs.by_hand:
            with placed_in_file(self.tourney, len(self.rounds), self.ids):
                play_round(self.fresh_field(), inputs, self.chain.key(len(self.rounds)))

    def record(self) -> Record:
        """The rounds so far, with the names and words that the file has now."""
        tourney, past = self.tourney, self.past
        entries = {self.ids[e.name]: e for e in tourney.entries if e.name in self.ids}
        prompter = Prompter(tourney, self.ids)
        record = replace(
            past,
            seed=tourney.seed if self.field.draw is None else None,
            champion=self.rounds[-1].champion if self.rounds else None,
            billing=tourney.billing,
            rules=self._rules_as_played(),
            entrants=roster.with_personas(
                roster.entrants_of(self.rounds, self.game), entries, past
            ),
            rounds=tuple(replace(one, words=self._words(one, prompter)) for one in self.rounds),
            next_seals=tuple(seal for seal in past.next_seals if seal.round == len(self.rounds)),
        )
        return Eraser(tourney).record(record)

    def _rules_as_played(self) -> Rules:
        """The file may already have a new length for the league, from the coming round on."""
        rules = self.past.rules if self.past.rounds else self.tourney.rules
        ruled = [length for one in self.rounds if (length := one.after_draw.rulings.league_rounds)]
        count = ruled[-1][1] if ruled else rules.format.league_rounds
        return with_league_rounds(self.tourney.rules, count)

    def _words(self, played: Round, prompter: Prompter) -> Words:
        """A round's words are the file's. Only the reason for a ruling outlasts its line there."""
        plan = self.tourney.plan(played.number)
        old = played.words if self.tourney.lacks_words else NO_WORDS
        asides = tuple(
            Aside(self.ids[name], plan.before.get(name, ""), plan.after.get(name, ""))
            for name in {**plan.before, **plan.after}
            if name in self.ids
        )
        deadline = self.tourney.plan(played.number + 1).deadline if played.next_draw else ""
        ruled = played.adjustments or played.after_draw.rulings != NO_CHANGES.rulings
        return Words(
            plan.intro or old.intro,
            plan.note or (played.words if ruled else old).note,
            deadline or old.next_deadline,
            asides or old.asides,
            prompter.lines_of(played, public=played.number < len(self.past.rounds)),
        )


def play_whole(
    tourney: Tourney, *, rehearsal: bool = False, tick: Callable[[], None] | None = None
) -> Record:
    """Plays from the Parade to the champion. `tick` is called after each pairing."""
    if rehearsal:
        tourney = replace(tourney, seed=rehearsal_seed(tourney.seed))
    event = Event(tourney)
    while event.field.draw is not None:
        inputs = event.gather()
        if rehearsal:
            try:
                event.try_by_hand(inputs)
            except NotPlayable:
                # A rehearsal has other foes and favours than those that the dice were rolled for.
                inputs = replace(inputs, by_hand=())
        event.play(inputs, tick=tick)
    return replace(event.record(), rehearsal=rehearsal)
