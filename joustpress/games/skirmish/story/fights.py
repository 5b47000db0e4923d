"""One fight in words: what hung on it, how it went, and what it changed."""

from collections.abc import Iterator

from joustpress.english import ordinal
from joustpress.games.skirmish.course import is_stalemate, turns_of
from joustpress.games.skirmish.rules.orders import STANCES
from joustpress.games.skirmish.story.duel import Duel
from joustpress.games.skirmish.story.fame import Fame
from joustpress.games.skirmish.story.hosts import Hosts
from joustpress.games.skirmish.story.plot import Hero, falls_of, heroes_of
from joustpress.games.skirmish.story.saga import Saga
from joustpress.games.skirmish.story.stakes import Stakes
from joustpress.games.skirmish.story.turns import Room
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.lines import line_of
from joustpress.output.story.prose import BoutStory, Paragraph, Throw
from joustpress.output.story.scene import Scene
from joustpress.output.story.sentences import number, paragraph, passage
from joustpress.record.bouts import STAND_IN, Bout
from joustpress.record.lines import Moment
from joustpress.record.rounds import Round

_BY_A_BLOW = ("felled", "wiped_out")
_TOLD_OF_A_FINAL = frozenset({"revenge", "first-defeat"})


class Fight:
    def __init__(self, dealer: Dealer, fame: Fame, played: Round, bout: Bout) -> None:
        self._dealer = dealer
        self._fame = fame
        self._played = played
        self.bout = bout
        self.hosts = Hosts(fame.hosts[bout.sides[0]], fame.hosts[bout.sides[1]])
        self._turns = turns_of(bout)
        self.falls = falls_of(self._turns) if self._turns else []
        self._victor = int(bout.winner == bout.sides[1])
        self.heroes = [] if self.hosts.duel else heroes_of(self.hosts, self.falls, self._victor)
        rides = [one for one in played.bouts if one.pairing == bout.pairing]
        self._in_series = sum(one.winner is not None for one in rides) > 1
        # From the third meeting on, if those before it were all drawn.
        long = bout.ride > 2 and all(one.winner is None for one in rides[: bout.ride - 1])
        self._nth = ordinal(bout.ride) if long else None
        self._final = played.role_of(bout) == "final"
        self._deciding = self._final and bout is rides[-1] and bout.winner is not None

    @property
    def drama(self) -> int:
        """How much there is to tell, from 0 to about 10."""
        if self.hosts.duel:
            return 2 * min(self.bout.tallies["wounds"]) + len(self._turns) // 3
        lost = [sum(fall.victim[0] == side for fall in self.falls) for side in (0, 1)]
        return min(*lost, 4) + max((hero.worth for hero in self.heroes), default=0) // 2

    def tell(self, setting: Scene, stakes: Stakes, *, roomy: bool) -> BoutStory:
        bout, hosts = self.bout, self.hosts
        if not bout.passes:
            topic = "saga-given" if bout.by_hand else f"saga-{bout.outcome}"
            scene = hosts.band(self._victor).plus(f"given-{bout.outcome.replace('_', '-')}")
            ending = self._dealer.say(topic, scene)
            told = paragraph(ending, *stakes.after(bout))
            return BoutStory((), (), passage(told, paragraph(*self._last_words())))
        if bout.ride > 1:
            scene = hosts.band(0).plus(nth=self._nth)
            before = [stakes.in_series(bout) or self._dealer.say("saga-again", scene)]
        else:
            before = [hosts.placed(self._call(setting)), *stakes.before(bout)]
            before += map(hosts.placed, self._memories(roomy and len(before) == 1))
            before.append(stakes.in_series(bout))
            if hosts.duel:
                before.append(self._dealer.say("duel-air", hosts.band(0).within(setting)))
        words = [self._line(side, moment) for moment in ("entrance", "taunt") for side in (0, 1)]
        opening = passage(paragraph(*before, self._spare_stance()), paragraph(*words))
        room = Room(roomy, again=bout.ride > 1, deciding=self._deciding)
        teller = (Duel if hosts.duel else Saga)(self._dealer, hosts, self._turns, room)
        turns = teller.tell_stalemate() if is_stalemate(bout) else teller.tell()
        payoff = self._payoff()
        after = [self._last_blow(), self._result()]
        after += [self._dealer.say("saga-payoff", payoff)] if payoff else []
        after += [*stakes.after(bout), *self._praise(), self._salute()]
        closing = passage(paragraph(*after), paragraph(*self._last_words()))
        return BoutStory(opening, turns, closing)

    def _last_blow(self) -> Paragraph:
        """A word for the blow that has ended the final, if one did."""
        if self._deciding and self.bout.outcome in _BY_A_BLOW:
            return self._dealer.say("saga-last-blow", self.hosts.of_deed(self.falls[-1].blow))
        return ()

    def _salute(self) -> Paragraph:
        """A word for a beaten duellist, and in the heroic tone for a warband without a hero."""
        bout, side = self.bout, 1 - self._victor
        praised = any(hero.who[0] == side for hero in self.heroes)
        if bout.loser in (None, STAND_IN) or praised or self._in_series:
            return ()
        truths = {
            "routed": bout.outcome == "routed",
            "blood": bout.tallies["wounds"][self._victor],
            "duel": self.hosts.duel,
            "swift": len(bout.passes) == 1,
            "final": self._deciding,
        }
        return self._dealer.maybe("saga-salute", self.hosts.band(side).given(truths))

    def _call(self, setting: Scene) -> Paragraph:
        hosts = self.hosts
        word = "weapon" if hosts.duel else "count"
        matched = hosts.band(0).words.get(word) == hosts.band(1).words.get(word)
        scene = hosts.band(0).within(setting).given({"matched": matched}).against(hosts.band(1))
        return self._dealer.say("duel-call" if hosts.duel else "saga-call", scene)

    def _memories(self, roomy: bool) -> list[Paragraph]:
        dealer, fame, bout = self._dealer, self._fame, self.bout
        feud = fame.feud(self.hosts, bout)
        if self._final:
            # Their own meeting is left to the feud.
            roads = (fame.record_of(side, naming=not feud) for side in bout.sides)
            told = [dealer.maybe("saga-road", road) for road in roads]
            return [*told, dealer.say("saga-feud", feud) if feud else ()]
        if feud:
            return [dealer.say("saga-feud", feud)]
        scenes = [scene for side in (0, 1) if (scene := fame.repute(self.hosts, bout, side))]
        if len(scenes) == 2 and scenes[0].facts & scenes[1].facts & {"unmarked", "quick"}:
            return [dealer.say("saga-repute", scenes[0].plus("both"))]
        # A bare last result is recalled only where there is room.
        scenes = [one for one in scenes if roomy or one.facts.isdisjoint({"won", "lost"})]
        return [dealer.say("saga-repute", scene) for scene in scenes[: 1 + roomy]]

    def _spare_stance(self) -> Paragraph:
        bout = self.bout
        if STAND_IN not in bout.sides:
            return ()
        label = f"pairing-{bout.pairing}/stand-in/stance"
        roll = next(roll for roll in self._played.rolls if roll.label == label)
        scene = self.hosts.band(bout.sides.index(STAND_IN)).plus(stance=STANCES[roll.value - 1])
        return self._dealer.say("saga-spare-stance", scene, (Throw("stance", (roll,)),))

    def _line(self, side: int, moment: Moment) -> Paragraph:
        said = line_of(self._played, self.bout.sides[side], moment, self.bout)
        scene = self.hosts.band(side).plus(line=said)
        return self._dealer.say(f"saga-{moment}", scene) if said else ()

    def _last_words(self) -> list[Paragraph]:
        return [self._line(1 - self._victor, "defeat"), self._line(self._victor, "victory")]

    def _result(self) -> Paragraph:
        bout, victor, last = self.bout, self._victor, self._turns[-1].after
        fallen = last.fallen(0), last.fallen(1)
        ours, theirs = (
            self.hosts.band(side).plus(dead=number(fallen[side]) if fallen[side] else "")
            for side in (victor, 1 - victor)
        )
        truths = {
            "final": self._deciding,
            "swift": len(bout.passes) == 1,
            "unhurt": not (bout.tallies["wounds"][victor] or bout.ride > 1),
            "grievous": self.hosts.duel and last.models[victor][0][2] == "grievous",
            "costly": fallen[victor] > fallen[1 - victor],
            "knockout": bout.points is None,
            "duel": self.hosts.duel,
        }
        topic = f"saga-end-{bout.outcome.replace('_', '-')}"
        return self._dealer.say(topic, ours.given(truths).plus(nth=self._nth).against(theirs))

    def _praise(self) -> Iterator[Paragraph]:
        """The best of each side, the winner's first, if the fight has counted."""
        if self.bout.winner is not None or self.bout.points is not None:
            for hero in sorted(self.heroes, key=lambda hero: hero.who[0] != self._victor):
                yield self._hero(hero, first=hero is self.heroes[0])

    def _hero(self, hero: Hero, *, first: bool) -> Paragraph:
        hosts, (side, model), felled = self.hosts, hero.who, len(hero.falls)
        leader = next((fall for fall in hero.falls if hosts.leads(*fall.victim)), None)
        alone = [fall for fall in hero.falls if fall.alone]
        others = (fall.tally for fall in self.falls if fall.striker != hero.who)
        most = felled > max(others, default=1)
        truths = {
            "second": not first,
            "lost": self.bout.sides[side] == self.bout.loser,
            "fell": any(fall.victim == hero.who for fall in self.falls),
            "fled": self.bout.outcome == "routed" and self.bout.sides[side] == self.bout.loser,
            "last-stand": alone,
            "leader-last": leader and leader.alone,
        }
        scene = hosts.model(side, model).given(truths).against(hosts.band(1 - side))
        scene = scene.plus(
            felled=number(felled) if felled > 1 else None,
            victim=hosts.label(*leader.victim) if leader else None,
            stand=number(len(alone)) if alone[1:] else None,
        )
        plain = first and most and not alone
        return self._dealer.say("saga-hero" if plain else "saga-worthy", scene)

    def _payoff(self) -> Scene | None:
        """One fight of a series makes or mars no name."""
        sides = () if self._in_series else (self._victor, 1 - self._victor)
        scenes = [self._fame.payoff(self.hosts, self.bout, self.falls, side) for side in sides]
        # After the final, the rest is left to the honouring of the champion.
        told = (one for one in scenes if one and (one.facts & _TOLD_OF_A_FINAL or not self._final))
        return next(told, None)
