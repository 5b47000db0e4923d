"""What each game adds to the pages.

A game's view is the `game` of its templates, which are under templates/site/games/NAME/.
Each of these templates is used if it is there:

    bout.html      under the heading of a bout's page; it must not give the result away
    pass.html      in each pass, after the story: `meeting`, `ridden` (the Pass), `number` (from 1)
    scene.html     the same, but before the log and the score
    result.html    after the result: `meeting`
    entrant.html   on an entrant's page: `career`
"""

from collections.abc import Callable

from joustpress.games.joust.pages import JoustView
from joustpress.games.skirmish.pages import SkirmishView
from joustpress.record.whole import Record

VIEWS: dict[str, Callable[[Record], object]] = {
    "joust": JoustView,
    "skirmish": SkirmishView,
}
