"""A round of duels or skirmishes in words: which fights get room, and how the day goes."""

from joustpress.formats.catalog import format_of, stage_of
from joustpress.games.skirmish.recorded import skirmish_rules
from joustpress.games.skirmish.story.fame import Fame
from joustpress.games.skirmish.story.fights import Fight
from joustpress.games.skirmish.story.hosts import Host, host_of
from joustpress.games.skirmish.story.stakes import Stakes
from joustpress.output.round_view import RoundView
from joustpress.output.story.cast import cast_of, quoted
from joustpress.output.story.cut import ends_league
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.devices import Devices
from joustpress.output.story.lines import line_of
from joustpress.output.story.occasion import Occasion
from joustpress.output.story.prose import BoutStory, Paragraph, RoundStory
from joustpress.output.story.scene import Scene
from joustpress.output.story.sentences import amount, listing, number, paragraph, passage
from joustpress.record.bouts import STAND_IN
from joustpress.record.rounds import Round
from joustpress.record.rules import SINGLE_BOUTS
from joustpress.record.whole import Record
from joustpress.wording.notices import in_the_cut
from joustpress.wording.titles import in_sentence, round_title

# Each is as likely to hold for another round as to give way to another.
_WEATHERS = ("clear", "mist", "rain", "wind", "cold")
# More names than this are counted, and not listed.
_MOST_NAMES = 4


