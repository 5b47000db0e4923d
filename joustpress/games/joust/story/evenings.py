"""How a round closes."""

from collections.abc import Iterator

from joustpress.formats.catalog import stage_of
from joustpress.games.joust.recorded import carry_of, events_in
from joustpress.games.joust.story.angles import ending, length_of
from joustpress.games.joust.story.day import Day
from joustpress.games.joust.story.memory import Memory
from joustpress.games.joust.story.plan import Planned, drama
from joustpress.games.joust.story.reputations import deeds_in
from joustpress.games.joust.story.upsets import upset_of
from joustpress.output.game_output import GameOutput
from joustpress.output.story.cast import named
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.form import placing
from joustpress.output.story.prose import Paragraph, Passage
from joustpress.output.story.scene import Scene
from joustpress.output.story.sentences import amount, number, paragraph, passage, score
from joustpress.record.bouts import DEFENDER, Bout


def closing(memory: Memory, day: Day, jousts: list[Planned], odds: GameOutput) -> Passage:
    played, say = day.played, memory.dealer.say
    summary = paragraph(*_summary(memory.dealer, day, jousts, odds))
    standing = [say(topic, scene) for topic, scene in _standing(day)]
    if played.next_draw is None:
        return passage(summary, paragraph(*standing), *_ending(memory, day))
    if not stage_of(played).has_bouts:
        standing.append(memory.onlookers.choose(day, [new.id for new in played.arrivals]))
    return passage(summary, paragraph(*standing), say("evening", day.scene))


def _summary(
    dealer: Dealer, day: Day, jousts: list[Planned], odds: GameOutput
) -> Iterator[Paragraph]:
    ridden = [bout for bout in day.played.bouts if bout.passes]
    best = max((one.bout for one in jousts if one.roomy), key=drama) if len(ridden) > 2 else None
    if best:
        counted = all(bout.passes or bout.outcome == "walkover" for bout in day.played.bouts)
        # A knight who rode twice may have fallen twice, and would be counted as two.
        counted = counted and all(bout.ride == 1 for bout in ridden)
        if counted and not stage_of(day.played).is_challenge:
            yield dealer.say("tally", _tally(day, ridden))
    # A final has had its due already.
    if day.played.has_final:
        return
    if best:
        yield dealer.say("best", _best(day, best))
    if len(ridden) > 1 and (found := upset_of(day, odds, on_odds_alone=dealer.has_own("upset"))):
        yield dealer.say("upset", found[1].given({"same": found[0] is best}))


def _tally(day: Day, ridden: list[Bout]) -> Scene:
    """The counts are the cards', on which a crest is two lances."""
    lances = sum(sum(bout.tallies["lances"]) for bout in ridden)
    kinds = [one.kind for bout in ridden for one in events_in(bout, "unhorsed", "knocked_out")]
    falls = len(kinds)
    return day.scene.given({"bruising": 3 * falls >= 2 * len(ridden)}).plus(
        *(kind.replace("_", "-") for kind in kinds),
        jousts=amount(len(ridden), "joust"),
        lances=amount(lances, "lance"),
        falls=amount(falls, "knight") if falls else None,
    )


def _best(day: Day, best: Bout) -> Scene:
    side = int(best.winner == best.sides[1])
    leads = [p.tallies["lances"][side] - p.tallies["lances"][1 - side] for p in best.passes]
    return day.pair(best.sides[side], best.sides[1 - side]).plus(
        ending(best),
        "comeback" if min(leads[:-1], default=0) < 0 else "",
        "quick" if len(leads) == 1 else "",
        "hurt" if any(wound.by == best.winner for wound in events_in(best, "wounded")) else "",
        passes=length_of(best),
        score=score(best.tallies["lances"][side], best.tallies["lances"][1 - side]),
    )


def _standing(day: Day) -> Iterator[tuple[str, Scene]]:
    """Topics and their scenes."""
    played, table = day.played, day.after
    if not stage_of(played).has_bouts:
        yield "favours", _favours(day)
    if table.leaders and played.champion is None:
        yield "table", _top_of_the_table(day)
        if "left" in day.scene.facts:
            yield from _movers(day)
    if "last-league-round" in day.scene.facts and table.last_in and table.first_out:
        gap = table.last_in.points - table.first_out.points
        truths = {"tied": not gap, "by-die": table.last_in.above_by == "die"}
        scene = day.pair(table.last_in.id, table.first_out.id).given(truths)
        level = sum(row.points == table.last_in.points for row in table.rows)
        scene = scene.plus(level=amount(level, "knight") if level > 2 else None)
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
                winners=named(names[first]),
                losers=named(names[1 - first]),
                wins=score(teams.wins[first], teams.wins[1 - first]),
                score=score(teams.score[first], teams.score[1 - first]),
            ),
        )


