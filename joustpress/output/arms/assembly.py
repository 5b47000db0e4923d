"""The things that a blazon names, put together as a coat."""

from dataclasses import dataclass, field, replace

from joustpress.output.arms.coat import BlazonError, Charges, Coat, CoatField, Ordinary
from joustpress.output.arms.poses import natural_tincture, posed
from joustpress.output.arms.shapes import ADDITIONS
from joustpress.output.arms.words import ROUNDELS, BlazonWord


@dataclass(slots=True)
class Thing:
    """An ordinary or some charges, with the words that go with them."""

    noun: BlazonWord
    # "on", "bearing", "between" or "".
    link: str
    count: int
    tincture: str
    place: str
    line: str = ""
    armed: str = ""
    postures: list[BlazonWord] = field(default_factory=list)
    turns: list[str] = field(default_factory=list)


def _charges(thing: Thing) -> Charges:
    noun = thing.noun
    if thing.line:
        raise BlazonError(f'We cannot draw "{noun.text}" with an edge that is "{thing.line}".')
    kind = posed("roundel" if noun.meaning in ROUNDELS else noun.meaning, thing.postures)
    tincture = natural_tincture(kind) if thing.tincture == "proper" else thing.tincture
    place = thing.place or ("between" if thing.link == "between" else "")
    return Charges(kind, thing.count, tincture, place, thing.armed, tuple(sorted(thing.turns)))


def _ordinary(thing: Thing) -> Ordinary:
    odd = [*(word.text for word in thing.postures), *thing.turns, thing.place]
    odd += [thing.link] * (thing.link in ("between", "bearing"))
    odd += [thing.tincture] * (thing.tincture == "proper")
    if word := next((word for word in odd if word not in ("", "over all")), None):
        raise BlazonError(f'We cannot draw "{word}" with "{thing.noun.text}".')
    return Ordinary(thing.noun.meaning, thing.count, thing.tincture, thing.line)


def assemble(ground: CoatField, things: list[Thing]) -> Coat:
    ordinaries: list[Ordinary] = []
    charges: list[Charges] = []
    # Whether the last ordinary came after "on", and has yet to be given its charges.
    waiting = False
    for thing in things:
        if thing.noun.kind == "ordinary":
            _refuse_empty(waiting, ordinaries)
            ordinaries.append(_ordinary(thing))
            waiting = thing.link == "on"
            if waiting and thing is things[-1] and charges:
                # As in plain English: "three stars on a chevron".
                ordinaries[-1], waiting = replace(ordinaries[-1], bears=charges.pop()), False
        elif thing.link == "bearing" or (waiting and not thing.link):
            if not ordinaries or ordinaries[-1].bears:
                raise BlazonError(f'We can draw "{thing.noun.text}" on an ordinary only.')
            ordinaries[-1], waiting = replace(ordinaries[-1], bears=_charges(thing)), False
        elif thing.link == "on":
            raise BlazonError(f'We cannot draw anything on "{thing.noun.text}".')
        else:
            charges.append(_charges(thing))
    _refuse_empty(waiting, ordinaries)
    central = [ordinary for ordinary in ordinaries if ordinary.kind not in ADDITIONS]
    additions = [ordinary for ordinary in ordinaries if ordinary.kind in ADDITIONS]
    kinds = [ordinary.kind for ordinary in additions]
    if clash := central[1:] + [one for one in additions if kinds.count(one.kind) > 1]:
        raise BlazonError(f'We have no room for a further ordinary, the "{clash[0].kind}".')
    additions.sort(key=lambda ordinary: ADDITIONS.index(ordinary.kind))
    return Coat(ground, central[0] if central else None, tuple(charges), tuple(additions))


def _refuse_empty(waiting: bool, ordinaries: list[Ordinary]) -> None:
    if waiting:
        raise BlazonError(f'The blazon does not say what is on the "{ordinaries[-1].kind}".')
