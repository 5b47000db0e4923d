"""How a round opens and closes."""

from collections.abc import Iterator
from itertools import pairwise

from joustpress.english import ordinal
from joustpress.formats.catalog import stage_of
from joustpress.games.joust.odds.swing import ASSUMPTION
from joustpress.games.joust.recorded import (
    carry_of,
    events_in,
)
from joustpress.games.joust.story.angles import ending, length_of
from joustpress.games.joust.story.day import Day
from joustpress.output.game_output import GameOutput
from joustpress.output.story.cast import quoted
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.form import FormBook
from joustpress.output.story.prose import Paragraph, Passage
from joustpress.output.story.scene import Scene
from joustpress.output.story.sentences import (
    amount,
    listing,
    number,
    paragraph,
    passage,
    per_cent,
    score,
)
from joustpress.record.bouts import DEFENDER, Bout

# More knights than this are counted, and not named.
_MOST_NAMED = 4
_MILD_UPSET = 0.425


def _several(day: Day, entrants: list[int] | tuple[int, ...]) -> Scene:
    """One knight's own scene, or one for a group."""
    if len(entrants) == 1:
        return day.knight(entrants[0]).plus("alone")
    if len(entrants) > _MOST_NAMED:
        return day.scene.plus(group=amount(len(entrants), "knight"))
    names = [day.knight(entrant).words["name"] for entrant in entrants]
    return day.scene.plus(group=listing([name for name in names if not isinstance(name, str)]))


def opening(dealer: Dealer, day: Day, *, gave_odds: bool, priced: bool) -> Passage:
    played, say = day.played, dealer.say
    riding = {one for p in played.pairings for one in p.sides if one > 0 and one not in p.absent}
    field = len(riding) + len(played.byes) if stage_of(played).has_bouts else len(played.arrivals)
    red, blue = map(quoted, day.then.rules.format.team_names)
    scene = day.scene.plus(knights=amount(field, "knight"), red=red, blue=blue)
    setting = paragraph(dealer.maybe("weather", scene), say("crowd", scene))
    business = [say("day", scene), dealer.maybe("custom", scene)]
    if played.byes:
        business.append(say("byes", _several(day, played.byes)))
    gone = played.after_draw.leavers
    if day.yesterday and (gone := day.yesterday.before_next_draw.leavers + gone):
        business.append(say("departed", _several(day, gone)))
    card = scene.given({"priced": priced})
    note = paragraph(say("odds-note", card), (ASSUMPTION,)) if gave_odds else ()
    return passage(setting, paragraph(*business), note)


def closing(dealer: Dealer, day: Day, book: FormBook, odds: GameOutput) -> Passage:
    played, say = day.played, dealer.say
    ridden = [bout for bout in played.bouts if bout.passes]
    summary = list(_summary(dealer, day, ridden, odds))
    standing = [say(topic, scene) for topic, scene in _standing(day)]
    if played.next_draw is None:
        return passage(paragraph(*summary), paragraph(*standing), *_ending(dealer, day, book))
    return passage(paragraph(*summary), paragraph(*standing, say("evening", day.scene)))


def _drama(bout: Bout) -> int:
    """Lances, changes of the lead, and a fall that was worth the wait."""
    scores = [(0, 0), *(ridden.tallies["lances"] for ridden in bout.passes)]
    leads = [(a > b) - (a < b) for a, b in scores]
    turns = sum(was != now for was, now in pairwise(leads))
    fall = 0 if bout.outcome == "lances" else min(len(bout.passes), 3)
    rarity = 100 if bout.loser == DEFENDER else 3 * (bout.winner is None)
    return sum(scores[-1]) + 2 * turns + fall + rarity


def _summary(dealer: Dealer, day: Day, ridden: list[Bout], odds: GameOutput) -> Iterator[Paragraph]:
    best = max(ridden, key=_drama) if len(ridden) > 2 else None
    if best:
        yield dealer.say("tally", _tally(day, ridden))
        yield dealer.say("best", _best(day, best))
    # A lone joust has just told its own odds.
    upset = odds.upset(day.played) if len(ridden) > 1 else None
    if upset and upset.winner is not None and (swing := odds.swing(upset)):
        chance = swing[0][upset.sides.index(upset.winner)]
        scene = day.pair(upset.winner, upset.foe_of(upset.winner))
        scene = scene.given({"same": upset is best, "mild": chance > _MILD_UPSET})
        yield dealer.say("upset", scene.plus(chance=per_cent(chance)))