def _top_of_the_table(day: Day) -> Scene:
    """Where several share the lead, all who have their points are counted."""
    table = day.after
    points = table.rows[0].points
    level = [row.id for row in table.rows if row.points == points]
    leaders = level if set(level) >= set(table.leaders) and table.leaders[1:] else table.leaders
    truths = {"still": table.leaders == day.before.leaders, "tied": len(level) > 1}
    scene = day.several(leaders).given(truths)
    # Where places do not go by points first, the leaders may have different ones.
    total = amount(points, "point") if set(level) >= set(leaders) else None
    return scene.plus(points=total, level=amount(len(level), "knight"))


def _movers(day: Day) -> Iterator[tuple[str, Scene]]:
    """Of those who have crossed the line each way, the one who has moved furthest."""
    before, after = day.before, day.after
    crossings = {"climbs": before.outside & after.inside, "slips": before.inside & after.outside}
    for fact, crossed in crossings.items():
        moved = {
            one: abs(before.by_id[one].rank - after.by_id[one].rank) for one in sorted(crossed)
        }
        one = max(moved, key=moved.__getitem__, default=None)
        if one is not None and one not in after.leaders and after.place_of(one):
            yield "remark", day.knight(one).plus(fact, place=after.place_of(one))


def _favours(day: Day) -> Scene:
    arrivals = day.played.arrivals
    favoured = [new for new in arrivals if new.favour != "none"]
    if not favoured:
        return day.scene
    most = max(carry_of(new.carry).rerolls for new in favoured)
    richest = [new.id for new in favoured if carry_of(new.carry).rerolls == most]
    # Favours with effects cannot be ranked by their re-rolls.
    ranked = not any(carry_of(new.carry).favour for new in favoured)
    scene = day.knight(richest[0]) if ranked and len(richest) == 1 < len(favoured) else day.scene
    everyone = "all" if len(favoured) == len(arrivals) else ""
    return scene.plus(everyone, favoured=amount(len(favoured), "knight"))


def _ending(memory: Memory, day: Day) -> Iterator[Paragraph]:
    played, dealer, say = day.played, memory.dealer, memory.dealer.say
    if played.champion is None or played.champion == DEFENDER:
        held = stage_of(played).is_challenge and any(bout.passes for bout in played.bouts)
        yield say("no-champion", day.knight(DEFENDER).plus("held") if held else day.scene)
    else:
        scene = _champion(memory, day, played.champion)
        laurels = (dealer.maybe(topic, scene) for topic in ("road", "legend"))
        yield paragraph(say("champion", scene), *laurels)
        crowning = (dealer.maybe(topic, scene) for topic in ("host-crowns", "prize", "homage"))
        yield paragraph(*crowning, memory.onlookers.farewell(day, played.champion))
    yield say("farewell", day.scene)


def _champion(memory: Memory, day: Day, champion: int) -> Scene:
    form, known = memory.form[champion], memory.reputations
    rank = 0 if stage_of(day.played).scores else day.league_rank(champion)
    unhorsed, repute = form.won_by.get("unhorsed", 0), known.of(champion)
    last = deeds_in(form.last, champion) if form.last else []
    # A deed of the last joust alone has made him no name.
    if repute and known.deeds[champion][repute] - (repute in last) < 1:
        repute = None
    truths = {
        "unbeaten": form.wins == form.bouts > 1,
        "top-seed": rank == 1,
        repute or "": repute,
        "to-the-last": repute in last,
        "rode-final": day.played.has_final and form.last in day.played.bouts,
    }
    return (
        day.knight(champion)
        .given(truths)
        .plus(
            wins=amount(form.wins, "victory", "victories") if form.wins > 1 else None,
            jousts=number(form.bouts),
            place=placing(rank) if rank > 1 else None,
            felled=amount(unhorsed, "rider") if unhorsed > 1 else None,
            **(known.words(champion, repute) if repute else {}),
        )
    )
