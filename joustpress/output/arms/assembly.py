"""The things that a blazon names, put together as a coat."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from joustpress.output.arms.coat import COUNTERCHANGED, BlazonError, Charges, Coat, Ordinary
from joustpress.output.arms.painter import picture_of
from joustpress.output.arms.poses import can_bear, natural_tincture, posed
from joustpress.output.arms.shapes import ADDITIONS
from joustpress.output.arms.things import Thing, grouped
from joustpress.output.arms.tinctures import METALS, ground
from joustpress.output.arms.vocabulary import ROUNDELS


def assemble(coat: Coat, things: list[Thing], faults: list[str]) -> Coat:
    """Lays the things on the coat. What has no room is changed or left out, with a fault."""
    maker = _PartMaker(coat, faults)
    on_field = [one for one in grouped(things, faults) if one.noun.kind != "unknown"]
    parts = [(thing, maker.part(thing, coat.field.tinctures[0])) for thing in on_field]
    if whole := _drawable(coat, [part for _, part in parts]):
        for last, thing in pairwise(on_field):
            if thing.link == "between" and last.bears and last.noun.meaning in ADDITIONS:
                where = f"on the field, and not on the {last.noun.meaning}"
                faults.append(f'We draw the "{thing.noun.text}" {where}.')
        return whole
    for at, (thing, part) in enumerate(parts):
        host = parts[at - 1][1] if at and thing.link == "between" else None
        coat = _flanked(coat, host, part) or _fitted(coat, thing, part, faults)
    return coat


class _PartMaker:
    def __init__(self, coat: Coat, faults: list[str]) -> None:
        self._coat = coat
        self._faults = faults

    def part(self, thing: Thing, under: str) -> Ordinary | Charges:
        if thing.noun.kind == "ordinary":
            return self._ordinary(thing, under)
        return self._charges(thing, under)

    def _tincture(self, thing: Thing, kind: str, under: str) -> str:
        tincture, noun = ROUNDELS.get(thing.noun.meaning, thing.tincture), thing.noun
        if tincture == "proper" and (noun.kind == "charge" or kind == "base"):
            return natural_tincture(kind)
        if tincture == COUNTERCHANGED and not self._coat.field.division:
            self._faults.append('We can draw "counterchanged" only on a divided field.')
        elif tincture in ("", "proper"):
            self._faults.append(f'"{noun.text}" needs a tincture after it, such as gules.')
        else:
            return tincture
        return "gules" if ground(under) in METALS else "or"

    def _odd(self, thing: Thing, words: list[str]) -> None:
        for word in filter(None, words):
            self._faults.append(f'We cannot draw "{word}" with "{thing.noun.text}".')

    def _borne(self, thing: Thing, under: str) -> Charges | None:
        known = thing.bears and thing.bears.noun.kind == "charge"
        return self._charges(thing.bears, under) if thing.bears and known else None

    def _charges(self, thing: Thing, under: str) -> Charges:
        noun = thing.noun.meaning
        kind, turns = posed("roundel" if noun in ROUNDELS else noun, thing.postures, self._faults)
        self._odd(thing, [thing.line, thing.edging[0] if thing.edging else ""])
        tincture = self._tincture(thing, kind, under)
        bears = self._borne(thing, tincture)
        if bears and not (can_bear(noun) and bears.count == 1):
            self._faults.append(f'We have no room for the {bears.kind} on "{thing.noun.text}".')
            bears = None
        group = [thing, *thing.companions]
        facing = [turn for one in group for turn in one.turns if turn in ("combatant", "addorsed")]
        turns += thing.turns + [turn for turn in facing if turn not in thing.turns]
        return Charges(
            kind,
            thing.count,
            tincture,
            next(filter(None, (one.where() for one in group)), ""),
            thing.armed,
            tuple(sorted(turns)),
            thing.rows,
            tuple(
                self._charges(replace(one, turns=one.turns + facing), under) for one in group[1:]
            ),
            bears,
        )

    def _ordinary(self, thing: Thing, under: str) -> Ordinary:
        kind = thing.noun.meaning
        inverted = "inverted" in thing.turns and kind in ("chevron", "pile", "pall")
        self._odd(thing, [word.text for word in thing.postures] + thing.turns * (not inverted))
        self._odd(thing, [thing.place] * (thing.place != "over all"))
        tincture = self._tincture(thing, kind, under)
        edging = thing.edging and (thing.edging[0], thing.edging[1] or tincture)
        bears = self._borne(thing, tincture)
        return Ordinary(
            kind, thing.count, tincture, thing.line, bears, edging, inverted, thing.covers
        )


def _with(coat: Coat, part: Ordinary | Charges) -> Coat:
    if isinstance(part, Charges):
        return replace(coat, charges=(*coat.charges, part))
    if part.kind not in ADDITIONS and part.covers:
        return replace(coat, over=(*coat.over, part))
    if part.kind not in ADDITIONS and coat.ordinary is None:
        return replace(coat, ordinary=part)
    if part.kind not in ADDITIONS or any(one.kind == part.kind for one in coat.additions):
        raise BlazonError(f'We have no room for a further ordinary, the "{part.kind}".')
    additions = sorted((*coat.additions, part), key=lambda one: ADDITIONS.index(one.kind))
    return replace(coat, additions=tuple(additions))


def _tried(coat: Coat, parts: list[Ordinary | Charges]) -> Coat | BlazonError:
    try:
        for part in parts:
            coat = _with(coat, part)
        picture_of(coat)
    except BlazonError as fault:
        return fault
    return coat


def _drawable(coat: Coat, parts: list[Ordinary | Charges]) -> Coat | None:
    return tried if isinstance(tried := _tried(coat, parts), Coat) else None


def _flanked(coat: Coat, host: Ordinary | Charges | None, part: Ordinary | Charges) -> Coat | None:
    """In "on a chief a sun between two roses", the roses are on the chief as well."""
    if not (isinstance(host, Ordinary) and host.bears and isinstance(part, Charges)):
        return None
    if host.kind not in ADDITIONS and _drawable(coat, [part]):
        return None
    full = replace(host, bears=replace(host.bears, companions=(part,)))
    additions = tuple(full if one == host else one for one in coat.additions)
    ordinary = full if coat.ordinary == host else coat.ordinary
    return _drawable(replace(coat, ordinary=ordinary, additions=additions), [])


def _fitted(coat: Coat, thing: Thing, part: Ordinary | Charges, faults: list[str]) -> Coat:
    tried = _tried(coat, [part])
    if isinstance(tried, Coat):
        return tried
    for other in (part, *_simpler(part)):
        fitted = _drawable(coat, [other])
        if not fitted and isinstance(other, Ordinary) and thing.link != "between":
            fitted = _drawable(coat, [replace(other, covers=True)])
        if fitted:
            faults += [str(tried)] * (other is not part)
            return fitted
    faults.append(str(tried))
    return coat


def _simpler(part: Ordinary | Charges) -> Iterator[Ordinary | Charges]:
    if isinstance(part, Ordinary):
        for charges in _simpler(part.bears) if part.bears else ():
            assert isinstance(charges, Charges)
            yield replace(part, bears=charges)
        yield replace(part, bears=None)
        yield replace(part, bears=None, edging=None, count=1)
        return
    for count in range(part.count, min(part.count, 2) - 1, -1):
        for place in dict.fromkeys((part.place, "")):
            yield replace(part, count=count, place=place, rows=(), companions=())
    yield replace(part, place="in chief", rows=(), companions=())
