"""The plain log of a turn: a line for each deed, with its dice and its sums."""

from collections import defaultdict
from collections.abc import Iterator

from joustpress.games.skirmish.recorded import (
    detail_of,
    initiatives_in,
)
from joustpress.games.skirmish.rules.events import (
    Action,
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
from joustpress.games.skirmish.warbands import order_words
from joustpress.output.story.prose import Paragraph, Span, Throw, Throws, plain
from joustpress.output.story.sentences import finished, listing
from joustpress.record.bouts import Pass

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
    "holds": "passed",
    "rallies": "rallied",
    "wavers": "wavering",
    "routs": "routed",
}
_QUIET: dict[type[Deed], str] = {Aim: "aimed", Reload: "reloaded"}
_PACES = {"run": "moved at a run", "back": "gave ground"}
_PLAIN: dict[type[Deed], str] = {
    FormUp: " gave the order: Form Up!",
    WallParts: " broke ranks, since the wall could not get through.",
    Feint: " made a Feint.",
    Riposte: " made a Riposte.",
}


class Log:
    def __init__(self, hosts: Hosts) -> None:
        self._hosts = hosts

    def whole(self, turn: Pass, deeds: list[Deed]) -> list[Paragraph]:
        """Moves that end in no contact are gathered, since the map shows them better."""
        loud = [deed for deed in deeds[1:] if not _quietly(deed)]
        lines = [*self.head(turn, deeds[0]), *self._quiet(deeds)]
        return lines + [finished(self._line(deed), []) for deed in loud]

    def head(self, turn: Pass, priority: Deed) -> Iterator[Paragraph]:
        """The orders, in the first turn, and who has priority."""
        for side, leaves in enumerate(detail_of(turn).orders):
            given: dict[str, list[Paragraph]] = defaultdict(list)
            for model, leaf in enumerate(leaves, 1):
                given[order_words(leaf)].append(self._hosts.label(side, model))
            spans: list[Span] = ["Orders for ", *self._band(side), ": "]
            for place, (order, models) in enumerate(given.items()):
                spans += ["; " * bool(place), order]
                spans += [" (", *listing(models), ")"] if len(given) > 1 else []
            yield finished([*spans, "."], [])
        rolls = priority.rolls
        throws = [Throw(plain(self._band(side)), rolls[side::2]) for side in (0, 1)]
        yield finished(["Priority to ", *self._band(priority.side), "."], [Throws(tuple(throws))])

    def counters(self, combat: Combat) -> Paragraph:
        spans: list[Span] = []
        for side, (attack, defence) in enumerate(combat.counters):
            spans += ["; " if side else "Melee: ", *self._band(side)]
            spans.append(f", {attack} Attack and {defence} Defence")
        return finished([*spans, "."], [])

    def reckoning(self, deed: Blow) -> Paragraph:
        """The sums of a blow or shot whose dice are in the prose."""
        doer = self._hosts.label(deed.side, deed.model)
        return finished([*doer, f"{_sums(deed)}: {_result(deed)}."], [])

    def initiative(self, combat: Combat) -> tuple[Throw, ...]:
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

    def _line(self, deed: Deed) -> list[Span]:
        if isinstance(deed, Combat):
            return [*self.counters(deed), " ", Throws(self.initiative(deed))]
        if isinstance(deed, MoraleTest):
            why = ", ".join(_REASONS[cause] for cause in deed.causes if cause in _REASONS)
            sums = f"{_sums(deed)}: {deed.score} against {deed.rating}"
            head = ["Morale of ", *self._band(deed.side), f", for {why} ", Throws(throws_of(deed))]
            return [*head, f"{sums}, {_NERVE[deed.result]}."]
        if not isinstance(deed, Action):
            return ["The wall of ", *self._band(deed.side), " was broken."]
        doer = self._hosts.label(deed.side, deed.model)
        if not isinstance(deed, Move | Blow) or not deed.foe:
            return [*doer, _PLAIN[type(deed)]]
        foe = self._hosts.label(1 - deed.side, deed.foe)
        if isinstance(deed, Move):
            return [*doer, " engaged ", *foe, "."]
        verb = " shot at " if isinstance(deed, Shot) else " attacked "
        with_ = f" with the {deed.weapon} " if isinstance(deed, Shot) else " "
        dice = Throws(throws_of(deed))
        return [*doer, verb, *foe, with_, dice, f"{_sums(deed)}: {_result(deed)}."]


def throws_of(deed: Blow | MoraleTest) -> tuple[Throw, ...]:
    """The deed's dice. Those of an attack show the scores that they made."""
    names = {"hawkeye": "Hawkeye"}
    if isinstance(deed, Attack) and deed.scores:
        attack, defence = deed.scores
        names["attack"] = f"{'Mighty Blow' if 'mighty' in deed.causes else 'attack'} {attack}"
        names["defence"] = f"{'Parry' if 'parry' in deed.causes else 'defence'} {defence}"
    throws = []
    for kind in dict.fromkeys(roll.kind for roll in deed.rolls):
        rolls = tuple(roll for roll in deed.rolls if roll.kind == kind)
        reason = "tattoo" if any(roll.reroll for roll in rolls) else ""
        throws.append(Throw(names.get(kind, kind), rolls, reason))
    return tuple(throws)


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
    worse = f", now {blow.now}" if blow.now not in (None, blow.result) else ""
    return f"hit by {blow.hit}, wound score {blow.wound}, {said}{worse}"
