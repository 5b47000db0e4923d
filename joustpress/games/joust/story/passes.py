"""A bout's passes in words. Blank ones are run together, and a roomy joust is told in full."""

from itertools import groupby

from joustpress.english import ordinal
from joustpress.games.joust.recorded import brought_to, kind_of
from joustpress.games.joust.rules.events import Cause, EventKind
from joustpress.games.joust.rules.settings import JoustRules
from joustpress.games.joust.story.blows import TOLD_IN_FULL, Blows
from joustpress.games.joust.story.brisk import tell_briskly
from joustpress.games.joust.story.knights import Knights
from joustpress.games.joust.story.plan import Planned
from joustpress.games.joust.story.strikes import StrikeEvents, best_of, strikes_in
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.prose import Paragraph, PassStory
from joustpress.output.story.scene import Scene
from joustpress.output.story.sentences import amount, number, paragraph, passage, score
from joustpress.record.bouts import DEFENDER, Event, Pass, Roll

# So many blank passes at most share a paragraph.
_LONGEST_RUN = 3


class Passes:
    """Tells one bout. `pair` is the two knights' scenes, in the order of its sides."""

    def __init__(
        self,
        dealer: Dealer,
        knights: Knights,
        rules: JoustRules,
        joust: Planned,
        pair: tuple[Scene, Scene],
    ) -> None:
        self._dealer, self._say = dealer, dealer.say
        self._knights = knights
        self._rules = rules
        self._bout = bout = joust.bout
        self._roomy = joust.roomy
        self._in_full = joust.pace == "full" or dealer.has_own(*TOLD_IN_FULL)
        self._terse = joust.pace == "terse" and not self._in_full
        self._pair = pair
        self._challenge = DEFENDER in bout.sides
        rerolls = {one: carry.rerolls for one, carry in brought_to(bout).items()}
        self._blows = Blows(dealer, knights, rerolls)
        self._gifts = knights.gifts_in(bout)
        self._lances = self._wounds = (0, 0)
        self._led = self._keen = self._planned = self._after_blank = False
        # Each knight's misses since he last landed a blow.
        self._misses = dict.fromkeys(bout.sides, 0)

    def tell(self) -> tuple[PassStory, ...]:
        told, run = [], 0
        for count, ridden in enumerate(self._bout.passes, 1):
            title = f"{ordinal(count).capitalize()} {'exchange' if self._challenge else 'pass'}"
            strikes = strikes_in(ridden)
            words, blank = self._pass(count, ridden, strikes), self._is_blank(ridden, strikes)
            told.append(
                PassStory(title, passage(paragraph(*words)), runs_on=blank and self._after_blank)
            )
            run = run + 1 if self._after_blank else 1
            # A heading that ran past the last pass, or the first extra one, would spoil it.
            tense = count - self._rules.passes in (0, 1) and self._rules.first_to is None
            self._after_blank = blank and run < _LONGEST_RUN and not (tense or self._challenge)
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
                "terse" if self._terse else "",
            )
            words = {"score": score(mine, theirs), "lances": amount(mine, "lance")}
            gap = amount(theirs - mine, "lance") if theirs > mine else None
            scenes.append(self._pair[side].plus(*facts, nth=ordinal(count), gap=gap, **words))
        a, b = scenes
        return {self._bout.sides[0]: a.against(b), self._bout.sides[1]: b.against(a)}

    def _repeats(self, count: int, side: int) -> bool:
        both = self._bout.passes[max(0, count - 2) : count]
        return count > 1 and not self._challenge and both[0].ploys[side] == both[1].ploys[side]

    def _pass(self, count: int, ridden: Pass, strikes: list[StrikeEvents]) -> list[Paragraph]:
        notes = {kind_of(event): event for event in ridden.events}
        scenes = self._scenes(count, ridden, notes)
        first = scenes[self._bout.sides[0]]
        blank = self._is_blank(ridden, strikes)
        told = [] if blank and self._after_blank else self._run_up(count, scenes, strikes)
        if blank:
            told += self._blank_pass(ridden, strikes, scenes, announced=bool(told))
        elif "maces" in notes:
            told += self._before_the_blows(ridden, scenes)
            for by, blows in groupby(strikes, key=lambda strike: strike.by):
                told += self._blows.flurry(list(blows), scenes[by], answers=by != strikes[0].by)
        elif strikes:
            told += self._exchange(ridden, strikes, scenes)
        else:
            told.append(self._say("both-dodge", first))
        for made in self._gifts.in_pass(count, strikes):
            truths = {made.kind: True, "well": made.well, "own-gift": made.owner == made.knight}
            scene = scenes[made.knight].given(truths).plus(boon=self._knights.boon(made.cause))
            told.append(self._say("difference", scene))
        told = self._knights.with_pronouns(told, self._bout)
        felled = [self._bout.foe_of(strike.by) for strike in strikes if strike.fells]
        if len(felled) == 2:
            told.append(self._say("both-down", first))
        elif felled and self._in_full:
            how = "unhorsed" if "unhorsed" in notes else "knocked-out"
            fallen = scenes[felled[0]].plus(how, "too-late" if "too_late" in notes else "")
            told.append(self._say("aftermath", fallen))
        elif "final" in first.facts:
            told += self._suspense(count, ridden, strikes, scenes)
        elif self._roomy and self._score_is_news(count, ridden):
            told.append(self._score("score", ridden, first))
        for strike in strikes:
            self._misses[strike.by] = self._misses[strike.by] + 1 if strike.result == "miss" else 0
        if isinstance(lots := notes.get("lots"), Roll):
            drawn = first.given({"won": lots.passed})
            told.append(self._say("lots", drawn, self._knights.throw((lots,))))
        return told

    def _suspense(
        self, count: int, ridden: Pass, strikes: list[StrikeEvents], scenes: dict[int, Scene]
    ) -> list[Paragraph]:
        """After a pass of the final: how the crowd took it, and how things stand."""
        first = scenes[self._bout.sides[0]]
        if count == len(self._bout.passes):
            return [self._say("last-breath", first)]
        told = [self._say("thrill", best_of(strikes, scenes))] if strikes else []
        if "last-pass" in first.facts:
            return [*told, self._say("overtime", first)]
        if self._score_is_news(count, ridden):
            return [*told, self._score("score", ridden, first)]
        if count < self._rules.passes - 1 or not told or ridden.tallies["lances"] != self._lances:
            told.append(self._score("breather", ridden, first))
        return told

    def _is_blank(self, ridden: Pass, strikes: list[StrikeEvents]) -> bool:
        """Did both strike, to no effect? Nothing is blank in a final."""
        lances = len(strikes) == 2 and all(event.kind != "maces" for event in ridden.events)
        return lances and all(one.is_idle for one in strikes) and "final" not in self._pair[0].facts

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

    def _run_up(
        self, count: int, scenes: dict[int, Scene], strikes: list[StrikeEvents]
    ) -> list[Paragraph]:
        """How things stand, if that matters now; or else, where there is room, the charge."""
        a, b = (scenes[side] for side in self._bout.sides)
        if "mace" in a.facts:
            return [self._say("maces", a)] if count == 2 else []
        if self._terse:
            return []
        final = "final" in a.facts
        keen = [one for one in (a, b) if "one-to-go" in one.facts]
        last = "last-pass" in a.facts and (self._in_full or "level" not in a.facts)
        extra = "extra-pass" in a.facts and count <= self._rules.passes + (3 if final else 1)
        if last or extra or (keen and not self._keen):
            self._keen = bool(keen)
            scene = keen[0] if keen else b if "behind" in b.facts else a
            # So that the next sentence need not open with the same name.
            opens = bool(strikes) and scenes[strikes[0].by] is scene
            truths = {"brisk": not self._in_full, "strikes-first": opens}
            return [self._say("stakes", scene.given(truths))]
        riders = [one for one in (a, b) if "dodge" not in one.facts]
        if final and count > 1:
            return [self._say("charge", b if "behind" in b.facts else a)]
        if strikes and self._roomy and count == 1:
            pick = self._dealer.pick(f"{a.words.get('round')}/{self._bout.pairing}", 2)
            return [self._say("charge", riders[(pick + count) % len(riders)])]
        return []

    def _before_the_blows(self, ridden: Pass, scenes: dict[int, Scene]) -> list[Paragraph]:
        told = []
        for event in ridden.events:
            if event.by is None:
                continue
            scene, kind = scenes[event.by], kind_of(event)
            if kind == "second_crest":
                told.append(self._say("second-crest", scene))
            elif kind == "dodge":
                told.append(self._say("dodge", scene))
            elif kind == "first" and isinstance(event, Roll):
                dice = self._knights.throw((event,))
                told.append(self._say("first-strike", scene.given({"won": event.passed}), dice))
            elif kind == "leads" and event.causes and self._is_news(scene):
                self._led, cause = True, Cause.read(event.causes[-1])
                by = self._knights.facts_of("by", cause)
                told.append(self._say("leads", scene.plus(*by, gift=self._knights.gift(cause))))
        return told

    def _is_news(self, leader: Scene) -> bool:
        """A gift for striking first is told once in a joust, or if it is brisk, in round 1."""
        wanted = self._in_full or ("first-round" in leader.facts and not self._terse)
        return wanted and not self._led

    def _blank_pass(
        self,
        ridden: Pass,
        strikes: list[StrikeEvents],
        scenes: dict[int, Scene],
        *,
        announced: bool,
    ) -> list[Paragraph]:
        """The die for who was first made no difference, and goes in with the first blow's."""
        refused = (event.by for event in ridden.events if event.kind == "second_crest")
        told = [self._say("second-crest", scenes[by]) for by in refused if by is not None]
        race = tuple(e for e in ridden.events if isinstance(e, Roll) and e.kind == "first")
        a, b = (self._blows.with_dice_facts(scenes[strike.by], strike) for strike in strikes)
        his, foes = (self._blows.dice(strike, "hit", "wound") for strike in strikes)
        scene = a.against(b).given({"blank-again": self._after_blank and not (told or announced)})
        return [*told, self._say("dull", scene, self._knights.throw(race) + his, foes)]

    def _exchange(
        self, ridden: Pass, strikes: list[StrikeEvents], scenes: dict[int, Scene]
    ) -> list[Paragraph]:
        """What each meant to do, how the two plans met, and what came of it."""
        kinds = {event.kind for event in ridden.events}
        plain = all(one.is_plain for one in strikes) and kinds.isdisjoint(("dodge", "second_crest"))
        # Two passes running are not told in the same way.
        self._planned = self._in_full and plain and bool(ridden.ploys) and not self._planned
        self._planned &= not self._dealer.has_own("strike")
        told = []
        if self._planned:
            how = "by-speed" if kinds.isdisjoint(("at_once", "first", "leads")) else ""
            alike = "alike" if ridden.ploys[0] == ridden.ploys[1] else ""
            told.append(self._say("plans", scenes[strikes[0].by].plus(how, alike)))
        told += self._before_the_blows(ridden, scenes)
        turns = [self._turn(strikes, place, scenes) for place in range(len(strikes))]
        if self._planned and len(told) == 1 and "at_once" not in kinds and "leads" not in kinds:
            turns[0] = turns[0].plus("under-way")
        elif told:
            turns[0] = turns[0].plus("announced")
        if self._in_full:
            for strike, scene in zip(strikes, turns, strict=True):
                told += self._blows.tell(strike, scene)
        else:
            told += tell_briskly(self._dealer, self._blows, strikes, turns)
        # A spent favour is small news beside a fall, or the end of a final.
        ends = "final" in turns[0].facts and ridden is self._bout.passes[-1]
        if self._terse or ends or any(strike.fells for strike in strikes):
            return told
        spent = (self._blows.last_favours(*turn) for turn in zip(strikes, turns, strict=True))
        return told + [sentence for sentences in spent for sentence in sentences]

    def _turn(self, strikes: list[StrikeEvents], place: int, scenes: dict[int, Scene]) -> Scene:
        """The striker's scene, with what has just happened to him."""
        by, before = strikes[place].by, strikes[0]
        scene = scenes[by].given({"planned": self._planned})
        if self._misses[by] >= 2:
            misses = self._misses[by]
            scene = scene.plus("cold", attempts=ordinal(misses + 1), misses=number(misses))
        if not place:
            return scene
        state = "falling" if before.fells else "reeling" if "wounded" in before else ""
        return scene.plus("answering", f"after-{before.result}", state)
