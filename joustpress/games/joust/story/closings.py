"""After a joust: the result, a moment for each knight, and what it has settled."""

from collections.abc import Iterator

from joustpress.english import ordinal
from joustpress.formats.catalog import stage_of
from joustpress.games.joust.rules.ploys import HABITS
from joustpress.games.joust.story.angles import Angle, Variety, afterwards, ending, length_of
from joustpress.games.joust.story.betting import turning_point
from joustpress.games.joust.story.day import Day
from joustpress.games.joust.story.memory import Memory
from joustpress.games.joust.story.openings import lines_at
from joustpress.games.joust.story.plan import Planned, TeamScore
from joustpress.games.joust.story.reputations import FELLED
from joustpress.output.game_output import GameOutput
from joustpress.output.story.cut import AtStake
from joustpress.output.story.prose import Paragraph, Passage, Throw
from joustpress.output.story.scene import Scene
from joustpress.output.story.sentences import amount, number, paragraph, passage, score
from joustpress.output.story.series import coming_out
from joustpress.record.bouts import DEFENDER, STAND_IN, Bout

# The champion's reputation is paid off when he is crowned.
_FIT_FOR_A_FINAL = (
    "revenge",
    "comeback",
    "led-and-fell",
    "by-the-crest",
    "first-defeat",
    "dodged-home",
)


