"""A round's jousts in words: who meets and why it matters, the passes, and what came of it."""

from collections import Counter
from collections.abc import Iterator

from joustpress.english import ordinal
from joustpress.formats.catalog import stage_of
from joustpress.games.joust.odds.swing import UPSET_MARGIN
from joustpress.games.joust.recorded import (
    carry_of,
)
from joustpress.games.joust.rules.ploys import HABITS
from joustpress.games.joust.story.angles import Angle, afterwards, beforehand, ending, length_of
from joustpress.games.joust.story.betting import favourite, priced
from joustpress.games.joust.story.day import Day
from joustpress.games.joust.story.knights import Knights
from joustpress.games.joust.story.passes import Passes
from joustpress.output.game_output import Chances, GameOutput
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.form import FormBook
from joustpress.output.story.prose import BoutStory, Paragraph, Passage, Throw
from joustpress.output.story.scene import Scene
from joustpress.output.story.sentences import amount, number, paragraph, passage, per_cent, score
from joustpress.record.bouts import STAND_IN, Bout

# A winner whose chance sank this low was as good as beaten.
_NEARLY_LOST = 0.25
# A pass that moved the odds by less is not worth a remark.
_WORTH_A_WORD = 0.15
_FIT_FOR_A_FINAL = ("dodged-home", "revenge", "again", "comeback", "led-and-fell", "by-the-crest")

Swing = tuple[Chances, ...]


