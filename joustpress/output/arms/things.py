"""The things that a blazon names, and which of them go together."""

from dataclasses import dataclass, field

from joustpress.output.arms.places import station
from joustpress.output.arms.poses import can_bear
from joustpress.output.arms.words import BlazonWord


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
    # It came after "and".
    joined: bool = False
    covers: bool = False
    armed: str = ""
    edging: tuple[str, str] | None = None
    rows: tuple[int, ...] = ()
    postures: list[BlazonWord] = field(default_factory=list)
    turns: list[str] = field(default_factory=list)
    bears: "Thing | None" = None
    companions: list["Thing"] = field(default_factory=list)

    def is_plural(self) -> bool:
        return self.noun.text.lower().endswith("s") and not (
            self.noun.kind == "unknown" or self.noun.meaning.endswith("s")
        )

    def where(self) -> str:
        return self.place or ("between" if self.link == "between" else "")


def grouped(things: list[Thing], faults: list[str]) -> list[Thing]:
    """Gives each thing what lies on it and what shares its place, and returns the rest."""
    loose: list[Thing] = []
    # The last that came after "on", if it has yet to be given its charges.
    waiting: Thing | None = None
    last: Thing | None = None
    for thing in things:
        is_charge = thing.noun.kind != "ordinary" and thing.link != "on"
        if is_charge and thing.joined and not thing.link and last and _shares(last, thing, loose):
            last.companions.append(thing)
            continue
        if is_charge and thing.link == "bearing" and loose:
            hosts = [one for one in loose if one.noun.kind == "ordinary" and not one.bears]
            on_charge = not hosts or can_bear(loose[-1].noun.meaning)
            (loose[-1] if on_charge else hosts[-1]).bears = thing
        elif is_charge and waiting and not thing.link:
            waiting.bears, waiting = thing, None
        else:
            loose.append(thing)
            waiting = thing if thing.link == "on" else waiting if is_charge else None
        last = thing
    charges = [one for one in loose[:-1] if one.noun.kind != "ordinary"]
    if waiting is not None and waiting is things[-1] and charges:
        # As in plain English: "three stars on a chevron".
        waiting.bears = charges[-1]
        loose = [one for one in loose if one is not charges[-1]]
    for empty in (one for one in loose if one.link == "on" and not one.bears):
        faults.append(f'The blazon does not say what is on the "{empty.noun.text}".')
    return loose


def _shares(last: Thing, thing: Thing, loose: list[Thing]) -> bool:
    if {last.noun.kind, thing.noun.kind} != {"charge"} or "semy" in (last.place, thing.place):
        return False
    if last.place and thing.place and last.place != thing.place:
        return False
    if last is not loose[-1]:
        # It is on an ordinary, and the field may yet want a charge of its own.
        return not thing.place and any(one.link == "between" for one in loose)
    if last.where() == "between" and any(one.place != "semy" for one in loose[:-1]):
        return not thing.place
    return station(last.where()) == station(thing.where())
