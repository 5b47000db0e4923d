"""A skirmish turn by turn. The prose has the turning points, and the log has every die."""

from collections.abc import Iterator

from joustpress.games.skirmish.story.deeds import Deed, deeds_of
from joustpress.games.skirmish.story.hosts import Hosts, topic_of
from joustpress.games.skirmish.story.log import Log
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.prose import Paragraph, PassStory
from joustpress.output.story.sentences import amount, number, paragraph, passage
from joustpress.record.bouts import Bout, Pass

# Blows that are told in one turn, unless more than that many fall.
_MOST_BLOWS = 4
_WEIGHTS = {"fallen": 4, "grievous": 2, "light": 0}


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
            melee = next((n for n, deed in enumerate(deeds) if deed.kind == "combat"), len(deeds))
            chosen = self._turning_points(deeds)
            early = [*self._moves(deeds), *self._deeds(deeds[:melee], chosen)]
            early += self._volleys(deeds, chosen)
            late = [*self._press(deeds, chosen), *self._deeds(deeds[melee:], chosen)]
            nerve = [*self._count(turn, deeds), *self._morale(turn, deeds)]
            prose = passage(paragraph(*early), paragraph(*late), paragraph(*nerve))
            prose = prose or (self._say("saga-lull", self._hosts.band(0)),)
            told.append(PassStory(f"Turn {count}", prose, tuple(log.whole(turn, deeds))))
            self._joined = self._joined or melee < len(deeds)
        return tuple(told)

    def _turning_points(self, deeds: list[Deed]) -> list[Deed]:
        """Every fall, then the worst of the other wounds: the last that each model took."""
        last = {(deed.side, deed.detail["foe"]): deed for deed in deeds if "now" in deed.detail}

        def weight(deed: Deed) -> int:
            far = any(roll.kind == "hawkeye" for roll in deed.rolls)
            return _WEIGHTS[deed.detail["now"]] + (far or self._leads(deed, "foe"))

        ranked = sorted(last.values(), key=weight, reverse=True)
        worth = [deed for deed in ranked if weight(deed)] or ranked[:2]
        return worth[: max(_MOST_BLOWS, sum(deed.felled for deed in worth))]

    def _leads(self, deed: Deed, who: str) -> bool:
        host = self._hosts.sides[deed.side if who == "model" else 1 - deed.side]
        return bool(host.members[deed.detail[who] - 1].leads)

    def _moves(self, deeds: list[Deed]) -> Iterator[Paragraph]:
        fighting = any(deed.kind == "combat" for deed in deeds)
        for side in (deeds[0].side, 1 - deeds[0].side):
            own = [deed for deed in deeds if deed.side == side]
            paces = [deed.causes[-1] for deed in own if deed.kind == "move"]
            if "back" in paces:
                topic = "saga-give-ground"
            elif self._joined and not fighting and "run" in paces:
                topic = "saga-chase"
            elif self._joined or fighting or any(deed.kind == "form_up" for deed in own):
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

    def _deeds(self, deeds: list[Deed], chosen: list[Deed]) -> Iterator[Paragraph]:
        hosts = self._hosts
        for deed in deeds:
            if any(deed is one for one in chosen):
                yield self._say(topic_of(deed), hosts.of_deed(deed))
                if deed.felled and self._leads(deed, "foe"):
                    yield self._say("saga-leaderless", hosts.band(1 - deed.side))
            elif deed.kind == "form_up":
                yield self._say("saga-form-up", hosts.of_deed(deed))
            elif deed.kind in ("wall_parts", "wall_broken"):
                yield self._say(f"saga-{deed.kind.replace('_', '-')}", hosts.band(deed.side))
            elif deed.kind == "move" and "foe" in deed.detail:
                chiefs = self._leads(deed, "model") and self._leads(deed, "foe")
                if not self._joined or (chiefs and not self._leaders_met):
                    first = {"first": not self._joined}
                    yield self._say("saga-closes", hosts.of_deed(deed).given(first))
                self._joined, self._leaders_met = True, self._leaders_met or chiefs

    def _volleys(self, deeds: list[Deed], chosen: list[Deed]) -> Iterator[Paragraph]:
        """A side's shooting, where none of it has been told."""
        for side in (0, 1):
            shots = [d for d in deeds if d.kind == "shot" and d.side == side and "hit" in d.detail]
            if not shots or any(deed.kind == "shot" and deed.side == side for deed in chosen):
                continue
            if chosen and any(deed.kind == "combat" for deed in deeds):
                continue
            truths = {
                "one": len(shots) == 1,
                "hits": any(deed.detail["hit"] > 0 for deed in shots),
                "blood": any("now" in deed.detail for deed in shots),
            }
            scene = self._hosts.band(side).given(truths).plus(shots=amount(len(shots), "shot"))
            yield self._say("saga-volley", scene)

    def _press(self, deeds: list[Deed], chosen: list[Deed]) -> Iterator[Paragraph]:
        """The melee as a whole: when it is large, or when no blow of it is told."""
        fighting = sum(len(deed.rolls) for deed in deeds if deed.kind == "combat")
        blows = [deed for deed in deeds if deed.kind == "attack"]
        if blows and not any(deed.kind == "attack" for deed in chosen):
            truths = {
                "blood": any("now" in deed.detail for deed in blows),
                "hits": any(deed.detail["hit"] > 0 for deed in blows),
            }
            yield self._say("saga-deadlock", self._hosts.band(0).given(truths))
        elif fighting >= 8:
            yield self._say("saga-press", self._hosts.band(0).plus(fighting=number(fighting)))

    def _count(self, turn: Pass, deeds: list[Deed]) -> Iterator[Paragraph]:
        models = (turn.detail or {})["models"]
        left = [sum(state != "fallen" for _, _, state in side) for side in models]
        if sum(deed.felled for deed in deeds) >= 2 and all(left):
            side = int(left[1] > left[0])
            ours, theirs = (
                self._hosts.band(s).plus(left=number(left[s])) for s in (side, 1 - side)
            )
            yield self._say("saga-count", ours.given({"level": left[0] == left[1]}).against(theirs))

    def _morale(self, turn: Pass, deeds: list[Deed]) -> Iterator[Paragraph]:
        """A rout has the last word."""
        tests = [deed for deed in deeds if deed.kind == "morale"]
        for deed in sorted(tests, key=lambda deed: deed.detail["result"] == "routs"):
            left = sum(one[2] != "fallen" for one in (turn.detail or {})["models"][deed.side])
            truths = {"leaderless": "leader" in deed.causes, "one": left == 1}
            scene = self._hosts.band(deed.side).given(truths)
            yield self._say(f"saga-{deed.detail['result']}", scene)
