"""Morale, in the End phase."""

from joustpress.games.skirmish.rules.battle import Battle, causes_of
from joustpress.games.skirmish.rules.events import MoraleResult, MoraleTest


def check_morale(battle: Battle, side: int) -> None:
    band, numbers = battle.bands[side], battle.rules.morale
    started, left, wavering = len(band.models), len(band.standing), band.nerve == "wavering"
    reasons = {
        "shaken": wavering,
        "losses": 4 * len(band.fell_this_turn) >= started,
        "leader": band.leader in band.fell_this_turn,
    }
    if not any(reasons.values()):
        return
    modifiers = {
        "wavering": numbers.wavering * wavering,
        "half": numbers.under_half * (2 * left < started),
        "quarter": numbers.under_quarter * (4 * left < started),
        "command": numbers.command * any(one.has("command") for one in band.standing),
    }
    dice = sum(battle.roll(side, f"{'ab'[side]}/morale/die-{n}", "morale").value for n in (1, 2))
    score = dice + sum(modifiers.values())
    result: MoraleResult
    if dice == 2 or (dice != 12 and score <= numbers.rating):
        result, band.nerve = "rallies" if wavering else "holds", "steady"
    else:
        result, band.nerve = ("routs", "routed") if wavering else ("wavers", "wavering")
    causes = (*(reason for reason in reasons if reasons[reason]), *causes_of(modifiers))
    battle.note(MoraleTest(side, causes, score=score, rating=numbers.rating, result=result))
