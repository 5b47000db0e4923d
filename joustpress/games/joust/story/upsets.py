"""A round's surprise. The story wants one with a reason that a reader can see."""

from joustpress.games.joust.recorded import brought_to
from joustpress.games.joust.story.day import Day
from joustpress.output.game_output import GameOutput
from joustpress.output.story.form import placing
from joustpress.output.story.scene import Scene
from joustpress.output.story.sentences import per_cent
from joustpress.record.bouts import Bout

# A winner with a better chance than this is only a mild surprise.
_MILD = 0.38
# The loser stood higher by this share of the table, or had so many more re-rolls in hand.
_TABLE_GAP, _FAVOUR_GAP = 1 / 4, 2
# Exact odds are slow, so only the likeliest few are looked into.
_LOOKED_INTO = 2


def upset_of(day: Day, odds: GameOutput, *, on_odds_alone: bool) -> tuple[Bout, Scene] | None:
    """Whatever the table said, he was not the favourite on the ploys ridden and favours held."""
    if on_odds_alone:
        likely = [(bout, "") for bout in filter(None, [odds.upset(day.played)])]
    else:
        likely = _likely(day)[:_LOOKED_INTO]
    for place, (bout, reason) in enumerate(likely):
        if bout.winner is not None and (swing := odds.swing(bout)):
            his, foes = swing[0][:: 1 if bout.winner == bout.sides[0] else -1]
            if his < foes:
                a, b = (_placed(day, one) for one in (bout.winner, bout.foe_of(bout.winner)))
                # A wider gap in the table was crossed too, by one who was no underdog.
                truths = {reason: True, "mild": his > _MILD, "lesser": place}
                scene = a.against(b).given(truths)
                return bout, scene.plus(chance=per_cent(his))
    return None


def _placed(day: Day, entrant: int) -> Scene:
    row = day.before.by_id.get(entrant)
    return day.knight(entrant).plus(place=placing(row.rank) if row else None)


def _likely(day: Day) -> list[tuple[Bout, str]]:
    """Wins against the table, the widest gap first, and then wins against a richer favour."""
    table, found = day.before.by_id, []
    # To win one joust of a series and lose the rest is no upset.
    bouts = day.played.last_bouts
    for at, bout in enumerate(bouts):
        if bout.winner is None or bout.loser is None or not (bout.passes and bout.before):
            continue
        listed = bout.winner in table and bout.loser in table
        places = table[bout.winner].rank - table[bout.loser].rank if listed else 0
        brought = brought_to(bout)
        rerolls = brought[bout.loser].rerolls - brought[bout.winner].rerolls
        if places > 1 and places >= _TABLE_GAP * len(table):
            found.append((0, -places, at, "by-table"))
        elif rerolls >= _FAVOUR_GAP and not any(one.favour for one in brought.values()):
            found.append((1, -rerolls, at, "by-favour"))
    return [(bouts[at], reason) for *_, at, reason in sorted(found)]
