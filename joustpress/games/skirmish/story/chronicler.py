"""A round of duels or skirmishes in words."""

from collections import Counter

from joustpress.formats.catalog import format_of, stage_of
from joustpress.games.skirmish.recorded import (
    detail_of,
    falls_in,
    skirmish_rules,
)
from joustpress.games.skirmish.rules.orders import STANCES
from joustpress.games.skirmish.story.duel import tell_duel
from joustpress.games.skirmish.story.hosts import Host, Hosts, host_of
from joustpress.games.skirmish.story.saga import Saga
from joustpress.output.round_view import RoundView
from joustpress.output.story.cast import cast_of, quoted
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.prose import BoutStory, Paragraph, RoundStory, Throw
from joustpress.output.story.scene import NOBODY, Scene
from joustpress.output.story.sentences import amount, number, paragraph, passage
from joustpress.record.bouts import STAND_IN, Bout
from joustpress.record.rounds import Round
from joustpress.wording.titles import in_sentence, round_title


class SkirmishChronicler:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        self._hosts: dict[int, Host] = {}
        # Who won when two last met.
        self._met: dict[frozenset[int], int | None] = {}

    def tell_round(self, view: RoundView) -> RoundStory:
        then = view.record
        played, say = then.rounds[-1], self._dealer.say
        rules, cast = skirmish_rules(then.rules), cast_of(then)
        self._hosts = {one.id: host_of(rules, one, cast[one.id]) for one in then.entrants}
        landmarks = [piece.name for piece in rules.cover if piece.name]
        truths = {
            "duels": all(self._hosts[one.id].alone for one in then.field),
            "first": played.number == 1,
            "league": stage_of(played).scores,
            "last": format_of(then.rules.format).settles_table(then.rules.format, played.number),
            "knockout": stage_of(played).is_knockout,
            "final": played.has_final,
        }
        day = NOBODY.given(truths).plus(round=in_sentence(round_title(played, then.game)))
        if not stage_of(played).has_bouts:
            day = day.plus(count=number(len(played.arrivals)) if len(played.arrivals) > 1 else "")
            opening, closing = say("saga-muster", day), say("saga-eve", day)
        else:
            opening = paragraph(say("saga-dawn", day), say("saga-day", day))
            closing = paragraph(say("saga-dusk", day), self._standing(played))
        bouts = []
        for bout in played.bouts:
            named = landmarks and landmarks[(played.number + bout.pairing) % len(landmarks)]
            setting = NOBODY.plus(landmark=quoted(named or ""))
            bouts.append(
                self._bout(played, bout, setting.given({"close": rules.start == "contact"}))
            )
        presented = {new.id: self._presentation(self._hosts[new.id]) for new in played.arrivals}
        return RoundStory(passage(opening), tuple(bouts), passage(closing), presented)

    def _presentation(self, host: Host) -> Paragraph:
        dealer = self._dealer
        topic = "duel-present" if host.alone else "saga-present"
        return paragraph(dealer.say(topic, host.scene), dealer.maybe("saga-boast", host.scene))

    def _standing(self, played: Round) -> Paragraph:
        if played.champion is not None:
            return self._dealer.say("saga-champion", self._hosts[played.champion].scene)
        table = [one for one in played.standings if not one.withdrawn]
        if len(table) < 2 or played.next_draw is None:
            return ()
        shared = {"shared": table[0].points == table[1].points}
        scene = self._hosts[table[0].id].scene.given(shared)
        if table[0].points < max(1, *(one.points for one in table)):
            return ()
        return self._dealer.say("saga-ahead", scene.plus(points=amount(table[0].points, "point")))

    def _bout(self, played: Round, bout: Bout, setting: Scene) -> BoutStory:
        dealer = self._dealer
        hosts = Hosts(self._hosts[bout.sides[0]], self._hosts[bout.sides[1]])
        victor = int(bout.winner == bout.sides[1])
        if not bout.passes:
            return BoutStory(
                (), (), passage(dealer.say(f"saga-{bout.outcome}", hosts.band(victor)))
            )
        duel = all(host.alone for host in hosts.sides)
        opening = paragraph(
            dealer.say(
                "duel-call" if duel else "saga-call",
                hosts.band(0).within(setting).against(hosts.band(1)),
            ),
            self._history(hosts, bout),
            self._spare_stance(played, hosts, bout),
        )
        if duel:
            turns = tell_duel(dealer, hosts, bout)
        else:
            turns = Saga(dealer, hosts, bout, joined="close" in setting.facts).tell()
        self._met[frozenset(bout.sides)] = bout.winner
        last = detail_of(bout.passes[-1])
        fallen = last.fallen(0), last.fallen(1)
        ours, theirs = (
            hosts.band(side).plus(dead=number(fallen[side]) if fallen[side] else "")
            for side in (victor, 1 - victor)
        )
        truths = {
            "swift": len(bout.passes) == 1,
            "unhurt": not bout.tallies["wounds"][victor],
            "knockout": stage_of(played).is_knockout,
        }
        ending = ours.given(truths).against(theirs)
        closing = paragraph(
            dealer.say(f"saga-end-{bout.outcome.replace('_', '-')}", ending),
            () if duel else self._hero(hosts, bout),
        )
        return BoutStory(passage(opening), turns, passage(closing))

    def _history(self, hosts: Hosts, bout: Bout) -> Paragraph:
        if bout.ride > 1:
            return self._dealer.say("saga-again", hosts.band(0))
        winner = self._met.get(frozenset(bout.sides))
        if winner is None:
            return ()
        return self._dealer.say("saga-feud", hosts.band(bout.sides.index(winner)))

    def _spare_stance(self, played: Round, hosts: Hosts, bout: Bout) -> Paragraph:
        if STAND_IN not in bout.sides:
            return ()
        label = f"pairing-{bout.pairing}/stand-in/stance"
        roll = next(roll for roll in played.rolls if roll.label == label)
        scene = hosts.band(bout.sides.index(STAND_IN)).plus(stance=STANCES[roll.value - 1])
        return self._dealer.say("saga-spare-stance", scene, (Throw("stance", (roll,)),))

    def _hero(self, hosts: Hosts, bout: Bout) -> Paragraph:
        """Whoever felled most, if that is two or more and nobody else felled as many."""
        best = Counter((blow.side, blow.model) for _, blow in falls_in(bout)).most_common(2)
        if not best or best[0][1] < 2 or (len(best) == 2 and best[0][1] == best[1][1]):
            return ()
        (side, model), felled = best[0]
        hosts.begin_passage()
        return self._dealer.say("saga-hero", hosts.model(side, model).plus(felled=number(felled)))