class Closings:
    """Tells each of a round's results in order, and commits it to memory."""

    def __init__(self, memory: Memory, odds: GameOutput, day: Day) -> None:
        self._memory, self._dealer, self._say = memory, memory.dealer, memory.dealer.say
        self._odds = odds
        self._day = day
        self._variety = Variety()
        self._last_rides = {bout.pairing: bout for bout in day.played.bouts}

    def tell(self, joust: Planned, scenes: dict[int, Scene]) -> Passage:
        bout, memory = joust.bout, self._memory
        side = int(bout.winner == bout.sides[1])
        victor = self._outcome(bout, scenes[bout.sides[side]], side)
        settles = self._last_rides[bout.pairing] is bout
        crowns = settles and "final" in victor.facts and bout.winner is not None and bout.passes
        blow = self._winning_blow(joust, victor, crowns=bool(crowns))
        told = [self._result(bout, victor, scenes)]
        swing = self._odds.swing(bout) if self._dealer.has_own("swing") else None
        if swing and bout.winner is not None and (turn := turning_point(swing, side, victor)):
            told.append(self._say("swing", turn))
        moments = dict(self._moments(joust, scenes, victor, crowns=bool(crowns)))
        stake = joust.stake if settles else None
        for one in bout.sides[:: -1 if side else 1]:
            told += [
                moments.get(one, ()),
                self._fate(stake, one, scenes[one], won=one == bout.winner),
            ]
        told = memory.knights.with_pronouns(told, bout)
        if joust.series:
            told.append(self._say("series-score", coming_out(joust.series, list(scenes.values()))))
        if settles:
            told += self._waits(stake, scenes) if stake else [self._onward(joust, victor)]
        told += self._spare_ploys(bout, scenes)
        memory.form.enter(bout, self._day.name)
        if crowns:
            won, lost = (
                lines_at(memory, self._day, bout, scenes, m) for m in ("victory", "defeat")
            )
            ovation, runner_up = self._say("ovation", victor), self._say("runner-up", victor)
            return passage(blow, paragraph(*told), paragraph(ovation, won, runner_up, lost))
        if settles and not (joust.stake and joust.stake.settled):
            told.append(memory.onlookers.watch(bout, scenes))
        lines = lines_at(memory, self._day, bout, scenes, "victory", "defeat")
        if bout.loser == DEFENDER and bout.passes:
            after = (self._say(topic, victor) for topic in ("defender-beaten", "ovation"))
            return passage(paragraph(*told), paragraph(*after), blow, lines)
        return passage(blow, paragraph(*told), lines)

    def _winning_blow(self, joust: Planned, victor: Scene, *, crowns: bool) -> Paragraph:
        """A word for the last blow, if it was what won the tourney or the team's day."""
        bout, winner = joust.bout, joust.bout.winner
        if winner is None or not bout.passes or bout.outcome not in (*FELLED, "lances"):
            return ()
        team = self._day.then.by_id[winner].team or 0
        clinched = joust.teams is not None and joust.teams.could_clinch(team)
        side, last = bout.sides.index(winner), bout.passes[-1]
        before = bout.passes[-2].tallies["lances"] if bout.passes[1:] else (0, 0)
        decisive = bout.outcome in FELLED or before[side] <= before[1 - side]
        if not (decisive and (crowns or clinched or bout.loser == DEFENDER)):
            return ()
        scene = victor.given({"clinched": clinched}).plus(last.ploys[side] if last.ploys else "")
        return self._say("winning-blow", scene)

    def _result(self, bout: Bout, victor: Scene, scenes: dict[int, Scene]) -> Paragraph:
        lots = () if bout.passes else self._day.rolls_at(f"pairing-{bout.pairing}")
        if lots and bout.outcome == "lots":
            # A series may need several, and they follow one another to its end.
            lots = (lots[bout.ride - self._last_rides[bout.pairing].ride - 1],)
            drawn = scenes[bout.sides[0]].given({"won": bout.winner == bout.sides[0]})
            return self._say("lots", drawn, self._memory.knights.throw(lots))
        return self._say("given" if bout.by_hand == "given" else "result", victor)

    def _outcome(self, bout: Bout, victor: Scene, side: int) -> Scene:
        lances, ridden = bout.tallies["lances"], len(bout.passes)
        rules, points = self._day.rules, bout.points
        truths = {
            ending(bout): True,
            "narrow": lances[side] - lances[1 - side] == 1,
            "quick": ridden == 1,
            "long": ridden > rules.passes and rules.first_to is None,
            "shut-out": points and points[side] and not points[1 - side],
            # The card under each joust gives the points, so we do not.
            "with-purse": self._dealer.has_own("purse"),
        }
        return victor.given(truths).plus(
            score=score(lances[side], lances[1 - side]),
            lances=amount(lances[side], "lance"),
            passes=length_of(bout) if ridden else None,
            nth=ordinal(ridden) if ridden else None,
            points=amount(points[side], "point") if points else None,
            consolation=number(points[1 - side]) if points and points[1 - side] else None,
        )

    def _moments(
        self, joust: Planned, scenes: dict[int, Scene], victor: Scene, *, crowns: bool
    ) -> Iterator[tuple[int, Paragraph]]:
        """A word for the winner if there is one worth saying, and always one for the loser."""
        bout, known = joust.bout, self._memory.reputations
        angles = list(afterwards(self._day, self._memory, bout))
        named = known.enter(bout)
        if bout.winner is None or bout.loser is None or not bout.passes:
            return
        if crowns:
            angles = [angle for angle in angles if angle.fact in _FIT_FOR_A_FINAL]
        elif bout.loser == DEFENDER:
            angles = []
        elif named and self._day.played.next_draw:
            earned = {"byname": known.bynames[bout.winner]}
            angles.insert(0, Angle(f"named-{known.of(bout.winner)}", bout.winner, {**earned}, True))
        # A knight who is "they" keeps their name, which would open one sentence after another.
        brief = bool(joust.stake and joust.stake.in_doubt) or "they" in victor.facts
        his = (a for a in angles if a.entrant == bout.winner and (a.pressing or not brief))
        if angle := self._variety.best(his):
            yield angle.entrant, self._say("remark", angle.seen(scenes))
        if angle := self._variety.best(a for a in angles if a.entrant == bout.loser):
            yield angle.entrant, self._say("remark", angle.seen(scenes))
        # Where he is out, `onward` sees him off. In the middle of a series he goes nowhere.
        leaves = stage_of(self._day.played).eliminates and "next" in victor.facts
        stays = joust.series and not joust.series.is_over
        if not (angle or crowns or stays or bout.loser == DEFENDER) and (
            bout.outcome in FELLED or not leaves
        ):
            wounds = bout.tallies["wounds"][bout.sides.index(bout.loser)]
            truths = {
                ending(bout): True,
                "hurt": wounds,
                "narrow": "narrow" in victor.facts,
                "rides-no-more": self._rides_no_more(bout.loser),
            }
            yield bout.loser, self._say("parting", scenes[bout.loser].given(truths))

    def _rides_no_more(self, loser: int) -> bool:
        played = self._day.played
        drawn = played.next_draw.pairings if played.next_draw else ()
        return stage_of(played).eliminates and not any(loser in one.sides for one in drawn)

    def _onward(self, joust: Planned, victor: Scene) -> Paragraph:
        """Where the result leaves the two knights, or their teams."""
        if joust.teams and joust.bout.winner is not None:
            team = self._day.then.by_id[joust.bout.winner].team or 0
            victor = _with_team_score(victor, joust.teams, team)
        return self._dealer.maybe("onward", victor)

    def _fate(self, stake: AtStake | None, entrant: int, scene: Scene, *, won: bool) -> Paragraph:
        """His place in the cut, if it is certain by now whatever the day's later jousts bring."""
        if stake is None or entrant not in stake.settled:
            return ()
        before = self._day.before
        if stake.settled[entrant]:
            fate = "kept" if entrant in before.inside else "gained"
        else:
            fate = "fell-short" if entrant in before.outside else "lost"
        against = "despite" if stake.settled[entrant] != won else ""
        return self._say("cut", scene.plus(fate, against, place=self._day.after.place_of(entrant)))

    def _waits(self, stake: AtStake, scenes: dict[int, Scene]) -> Iterator[Paragraph]:
        """Which of the two must wait, and whose wait this joust has ended."""
        day = self._day
        known = (*stake.settled, *stake.left_to_a_die)
        if waiting := [one for one in stake.in_doubt if one not in known]:
            yield self._say("must-wait", day.several(waiting))
        for verdict in (True, False):
            others = [
                o for o, through in stake.settled.items() if through == verdict and o not in scenes
            ]
            if others:
                scene = day.several(others).given({"through": verdict})
                yield self._say("cut-settles", scene.plus(fate="through" if verdict else "out"))
        if stake.left_to_a_die:
            yield self._say("left-to-a-die", day.several(stake.left_to_a_die))

    def _spare_ploys(self, bout: Bout, scenes: dict[int, Scene]) -> Iterator[Paragraph]:
        if bout.passes and (thrown := self._day.rolls_at(f"pairing-{bout.pairing}/stand-in")):
            ploys = ", then ".join(HABITS[roll.value - 1].capitalize() for roll in thrown)
            spare = scenes[STAND_IN].plus(ploys=ploys)
            yield self._say("spare-ploys", spare, (Throw("ploy", thrown),))


def _with_team_score(victor: Scene, before: TeamScore, team: int) -> Scene:
    ours, theirs = before.wins[team] + 1, before.wins[1 - team]
    state = "level" if ours == theirs else "ahead" if ours > theirs else "behind"
    truths = {state: True, "clinched": before.could_clinch(team), "decided": before.decided}
    return victor.given(truths).plus(wins=score(ours, theirs), against=score(theirs, ours))