class SkirmishChronicler:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        self._occasion = Occasion(dealer)
        self._fame = Fame()
        # The weather that was last told of, if that was in the round before.
        self._weather = ""

    def tell_round(self, view: RoundView) -> RoundStory:
        then, played, say = view.record, view.played, self._dealer.say
        rules, cast, devices = skirmish_rules(then.rules), cast_of(then), Devices(then)
        tone = then.billing.tone
        hosts = self._fame.hosts = {
            one.id: host_of(
                rules, one, cast[one.id].plus(tone, device=devices.of(one).get("device"))
            )
            for one in then.entrants
        }
        day = self._day(then, played)
        if stage_of(played).has_bouts:
            opening = paragraph(
                self._dawn(played, day), say("saga-day", day), say("saga-hail", day)
            )
        else:
            day = day.plus(count=number(len(played.arrivals)) if len(played.arrivals) > 1 else "")
            day = day.given({"introduced": then.billing.intro or played.words.intro})
            opening = paragraph(say("saga-muster", day), say("saga-welcome", day))
        presented = {new.id: self._presentation(played, hosts[new.id]) for new in played.arrivals}
        fights = [Fight(self._dealer, self._fame, played, bout) for bout in played.bouts]
        bouts = self._fights(then, fights, day)
        closing = self._evening(then, fights, day) if bouts else say("saga-eve", day)
        return RoundStory(passage(opening), bouts, passage(closing), presented)

    def _day(self, then: Record, played: Round) -> Scene:
        course = then.format_rules
        truths = {
            "duels": all(self._fame.hosts[one.id].alone for one in then.field),
            "first": played.number == 1,
            "league": stage_of(played).scores,
            "last": format_of(course).settles_table(course, played.number),
            "knockout": stage_of(played).is_knockout,
            "semi": stage_of(played).is_knockout and played.size == 4,
            "final": played.has_final,
            "with-series": course.best_of != SINGLE_BOUTS,
        }
        day = self._occasion.of(then, solemn=played.has_final).given(truths)
        return day.plus(round=in_sentence(round_title(played, then.game)))

    def _dawn(self, played: Round, day: Scene) -> Paragraph:
        """The organiser's own introduction may have set the scene, and then we do not."""
        before, pick = self._weather, self._dealer.pick
        self._weather = ""
        if played.words.intro:
            return ()
        holds = before and pick(f"weather-holds/{played.number}", 2)
        self._weather = before if holds else _WEATHERS[pick(f"weather/{played.number}", 5)]
        scene = day.plus(self._weather).given({"again": self._weather == before})
        return self._dealer.say("saga-dawn", scene)

    def _presentation(self, played: Round, host: Host) -> Paragraph:
        dealer, line = self._dealer, line_of(played, host.entrant.id, "entrance")
        own = host.entrant.colour
        return paragraph(
            dealer.say("duel-present" if host.alone else "saga-present", host.scene),
            dealer.maybe("saga-device", host.scene) if own.arms or not host.alone else (),
            dealer.maybe("saga-boast", host.scene),
            dealer.say("saga-entrance", host.scene.plus(line=line)) if line else (),
        )

    def _fights(self, then: Record, fights: list[Fight], day: Scene) -> tuple[BoutStory, ...]:
        played, rules = then.rounds[-1], skirmish_rules(then.rules)
        stakes = Stakes(self._dealer, then, self._fame.hosts, day)
        fought = [fight for fight in fights if fight.bout.passes]
        fought.sort(key=lambda fight: -stakes.weight(fight.bout) - fight.drama)
        chief = fought[: 1 if played.has_final else 2 if len(fought) <= 4 else 3]
        landmarks = [piece.name for piece in rules.cover if piece.name]
        told = []
        for fight in fights:
            bout = fight.bout
            named = landmarks and landmarks[(played.number + bout.pairing) % len(landmarks)]
            setting = day.plus(self._weather, landmark=quoted(named or ""))
            setting = setting.given({"close": rules.start == "contact"})
            told.append(fight.tell(setting, stakes, roomy=fight in chief))
            if bout.passes or bout.by_hand:
                again = bout.winner is None and stage_of(played).is_knockout
                name = "" if again else in_sentence(round_title(played, then.game))
                self._fame.enter(fight.hosts, bout, fight.falls, name)
        return tuple(told)

    def _evening(self, then: Record, fights: list[Fight], day: Scene) -> Paragraph:
        played, say = then.rounds[-1], self._dealer.say
        if played.champion is None:
            return paragraph(say("saga-dusk", day), self._toast(fights, day), *self._standing(then))
        champion = self._fame.record_of(played.champion).within(day)
        return paragraph(
            say("saga-dusk", day),
            say("saga-champion", champion),
            self._dealer.maybe("saga-best", champion),
            say("saga-farewell", champion),
        )

    def _toast(self, fights: list[Fight], day: Scene) -> Paragraph:
        """To the best of the day's heroes, if there were two fights and one hero stood out."""
        ranked = sorted((f for f in fights if f.heroes), key=lambda fight: -fight.heroes[0].worth)
        if len(ranked) < 2 or ranked[0].heroes[0].worth == ranked[1].heroes[0].worth:
            return ()
        side, model = ranked[0].heroes[0].who
        host = ranked[0].hosts.sides[side]
        if host.alone or host.entrant.id == STAND_IN:
            return ()
        return self._dealer.say("saga-toast", host.scene.within(day).plus(best=host.label(model)))

    def _standing(self, then: Record) -> list[Paragraph]:
        played, hosts, say = then.rounds[-1], self._fame.hosts, self._dealer.say
        table = [one for one in played.standings if not one.withdrawn]
        if len(table) < 2 or played.next_draw is None:
            return []
        told = []
        first, *others = [one.id for one in table if one.points == table[0].points]
        if table[0].points >= max(1, *(one.points for one in table)):
            names = [hosts[one].name for one in (first, *others)]
            scene = hosts[first].scene.given({"shared": others})
            scene = scene.plus(
                points=amount(table[0].points, "point"),
                sharing=number(len(names)) if others else None,
                names=listing(names) if 1 < len(names) <= _MOST_NAMES else None,
            )
            told.append(say("saga-ahead", scene))
        through = in_the_cut(then, played) if ends_league(then) else []
        if 0 < len(through) <= _MOST_NAMES and len(through) < len(table):
            names = [hosts[one].name for one in through]
            told.append(say("saga-through", hosts[first].scene.plus(names=listing(names))))
        return told
