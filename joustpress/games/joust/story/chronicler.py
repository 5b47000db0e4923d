"""A tourney of jousts in words, a round at a time."""

from joustpress.games.joust.recorded import carry_of
from joustpress.games.joust.story import rounds
from joustpress.games.joust.story.day import Day
from joustpress.games.joust.story.jousts import Jousts
from joustpress.games.joust.story.knights import Knights
from joustpress.output.round_view import RoundView
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.form import FormBook
from joustpress.output.story.prose import Paragraph, RoundStory, Throw
from joustpress.output.story.sentences import amount, paragraph
from joustpress.record.rounds import Arrival


class JoustChronicler:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        self._knights = Knights(dealer)
        self._book = FormBook()

    def tell_round(self, view: RoundView) -> RoundStory:
        then = view.record
        self._knights.admit(then)
        day, odds = Day(then, self._dealer, self._knights), view.game
        presentations = {new.id: self._present(day, new) for new in day.played.arrivals}
        jousts = Jousts(self._dealer, self._knights, self._book, odds, day)
        bouts = tuple(map(jousts.tell, day.played.bouts))
        opening = rounds.opening(
            self._dealer, day, gave_odds=jousts.gave_odds, priced=jousts.priced_names
        )
        closing = rounds.closing(self._dealer, day, self._book, odds)
        return RoundStory(opening, bouts, closing, presentations)

    def _present(self, day: Day, new: Arrival) -> Paragraph:
        dealer, arrivals = self._dealer, day.played.arrivals
        rolls = day.rolls_at(f"welcome/entrant-{new.id}")
        rerolls = carry_of(new.carry).rerolls
        truths = {
            "late": day.played.number,
            "first": new is arrivals[0],
            "last": new is arrivals[-1] and len(arrivals) > 2,
            "asked": rolls,
            "snubbed": rolls and rolls[0].value == 1,
            "meagre": rerolls == 1,
            "lavish": rerolls >= 5,
        }
        worth = amount(rerolls, "re-roll") if rerolls else None
        scene = day.knight(new.id).given(truths).plus(worth=worth)
        dice = tuple(Throw(roll.kind, (roll,)) for roll in rolls)
        return paragraph(
            dealer.say("entrance", scene),
            *(dealer.maybe(topic, scene) for topic in ("character", "trappings")),
            dealer.say("favour", scene, dice) if rolls or "favour" in scene.facts else (),
        )
