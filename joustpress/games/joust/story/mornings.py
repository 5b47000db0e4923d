"""How a round opens."""

from joustpress.formats.catalog import stage_of
from joustpress.games.joust.odds.swing import ASSUMPTION
from joustpress.games.joust.story.betting import BETTING
from joustpress.games.joust.story.day import Day
from joustpress.games.joust.story.memory import Memory
from joustpress.output.story.cast import named
from joustpress.output.story.prose import Paragraph, Passage
from joustpress.output.story.sentences import amount, paragraph, passage


def opening(memory: Memory, day: Day) -> Passage:
    dealer, played, say = memory.dealer, day.played, memory.dealer.say
    stage = stage_of(played)
    pairs = (pairing for pairing in played.pairings if not pairing.third_place)
    riding = {one for p in pairs for one in p.sides if one > 0 and one not in p.absent}
    field = sorted(riding.union(played.byes))
    red, blue = map(named, day.then.rules.format.team_names)
    count = len(field) if stage.has_bouts else len(played.arrivals)
    scene = day.scene.plus(knights=amount(count, "knight"), red=red, blue=blue)
    setting = paragraph(dealer.maybe("weather", scene), say("crowd", scene))
    business = [say("day", scene), dealer.maybe("custom", scene)]
    if played.byes:
        business.append(say("byes", day.several(played.byes)))
    gone = played.after_draw.leavers
    if day.yesterday and (gone := day.yesterday.before_next_draw.leavers + gone):
        business.append(say("departed", day.several(gone)))
    business.append(memory.onlookers.choose(day, field))
    # On the last day the host speaks to the finalists themselves.
    speech = () if played.has_final else dealer.maybe("host-opens", scene)
    note: Paragraph = ()
    if stage.has_bouts and not stage.is_challenge and dealer.has_own(*BETTING):
        note = paragraph(say("odds-note", scene.plus("priced")), (ASSUMPTION,))
    return passage(setting, paragraph(*business), speech, note)
