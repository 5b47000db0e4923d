"""A bout's passes in words. A dull one gets a sentence, and the deciding one gets room."""

from itertools import groupby

from joustpress.english import ordinal
from joustpress.games.joust.recorded import (
    brought_to,
    kind_of,
)
from joustpress.games.joust.rules.events import Cause, EventKind
from joustpress.games.joust.rules.settings import JoustRules
from joustpress.games.joust.story.blows import Blows
from joustpress.games.joust.story.knights import Knights, fact_for
from joustpress.games.joust.story.strikes import StrikeEvents, strikes_in
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.prose import Paragraph, PassStory
from joustpress.output.story.scene import Scene
from joustpress.output.story.sentences import amount, paragraph, passage, score
from joustpress.record.bouts import DEFENDER, Bout, Event, Pass, Roll


class Passes:
    """Tells one bout. `pair` is the two knights' scenes, in the order of its sides."""

    def __init__(
        self,
        dealer: Dealer,
        knights: Knights,
        rules: JoustRules,
        bout: Bout,
        pair: tuple[Scene, Scene],
    ) -> None:
        self._dealer, self._say = dealer, dealer.say
        self._knights = knights
        self._rules = rules
        self._bout = bout
        self._pair = pair
        self._challenge = DEFENDER in bout.sides
        rerolls = {one: carry.rerolls for one, carry in brought_to(bout).items()}
        self._blows = Blows(dealer, knights, rerolls)
        self._lances = self._wounds = (0, 0)
        self._led = False
        # Each knight's misses since he last landed a blow.
        self._misses = dict.fromkeys(bout.sides, 0)

    def tell(self) -> tuple[PassStory, ...]:
        told = []
        for count, ridden in enumerate(self._bout.passes, 1):
            title = f"{ordinal(count).capitalize()} {'exchange' if self._challenge else 'pass'}"
            told.append(PassStory(title, passage(paragraph(*self._pass(count, ridden)))))
            self._lances, self._wounds = ridden.tallies["lances"], ridden.tallies["wounds"]
        return tuple(told)

    def _scenes(self, count: int, ridden: Pass, notes: dict[EventKind, Event]) -> dict[int, Scene]:
        """Each knight as the pass starts."""
        race, last = self._rules.first_to, self._rules.passes
        timed = race is None and not self._challenge
        scenes = []
        for side in (0, 1):
            mine, theirs = self._lances[side], self._lances[1 - side]
            facts = (
                ridden.ploys[side] if ridden.ploys else "no-ploy",
                "mace" if "maces" in notes else "lance",
                "level" if mine == theirs else "ahead" if mine > theirs else "behind",
                "opening" if count == 1 else "second-pass" if count == 2 else "later",
                "last-pass" if timed and count == last > 1 else "",
                "extra-pass" if timed and count > last else "",
                "one-to-go" if race and not self._challenge and mine == race - 1 > 0 else "",
                "far-behind" if theirs - mine >= 2 else "",
                "scoreless" if not mine + theirs else "",
                "hurt" if self._wounds[side] else "",
                "together" if "at_once" in notes else "",
                "same-ploy" if self._repeats(count, side) else "",
            )
            words = {"score": score(mine, theirs), "lances": amount(mine, "lance")}
            gap = amount(theirs - mine, "lance") if theirs > mine else None
            scenes.append(self._pair[side].plus(*facts, nth=ordinal(count), gap=gap, **words))
        a, b = scenes
        return {self._bout.sides[0]: a.against(b), self._bout.sides[1]: b.against(a)}

    def _repeats(self, count: int, side: int) -> bool:
        both = self._bout.passes[max(0, count - 2) : count]
        return count > 1 and not self._challenge and both[0].ploys[side] == both[1].ploys[side]

    def _pass(self, count: int, ridden: Pass) -> list[Paragraph]:
        notes = {kind_of(event): event for event in ridden.events}
        scenes, strikes = self._scenes(count, ridden, notes), strikes_in(ridden)
        first = scenes[self._bout.sides[0]]
        # Nothing is dull in a final.
        dull = len(strikes) == 2 and all(map(_is_dull, strikes)) and "final" not in first.facts
        # The last pass of the rules and the first extra one are announced, whatever comes of them.
        announced = "last-pass" in first.facts or count == self._rules.passes + 1
        hurried = dull and not announced and 1 < count < len(self._bout.passes)
        told = [] if hurried else self._charge(count, scenes, strikes)
        self._blows.thanked.clear()
        told += self._before_the_blows(ridden, scenes, quiet=dull)
        if "maces" in notes:
            for by, blows in groupby(strikes, key=lambda strike: strike.by):
                told += self._blows.flurry(list(blows), scenes[by], answers=by != strikes[0].by)
        elif dull:
            told.append(self._dull(strikes, scenes))
        elif strikes:
            told += self._exchange(strikes, scenes)
        else:
            told.append(self._say("both-dodge", first))
        told = self._knights.with_pronouns(told, self._bout)
        felled = [self._bout.foe_of(strike.by) for strike in strikes if strike.fells]
        if len(felled) == 2:
            told.append(self._say("both-down", first))
        elif felled:
            how = "unhorsed" if "unhorsed" in notes else "knocked-out"
            fallen = scenes[felled[0]].plus(how, "too-late" if "too_late" in notes else "")
            told.append(self._say("aftermath", fallen))
        elif self._score_is_news(count, ridden):
            told.append(self._score("score", ridden, first))
        elif "final" in first.facts and count < min(len(self._bout.passes), self._rules.passes + 1):
            told.append(self._score("breather", ridden, first))
        for strike in strikes:
            self._misses[strike.by] = self._misses[strike.by] + 1 if strike.result == "miss" else 0
        if isinstance(lots := notes.get("lots"), Roll):
            drawn = first.given({"won": lots.passed})
            told.append(self._say("lots", drawn, self._knights.throw((lots,))))
        return told

    def _score_is_news(self, count: int, ridden: Pass) -> bool:
        """Has it changed, with neither the result nor the next run-up about to give it?"""
        race, lances = self._rules.first_to, ridden.tallies["lances"]
        soon = max(lances) >= race - 1 if race else count + 1 >= self._rules.passes
        goes_on = count < len(self._bout.passes) and not self._challenge
        return goes_on and not soon and lances != self._lances

    def _score(self, topic: str, ridden: Pass, first: Scene) -> Paragraph:
        a, b = ridden.tallies["lances"]
        leader = first if a >= b else first.turned()
        truths = {"leading": a != b, "well-ahead": abs(a - b) > 1, "opener": a + b == 1}
        now = {"score": score(max(a, b), min(a, b)), "lances": amount(max(a, b), "lance")}
        return self._say(topic, leader.given(truths).plus(**now))

    def _charge(
        self, count: int, scenes: dict[int, Scene], strikes: list[StrikeEvents]
    ) -> list[Paragraph]:
        """The run-up: how things stand, if that matters now, or else now and then some colour."""
        a, b = (scenes[side] for side in self._bout.sides)
        if "mace" in a.facts:
            return [self._say("maces", a)] if count == 2 else []
        keen = [one for one in (a, b) if "one-to-go" in one.facts]
        if keen or not a.facts.isdisjoint(("last-pass", "extra-pass")):
            return [self._say("stakes", keen[0] if keen else b if "behind" in b.facts else a)]
        pick = self._dealer.pick(f"{a.words.get('round')}/{self._bout.pairing}/{count}", 6)
        deciding = count == len(self._bout.passes) or "final" in a.facts
        if strikes and (deciding or pick < (4 if count == 1 else 1)):
            riders = [one for one in (a, b) if "dodge" not in one.facts]
            turn = count if "final" in a.facts else pick
            return [self._say("charge", riders[turn % len(riders)])]
        return []

    def _before_the_blows(
        self, ridden: Pass, scenes: dict[int, Scene], *, quiet: bool
    ) -> list[Paragraph]:
        told = []
        for event in ridden.events:
            if event.by is None:
                continue
            scene, kind = scenes[event.by], kind_of(event)
            if kind == "second_crest":
                told.append(self._say("second-crest", scene))
            elif kind == "dodge" and ridden.ploys != ("dodge", "dodge"):
                told.append(self._say("dodge", scene))
            elif kind == "first" and isinstance(event, Roll):
                dice = self._knights.throw((event,))
                told.append(self._say("first-strike", scene.given({"won": event.passed}), dice))
            elif kind == "leads" and event.causes and not (quiet or self._led):
                self._led, cause = True, Cause.read(event.causes[-1])
                by = fact_for("by", cause.key)
                told.append(self._say("leads", scene.plus(by, gift=self._knights.gift(cause))))
        return told

    def _dull(self, strikes: list[StrikeEvents], scenes: dict[int, Scene]) -> Paragraph:
        a, b = (self._blows.with_dice_facts(scenes[strike.by], strike) for strike in strikes)
        dice = (self._blows.dice(strike, "hit", "wound") for strike in strikes)
        return self._say("dull", a.against(b), *dice)

    def _exchange(self, strikes: list[StrikeEvents], scenes: dict[int, Scene]) -> list[Paragraph]:
        told, spent = [], []
        for place, strike in enumerate(strikes):
            scene = scenes[strike.by]
            if self._misses[strike.by] >= 2:
                scene = scene.plus("cold", attempts=ordinal(self._misses[strike.by] + 1))
            if place:
                before = strikes[0]
                state = "falling" if before.fells else "reeling" if "wounded" in before else ""
                scene = scene.plus("answering", f"after-{before.result}", state)
            told += self._blows.tell(strike, scene)
            spent += self._blows.last_favours(strike, scene)
        return told + spent


def _is_dull(strike: StrikeEvents) -> bool:
    rerolled = any(len(events) > 1 for events in strike.events.values())
    return strike.result in ("miss", "glance") and not rerolled
