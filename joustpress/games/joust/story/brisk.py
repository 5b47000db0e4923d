"""A pass in a few short sentences, with its re-rolls told in passing."""

from joustpress.games.joust.story.blows import DEFENCE, Blows
from joustpress.games.joust.story.strikes import StrikeEvents
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.prose import Paragraph
from joustpress.output.story.scene import Scene


def tell_briskly(
    dealer: Dealer, blows: Blows, strikes: list[StrikeEvents], scenes: list[Scene]
) -> list[Paragraph]:
    """`scenes` has each striker's."""
    short = list(map(_can_be_short, strikes, scenes))
    plain = short == [True, True] and strikes[0].is_idle and strikes[1].is_plain
    if plain and strikes[1].result == "blow":
        first, second = map(blows.with_dice_facts, scenes, strikes)
        dice = (blows.dice(strike, "hit", "wound") for strike in strikes)
        opened = dealer.say("exchange", first.against(second), *dice)
        return [opened, *_upshot(dealer, blows, strikes[1], scenes[1].turned())]
    told = []
    for strike, scene, is_short in zip(strikes, scenes, short, strict=True):
        told += _in_short(dealer, blows, strike, scene) if is_short else blows.tell(strike, scene)
    return told


def _can_be_short(strike: StrikeEvents, scene: Scene) -> bool:
    """A crest, a dodge and a sure hit are told in full. So is a fall, unless the day is long."""
    if "crest" in strike or "dodge" in scene.turned().facts or "falling" in scene.facts:
        return False
    return "terse" in scene.facts or not (strike.fells or "auto_hit" in strike)


def _in_short(dealer: Dealer, blows: Blows, strike: StrikeEvents, scene: Scene) -> list[Paragraph]:
    attack, dice = blows.with_dice_facts(scene, strike), blows.dice(strike, "hit", "wound")
    if strike.result != "blow":
        return [dealer.say("reply" if "answering" in scene.facts else "false-start", attack, dice)]
    if strike.is_plain and "wounded" not in strike and len(strike.rolls("save")) == 1:
        both = attack.against(blows.with_dice_facts(scene.turned(), strike, DEFENCE))
        return [dealer.say("turned-aside", both, dice, blows.dice(strike, "save"))]
    return [dealer.say("thrust", attack, dice), *_upshot(dealer, blows, strike, scene.turned())]


def _upshot(dealer: Dealer, blows: Blows, strike: StrikeEvents, struck: Scene) -> list[Paragraph]:
    if "fall_wound" in strike or "knocked_out" in strike:
        return blows.borne(strike, struck)
    fate = "unhorsed" if strike.fells else "shaken" if "wounded" in strike else "saved"
    scene = blows.with_dice_facts(struck, strike, DEFENCE).plus(fate)
    return [dealer.say("upshot", scene, blows.dice(strike, "save", "seat"))]
