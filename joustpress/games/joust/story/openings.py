"""Before a joust: who meets, what is known of them, and what hangs on it."""

from collections.abc import Iterator

from joustpress.games.joust.story.angles import Variety, beforehand
from joustpress.games.joust.story.betting import BETTING, favourite
from joustpress.games.joust.story.day import Day
from joustpress.games.joust.story.memory import Memory
from joustpress.games.joust.story.plan import Planned
from joustpress.output.game_output import GameOutput
from joustpress.output.story.form import placing
from joustpress.output.story.lines import line_of
from joustpress.output.story.prose import Paragraph, Passage
from joustpress.output.story.scene import Scene
from joustpress.output.story.sentences import amount, number, paragraph, passage, score
from joustpress.output.story.series import going_in
from joustpress.record.bouts import Bout
from joustpress.record.lines import Moment

# Of what can open any joust, these are not told again in the finalists' own paragraphs.
_FIT_FOR_A_FINAL = ("carrying", "drew-before", "felled-before", "beat-before", "renamed")


def lines_at(
    memory: Memory, day: Day, bout: Bout, scenes: dict[int, Scene], *moments: Moment
) -> Paragraph:
    """What the two players have sent for those moments, each in a sentence of its own."""
    said = ((m, one, line_of(day.played, one, m, bout)) for m in moments for one in bout.sides)
    say = memory.dealer.say
    return paragraph(
        *(say(f"{m}-line", scenes[one].plus(line=line)) for m, one, line in said if line)
    )


class Openings:
    """Nothing here may look at how a joust went."""

    def __init__(self, memory: Memory, odds: GameOutput, day: Day) -> None:
        self._memory, self._dealer, self._say = memory, memory.dealer, memory.dealer.say
        self._odds = odds
        self._day = day
        self._variety = Variety()
        self._seen_waiting = False

    def tell(self, joust: Planned, scenes: dict[int, Scene]) -> Passage:
        bout = joust.bout
        first = scenes[bout.sides[0]]
        call = self._say("call", first)
        if "final" in first.facts and bout.ride == 1 and bout.passes:
            return passage(call, *self._before_the_final(joust, scenes))
        told = [call]
        stakes = list(self._stakes(joust, scenes)) if bout.ride == 1 else []
        angles = beforehand(self._day, self._memory, joust) if bout.passes else ()
        if angle := self._variety.best(one for one in angles if one.pressing or len(stakes) < 2):
            told.append(self._say("form", angle.seen(scenes)))
            if angle.words.get("byname"):
                self._memory.reputations.hailed.add(angle.entrant)
        told += [self._say(topic, scene) for topic, scene in stakes]
        pick = self._dealer.pick(f"{self._day.name}/{bout.pairing}", 6)
        if bout.passes and bout.ride == 1 and not stakes and (angle is None or pick == 0):
            other = bout.foe_of(angle.entrant) if angle else bout.sides[pick % 2]
            told.append(self._dealer.maybe("colour", scenes[other]))
        told = [
            call,
            *self._memory.knights.with_pronouns(told[1:], bout),
            self._series(joust, scenes),
            self._wagers(bout, first),
        ]
        lines = lines_at(self._memory, self._day, bout, scenes, "entrance", "taunt")
        return passage(paragraph(*told), lines)

    def _series(self, joust: Planned, scenes: dict[int, Scene]) -> Paragraph:
        if joust.series is None:
            return ()
        return self._say("series-stake", going_in(joust.series, list(scenes.values())))

    def _wagers(self, bout: Bout, first: Scene) -> Paragraph:
        swing = self._odds.swing(bout) if self._dealer.has_own(*BETTING) else None
        return self._say("odds", favourite(swing[0], first)) if swing else ()

    def _stakes(self, joust: Planned, scenes: dict[int, Scene]) -> Iterator[tuple[str, Scene]]:
        if (stake := joust.stake) and (in_doubt := stake.in_doubt):
            needs = [stake.needs[one] for one in in_doubt]
            if len(needs) == 2 and needs[0] == needs[1]:
                yield "at-stake", scenes[in_doubt[0]].plus("both", needs[0])
            else:
                for place, one in enumerate(in_doubt):
                    yield "at-stake", scenes[one].plus(needs[place], "as-well" if place else "")
            # Once in a round, when few are left in suspense, one of them is pointed out.
            if 0 < len(stake.waiting) <= 2 and not self._seen_waiting:
                self._seen_waiting = True
                yield "looking-on", self._day.knight(min(stake.waiting))
        if (teams := joust.teams) and not teams.decided:
            sides = {self._day.then.by_id[one].team or 0: one for one in joust.bout.sides}
            keen = [team for team in sides if teams.could_clinch(team)]
            if keen:
                wins = score(teams.wins[keen[0]], teams.wins[1 - keen[0]])
                scene = scenes[sides[keen[0]]].given({"both": len(keen) == 2})
                yield "team-stake", scene.plus(wins=wins)

    def _before_the_final(self, joust: Planned, scenes: dict[int, Scene]) -> Iterator[Paragraph]:
        bout, memory = joust.bout, self._memory
        first = scenes[bout.sides[0]]
        for one in bout.sides:
            road = [*self._road(one, scenes[one]), self._say("vigil", scenes[one])]
            yield paragraph(*memory.knights.with_pronouns(road, bout))
        angles = beforehand(self._day, memory, joust)
        history = [self._say("form", a.seen(scenes)) for a in angles if a.fact in _FIT_FOR_A_FINAL]
        yield paragraph(*history, self._series(joust, scenes), self._wagers(bout, first))
        yield lines_at(memory, self._day, bout, scenes, "entrance", "taunt")
        yield paragraph(self._say("host-charges", first), self._say("brink", first))

    def _road(self, entrant: int, scene: Scene) -> Iterator[Paragraph]:
        """How he came to the final, and what he is known for."""
        form, known = self._memory.form[entrant], self._memory.reputations
        if form.last and form.last.winner == entrant:
            felled, rank = known.deeds[entrant]["feller"], self._day.league_rank(entrant)
            unbeaten = form.wins == form.bouts > 1 and not self._day.all_unbeaten
            truths = {"unbeaten": unbeaten, "top-seed": rank == 1, "one-win": form.wins == 1}
            road = scene.given(truths).plus(
                count=amount(form.wins, "win"),
                defeats=amount(form.losses, "defeat") if form.losses else None,
                place=placing(rank) if rank > 1 else None,
                felled=number(felled)
                if 1 < felled < form.wins and known.of(entrant) != "feller"
                else None,
                last=self._day.name_of(form.last.foe_of(entrant)),
            )
            yield self._say("finalist", road)
        if repute := known.of(entrant):
            yield self._say("known-for", scene.plus(repute, **known.words(entrant, repute)))
            known.hailed.add(entrant)
