"""Warbands and their models as phrases may speak of them."""

from collections import Counter

from joustpress.frozen import frozen
from joustpress.games.skirmish.rules.events import (
    Action,
    ActionOnFoe,
    Attack,
    Blow,
    Move,
    Shot,
)
from joustpress.games.skirmish.rules.naming import calling, plural
from joustpress.games.skirmish.rules.settings import Model, SkirmishRules
from joustpress.games.skirmish.warbands import Member, members_of
from joustpress.output.story.cast import quoted
from joustpress.output.story.prose import Name, Paragraph, Quoted
from joustpress.output.story.scene import Scene
from joustpress.output.story.sentences import amount, finished, listing, number
from joustpress.record.whole import Entrant

# How each weapon hurts. One of the organiser's own gets only the phrases that suit any.
_KINDS = {
    "unarmed": "fists",
    "staff": "blunt",
    "spear": "point",
    "longspear": "point",
    "hand axe": "axe",
    "great weapon": "heavy",
    **dict.fromkeys(("sword", "short sword", "sax"), "blade"),
    **dict.fromkeys(("knife", "dagger"), "knife"),
}
_TONES = frozenset({"wry", "heroic"})
_TOO_VAGUE = ("unarmed", "great weapon")
_SHAFTS = {
    "bow": "an arrow",
    "longbow": "an arrow",
    "crossbow": "a bolt",
    "sling": "a sling-stone",
    "javelin": "a javelin",
    "pilum": "a pilum",
    "weighted darts": "a dart",
    "throwing weapon": "a hurled missile",
    "throwing axe": "a throwing axe",
    "hand axe": "a flying axe",
    "knife": "a flying knife",
    "dagger": "a flying dagger",
}


@frozen
class Host:
    entrant: Entrant
    members: list[Member]
    scene: Scene

    @property
    def name(self) -> Paragraph:
        word = self.scene.words["name"]
        return (word,) if isinstance(word, str) else word

    @property
    def alone(self) -> bool:
        return len(self.members) == 1

    def label(self, model: int) -> Paragraph:
        return self.name if self.alone else (Quoted(self.members[model - 1].label),)


def host_of(rules: SkirmishRules, entrant: Entrant, cast: Scene) -> Host:
    """A warband of one keeps its entrant's short name and pronouns. Others have neither."""
    members = members_of(rules, entrant)
    whole = _with_article(entrant.id, entrant.name)
    if len(members) == 1:
        return Host(entrant, members, _armed(cast.plus("alone", full=whole), members[0].model))
    short = _with_article(entrant.id, entrant.colour.short) if entrant.colour.short else whole
    leader = next(one for one in members if one.leads)
    callings = Counter(calling(one.model) for one in members if not one.leads)
    following = [(_several(count, noun),) for noun, count in callings.most_common()]
    scene = Scene(cast.facts & _TONES).plus(
        name=short,
        full=whole,
        count=number(len(members)),
        chief=quoted(leader.label if leader.named else ""),
        following=listing(list(following)),
        motto=quoted(entrant.colour.motto),
        cry=quoted(entrant.colour.battle_cry),
        device=cast.words.get("device"),
    )
    models = [one.model for one in members]
    truths = {
        "stand-in": entrant.stand_in,
        "shields": 2 * sum(bool(model.shield) for model in models) > len(models),
        "tattoos": any(model.tattoos for model in models),
        "berserkers": sum("berserker" in model.attributes for model in models) > 1,
        "wheels": any(model.mount == "chariot" for model in models),
    }
    return Host(entrant, members, scene.given(truths))


def _with_article(entrant: int, name: str) -> Paragraph:
    return ("the ", Name(entrant, name[4:])) if name.startswith("The ") else (Name(entrant, name),)


def _several(count: int, noun: str) -> str:
    if count == 1:
        return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
    return amount(count, noun, plural(noun))


def _armed(scene: Scene, model: Model, weapon: str = "") -> Scene:
    weapon = weapon or model.weapon
    one_handed = weapon == "spear" or _KINDS.get(weapon) in ("blade", "axe", "knife")
    truths = {
        "berserker": "berserker" in model.attributes,
        "sword": weapon in ("sword", "short sword"),
        "tattooed": model.tattoos,
        "missile": model.missiles,
        "mounted": model.mount,
        "chariot": model.mount == "chariot",
        "armour": model.armour,
        "mail": model.armour in ("medium", "heavy"),
        # With a two-handed weapon a shield is slung, and stops nothing in melee.
        "shield": model.shield == "shield" and one_handed,
        "buckler": model.shield == "buckler" and one_handed,
    }
    word = weapon if weapon in _KINDS and weapon not in _TOO_VAGUE else ""
    return scene.given(truths).plus(_KINDS.get(weapon, ""), weapon=word)


