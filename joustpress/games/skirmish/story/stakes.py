"""What hangs on each fight of a round, said from what is known when it begins."""

from joustpress.formats.catalog import stage_of
from joustpress.formats.series import series_in
from joustpress.games.skirmish.recorded import skirmish_rules
from joustpress.games.skirmish.story.hosts import Host
from joustpress.output.story.cut import stakes_in
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.form import TableSoFar
from joustpress.output.story.prose import Paragraph
from joustpress.output.story.scene import Scene
from joustpress.output.story.sentences import listing, number
from joustpress.output.story.series import coming_out, going_in
from joustpress.record.bouts import STAND_IN, Bout
from joustpress.record.whole import Record
from joustpress.wording.notices import in_the_cut


class Stakes:
    def __init__(self, dealer: Dealer, then: Record, hosts: dict[int, Host], day: Scene) -> None:
        self._dealer = dealer
        self._hosts = hosts
        played = self._played = then.rounds[-1]
        points = skirmish_rules(then.rules).points
        self._cut = stakes_in(then, [points.rout, points.well_ahead, points.ahead], points.draw)
        places = len(in_the_cut(then, played)) if self._cut else 0
        goal = {0: "the prize", 2: "a place in the final"}.get(places)
        self._day = day.plus(
            goal=goal or f"a place in the last {number(places)}",
            place="a place" if places else "the prize",
        )
        self._series = series_in(then.rules.format, played)
        scored = stage_of(played).scores and played.number > 1
        self._table = TableSoFar(then, then.rounds[-2] if scored else None)

    def weight(self, bout: Bout) -> int:
        """How much hangs on it, on the scale of a fight's drama."""
        role, cut = self._played.role_of(bout), self._cut.get(bout.pairing)
        if role or STAND_IN in bout.sides:
            return 100 if role == "final" else -10
        return 5 * len(cut.in_doubt) if cut else 4 * self._is_summit(bout)

    def in_series(self, bout: Bout) -> Paragraph:
        """How its series stands before it, if it is part of one."""
        if (series := self._series.get((bout.pairing, bout.ride))) is None:
            return ()
        return self._dealer.say("saga-series-stake", going_in(series, self._both(bout)))

    def before(self, bout: Bout) -> list[Paragraph]:
        say, cut = self._dealer.say, self._cut.get(bout.pairing)
        a, b = bout.sides
        if role := self._played.role_of(bout):
            return [say("saga-stakes", self._scene(a, b).plus(f"for-{role.split()[0]}"))]
        if cut is None:
            summit = self._is_summit(bout)
            return [say("saga-stakes", self._scene(a, b).plus("summit"))] if summit else []
        needs = cut.needs
        if len(needs) == 2 and needs[a] == needs[b]:
            return [say("saga-need", self._scene(a, b).plus(needs[a], "both"))]
        return [
            say("saga-need", self._scene(one, bout.foe_of(one)).plus(needs[one], "second" * at))
            for at, one in enumerate(needs)
        ]

    def after(self, bout: Bout) -> list[Paragraph]:
        """Who knows by this result that he is through or out, and who is left to a die."""
        cut, told = self._cut.get(bout.pairing), list[Paragraph]()
        if series := self._series.get((bout.pairing, bout.ride)):
            return [self._dealer.say("saga-series-score", coming_out(series, self._both(bout)))]
        for through in (True, False):
            settled = [one for one, fate in cut.settled.items() if fate is through] if cut else []
            if settled:
                names = listing([self._hosts[one].name for one in settled])
                despite = [bout.loser if through else bout.winner] == settled
                truths = {"through": through, "second": told, "despite": despite}
                scene = self._day.given(truths).plus(names=names)
                told.append(self._dealer.say("saga-settled", scene))
        if cut and cut.left_to_a_die:
            names = listing([self._hosts[one].name for one in cut.left_to_a_die])
            told.append(self._dealer.say("saga-left-to-a-die", self._day.plus(names=names)))
        return told

    def _scene(self, entrant: int, foe: int) -> Scene:
        return self._hosts[entrant].scene.within(self._day).against(self._hosts[foe].scene)

    def _both(self, bout: Bout) -> list[Scene]:
        return [self._scene(one, bout.foe_of(one)) for one in bout.sides]

    def _is_summit(self, bout: Bout) -> bool:
        """Have these two more points than anyone else?"""
        top, rest = self._table.rows[:2], self._table.rows[2:]
        if not rest or {row.id for row in top} != set(bout.sides):
            return False
        return min(row.points for row in top) > max(row.points for row in rest)