def _tally(day: Day, ridden: list[Bout]) -> Scene:
    lances = sum(len(events_in(bout, "lance")) for bout in ridden)
    falls = sum(len(events_in(bout, "unhorsed", "knocked_out")) for bout in ridden)
    return day.scene.given({"bruising": 3 * falls >= 2 * len(ridden)}).plus(
        jousts=amount(len(ridden), "joust"),
        lances=amount(lances, "lance"),
        falls=amount(falls, "knight") if falls else None,
    )


def _best(day: Day, best: Bout) -> Scene:
    side = int(best.winner == best.sides[1])
    return day.pair(best.sides[side], best.sides[1 - side]).plus(
        ending(best),
        passes=length_of(best),
        score=score(best.tallies["lances"][side], best.tallies["lances"][1 - side]),
    )


def _standing(day: Day) -> Iterator[tuple[str, Scene]]:
    """Topics and their scenes."""
    played, table = day.played, day.after
    if not stage_of(played).has_bouts:
        yield "favours", _favours(day)
    if table.leaders and played.champion is None:
        top = table.rows[0]
        tied = len(table.rows) > 1 and table.rows[1].points == top.points
        truths = {"still": table.leaders == day.before.leaders, "tied": tied}
        scene = _several(day, table.leaders).given(truths)
        yield "table", scene.plus(points=amount(top.points, "point"))
    if "last-league-round" in day.scene.facts and table.last_in and table.first_out:
        gap = table.last_in.points - table.first_out.points
        truths = {"tied": not gap, "by-die": table.last_in.above_by == "die"}
        scene = day.pair(table.last_in.id, table.first_out.id).given(truths)
        yield "last-place", scene.plus(gap=amount(gap, "point") if gap > 0 else None)
    if played.next_draw and played.next_draw.has_final:
        for pairing in played.next_draw.pairings:
            if not pairing.third_place and not pairing.absent:
                yield "final-ahead", day.pair(*pairing.sides)
    if teams := played.teams:
        first = teams.winner or 0
        how = "shared" if teams.winner is None else "on-lances"
        names = day.then.rules.format.team_names
        yield (
            "team-result",
            day.scene.plus(
                how if teams.wins[0] == teams.wins[1] else "on-wins",
                winners=quoted(names[first]),
                losers=quoted(names[1 - first]),
                wins=score(teams.wins[first], teams.wins[1 - first]),
                score=score(teams.score[first], teams.score[1 - first]),
            ),
        )


def _favours(day: Day) -> Scene:
    arrivals = day.played.arrivals
    favoured = [new for new in arrivals if new.favour != "none"]
    if not favoured:
        return day.scene
    most = max(carry_of(new.carry).rerolls for new in favoured)
    richest = [new.id for new in favoured if carry_of(new.carry).rerolls == most]
    scene = day.knight(richest[0]) if len(richest) == 1 < len(favoured) else day.scene
    everyone = "all" if len(favoured) == len(arrivals) else ""
    return scene.plus(everyone, favoured=amount(len(favoured), "knight"))


def _ending(dealer: Dealer, day: Day, book: FormBook) -> Iterator[Paragraph]:
    played, say = day.played, dealer.say
    if played.champion is None or played.champion == DEFENDER:
        held = stage_of(played).is_challenge and any(bout.passes for bout in played.bouts)
        yield say("no-champion", day.knight(DEFENDER).plus("held") if held else day.scene)
    else:
        form = book[played.champion]
        leagues = [past for past in day.then.rounds if past.standings]
        rows = leagues[-1].standings if leagues and not stage_of(played).scores else ()
        rank = next((row.rank for row in rows if row.id == played.champion), 0)
        unhorsed = form.won_by.get("unhorsed", 0)
        truths = {"unbeaten": form.wins > 1 and not form.losses, "top-seed": rank == 1}
        scene = day.knight(played.champion).given(truths)
        scene = scene.plus(
            wins=amount(form.wins, "victory", "victories") if form.wins else None,
            jousts=number(form.bouts),
            place=ordinal(rank) if rank > 1 else None,
            felled=amount(unhorsed, "rider") if unhorsed > 1 else None,
        )
        laurels = (dealer.maybe(topic, scene) for topic in ("road", "homage"))
        yield paragraph(say("champion", scene), *laurels, say("prize", scene))
    yield say("farewell", day.scene)
