"""A pass in a sentence or two, where each blow is told together with what it did."""

from joustpress.games.joust.story.blows import DEFENCE, Blows
from joustpress.games.joust.story.strikes import StrikeEvents
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.prose import Paragraph
from joustpress.output.story.scene import Scene

# An organiser who has phrases of his own for one of these has every pass told with them.
TOLD_IN_FULL = ("strike", "saved", "wounded", "shaken", "unhorsed", "knocked-out")


def tell_briskly(
    dealer: Dealer, blows: Blows, strikes: list[StrikeEvents], scenes: list[Scene]
) -> list[Paragraph]:
    """`scenes` has each striker's. A strike in which a Virtue or favour shows is told in full."""
    if len(strikes) == 2 and strikes[0].is_idle and strikes[1].is_plain:
        first, second = map(blows.with_dice_facts, scenes, strikes)
        if strikes[1].result == "blow":
            dice = (blows.dice(strike, "hit", "wound") for strike in strikes)
            opened = dealer.say("exchange", first.against(second), *dice)
            return [opened, *_upshot(dealer, blows, strikes[1], scenes[1].turned())]
    told = []
    for strike, scene in zip(strikes, scenes, strict=True):
        usual = strike.is_plain and "falling" not in scene.facts
        usual = usual and "dodge" not in scene.turned().facts
        dice_thrown = blows.dice(strike, "hit", "wound")
        if usual and strike.result == "blow" and _is_borne_plainly(strike):
            blow = blows.with_dice_facts(scene, strike).against(
                _struck(blows, strike, scene.turned())
            )
            told.append(dealer.say("thrust", blow, dice_thrown, blows.dice(strike, "save", "seat")))
        elif usual and strike.is_idle and strike is not strikes[0]:
            told.append(dealer.say("reply", blows.with_dice_facts(scene, strike), dice_thrown))
        else:
            told += blows.tell(strike, scene)
    return told


def _is_borne_plainly(strike: StrikeEvents) -> bool:
    rerolled = any(len(strike.rolls(kind)) > 1 for kind in ("save", "seat"))
    return not rerolled and "firm_seat" not in strike and "fall_wound" not in strike


def _struck(blows: Blows, strike: StrikeEvents, scene: Scene) -> Scene:
    fate = "knocked-out" if "knocked_out" in strike else "unhorsed" if strike.fells else "shaken"
    return blows.with_dice_facts(scene, strike, DEFENCE).plus(
        fate if "wounded" in strike else "saved"
    )


def _upshot(dealer: Dealer, blows: Blows, strike: StrikeEvents, struck: Scene) -> list[Paragraph]:
    if not _is_borne_plainly(strike):
        return blows.borne(strike, struck)
    return [
        dealer.say("upshot", _struck(blows, strike, struck), blows.dice(strike, "save", "seat"))
    ]
