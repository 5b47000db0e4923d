"""The record's entrants: which entry in the file each one is, and what the rounds say of him."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from joustpress.protocol.game import Game
from joustpress.record.bouts import DEFENDER, STAND_IN
from joustpress.record.draws import Changes, Pairing
from joustpress.record.interim import Interim
from joustpress.record.nameless import nameless
from joustpress.record.rounds import Round
from joustpress.record.whole import Entrant, FormerName, FormerProfile, Record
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


def entrants_of(
    rounds: Sequence[Round], game: Game, interim: Interim | None = None
) -> dict[int, Entrant]:
    """The entrants as the rounds give them. Players' names and personas are left blank."""
    entrants: dict[int, Entrant] = {}

    def note(changes: Changes, now: int, number: int) -> None:
        for new in changes.joins:
            entrants[new.id] = Entrant(
                new.id, "", "none", False, new.profile, listed=now, joins=number
            )
        for one in changes.leavers:
            entrants[one] = replace(entrants[one], withdrew=number, withdrawal_listed=now)

    def call_on(pairings: Iterable[Pairing], now: int) -> None:
        sides = (side for pairing in pairings for side in pairing.sides)
        for one in {STAND_IN, DEFENDER}.intersection(sides) - entrants.keys():
            house = game.stand_in(one)
            favour = game.welcome(one, house.profile, None).favour
            entrants[one] = Entrant(one, house.name, favour, True, house.profile, listed=now)

    for played in rounds:
        note(played.after_draw, played.number, played.number)
        note(played.before_next_draw, played.number, played.number + 1)
        for one in played.after_draw.rulings.corrected:
            was = entrants[one.id]
            former = (*was.former_profiles, FormerProfile(was.profile, played.number - 1))
            entrants[one.id] = replace(was, profile=one.profile, former_profiles=former)
        for arrival in played.arrivals:
            came = entrants[arrival.id]
            entrants[arrival.id] = replace(came, favour=arrival.favour, team=arrival.team)
        call_on(_drawn(played), played.number)
    if interim:
        note(interim.changes, len(rounds), len(rounds))
        call_on(interim.pairings, len(rounds))
    return dict(sorted(entrants.items(), key=lambda item: (item[1].stand_in, abs(item[0]))))


def _drawn(played: Round) -> Iterator[Pairing]:
    for version in (played, *(amendment.was for amendment in played.amendments)):
        yield from version.pairings + (version.next_draw.pairings if version.next_draw else ())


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
        # A correction is in the file before its round is played, and must wait for that.
        waits = now.profile != entrant.profile and nameless(now.profile) != nameless(
            entrant.profile
        )
        return replace(
            entrant,
            name=now.name,
            profile=entrant.profile if waits else now.profile,
            colour=now.colour,
            former_names=former,
            former_players=_former_players(old, now.colour.player, last) if old else (),
        )

    return tuple(map(named, entrants.values()))


def _former_players(old: Entrant, player: str, last: int) -> tuple[FormerName, ...]:
    """A player who is only named late, or spelt anew, is no substitute. With none, none is kept."""
    former, was = old.former_players, old.colour.player
    if not player:
        return ()
    has_played = old.joins <= last and not (former and former[-1].until >= last)
    # An e-mail address that was published by mistake must not outlast its correction.
    if was and "@" not in was[1:] and has_played and _letters(was) != _letters(player):
        return (*former, FormerName(was, last))
    return former[:-1] if former and former[-1] == FormerName(player, last) else former


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
