"""The plain log of a turn: a line for each deed, with its dice and its sums."""

from collections import defaultdict
from collections.abc import Iterator

from joustpress.games.skirmish.story.deeds import Deed
from joustpress.games.skirmish.story.hosts import Hosts
from joustpress.games.skirmish.warbands import order_words
from joustpress.output.story.prose import Paragraph, Span, Throw, Throws, plain
from joustpress.output.story.sentences import finished, listing
from joustpress.record.bouts import Pass

_RESULTS = {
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
_NERVE = {"holds": "passed", "rallies": "rallied", "wavers": "wavering", "routs": "routed"}
_QUIET = {"aim": "aimed", "reload": "reloaded", "run": "moved at a run", "back": "gave ground"}
_PLAIN = {
    "form_up": " gave the order: Form Up!",
    "wall_parts": " broke ranks, since the wall could not get through.",
    "feint": " made a Feint.",
    "riposte": " made a Riposte.",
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
        for side, leaves in enumerate((turn.detail or {}).get("orders", ())):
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

    def counters(self, combat: Deed) -> Paragraph:
        spans: list[Span] = []
        for side, (attack, defence) in enumerate(combat.detail["counters"]):
            spans += ["; " if side else "Melee: ", *self._band(side)]
            spans.append(f", {attack} Attack and {defence} Defence")
        return finished([*spans, "."], [])

    def reckoning(self, deed: Deed) -> Paragraph:
        """The sums of a blow or shot whose dice are in the prose."""
        doer = self._hosts.label(deed.side, deed.detail["model"])
        return finished([*doer, f"{_sums(deed)}: {_result(deed)}."], [])

    def initiative(self, combat: Deed) -> tuple[Throw, ...]:
        sides = [side for side, models in enumerate(combat.detail["models"]) for _ in models]
        throws = []
        for side, roll in zip(sides, combat.rolls, strict=True):
            detail = roll.detail or {}
            name = plain(self._hosts.label(side, detail["model"]))
            throws.append(Throw(f"{name}, initiative {detail['score']}", (roll,)))
        return tuple(throws)

    def _band(self, side: int) -> Paragraph:
        return self._hosts.sides[side].name

    def _quiet(self, deeds: list[Deed]) -> Iterator[Paragraph]:
        for side in (deeds[0].side, 1 - deeds[0].side):
            doers: dict[str, list[Paragraph]] = defaultdict(list)
            for deed in deeds:
                if deed.side == side and (verb := _quietly(deed)):
                    doers[verb].append(self._hosts.label(side, deed.detail["model"]))
            everyone = len(self._hosts.sides[side].members)
            for verb, models in doers.items():
                who = self._band(side) if len(models) == everyone else listing(models)
                yield finished([*who, f" {verb}."], [])

    def _line(self, deed: Deed) -> list[Span]:
        detail = deed.detail
        if deed.kind == "combat":
            return [*self.counters(deed), " ", Throws(self.initiative(deed))]
        if deed.kind == "wall_broken":
            return ["The wall of ", *self._band(deed.side), " was broken."]
        if deed.kind == "morale":
            why = ", ".join(_REASONS[cause] for cause in deed.causes if cause in _REASONS)
            sums = f"{_sums(deed)}: {detail['score']} against {detail['rating']}"
            head = ["Morale of ", *self._band(deed.side), f", for {why} ", Throws(deed.throws)]
            return [*head, f"{sums}, {_NERVE[detail['result']]}."]
        doer = self._hosts.label(deed.side, detail["model"])
        if deed.kind in _PLAIN:
            return [*doer, _PLAIN[deed.kind]]
        foe = self._hosts.label(1 - deed.side, detail["foe"])
        if deed.kind == "move":
            return [*doer, " engaged ", *foe, "."]
        verb = " attacked " if deed.kind == "attack" else " shot at "
        with_ = f" with the {detail['weapon']} " if deed.kind == "shot" else " "
        return [*doer, verb, *foe, with_, Throws(deed.throws), f"{_sums(deed)}: {_result(deed)}."]


def _quietly(deed: Deed) -> str:
    if deed.kind != "move":
        return _QUIET.get(deed.kind, "")
    return "" if "foe" in deed.detail else _QUIET.get(deed.causes[-1], "moved")


def _sums(deed: Deed) -> str:
    parts = (cause.partition(":") for cause in deed.causes)
    return "".join(f", {_MODIFIERS.get(cause, cause)} {n}" for cause, _, n in parts if n)


def _result(deed: Deed) -> str:
    detail = deed.detail
    said = _RESULTS[detail["result"]]
    if "wound" not in detail:
        return said
    now = detail.get("now", detail["result"])
    worse = f", now {now}" if now != detail["result"] else ""
    return f"hit by {detail['hit']}, wound score {detail['wound']}, {said}{worse}"
