"""The record's entrants: which entry in the file each one is, and what the rounds say of him."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from joustpress.protocol.game import Game
from joustpress.record.bouts import DEFENDER, STAND_IN
from joustpress.record.rounds import Round
from joustpress.record.whole import Entrant, FormerName, Record
from joustpress.tourney import Entry, Tourney

# An editor may curl the quotes in a name between two rounds.
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


def recognise(tourney: Tourney, record: Record) -> dict[str, int]:
    """The id of each entry that the record already has, by its name in the file."""
    free = {entrant.name: entrant.id for entrant in record.field}
    ids: dict[str, int] = {}

    def claim(entry: Entry, name: str | None) -> None:
        if entry.name not in ids and name is not None and name in free:
            ids[entry.name] = free.pop(name)

    # New names go first, since someone else may have taken up the old one.
    known = set(free)
    for entry in tourney.entries:
        for old in entry.was if entry.name not in known else ():
            claim(entry, old)
    for entry in tourney.entries:
        claim(entry, entry.name)
    folded = {name.casefold().translate(_STRAIGHT): name for name in free}
    for entry in tourney.entries:
        for name in (entry.name, *entry.was):
            claim(entry, folded.get(name.casefold().translate(_STRAIGHT)))
    return ids


def entrants_of(rounds: Sequence[Round], game: Game) -> dict[int, Entrant]:
    """The entrants as the rounds give them. Players' names and personas are left blank."""
    entrants: dict[int, Entrant] = {}
    for played in rounds:
        now = played.number
        for changes, number in ((played.after_draw, now), (played.before_next_draw, now + 1)):
            for new in changes.joins:
                entrants[new.id] = Entrant(
                    new.id, "", "none", False, new.profile, listed=now, joins=number
                )
            for one in changes.leavers:
                entrants[one] = replace(entrants[one], withdrew=number, withdrawal_listed=now)
        for arrival in played.arrivals:
            came = entrants[arrival.id]
            entrants[arrival.id] = replace(came, favour=arrival.favour, team=arrival.team)
        for one in {STAND_IN, DEFENDER}.intersection(_drawn(played)) - entrants.keys():
            house = game.stand_in(one)
            favour = game.welcome(one, house.profile, None).favour
            entrants[one] = Entrant(one, house.name, favour, True, house.profile, listed=now)
    return dict(sorted(entrants.items(), key=lambda item: (item[1].stand_in, abs(item[0]))))


def _drawn(played: Round) -> Iterator[int]:
    for version in (played, *(amendment.was for amendment in played.amendments)):
        for pairing in version.pairings + (version.next_draw.pairings if version.next_draw else ()):
            yield from pairing.sides


def with_personas(
    entrants: Mapping[int, Entrant], entries: Mapping[int, Entry], before: Record
) -> tuple[Entrant, ...]:
    """Gives each entrant the name and persona that the file has, and keeps his former names."""

    def named(entrant: Entrant) -> Entrant:
        if entrant.stand_in:
            return entrant
        old, entry = before.by_id.get(entrant.id), entries.get(entrant.id)
        now = entry or before.by_id[entrant.id]
        former = old.former_names if old else ()
        last = len(before.rounds) - 1
        ridden_as = old and old.listed <= last and not (former and former[-1].until >= last)
        if old and old.name != now.name and ridden_as:
            former += (FormerName(old.name, last),)
        if former and former[-1] == FormerName(now.name, last):
            former = former[:-1]
        # The profile is the same but for any names in it, such as those of a warband's models.
        return replace(
            entrant, name=now.name, profile=now.profile, colour=now.colour, former_names=former
        )

    return tuple(map(named, entrants.values()))
