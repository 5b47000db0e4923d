"""The odds, for an organiser whose own phrases speak of them. Ours give no figures."""

from joustpress.english import ordinal
from joustpress.games.joust.odds.swing import UPSET_MARGIN, Swing
from joustpress.output.game_output import Chances
from joustpress.output.story.scene import Scene
from joustpress.output.story.sentences import per_cent

# With phrases of his own for any of these, each joust opens with its odds.
BETTING = ("odds", "odds-note", "bookmakers", "shrug")

_HEAVY_FAVOURITE = 0.62
# A winner whose chance sank this low was as good as beaten.
_NEARLY_LOST = 0.25
# A pass that moved the odds by less is not worth a remark.
_WORTH_A_WORD = 0.15


def favourite(chances: Chances, first: Scene) -> Scene:
    """The favourite's scene, with the odds. `first` is that of the bout's first side."""
    his, foes = max(chances), min(chances)
    gap = "slight" if his - foes < UPSET_MARGIN else "clear"
    gap = "even" if per_cent(his) == per_cent(foes) else gap
    gap = "heavy" if his >= _HEAVY_FAVOURITE else gap
    scene = first.turned() if chances.b > chances.a else first
    return scene.plus(gap, chance=per_cent(his), against=per_cent(foes))


def turning_point(swing: Swing, side: int, victor: Scene) -> Scene | None:
    """The winner's lowest ebb, or else the pass before the last that moved the odds most."""
    chances = [now[side] for now in swing[:-1]]
    ebb = chances.index(min(chances))
    if ebb and chances[ebb] <= _NEARLY_LOST:
        return victor.plus("nearly-lost", chance=per_cent(chances[ebb]), turn=ordinal(ebb))
    moves = [(abs(chances[n] - chances[n - 1]), n) for n in range(1, len(chances))]
    move, at = max(moves, default=(0.0, 0))
    if move >= _WORTH_A_WORD:
        was, now = chances[at - 1 : at + 1]
        way = "rose" if now > was else "sank"
        return victor.plus(way, was=per_cent(was), chance=per_cent(now), turn=ordinal(at))
    if swing[0][1 - side] - chances[0] >= UPSET_MARGIN:
        return victor.plus("outsider", chance=per_cent(chances[0]))
    return None
