"""A skirmish turn by turn. The prose has the turning points, and the log has every die."""

from collections.abc import Iterator
from itertools import takewhile

from joustpress.english import ordinal
from joustpress.games.skirmish.course import Turn
from joustpress.games.skirmish.rules.events import (
    Attack,
    Blow,
    Combat,
    Deed,
    FormUp,
    MoraleTest,
    Move,
    WallBroken,
    WallParts,
)
from joustpress.games.skirmish.story.hosts import Hosts, is_far, topic_of
from joustpress.games.skirmish.story.marching import Marching
from joustpress.games.skirmish.story.plot import Fall, earlier_wound, falls_of, has_melee
from joustpress.games.skirmish.story.turns import Room
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.prose import Paragraph, Passage
from joustpress.output.story.scene import Scene
from joustpress.output.story.sentences import listing, number, paragraph, passage

# Lesser wounds are told until a turn has this many blows. Past _MOST_FALLS, followers are listed.
_MOST_BLOWS, _MOST_FALLS = 3, 7
# So many in melee are counted: at the first clash, and later.
_CLASH, _PRESS = 4, 8


class Saga(Marching):
    def __init__(self, dealer: Dealer, hosts: Hosts, turns: list[Turn], room: Room) -> None:
        super().__init__(dealer, hosts, turns, room)
        self._falls = {id(fall.blow): fall for fall in falls_of(turns)}
        self._last_fall: Fall | None = None
        self._wounds_told: set[int] = set()

    def prose(self, turn: Turn) -> Passage:
        deeds, chosen = turn.deeds, self._turning_points(turn)
        melee = next((n for n, deed in enumerate(deeds) if isinstance(deed, Combat)), len(deeds))
        early = [self.plans("saga-plans")] if turn.number == 1 and not has_melee(turn) else []
        early += [*self._moves(turn), *self._volleys(turn, chosen)]
        early += self._deeds(turn, deeds[:melee], chosen)
        late = [*self._press(turn, chosen), *self._deeds(turn, deeds[melee:], chosen)]
        late += self._other_falls(turn, chosen)
        over = not (turn.after.standing(0) and turn.after.standing(1))
        end = [] if over else [*self._broken_walls(turn), *self._reckoning(turn)]
        if not chosen and len(early + late) < 2:
            early += [] if early or late or end else [self._lull(turn)]
            late.append(self._picture([turn]))
        if len(early + late + end) <= 4 or not late:
            return passage(paragraph(*early, *late, *end))
        return passage(paragraph(*early), paragraph(*late, *end))

    def _turning_points(self, turn: Turn) -> set[int]:
        """The falls, then the worst of the other wounds: the last that each model took.

        A grievous wound to a model with a name is never left out.
        """

        def grave(blow: Blow) -> bool:
            victim = self.hosts.sides[1 - blow.side].members[blow.foe - 1]
            return blow.now == "grievous" and victim.named

        def weight(blow: Blow) -> int:
            chief = self.hosts.leads(1 - blow.side, blow.foe)
            chief = chief or "mounted" in self.hosts.model(1 - blow.side, blow.foe).facts
            return 4 * blow.felled + 2 * (blow.now == "grievous") + (chief or is_far(blow))

        last = {(blow.side, blow.foe): blow for blow in turn.blows if blow.now}
        # A wound that is answered with a fall is told with it.
        repaid = {(1 - blow.side, blow.foe, blow.model) for blow in turn.blows if blow.felled}
        told = (b for b in last.values() if b.felled or (b.side, b.model, b.foe) not in repaid)
        ranked = sorted(told, key=weight, reverse=True)
        falls = [blow for blow in ranked if blow.felled]
        if len(falls) > _MOST_FALLS:
            best = falls[: _MOST_FALLS - 2]
        else:
            room = max(len(falls), _MOST_BLOWS if self.roomy else 1)
            best = [blow for blow in ranked if weight(blow)][:room] or ranked[:1]
        return set(map(id, [*best, *filter(grave, last.values())]))

    def _deeds(self, turn: Turn, deeds: list[Deed], chosen: set[int]) -> Iterator[Paragraph]:
        hosts = self.hosts
        for deed in deeds:
            if isinstance(deed, Blow) and id(deed) in chosen:
                yield self._blow(turn, deed)
                if deed.felled and hosts.leads(1 - deed.side, deed.foe):
                    yield from self._leaderless(turn, 1 - deed.side)
            elif isinstance(deed, FormUp):
                truths = {"again": not self._once(("wall", deed.side))}
                wall = turn.after.wall[deed.side]
                scene = hosts.of_deed(deed).plus(walled=number(len(wall)) if wall[1:] else None)
                yield self._say("saga-form-up", scene.given(truths))
            elif isinstance(deed, WallParts):
                yield self._say("saga-wall-parts", hosts.band(deed.side))
            elif isinstance(deed, Move) and deed.foe:
                chiefs = hosts.leads(deed.side, deed.model) and hosts.leads(1 - deed.side, deed.foe)
                first = turn.number > 1 and has_melee(turn) and self._once("contact")
                self._told.update([("clash", turn.number)] if first else [])
                mounted = "mounted" in hosts.model(deed.side, deed.model).facts
                rides = mounted and self._once(("rides", deed.side))
                if (chiefs and self._once("chiefs")) or first or rides:
                    yield self._say("saga-closes", hosts.of_deed(deed).given({"first": first}))

    def _blow(self, turn: Turn, blow: Blow) -> Paragraph:
        scene, fall = self.hosts.of_deed(blow), self._falls.get(id(blow))
        # An old wound is recalled only if the reader was told of it.
        earlier, known = (
            earlier_wound(turn, blow),
            not self._once(("hurt", 1 - blow.side, blow.foe)),
        )
        scene = scene.plus(earlier if known or earlier == "fresh-wound" else "")
        # No wound is told twice, or it would read as two.
        wounds = [one for one in takewhile(lambda b: b is not blow, turn.blows) if one.now]
        wounds = [one for one in wounds if id(one) not in self._wounds_told]
        self._wounds_told.add(id(blow))
        if fall is None:
            first = [one for one in wounds if (one.side, one.foe) == (blow.side, blow.foe)]
            if first and "again" in scene.facts:
                scene = self._with_wound(scene, blow, first[-1])
            # After the worse wound, an earlier one would seem to be a later.
            self._wounds_told.update(map(id, first))
            return self._say(topic_of(blow), scene)
        side, last, self._last_fall = blow.side, self._last_fall, fall
        others = [one for one in fall.wounds if one.model != blow.model]
        # The wounds that the victim gave the striker.
        given = [w for w in wounds if (w.side, w.model, w.foe) == (*fall.victim, blow.model)]
        # One whose own fall has been told is not brought back as a helper.
        helpers = [w for w in others if ("fell", side, w.model) not in self._told]
        helpers = [one for one in helpers if id(one) not in self._wounds_told]
        self._told.add(("fell", *fall.victim))
        # Vengeance for a follower is told seldom, or every fall would be one.
        vengeful = ("fell", side, fall.avenged) in self._told and (
            self.hosts.leads(side, fall.avenged) or "avenging" not in self._told
        )
        angles = {
            "winning": self.deciding and not turn.after.standing(1 - side) and _is_last(turn, blow),
            "ending": fall.ending,
            "by-the-last": fall.alone and ("last", side) not in self._told,
            "next": last and fall.follows(last),
            "avenging": vengeful,
            "answering": given,
            "helped": helpers,
            "wearing": fall.wounds and not others and all(w.kind == blow.kind for w in fall.wounds),
            "reaping": fall.tally >= 3,
        }
        fitting = (angle for angle, holds in angles.items() if holds)
        angle = next((angle for angle in fitting if self._once((angle, fall.turn))), "")
        self._told.add(("last", side) if angle == "by-the-last" else angle)
        scene = scene.plus(
            angle,
            avenged=self.hosts.label(side, fall.avenged) if fall.avenged else None,
            wounds=number(len(fall.wounds) + 1),
            nth=ordinal(fall.tally),
        )
        self._told.update([("hurt", side, blow.model)] if angle == "answering" else [])
        if angle in ("helped", "answering"):
            scene = self._with_wound(scene, blow, (helpers if angle == "helped" else given)[-1])
        return self._say("saga-fall" if angle else topic_of(blow), scene)

    def _with_wound(self, scene: Scene, blow: Blow, wound: Blow) -> Scene:
        """A blow's scene, with what gave an earlier wound and, if a friend dealt it, who."""
        self._wounds_told.add(id(wound))
        friend = wound.side == blow.side and wound.model != blow.model
        return scene.given({"alike": wound.weapon == blow.weapon}).plus(
            hurt=self.dealer.clause("a-blow", self.hosts.of_deed(wound)),
            helper=self.hosts.label(wound.side, wound.model) if friend else None,
        )

    def _leaderless(self, turn: Turn, side: int) -> Iterator[Paragraph]:
        """The leader's fall, with the wall's if he commanded it."""
        if turn.after.standing(side):
            broken = any(isinstance(d, WallBroken) and d.side == side for d in turn.deeds)
            wall = broken and self.hosts.leads(side, turn.commanders[side])
            self._told.update([("broken", turn.number, side)] if wall else [])
            truths = {"wall": wall, "both": not self._once("leaderless")}
            # Of a lone survivor there is more to say than that he has no leader.
            if wall or turn.after.standing(side) > 1:
                yield self._say("saga-leaderless", self.hosts.band(side).given(truths))
                self._mourning = side

    def _press(self, turn: Turn, chosen: set[int]) -> Iterator[Paragraph]:
        """The melee as a whole: when it begins or grows large, or when no blow of it is told."""
        blows = [blow for blow in turn.blows if isinstance(blow, Attack)]
        combats = [deed for deed in turn.deeds if isinstance(deed, Combat)]
        fighting = sum(len(combat.rolls) for combat in combats)
        knots = number(len(combats)) if combats[1:] else None
        scene = self.hosts.band(0).plus(fighting=number(fighting), knots=knots)
        clash = ("clash", turn.number) in self._told and fighting >= _CLASH
        if fighting and self._once("contact"):
            self._told.add("press")
            yield self._say("saga-meeting", scene.given({"opening": turn.number == 1}))
        elif (clash or (fighting >= _PRESS and self.roomy)) and self._once("press"):
            yield self._say("saga-press", scene)
        if blows and not chosen:
            hits = any(blow.wound is not None for blow in blows)
            yield self._say("saga-deadlock", scene.given({"hits": hits}))

    def _other_falls(self, turn: Turn, chosen: set[int]) -> Iterator[Paragraph]:
        for side in (0, 1):
            blows = [b for b in turn.blows if b.felled and b.side != side and id(b) not in chosen]
            if blows:
                names = listing([self.hosts.label(side, blow.foe) for blow in blows])
                yield self._say("saga-others", self.hosts.band(side).plus(fallen=names))

    def _broken_walls(self, turn: Turn) -> Iterator[Paragraph]:
        for deed in turn.deeds:
            if isinstance(deed, WallBroken) and self._once(("broken", turn.number, deed.side)):
                commander = turn.commanders[deed.side]
                fell = turn.after.models[deed.side][commander - 1][2] == "fallen"
                scene = self.hosts.band(deed.side).given({"headless": fell})
                name = self.hosts.label(deed.side, commander)
                yield self._say("saga-wall-broken", scene.plus(commander=name))

    def _reckoning(self, turn: Turn) -> Iterator[Paragraph]:
        """How many stand, and their nerve. A rout has the last word."""
        left = turn.after.standing(0), turn.after.standing(1)
        tests = [deed for deed in turn.deeds if isinstance(deed, MoraleTest)]
        both = len(tests) == 2 and tests[0].result == tests[1].result
        tests = tests[:1] if both else [test for test in tests if test.result == "routs"] or tests
        falls = [blow for blow in turn.blows if blow.felled]
        lone = [s for s in (0, 1) if left[s] == 1 and any(blow.side != s for blow in falls)]
        count = len(falls) >= 2 and not any(host.alone for host in self.hosts.sides)
        side = lone[0] if lone else int(2 * sum(blow.side == 0 for blow in falls) > len(falls))
        # The count goes in one sentence with the nerve of a side that is outnumbered.
        with_nerve = count and not (lone or both) and [test.side for test in tests] == [side]
        with_nerve = with_nerve and left[side] < left[1 - side] and tests[0].result != "rallies"
        # His own blow may have told the reader already that he is the last.
        news = [one for one in lone if self._once(("last", one))]
        if news or (count and not (lone or with_nerve)):
            scene = self._band(turn, side).given({"level": left[0] == left[1]})
            yield self._say("saga-last-one" if lone else "saga-count", scene)
        for test in tests:
            truths = {
                "both": both,
                "outnumbered": with_nerve,
                "blood": any(blow.side != test.side for blow in falls),
                "mourning": self._mourning == test.side and not (both or with_nerve),
                "leaderless": "leader" in test.causes,
                "shaken": turn.after.nerve[1 - test.side] == "wavering",
                "ahead": left[test.side] > left[1 - test.side],
            }
            yield self._say(f"saga-{test.result}", self._band(turn, test.side).given(truths))


def _is_last(turn: Turn, blow: Blow) -> bool:
    return blow is [one for one in turn.blows if one.felled][-1]
