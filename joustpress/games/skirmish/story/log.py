"""The plain log of a turn: a line for each deed, with its dice and its sums."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from joustpress.english import counted, listed
from joustpress.games.skirmish.course import Turn
from joustpress.games.skirmish.recorded import initiatives_in
from joustpress.games.skirmish.rules.events import (
    Action,
    ActionOnFoe,
    Aim,
    Attack,
    Blow,
    Combat,
    Deed,
    Feint,
    FormUp,
    HitResult,
    MoraleResult,
    MoraleTest,
    Move,
    Reload,
    Riposte,
    Shot,
    WallParts,
)
from joustpress.games.skirmish.story.hosts import Hosts
from joustpress.games.skirmish.verdict import morale_score
from joustpress.games.skirmish.warbands import order_words
from joustpress.output.story.prose import Paragraph, Passage, Span, Throw, Throws, plain
from joustpress.output.story.sentences import finished, listing
from joustpress.record.bouts import Roll

_RESULTS: dict[HitResult, str] = {
    "unsighted": "no shot",
    "miss": "a miss",
    "turned": "no harm",
    "stunned": "stunned",
    "light": "a light wound",
    "grievous": "a grievous wound",
    "critical": "a critical wound",
}
_MODIFIERS = {
    "shoot": "Shoot",
    "large": "large target",
    "melee": "target in melee",
    "trained": "Trained Shot",
    "half": "under half",
    "quarter": "under a quarter",
    "command": "Command",
}
_REASONS = {"shaken": "wavering", "losses": "heavy losses", "leader": "the leader's fall"}
_NERVE: dict[MoraleResult, str] = {
    "holds": "Passed",
    "rallies": "Passed, and steady again",
    "wavers": "Failed, and wavering",
    "routs": "Failed again, and routed",
}
_QUIET: dict[type[Deed], str] = {Aim: "aimed", Reload: "reloaded"}
_PACES = {"run": "moved at a run", "back": "gave ground", "wall": "moved with the wall"}
_PLAIN: dict[type[Deed], str] = {
    FormUp: " gave the order: Form Up!",
    WallParts: " broke ranks, since the wall could not get through.",
    Feint: " made a Feint at ",
    Riposte: " made a Riposte against ",
    Move: " engaged ",
}


class Log:
    def __init__(self, hosts: Hosts) -> None:
        self._hosts = hosts
        self._last_walls: tuple[list[int], ...] = ([], [])

    def whole(self, turn: Turn, in_prose: Sequence[Blow] = ()) -> Passage:
        """Moves that end in no contact are gathered, since the map shows them better."""
        shown = {id(blow) for blow in in_prose}
        loud = [deed for deed in turn.deeds[1:] if not _quietly(deed)]
        lines = [finished(self._line(deed, id(deed) not in shown), []) for deed in loud]
        return (*self._head(turn), *self._quiet(turn.deeds), *lines, *self._walls(turn))

    def brief(self, turn: Turn) -> Passage:
        """For a fight in which nobody is wounded: the dice of each kind are given together."""
        lots: dict[tuple[str, int | None], list[Roll]] = defaultdict(list)
        for roll in (roll for deed in turn.deeds[1:] for roll in deed.rolls):
            lots[roll.kind, roll.need].append(roll)
        dice = Throws(tuple(_throw(kind, tuple(rolls)) for (kind, _), rolls in lots.items()))
        hits = sum(blow.wound is not None for blow in turn.blows)
        tried = counted(len(turn.blows), "attack or shot", "attacks or shots")
        told = f"{tried}, {counted(hits, 'hit')}, no wound."
        walls = (deed for deed in turn.deeds if isinstance(deed, FormUp | WallParts))
        lines = [finished(self._line(deed, True), []) for deed in walls]
        lines += [finished([f"In all, {told}"], [dice])] if lots else []
        return (*self._head(turn), *lines, *self._walls(turn))

    def _head(self, turn: Turn) -> Iterator[Paragraph]:
        """The orders, in the first turn, and who has priority."""
        for side, leaves in enumerate(turn.after.orders):
            given: dict[str, list[Paragraph]] = defaultdict(list)
            for model, leaf in enumerate(leaves, 1):
                given[order_words(leaf)].append(self._hosts.label(side, model))
            spans: list[Span] = ["Orders for ", *self._band(side), ": "]
            for place, (order, models) in enumerate(given.items()):
                spans += ["; " * bool(place), order]
                spans += [" (", *listing(models), ")"] if len(given) > 1 else []
            yield finished([*spans, "."], [])
        priority = turn.deeds[0]
        rolls = priority.rolls
        throws = [Throw(plain(self._band(side)), rolls[side::2]) for side in (0, 1)]
        spans = [f"Priority in turn {turn.number} to ", *self._band(priority.side), "."]
        yield finished(spans, [Throws(tuple(throws))])

    def _counters(self, combat: Combat) -> list[Span]:
        spans: list[Span] = []
        for side, (attack, defence) in enumerate(combat.counters):
            spans += ["; " if side else "Melee: ", *self._band(side)]
            spans.append(f", {attack} Attack and {defence} Defence")
        return spans

    def _initiative(self, combat: Combat) -> tuple[Throw, ...]:
        sides = [side for side, models in enumerate(combat.models) for _ in models]
        throws = []
        for side, (roll, detail) in zip(sides, initiatives_in(combat), strict=True):
            name = plain(self._hosts.label(side, detail["model"]))
            throws.append(Throw(f"{name}, initiative {detail['score']}", (roll,)))
        return tuple(throws)

    def _band(self, side: int) -> Paragraph:
        return self._hosts.sides[side].name

    def _quiet(self, deeds: list[Deed]) -> Iterator[Paragraph]:
        for side in (deeds[0].side, 1 - deeds[0].side):
            doers: dict[str, list[Paragraph]] = defaultdict(list)
            for deed in deeds:
                if isinstance(deed, Action) and deed.side == side and (verb := _quietly(deed)):
                    doers[verb].append(self._hosts.label(side, deed.model))
            everyone = len(self._hosts.sides[side].members)
            for verb, models in doers.items():
                who = self._band(side) if len(models) == everyone else listing(models)
                yield finished([*who, f" {verb}."], [])

    def _walls(self, turn: Turn) -> Iterator[Paragraph]:
        for side, wall in enumerate(turn.walls):
            if wall and wall != self._last_walls[side]:
                names = listing([self._hosts.label(side, model) for model in wall])
                yield finished(["In the wall of ", *self._band(side), " now: ", *names, "."], [])
        self._last_walls = turn.walls

    def _line(self, deed: Deed, with_dice: bool) -> list[Span]:
        if isinstance(deed, Combat):
            return [*self._counters(deed), " ", Throws(self._initiative(deed)), "."]
        if isinstance(deed, MoraleTest):
            why = listed([_REASONS[cause] for cause in deed.causes if cause in _REASONS])
            head = ["Morale of ", *self._band(deed.side), f", for {why} ", Throws(throws_of(deed))]
            return [*head, f"{_sums(deed)}: {morale_score(deed)}. {_NERVE[deed.result]}."]
        if not isinstance(deed, Action):
            return ["The wall of ", *self._band(deed.side), " was broken."]
        doer = self._hosts.label(deed.side, deed.model)
        if not isinstance(deed, Move | ActionOnFoe) or not deed.foe:
            return [*doer, _PLAIN[type(deed)]]
        foe = self._hosts.label(1 - deed.side, deed.foe)
        if not isinstance(deed, Blow):
            return [*doer, _PLAIN[type(deed)], *foe, "."]
        spans = [*doer, " shot at " if isinstance(deed, Shot) else " attacked ", *foe]
        spans += [f" with the {deed.weapon}"] if isinstance(deed, Shot) else []
        spans += [" ", Throws(throws_of(deed))] if with_dice else []
        spans.append(f"{_sums(deed)}: {_result(deed)}")
        if deed.now in (None, deed.result):
            return [*spans, "."]
        return [*spans, ". ", *foe, " fell." if deed.felled else " was now grievously wounded."]


def throws_of(deed: Blow | MoraleTest) -> tuple[Throw, ...]:
    """The deed's dice. Those of an attack show the scores that they made."""
    names = {"hawkeye": "Hawkeye"}
    if isinstance(deed, Attack) and deed.scores:
        attack, defence = deed.scores
        names["attack"] = f"{'Mighty Blow' if 'mighty' in deed.causes else 'attack'} {attack}"
        names["defence"] = f"{'Parry' if 'parry' in deed.causes else 'defence'} {defence}"
    return tuple(
        _throw(names.get(kind, kind), tuple(roll for roll in deed.rolls if roll.kind == kind))
        for kind in dict.fromkeys(roll.kind for roll in deed.rolls)
    )


def _throw(what: str, rolls: tuple[Roll, ...]) -> Throw:
    return Throw(what, rolls, "tattoo" if any(roll.reroll for roll in rolls) else "")


def _quietly(deed: Deed) -> str:
    """The verb for a deed that shares its line with others; "" if it has a line of its own."""
    if isinstance(deed, Move):
        return "" if deed.foe else _PACES.get(deed.causes[-1], "moved")
    return _QUIET.get(type(deed), "")


def _sums(deed: Deed) -> str:
    parts = (cause.partition(":") for cause in deed.causes)
    return "".join(f", {_MODIFIERS.get(cause, cause)} {n}" for cause, _, n in parts if n)


def _result(blow: Blow) -> str:
    said = _RESULTS[blow.result]
    if blow.wound is None:
        return said
    return f"hit by {blow.hit}, wound score {blow.wound}, {said}"
