"""The part of a skirmish in which nobody is hurt: how the sides move, and what nearly tells."""

from collections.abc import Iterator

from joustpress.games.skirmish.course import Turn
from joustpress.games.skirmish.rules.events import FormUp, Move, Shot, WallParts
from joustpress.games.skirmish.rules.geometry import squared
from joustpress.games.skirmish.story.hosts import Hosts
from joustpress.games.skirmish.story.plot import has_melee
from joustpress.games.skirmish.story.turns import Room, TurnTeller
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.prose import Paragraph
from joustpress.output.story.scene import Scene
from joustpress.output.story.sentences import amount, listing, number, paragraph

# Foes are near within so many tenths of an inch.
_NEAR = 100


class Marching(TurnTeller):
    def __init__(self, dealer: Dealer, hosts: Hosts, turns: list[Turn], room: Room) -> None:
        super().__init__(dealer, hosts, turns, room)
        # What is said only once in a fight, and what was last said of each side's moving.
        self._told: set[object] = set()
        self._paces = ["", ""]
        # The side whose leader's fall was the last thing told.
        self._mourning: int | None = None

    def run_together(self, stretch: list[Turn]) -> Paragraph:
        return paragraph(super().run_together(stretch), self._picture(stretch))

    def _say(self, topic: str, scene: Scene) -> Paragraph:
        self._mourning = None
        return self.hosts.placed(self.dealer.say(topic, scene))

    def _once(self, what: object) -> bool:
        new = what not in self._told
        self._told.add(what)
        return new

    def _pace(self, turn: Turn, side: int) -> str:
        own = [deed for deed in turn.deeds if deed.side == side]
        paces = [deed.causes[-1] for deed in own if isinstance(deed, Move)]
        if "back" in paces:
            return "saga-give-ground"
        if has_melee(turn) or any(isinstance(deed, FormUp | WallParts) for deed in own):
            return ""
        running = 2 * paces.count("run") > len(paces)
        if "contact" in self._told:
            return "saga-chase" if running else ""
        if "wall" in paces:
            return "saga-wall-marches"
        standing = sum(state != "fallen" for _, _, state in turn.before[side])
        if 2 * len(paces) > standing:
            return "saga-rush" if running else "saga-advance"
        if turn.number > 1:
            return ""
        return "saga-edge-forward" if paces else "saga-stand"

    def _moves(self, turn: Turn) -> Iterator[Paragraph]:
        """How each side moves, when that changes."""
        before, self._paces = self._paces, [self._pace(turn, side) for side in (0, 1)]
        new = [side for side in (0, 1) if self._paces[side] not in ("", before[side])]
        both = len(new) == 2 and self._paces[0] == self._paces[1]
        for side in new[:1] if both else new:
            truths = {"both": both, "opening": turn.number == 1}
            scene = self._band(turn, side, at_start=True).given(truths)
            yield self._say(self._paces[side], scene.plus(names=self._backing(turn, side)))

    def _backing(self, turn: Turn, side: int) -> Paragraph:
        """Those who gave ground, if they are few enough to name."""
        moves = (deed for deed in turn.deeds if isinstance(deed, Move) and deed.side == side)
        models = sorted({move.model for move in moves if move.causes[-1] == "back"})
        return listing([self.hosts.label(side, one) for one in models]) if len(models) < 3 else ()

    def _lull(self, turn: Turn) -> Paragraph:
        """For a turn with nothing new in it."""
        for side, pace in enumerate(self._paces):
            if pace in ("saga-rush", "saga-wall-marches", "saga-chase", "saga-advance"):
                truths = {"still": True, "both": self._paces[1 - side] == pace}
                return self._say(pace, self._band(turn, side, at_start=True).given(truths))
        return self.quiet("saga-lull", [turn])

    def _band(self, turn: Turn, side: int, *, at_start: bool = False) -> Scene:
        """A side against the other, with how many stand, and who, if it is one."""

        def counted(side: int) -> Scene:
            models = (turn.before if at_start else turn.after.models)[side]
            left = [n for n, (_, _, state) in enumerate(models, 1) if state != "fallen"]
            lone = len(left) == 1 < len(models)
            scene = self.hosts.band(side).given({"one": lone})
            last = self.hosts.label(side, left[0]) if lone else None
            return scene.plus(left=number(len(left)), survivor=last)

        return counted(side).against(counted(1 - side))

    def _volleys(self, turn: Turn, chosen: set[int]) -> Iterator[Paragraph]:
        """A side's first shooting in a chief fight, if it did no harm."""
        for side in (0, 1) if self.roomy and not chosen and not has_melee(turn) else ():
            shots = [
                b
                for b in turn.blows
                if isinstance(b, Shot) and b.side == side and b.hit is not None
            ]
            if shots and self._once(("volley", side)):
                truths = {"one": len(shots) == 1, "hits": any(b.wound is not None for b in shots)}
                scene = self.hosts.band(side).given(truths)
                best = max(shots, key=lambda shot: shot.hit or 0)
                scene = scene.given({"stunned": best.result == "stunned"}).plus(
                    shots=amount(len(shots), "shot"),
                    shaft=self.hosts.of_deed(best).words["shaft"],
                    shooter=self.hosts.label(side, best.model),
                    target=self.hosts.label(1 - side, best.foe),
                )
                self._told.add(("shooting", turn.number))
                yield self._say("saga-volley", scene)

    def _picture(self, stretch: list[Turn]) -> Paragraph:
        """One thing to see in turns without a wound: the best blow, or else how the sides stand."""
        blows = [blow for turn in stretch for blow in turn.blows if blow.hit is not None]
        if blows and ("shooting", stretch[0].number) not in self._told:
            best = max(blows, key=lambda blow: (blow.result == "stunned", blow.hit or 0))
            return self._say("saga-near-thing", self.hosts.of_deed(best).plus(best.result))
        if "contact" not in self._told and _are_near(stretch[-1]) and self._once("near"):
            return self._say("saga-gap", self.hosts.band(0))
        return ()


def _are_near(turn: Turn) -> bool:
    ours, theirs = ([(x, y) for x, y, s in side if s != "fallen"] for side in turn.after.models)
    return any(squared(a, b) <= _NEAR**2 for a in ours for b in theirs)
