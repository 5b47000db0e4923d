"""A round's jousts in words: who meets and why it matters, the passes, and what came of it."""

from joustpress.formats.catalog import stage_of
from joustpress.games.joust.recorded import carry_of
from joustpress.games.joust.story.closings import Closings
from joustpress.games.joust.story.day import Day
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
        bout = joust.bout
        a, b = (_scene(day, bout, previous, side) for side in (0, 1))
        scenes = {bout.sides[0]: a.against(b), bout.sides[1]: b.against(a)}
        opening = openings.tell(joust, scenes)
        passes = Passes(memory.dealer, memory.knights, day.rules, joust, (a, b)).tell()
        told.append(BoutStory(opening, passes, closings.tell(joust, scenes)))
        previous = bout
    return tuple(told)


def _scene(day: Day, bout: Bout, previous: Bout | None, side: int) -> Scene:
    played, role = day.played, day.played.role_of(bout)
    # In the tableaux, to say which joust is the last would give its result away.
    several = len(played.pairings) > 2 and not stage_of(played).is_challenge
    rerolls = carry_of(bout.before[side]).rerolls if bout.before else 0
    truths = {
        "first-joust": previous is None,
        "last-joust": several and bout.pairing == played.pairings[-1].number,
        "third-place": role == "third place",
        "final": role == "final",
        "re-ride": bout.ride > 1,
        "after-draw": bout.ride > 1 and previous and previous.winner is None,
        "unridden": not bout.passes,
    }
    scene = day.knight(bout.sides[side]).given(truths)
    return scene.plus(rerolls=amount(rerolls, "second chance") if rerolls else None)
