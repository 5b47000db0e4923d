"""What each warband is known for: recalled before a fight, and paid off after it."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from joustpress.english import ordinal
from joustpress.games.skirmish.recorded import detail_of
from joustpress.games.skirmish.story.hosts import Host, Hosts
from joustpress.games.skirmish.story.plot import Fall
from joustpress.output.story.form import FormBook
from joustpress.output.story.scene import NOBODY, Scene
from joustpress.output.story.sentences import amount, listing, number
from joustpress.record.bouts import STAND_IN, Bout

# A model who has felled so many is known for it. A road of more wins than _NAMED is only counted.
_FEARED, _NAMED = 3, 3


@dataclass(slots=True)
class Deeds:
    """One warband's, in all its fights so far."""

    # By model.
    felled: Counter[int] = field(default_factory=Counter)
    wounds: int = 0
    # One of its results was given bare, so its wounds are not all known.
    untold: bool = False
    leader_falls: int = 0
    beaten: list[int] = field(default_factory=list)
    # By foe: the model of that foe's who felled its leader when they last met.
    leader_fell_to: dict[int, int] = field(default_factory=dict)

    @property
    def unhurt(self) -> bool:
        return not (self.wounds or self.untold)

    @property
    def best(self) -> tuple[int, int] | None:
        """The model who has felled more than any other, and how many, if he is known for it."""
        first, *rest = self.felled.most_common(2) or [(0, 0)]
        return first if first[1] >= _FEARED and not (rest and rest[0][1] == first[1]) else None


class Fame:
    def __init__(self) -> None:
        self.form = FormBook()
        self.deeds: defaultdict[int, Deeds] = defaultdict(Deeds)
        # Everyone, under the names of the round that is being told.
        self.hosts: dict[int, Host] = {}
        # There has been a league. Without one, all who are still in are unbeaten.
        self._scored = False

    def enter(self, hosts: Hosts, bout: Bout, falls: list[Fall], round_name: str) -> None:
        """`round_name` is "" for a drawn fight that is to be fought again."""
        self._scored |= bout.points is not None
        if round_name:
            self.form.enter(bout, round_name)
        for side, entrant in enumerate(bout.sides):
            deeds, foe = self.deeds[entrant], bout.foe_of(entrant)
            deeds.wounds += bout.tallies["wounds"][side]
            deeds.untold |= not bout.passes
            deeds.felled.update(fall.blow.model for fall in falls if fall.blow.side == side)
            deeds.beaten += [foe] if bout.winner == entrant else []
            deeds.leader_fell_to.pop(foe, None)
            if slayer := _slayer(hosts, falls, side):
                deeds.leader_falls += 1
                deeds.leader_fell_to[foe] = slayer

    def feud(self, hosts: Hosts, bout: Bout) -> Scene | None:
        """Their last meeting, from its winner's side."""
        last, when = self.form[bout.sides[0]].met.get(bout.sides[1], (None, ""))
        if last is None or last.winner is None or STAND_IN in bout.sides:
            return None
        side = bout.sides.index(last.winner)
        slayer = self.deeds[bout.sides[1 - side]].leader_fell_to.get(last.winner)
        scene = hosts.band(side).given({"routed": last.outcome == "routed"})
        return scene.plus(when=when, slayer=hosts.label(side, slayer) if slayer else None)

    def repute(self, hosts: Hosts, bout: Bout, side: int) -> Scene | None:
        """The one thing that is most worth recalling of a side."""
        entrant, host = bout.sides[side], hosts.sides[side]
        form, deeds = self.form[entrant], self.deeds[entrant]
        if form.last is None or entrant == STAND_IN:
            return None
        last, won = form.last, form.last.winner == entrant
        angles = {
            "fled": last.outcome == "routed" and not won,
            "survivor": host.alone and won and last.passes and _state(last, entrant) == "grievous",
            "unmarked": host.alone and form.wins >= 2 and deeds.unhurt,
            "unbeaten": form.wins >= 2 and not form.losses and self._scored,
            "feared": not host.alone and deeds.best,
            "winless": form.bouts >= 2 and not form.wins,
            "quick": host.alone and won and len(last.passes) == 1,
            "won": won,
            "lost": last.loser == entrant,
        }
        angle = next((angle for angle, holds in angles.items() if holds), "")
        scene = self.record_of(entrant).plus(angle, previous=self.hosts[last.foe_of(entrant)].name)
        return scene.against(hosts.band(1 - side)) if angle else None

    def record_of(self, entrant: int, *, naming: bool = True) -> Scene:
        """The warband's scene, with all that it has done so far and, if `naming`, to whom."""
        form, deeds, host = self.form[entrant], self.deeds[entrant], self.hosts[entrant]
        beaten = [self.hosts[foe].name for foe in dict.fromkeys(deeds.beaten)]
        best = None if host.alone else deeds.best
        truths = {"flawless": form.wins == form.bouts > 1, "whole": form.wins and deeds.unhurt}
        truths["league"] = self._scored
        return host.scene.given(truths).plus(
            wins=amount(form.wins, "win") if form.wins else None,
            losses=amount(form.losses, "defeat") if form.losses else None,
            fights=amount(form.bouts, "fight") if form.bouts > 1 else None,
            beaten=listing(beaten) if naming and len(beaten) <= _NAMED else None,
            best=host.label(best[0]) if best else None,
            total=number(best[1]) if best else None,
        )

    def payoff(self, hosts: Hosts, bout: Bout, falls: list[Fall], side: int) -> Scene | None:
        """What the fight did to a side's name. It is asked before the fight is entered."""
        entrant, host = bout.sides[side], hosts.sides[side]
        form, deeds = self.form[entrant], self.deeds[entrant]
        if form.last is None or entrant == STAND_IN:
            return None
        won, lost = bout.winner == entrant, bout.loser == entrant
        met, when = form.met.get(bout.foe_of(entrant), (None, ""))
        fled = form.last.outcome == "routed" and form.last.loser == entrant
        angles = {
            "revenge": won and met and met.loser == entrant and STAND_IN not in bout.sides,
            "first-defeat": lost and form.wins >= 2 and not form.losses and self._scored,
            "first-win": won and form.bouts >= 2 and not form.wins,
            "stood": won and fled,
            "fled-again": lost and fled and bout.outcome == "routed",
            "streak": won and form.streak >= 2 and bout.points,
            "leader-again": deeds.leader_falls >= 2 and _slayer(hosts, falls, side),
        }
        angle = next((angle for angle, holds in angles.items() if holds), "")
        words = NOBODY.plus(
            angle,
            when=when,
            wins=amount(form.wins, "win"),
            fights=amount(form.bouts + 1, "fight"),
            running=number(form.streak + 1) if form.streak > 0 else None,
            nth=ordinal(deeds.leader_falls + 1),
        )
        return host.scene.within(words).against(hosts.band(1 - side)) if angle else None


def _slayer(hosts: Hosts, falls: list[Fall], side: int) -> int:
    """The model who felled that side's leader; 0 if none did."""
    of_leader = (f for f in falls if f.victim[0] == side and hosts.leads(*f.victim))
    return next((fall.blow.model for fall in of_leader), 0)


def _state(bout: Bout, duellist: int) -> str:
    return detail_of(bout.passes[-1]).models[bout.sides.index(duellist)][0][2]
