"""A round's jousts in words: who meets and why it matters, the passes, and what came of it."""

from joustpress.formats.catalog import stage_of
from joustpress.games.joust.recorded import carry_of
from joustpress.games.joust.story.closings import Closings
from joustpress.games.joust.story.day import Day
from joustpress.games.joust.story.horses import introduced_once
from joustpress.games.joust.story.memory import Memory
from joustpress.games.joust.story.openings import Openings
from joustpress.games.joust.story.passes import Passes
from joustpress.games.joust.story.plan import Planned
from joustpress.output.game_output import GameOutput
from joustpress.output.story.prose import BoutStory
from joustpress.output.story.scene import Scene
from joustpress.output.story.sentences import amount
from joustpress.record.bouts import Bout


def tell_jousts(
    memory: Memory, day: Day, jousts: list[Planned], odds: GameOutput
) -> tuple[BoutStory, ...]:
    openings, closings = Openings(memory, odds, day), Closings(memory, odds, day)
    told, previous = [], None
    for joust in jousts:
        bout, series = joust.bout, joust.series
        pair = _scene(day, joust, previous, 0), _scene(day, joust, previous, 1)
        # A joust of a series is told as "the final" only where the title hangs on it alone.
        final = day.played.role_of(bout) == "final"
        before = _as_final(pair, final)
        during = _as_final(pair, final and (series is None or series.is_decider))
        after = _as_final(pair, final and (series is None or series.is_over))
        opening = openings.tell(joust, _facing(bout, before))
        passes = Passes(memory.dealer, memory.knights, day.rules, joust, during).tell()
        story = BoutStory(opening, passes, closings.tell(joust, _facing(bout, after)))
        told.append(introduced_once(story) if any("horse" in one.facts for one in pair) else story)
        previous = bout
    return tuple(told)


def _as_final(pair: tuple[Scene, Scene], final: bool) -> tuple[Scene, Scene]:
    return (pair[0].plus("final"), pair[1].plus("final")) if final else pair


def _facing(bout: Bout, pair: tuple[Scene, Scene]) -> dict[int, Scene]:
    a, b = pair
    return {bout.sides[0]: a.against(b), bout.sides[1]: b.against(a)}


def _scene(day: Day, joust: Planned, previous: Bout | None, side: int) -> Scene:
    bout, played = joust.bout, day.played
    # In the tableaux, to say which joust is the last would give its result away.
    several = len(played.pairings) > 2 and not (stage_of(played).is_challenge or joust.series)
    rerolls = carry_of(bout.before[side]).rerolls if bout.before else 0
    truths = {
        "first-joust": previous is None,
        "last-joust": several and bout.pairing == played.pairings[-1].number,
        "third-place": played.role_of(bout) == "third place",
        "re-ride": bout.ride > 1,
        "after-draw": bout.ride > 1 and previous and previous.winner is None,
        "unridden": not bout.passes,
    }
    scene = day.knight(bout.sides[side]).given(truths)
    return scene.plus(rerolls=amount(rerolls, "second chance") if rerolls else None)
