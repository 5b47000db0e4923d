"""Where charges go: alone, around an ordinary, or on one."""

from dataclasses import replace

from joustpress.output.arms import layouts
from joustpress.output.arms.coat import BlazonError, Charges, Coat, CoatField, Ordinary
from joustpress.output.arms.layouts import Spot
from joustpress.output.arms.poses import is_long


def _with_companions(charges: Charges) -> Charges:
    return replace(charges, count=sum(one.count for one in (charges, *charges.companions)))


def on_ordinary(ordinary: Ordinary, charges: Charges) -> list[Spot]:
    charges = _with_companions(charges)
    spots = layouts.ON.get(ordinary.kind, {}).get(charges.count)
    along = charges.place in ("", f"in {ordinary.kind}")
    if not spots or ordinary.count > 1 or not along:
        raise _no_room(charges, f"on the {ordinary.kind}")
    if any(one.place == "between" for one in charges.companions):
        middle = spots[0 if ordinary.kind in ("chevron", "saltire") else len(spots) // 2]
        spots = [middle, *(spot for spot in spots if spot != middle)]
    if is_long(charges.kind) and charges.count == 1 and ordinary.kind in ("fess", "chief"):
        return [spots[0]._replace(size=44)]
    if is_long(charges.kind):
        return [spot._replace(turn=-spot.turn) for spot in spots]
    return spots


def on_field(coat: Coat, charges: Charges) -> list[Spot]:
    if charges.place == "semy":
        return layouts.SEMY
    others = [other for other in coat.charges if other is not charges and other.place != "semy"]
    charges = _with_companions(charges)
    if any(_station(other) == _station(charges) for other in others):
        raise _no_room(charges, "beside the other charges")
    if coat.ordinary and charges.place != "over all":
        spots = _around(coat.ordinary, charges)
        if not spots or (others and _station(charges) in ("middle", "between")):
            raise _no_room(charges, f"with the {coat.ordinary.kind}")
        return spots
    spots = _free(coat, charges, {_station(other) for other in others})
    if not spots:
        raise _no_room(charges, "there")
    return spots


def station(place: str) -> str:
    """Charges of different stations can be on the field together."""
    apart = ("in chief", "in base", "in orle", "between", "over all", *layouts.CORNERS)
    return place if place in apart else "middle"


def _station(charges: Charges) -> str:
    return station(charges.place)


def _no_room(charges: Charges, where: str) -> BlazonError:
    asked = f"{charges.kind} {charges.place}" if charges.place[:3] == "in " else charges.kind
    return BlazonError(f'We have no room for {charges.count} of "{asked}" {where}.')


def _around(ordinary: Ordinary, charges: Charges) -> list[Spot] | None:
    count, place = charges.count, charges.place
    if place == "" and count == 1:
        return layouts.ALONE[1]
    if place == "in canton" and count == 1 and ordinary.kind in ("fess", "chevron", "cross"):
        return [Spot(20, 21, 27)]
    if count == 1 and (place, ordinary.kind) in (
        ("in canton", "bend sinister"),
        ("in sinister chief", "bend"),
    ):
        return layouts.ABOVE[ordinary.kind][1]
    if (
        place == "in sinister chief"
        and count == 1
        and ordinary.kind in ("fess", "chevron", "cross")
    ):
        return [Spot(80, 21, 27)]
    if ordinary.kind == "fretty":
        return _free(Coat(CoatField(())), charges, set())
    if place == "in fess" and count == 2 and ordinary.kind in ("saltire", "pale"):
        return layouts.pair(15, 52, 22)
    table = {
        "": layouts.BETWEEN,
        "between": layouts.BETWEEN,
        "in chief": layouts.ABOVE,
        "in base": layouts.BELOW,
    }.get(place, {})
    spots = table.get(ordinary.kind, {}).get(count)
    if not spots or ordinary.count == 1:
        return spots
    if (ordinary.kind, ordinary.count) not in (("fess", 2), ("chevron", 2)):
        return None
    # A pair of bands takes more room than one.
    return [Spot(x, y + (y - 55) * 0.17, size * 0.72) for x, y, size, _ in spots]


def _free(coat: Coat, charges: Charges, taken: set[str]) -> list[Spot] | None:
    count, place, long = charges.count, charges.place, is_long(charges.kind)
    long = long and {"upright", "rearing"}.isdisjoint(charges.turns)
    match place:
        case "in chief":
            return layouts.in_row(count, 19, 88, 25 if taken else 30) if count <= 5 else None
        case "in base":
            return (
                layouts.in_row(count, 98 - 3 * count, 16 + 14 * count, 27) if count <= 3 else None
            )
        case _ if place in layouts.CORNERS:
            return [layouts.CORNERS[place]] if count == 1 else None
        case "in orle":
            return layouts.ORLE if count == 8 else None
        case "between":
            return layouts.BETWEEN[""].get(count) if "middle" in taken else None
        case "in saltire" if count == 2 and charges.kind in layouts.CROSSED:
            spots: list[Spot] | None = [Spot(50, 52, 88, -40), Spot(50, 52, 88, 40)]
        case "in saltire" | "in cross":
            five = layouts.in_saltire(27, 25) if place == "in saltire" else layouts.in_cross(28, 31)
            spots = {5: five, 4: [spot for spot in five if spot[:2] != (50, 52)]}.get(count)
        case "in fess":
            spots = layouts.in_row(count, 53, 88, 60)
        case "in bend":
            spots = layouts.in_slant(count, 40, 0)
        case "in bend sinister":
            spots = layouts.flipped(layouts.in_slant(count, 40, 0))
        case _ if place in layouts.FIGURES:
            spots = layouts.FIGURES[place].get(count)
        case _ if charges.rows not in ((), (2, 1), (2, 2), layouts.ROWS.get(count)):
            step = min(34, 84 / max(charges.rows), 66 / charges.rows[-1])
            spots = layouts.in_rows(charges.rows, step, 76 / len(charges.rows))
        case _ if place == "in pale" and "fesswise" in charges.turns:
            spots = layouts.in_column(count, 88, 70, long=True)
            spots = (
                [spot._replace(size=66) for spot in spots]
                if charges.kind in layouts.CROSSED
                else spots
            )
        case _ if place == "in pale" or (long and count in (2, 3)):
            spots = layouts.in_column(count, 98, 70, long=long)
        case _:
            spots = layouts.PARTED.get(coat.field.division, {}).get(count) or layouts.ALONE[count]
    if coat.parts and count == 1 and charges.kind == "escutcheon":
        spots = [Spot(50, 55, 44)]
    return spots and _making_room(spots, taken)


def _making_room(spots: list[Spot], taken: set[str]) -> list[Spot]:
    """The charges in the middle shrink away from those around them."""
    ringed = not taken.isdisjoint(("between", "in orle"))
    top = (
        28
        if ringed
        else 34
        if not taken.isdisjoint(("in chief", "in canton", "in sinister chief"))
        else 14
    )
    bottom = 82 if ringed else 78 if "in base" in taken else 100 if top > 14 else 92
    scale = (bottom - top) / 78
    return [
        Spot(50 + (x - 50) * scale, top + (y - 14) * scale, size * scale, turn)
        for x, y, size, turn in spots
    ]
