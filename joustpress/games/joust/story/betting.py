"""A joust's odds beforehand: a figure after each name, or a sentence if they are news."""

from joustpress.games.joust.odds.swing import UPSET_MARGIN
from joustpress.output.game_output import Chances
from joustpress.output.story.scene import Scene
from joustpress.output.story.sentences import per_cent

_HEAVY_FAVOURITE = 0.62


def favourite(chances: Chances, first: Scene) -> Scene:
    """The favourite's scene, with the odds. `first` is that of the bout's first side."""
    his, foes = max(chances), min(chances)
    gap = "slight" if his - foes < 2 * UPSET_MARGIN else "clear"
    gap = "even" if per_cent(his) == per_cent(foes) else gap
    gap = "heavy" if his >= _HEAVY_FAVOURITE else gap
    scene = first.turned() if chances.b > chances.a else first
    return scene.plus(gap, chance=per_cent(his), against=per_cent(foes))


def priced(chances: Chances, first: Scene) -> Scene:
    """The scene with each knight's chance after his full name, as on a race card."""
    a, b = (
        scene.plus(full=(*scene.words["full"], f" ({per_cent(chance)}%)"))
        for scene, chance in zip((first, first.turned()), chances, strict=True)
    )
    return a.against(b)
