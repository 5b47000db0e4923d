"""A tourney of jousts in words, a round at a time."""

from joustpress.games.joust.recorded import carry_of, joust_rules
from joustpress.games.joust.rulebook.favours import favour_in_words
from joustpress.games.joust.story import evenings, mornings
from joustpress.games.joust.story.day import Day
from joustpress.games.joust.story.jousts import tell_jousts
from joustpress.games.joust.story.memory import Memory
from joustpress.games.joust.story.plan import plan
from joustpress.output.round_view import RoundView
from joustpress.output.story.cast import quoted
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.lines import line_of
from joustpress.output.story.occasion import Occasion
from joustpress.output.story.prose import Paragraph, RoundStory, Throw
from joustpress.output.story.scene import Scene
from joustpress.output.story.sentences import amount, paragraph
from joustpress.record.rounds import Arrival


class JoustChronicler:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        self._occasion = Occasion(dealer)
        self._memory = Memory(dealer)

    def tell_round(self, view: RoundView) -> RoundStory:
        then, memory = view.record, self._memory
        memory.knights.admit(then)
        solemn = view.played.has_final or joust_rules(then.rules).outrance
        setting = self._occasion.of(then, solemn=solemn)
        day = Day(then, self._dealer, memory.knights, setting.within(memory.onlookers.scene(then)))
        opening = mornings.opening(memory, day)
        presentations = {new.id: self._present(day, new) for new in day.played.arrivals}
        jousts = plan(day, memory.form)
        bouts = tell_jousts(memory, day, jousts, view.game)
        closing = evenings.closing(memory, day, jousts, view.game)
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
        line = line_of(day.played, new.id, "entrance")
        scene = day.knight(new.id).given(truths).plus(worth=worth, line=line)
        dice = tuple(Throw(roll.kind, (roll,)) for roll in rolls)
        return paragraph(
            dealer.say("entrance", scene),
            *(dealer.maybe(topic, scene) for topic in ("bearings", "character", "trappings")),
            dealer.say("entrance-line", scene) if line else (),
            dealer.say("favour", scene, dice) if rolls or "favour" in scene.facts else (),
            self._terms(day, new, scene),
        )

    def _terms(self, day: Day, new: Arrival, scene: Scene) -> Paragraph:
        """What a favour is and does, told of the round's first knight to have it."""
        rules = joust_rules(day.then.rules)
        first = next(one for one in day.played.arrivals if one.favour == new.favour)
        if new is not first or rules.favour(new.favour) not in rules.favour_details:
            return ()
        terms = favour_in_words(rules, new.favour, with_rerolls=False)
        return self._dealer.say("favour-terms", scene.plus(terms=quoted(terms)))