class Hosts:
    """The two sides of one bout."""

    def __init__(self, a: Host, b: Host) -> None:
        self.sides = a, b
        self._shared = {one.label for one in a.members} & {one.label for one in b.members}
        self._sides = {one.label: side for side in (0, 1) for one in self.sides[side].members}
        # The models whose warbands the reader has been told.
        self._known: set[str] = set()

    def placed(self, sentence: Paragraph) -> Paragraph:
        """Where a sentence names only strangers, the first is given his warband.

        In "A and B" the warband would seem to be that of one alone, so it follows both.
        """
        names = {
            at: span.text
            for at, span in enumerate(sentence)
            if isinstance(span, Quoted) and span.text in self._sides
        }
        strangers = self._known.isdisjoint(names.values())
        self._known.update(names.values())
        if strangers and not any(isinstance(span, Name) for span in sentence):
            for at, label in names.items():
                rest = sentence[at + 1 :]
                after = rest[0] if rest and isinstance(rest[0], str) else ""
                if not (after.startswith("'") or (after == " and " and at + 2 in names)):
                    band = self.sides[self._sides[label]].name
                    return finished([*sentence[: at + 1], " of ", *band, *rest], [])
        return sentence

    @property
    def duel(self) -> bool:
        return all(host.alone for host in self.sides)

    def band(self, side: int) -> Scene:
        return self.sides[side].scene.against(self.sides[1 - side].scene)

    def label(self, side: int, model: int) -> Paragraph:
        """His one name in the story and the log, which no other model on the field has."""
        host = self.sides[side]
        shared = not host.alone and host.members[model - 1].label in self._shared
        return (*host.label(model), " of ", *host.name) if shared else host.label(model)

    def model(self, side: int, model: int, weapon: str = "") -> Scene:
        """`weapon` is what he has in his hand, if it may not be his own."""
        host = self.sides[side]
        one = host.members[model - 1]
        if host.alone:
            words = {key: word for key, word in host.scene.words.items() if key != "weapon"}
            in_hand = {"weapon", "sword", "shield", "buckler", *_KINDS.values()}
            scene = Scene(host.scene.facts - in_hand, words)
            return _armed(scene.plus("named"), one.model, weapon)
        name, unique = self.label(side, model), one.label not in self._shared
        truths = {"named": one.named and unique, "nameless": not one.named, "leader": one.leads}
        scene = Scene(host.scene.facts & _TONES).given(truths)
        scene = scene.plus(name=name, band=host.name, **{"name's": (*name, "'s") if unique else ""})
        return _armed(scene, one.model, weapon)

    def leads(self, side: int, model: int) -> bool:
        return self.sides[side].members[model - 1].leads

    def of_deed(self, deed: Action) -> Scene:
        """The doer's scene, against his foe if he has one, with the causes and result as facts."""
        scene = self.model(deed.side, deed.model, deed.weapon if isinstance(deed, Attack) else "")
        scene = scene.plus(*(cause.partition(":")[0] for cause in deed.causes))
        if isinstance(deed, Shot):
            scene = scene.given({"shot": True, "far": is_far(deed)}).plus(
                shaft=_SHAFTS.get(deed.weapon, "a shot")
            )
        if isinstance(deed, Blow):
            truths = {
                "outright": deed.result == "critical",
                "again": deed.result == "light" and deed.now == "grievous",
                "solid": (deed.hit or 0) >= 3,
                "narrow": deed.hit == 0,
                "wide": (deed.hit or 0) <= -5,
                "tattoo": any(r.reroll and r.kind == "attack" for r in deed.rolls),
                "warded": any(r.reroll and r.kind == "defence" for r in deed.rolls),
            }
            scene = scene.given(truths)
        if isinstance(deed, Move | ActionOnFoe) and deed.foe:
            return scene.against(self.model(1 - deed.side, deed.foe))
        return scene


def is_far(blow: Blow) -> bool:
    return any(roll.kind == "hawkeye" for roll in blow.rolls)


def topic_of(blow: Blow) -> str:
    """The topic that tells an attack or a shot, such as `blow-light` or `shot-fallen`."""
    return f"{'blow' if isinstance(blow, Attack) else 'shot'}-{blow.now or blow.result}"
