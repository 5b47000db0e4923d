"""A round of jousts in words."""

from joustpress.herald.titles import in_sentence, round_title
from joustpress.record.whole import Record
from joustpress.story.dealer import Dealer
from joustpress.story.joust.knights import Knights
from joustpress.story.joust.passes import Passes
from joustpress.story.prose import BoutStory, RoundStory, Throw
from joustpress.story.scene import NOBODY
from joustpress.story.sentences import passage


class Chronicler:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        self._knights = Knights(dealer)

    def tell_round(self, then: Record) -> RoundStory:
        played, say, knights = then.rounds[-1], self._dealer.say, self._knights
        knights.muster(then)
        day = NOBODY.plus(round=in_sentence(round_title(played)))

        def dice(place: str) -> tuple[Throw, ...]:
            return tuple(Throw(r.kind, (r,)) for r in played.rolls if r.label.startswith(place))

        bouts = []
        for bout in played.bouts:
            a, b = (knights[side].within(day) for side in bout.sides)
            passes = Passes(self._dealer, knights, then.rules.game, bout, (a, b)).tell()
            victor = b.against(a) if bout.winner == bout.sides[1] else a.against(b)
            lots = () if bout.passes else dice(f"pairing-{bout.pairing}/lots")
            result = say("result", victor.given({"won": bout.winner is not None}), lots)
            bouts.append(BoutStory(passage(say("call", a.against(b))), passes, passage(result)))
        presentations = {
            new.id: say("present", knights[new.id], dice(f"welcome/entrant-{new.id}/"))
            for new in played.arrivals
        }
        opening, closing = passage(say("day", day)), passage(say("evening", day))
        return RoundStory(opening, tuple(bouts), closing, presentations)