class Jousts:
    """Tells one round's bouts in order, and enters each in the form book."""

    def __init__(
        self, dealer: Dealer, knights: Knights, book: FormBook, odds: GameOutput, day: Day
    ) -> None:
        self._dealer, self._say = dealer, dealer.say
        self._knights = knights
        self._book = book
        self._odds = odds
        self._day = day
        self._angles_told: Counter[str] = Counter()
        self._team_wins = [0, 0]
        self.gave_odds = self.priced_names = False

    def tell(self, bout: Bout) -> BoutStory:
        day, swing = self._day, self._odds.swing(bout)
        pair = self._scene(bout, bout.sides[0]), self._scene(bout, bout.sides[1])
        first = pair[0].against(pair[1])
        scenes = {bout.sides[0]: first, bout.sides[1]: first.turned()}
        opening = self._opening(bout, scenes, swing)
        self.gave_odds |= bool(swing and bout.passes)
        passes = Passes(self._dealer, self._knights, day.rules, bout, pair).tell()
        closing = self._knights.with_pronouns(self._closing(bout, scenes, swing), bout)
        farewell: Paragraph = ()
        if "final" in first.facts and bout.passes and bout.winner is not None:
            victor = scenes[bout.winner].plus(ending(bout))
            farewell = paragraph(self._say("ovation", victor), self._say("runner-up", victor))
        self._book.enter(bout, day.name)
        return BoutStory(opening, passes, passage(paragraph(*closing), farewell))

    def _scene(self, bout: Bout, entrant: int) -> Scene:
        played, side = self._day.played, bout.sides.index(entrant)
        role = played.role_of(bout)
        # In the tableaux, to say which joust is the last would give its result away.
        several = len(played.pairings) > 2 and not stage_of(played).is_challenge
        last = several and bout.pairing == played.pairings[-1].number
        rerolls = carry_of(bout.before[side]).rerolls if bout.before else 0
        truths = {
            "first-joust": bout is played.bouts[0],
            "last-joust": last,
            "third-place": role == "third place",
            "final": role == "final",
            "re-ride": bout.ride > 1,
            "unridden": not bout.passes,
        }
        scene = self._day.knight(entrant).given(truths)
        return scene.plus(rerolls=amount(rerolls, "second chance") if rerolls else None)

    def _best(self, angles: Iterator[Angle]) -> Angle | None:
        """The first, unless the round has had more of its kind than of another."""
        told = self._angles_told
        best = min(angles, key=lambda a: -1 if a.pressing else told[a.fact], default=None)
        if best:
            told[best.fact] += 1
        return best

    def _angle(self, topic: str, angle: Angle, scenes: dict[int, Scene]) -> Paragraph:
        return self._say(topic, scenes[angle.entrant].plus(angle.fact, **angle.words))

    def _opening(self, bout: Bout, scenes: dict[int, Scene], swing: Swing | None) -> Passage:
        first = scenes[bout.sides[0]]
        if not bout.passes:
            return (self._say("call", first),)
        angle = self._best(beforehand(self._day, self._book, bout))
        if "final" in first.facts and bout.ride == 1:
            return self._before_the_final(bout, scenes, swing, angle)
        pick = self._dealer.pick(f"{self._day.name}/{bout.pairing}", 4)
        odds = favourite(swing[0], first) if swing else None
        news = odds and ("heavy" in odds.facts or ("clear" in odds.facts and pick == 1))
        with_figures = priced(swing[0], first) if swing and not news else None
        told = [self._say("call", with_figures or first)]
        # The figures go with the full names, which a phrase may not use.
        if with_figures and sum(str(span).count("%)") for span in told[0]) >= 2:
            self.priced_names, odds = True, None
        if angle:
            told.append(self._angle("form", angle, scenes))
        if bout.ride == 1 and (angle is None or pick == 0):
            other = bout.foe_of(angle.entrant) if angle else bout.sides[pick % 2]
            told.append(self._dealer.maybe("colour", scenes[other]))
        return (paragraph(*told, self._say("odds", odds) if odds else ()),)

    def _before_the_final(
        self, bout: Bout, scenes: dict[int, Scene], swing: Swing | None, angle: Angle | None
    ) -> Passage:
        first = scenes[bout.sides[0]]
        call = self._say("call", first)
        roads = []
        for one in bout.sides:
            road = [self._finalist(one, scenes[one]), self._say("vigil", scenes[one])]
            roads.append(paragraph(*self._knights.with_pronouns(road, bout)))
        last = paragraph(
            self._angle("form", angle, scenes) if angle and angle.pressing else (),
            self._say("odds", favourite(swing[0], first)) if swing else (),
            self._say("brink", first),
        )
        return passage(call, *roads, last)

    def _finalist(self, entrant: int, scene: Scene) -> Paragraph:
        form = self._book[entrant]
        if not form.last or form.last.winner != entrant:
            return ()
        felled = form.won_by.get("unhorsed", 0) + form.won_by.get("knocked_out", 0)
        road = scene.given({"unbeaten": form.wins == form.bouts > 1}).plus(
            count=amount(form.wins, "win"),
            felled=number(felled) if 1 < felled < form.wins else None,
            last=self._day.knight(form.last.foe_of(entrant)).words["name"],
        )
        return self._say("finalist", road)

    def _closing(
        self, bout: Bout, scenes: dict[int, Scene], swing: Swing | None
    ) -> list[Paragraph]:
        side = int(bout.winner == bout.sides[1])
        victor = self._outcome(bout, scenes[bout.sides[side]], side)
        lots = () if bout.passes else self._day.rolls_at(f"pairing-{bout.pairing}")
        if lots and bout.outcome == "lots":
            drawn = scenes[bout.sides[0]].given({"won": not side})
            told = [self._say("lots", drawn, self._knights.throw(lots))]
        else:
            told = [self._say("result", victor)]
        angle = self._best(afterwards(self._day, self._book, bout))
        if angle and "final" in victor.facts and angle.fact not in _FIT_FOR_A_FINAL:
            angle = None
        turn = self._turn(bout, swing, side, victor) if swing and bout.winner is not None else None
        if turn and "nearly-lost" in turn.facts and angle and angle.fact == "comeback":
            angle = None
        if turn and (angle is None or "nearly-lost" in turn.facts):
            told.append(self._say("swing", turn))
        if angle:
            told.append(self._angle("remark", angle, scenes))
        told += self._onward(bout, victor, scenes)
        if bout.passes and (thrown := self._day.rolls_at(f"pairing-{bout.pairing}/stand-in")):
            ploys = ", then ".join(HABITS[roll.value - 1].capitalize() for roll in thrown)
            spare = scenes[STAND_IN].plus(ploys=ploys)
            told.append(self._say("spare-ploys", spare, (Throw("ploy", thrown),)))
        return told

    def _outcome(self, bout: Bout, victor: Scene, side: int) -> Scene:
        lances, ridden = bout.tallies["lances"], len(bout.passes)
        rules, points = self._day.rules, bout.points
        truths = {
            ending(bout): True,
            "narrow": lances[side] - lances[1 - side] == 1,
            "quick": ridden == 1,
            "long": ridden > rules.passes and rules.first_to is None,
            "shut-out": points and points[side] and not points[1 - side],
        }
        return victor.given(truths).plus(
            score=score(lances[side], lances[1 - side]),
            lances=amount(lances[side], "lance"),
            passes=length_of(bout),
            nth=ordinal(ridden),
            points=amount(points[side], "point") if points else None,
            consolation=number(points[1 - side]) if points and points[1 - side] else None,
        )

    def _turn(self, bout: Bout, swing: Swing, side: int, victor: Scene) -> Scene | None:
        """The winner's lowest ebb, or else the pass before the last that moved the odds most."""
        chances = [now[side] for now in swing[:-1]]
        ebb = chances.index(min(chances))
        if ebb and chances[ebb] <= _NEARLY_LOST:
            return victor.plus("nearly-lost", chance=per_cent(chances[ebb]), turn=ordinal(ebb))
        moves = [(abs(chances[n] - chances[n - 1]), n) for n in range(1, len(chances))]
        move, at = max(moves, default=(0.0, 0))
        if move >= _WORTH_A_WORD:
            was, now = chances[at - 1 : at + 1]
            way = "rose" if now > was else "sank"
            return victor.plus(way, was=per_cent(was), chance=per_cent(now), turn=ordinal(at))
        if swing[0][1 - side] - chances[0] >= 2 * UPSET_MARGIN:
            return victor.plus("outsider", chance=per_cent(chances[0]))
        return None

    def _onward(self, bout: Bout, victor: Scene, scenes: dict[int, Scene]) -> list[Paragraph]:
        """The sentences on where the result leaves the two knights."""
        day = self._day
        if stage_of(day.played).scores:
            return [self._say("cut", scene) for scene in self._at_the_cut(scenes)]
        if day.played.teams and bout.winner is not None and STAND_IN not in bout.sides:
            team = day.then.by_id[bout.winner].team or 0
            self._team_wins[team] += 1
            ours, theirs = self._team_wins[team], self._team_wins[1 - team]
            state = "level" if ours == theirs else "ahead" if ours > theirs else "behind"
            victor = victor.plus(state, wins=score(ours, theirs))
        return [self._dealer.maybe("onward", victor)]

    def _at_the_cut(self, scenes: dict[int, Scene]) -> Iterator[Scene]:
        """The knights whose place was won, lost or saved in the league's last round."""
        before, after = self._day.before, self._day.after
        if "last-league-round" not in self._day.scene.facts:
            return
        for entrant, scene in scenes.items():
            if entrant in after.by_id and entrant in before.by_id:
                place = after.place_of(entrant)
                if entrant in after.inside and entrant not in before.inside:
                    yield scene.plus("gained", place=place)
                elif entrant in after.outside and entrant not in before.outside:
                    yield scene.plus("lost", place=place)
                elif entrant in after.inside and after.near_the_line(entrant):
                    yield scene.plus("kept", place=place)
