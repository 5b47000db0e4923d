"""A skirmish turn by turn. The prose has the turning points, and the log has every die."""

from collections.abc import Iterator

from joustpress.games.skirmish.recorded import (
    deeds_of,
    detail_of,
)
from joustpress.games.skirmish.rules.events import (
    Attack,
    Blow,
    Combat,
    Deed,
    FormUp,
    MoraleTest,
    Move,
    Shot,
    State,
    TurnDetail,
    WallBroken,
    WallParts,
)
from joustpress.games.skirmish.story.hosts import Hosts, is_far, topic_of
from joustpress.games.skirmish.story.log import Log
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.prose import Paragraph, PassStory
from joustpress.output.story.sentences import amount, number, paragraph, passage
from joustpress.record.bouts import Bout

# Blows that are told in one turn, unless more than that many fall.
_MOST_BLOWS = 4
_WEIGHTS: dict[State | None, int] = {"fallen": 4, "grievous": 2, "light": 0}


class Saga:
    def __init__(self, dealer: Dealer, hosts: Hosts, bout: Bout, *, joined: bool) -> None:
        self._say = dealer.say
        self._hosts = hosts
        self._bout = bout
        # The sides have come to blows, or start so.
        self._joined = joined
        self._leaders_met = False
        # What was last said of each side's moving, so that it is not said every turn.
        self._moving = ["", ""]

    def tell(self) -> tuple[PassStory, ...]:
        log, told = Log(self._hosts), []
        for count, turn in enumerate(self._bout.passes, 1):
            self._hosts.begin_passage()
            deeds = deeds_of(self._bout, turn)
            melee = next(
                (n for n, deed in enumerate(deeds) if isinstance(deed, Combat)), len(deeds)
            )
            blows = [deed for deed in deeds if isinstance(deed, Blow)]
            chosen = self._turning_points(blows)
            early = [*self._moves(deeds), *self._deeds(deeds[:melee], chosen)]
            early += self._volleys(deeds, chosen)
            late = [*self._press(deeds, chosen), *self._deeds(deeds[melee:], chosen)]
            after = detail_of(turn)
            nerve = [*self._count(after, blows), *self._morale(after, deeds)]
            prose = passage(paragraph(*early), paragraph(*late), paragraph(*nerve))
            prose = prose or (self._say("saga-lull", self._hosts.band(0)),)
            told.append(PassStory(f"Turn {count}", prose, tuple(log.whole(turn, deeds))))
            self._joined = self._joined or melee < len(deeds)
        return tuple(told)

    def _turning_points(self, blows: list[Blow]) -> list[Blow]:
        """Every fall, then the worst of the other wounds: the last that each model took."""
        last = {(blow.side, blow.foe): blow for blow in blows if blow.now}

        def weight(blow: Blow) -> int:
            return _WEIGHTS[blow.now] + (is_far(blow) or self._leads(1 - blow.side, blow.foe))

        ranked = sorted(last.values(), key=weight, reverse=True)
        worth = [blow for blow in ranked if weight(blow)] or ranked[:2]
        return worth[: max(_MOST_BLOWS, sum(blow.felled for blow in worth))]

    def _leads(self, side: int, model: int) -> bool:
        return self._hosts.sides[side].members[model - 1].leads

    def _moves(self, deeds: list[Deed]) -> Iterator[Paragraph]:
        fighting = any(isinstance(deed, Combat) for deed in deeds)
        for side in (deeds[0].side, 1 - deeds[0].side):
            own = [deed for deed in deeds if deed.side == side]
            paces = [deed.causes[-1] for deed in own if isinstance(deed, Move)]
            if "back" in paces:
                topic = "saga-give-ground"
            elif self._joined and not fighting and "run" in paces:
                topic = "saga-chase"
            elif self._joined or fighting or any(isinstance(deed, FormUp) for deed in own):
                continue
            elif "wall" in paces:
                topic = "saga-wall-marches"
            elif 2 * len(paces) > len(self._hosts.sides[side].members):
                topic = "saga-rush" if 2 * paces.count("run") > len(paces) else "saga-advance"
            else:
                topic = "saga-edge-forward" if paces else "saga-stand"
            still = topic == self._moving[side]
            self._moving[side] = topic
            if not still or topic in ("saga-rush", "saga-wall-marches", "saga-chase"):
                yield self._say(topic, self._hosts.band(side).given({"still": still}))

    def _deeds(self, deeds: list[Deed], chosen: list[Blow]) -> Iterator[Paragraph]:
        hosts = self._hosts
        for deed in deeds:
            if isinstance(deed, Blow) and any(deed is one for one in chosen):
                yield self._say(topic_of(deed), hosts.of_deed(deed))
                if deed.felled and self._leads(1 - deed.side, deed.foe):
                    yield self._say("saga-leaderless", hosts.band(1 - deed.side))
            elif isinstance(deed, FormUp):
                yield self._say("saga-form-up", hosts.of_deed(deed))
            elif isinstance(deed, WallParts | WallBroken):
                yield self._say(f"saga-{deed.kind.replace('_', '-')}", hosts.band(deed.side))
            elif isinstance(deed, Move) and deed.foe:
                chiefs = self._leads(deed.side, deed.model) and self._leads(1 - deed.side, deed.foe)
                if not self._joined or (chiefs and not self._leaders_met):
                    first = {"first": not self._joined}
                    yield self._say("saga-closes", hosts.of_deed(deed).given(first))
                self._joined, self._leaders_met = True, self._leaders_met or chiefs

    def _volleys(self, deeds: list[Deed], chosen: list[Blow]) -> Iterator[Paragraph]:
        """A side's shooting, where none of it has been told."""
        for side in (0, 1):
            shots = [
                d for d in deeds if isinstance(d, Shot) and d.side == side and d.hit is not None
            ]
            if not shots or any(isinstance(deed, Shot) and deed.side == side for deed in chosen):
                continue
            if chosen and any(isinstance(deed, Combat) for deed in deeds):
                continue
            truths = {
                "one": len(shots) == 1,
                "hits": any(deed.wound is not None for deed in shots),
                "blood": any(deed.now for deed in shots),
            }
            scene = self._hosts.band(side).given(truths).plus(shots=amount(len(shots), "shot"))
            yield self._say("saga-volley", scene)

    def _press(self, deeds: list[Deed], chosen: list[Blow]) -> Iterator[Paragraph]:
        """The melee as a whole: when it is large, or when no blow of it is told."""
        fighting = sum(len(deed.rolls) for deed in deeds if isinstance(deed, Combat))
        blows = [deed for deed in deeds if isinstance(deed, Attack)]
        if blows and not any(isinstance(deed, Attack) for deed in chosen):
            truths = {
                "blood": any(deed.now for deed in blows),
                "hits": any(deed.wound is not None for deed in blows),
            }
            yield self._say("saga-deadlock", self._hosts.band(0).given(truths))
        elif fighting >= 8:
            yield self._say("saga-press", self._hosts.band(0).plus(fighting=number(fighting)))

    def _count(self, after: TurnDetail, blows: list[Blow]) -> Iterator[Paragraph]:
        left = after.standing(0), after.standing(1)
        if sum(blow.felled for blow in blows) >= 2 and all(left):
            side = int(left[1] > left[0])
            ours, theirs = (
                self._hosts.band(s).plus(left=number(left[s])) for s in (side, 1 - side)
            )
            yield self._say("saga-count", ours.given({"level": left[0] == left[1]}).against(theirs))

    def _morale(self, after: TurnDetail, deeds: list[Deed]) -> Iterator[Paragraph]:
        """A rout has the last word."""
        tests = [deed for deed in deeds if isinstance(deed, MoraleTest)]
        for deed in sorted(tests, key=lambda deed: deed.result == "routs"):
            truths = {"leaderless": "leader" in deed.causes, "one": after.standing(deed.side) == 1}
            scene = self._hosts.band(deed.side).given(truths)
            yield self._say(f"saga-{deed.result}", scene)
