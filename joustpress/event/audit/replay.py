"""Playing a record again from its keys and inputs."""

import re
from collections.abc import Iterator
from dataclasses import replace

from joustpress.dice import beacons
from joustpress.dice.chain import Chain, link_before
from joustpress.event.audit import seals
from joustpress.event.audit.differences import fields_that_differ, first_difference
from joustpress.event.playing.digests import digest_of
from joustpress.event.playing.roster import entrants_of
from joustpress.event.playing.round import Inputs, interim_after, play_round
from joustpress.formats.by_hand import by_hand_in
from joustpress.formats.field import Field
from joustpress.protocol import revisions
from joustpress.reading.spelling import fold_name
from joustpress.record.details import PLAIN
from joustpress.record.nameless import nameless
from joustpress.record.rounds import Round, opened_in
from joustpress.record.rules import Rules
from joustpress.record.whole import Entrant, Record
from joustpress.registry import descriptor, open_game, terms_of

_HASH = re.compile("[0-9a-f]{64}")


def first_mismatch(record: Record) -> str | None:
    """The first die, result, pairing or standing that the keys and inputs do not give, if any."""
    return next(_mismatches(record), None)


def _mismatches(record: Record) -> Iterator[str]:
    if not _HASH.fullmatch(record.commitment):
        yield "The commitment is not a SHA-256 hash."
    if record.seed is not None and Chain(record.seed).commitment != record.commitment:
        yield "The seed in the record does not give its commitment."
    where = "The rules"
    try:
        field = _field(record, record.rules_in(0), 0)
        for number in range(len(record.rounds)):
            where = f"Round {number}" if number else f"The {terms_of(record.game).parade}"
            yield from (f"{where}, {fault}." for fault in _round(record, number, field))
        where = "The round to come"
        yield from (f"{where}: {fault}." for fault in _interim(record, field))
        where = "The entrants"
        yield from (f"{where}: {fault}." for fault in _entrants(record, field))
    except ValueError as error:
        yield f"{where} cannot be played again: {_in_a_line(error)}."
    yield from _presentation(record)
    if record.champion != (record.rounds[-1].champion if record.rounds else None):
        yield "The record names a champion whom its last round does not give."
    if record.finished != (record.seed is not None):
        yield "The seed must be in the record when the tourney is over, and not before."
    # The coming round's revision may not go down either.
    played_under = record.rounds[-1].revision if record.rounds else revisions.FIRST
    revision = max(revisions.in_force(record), played_under)
    for fault in seals.malformed(record.next_seals, len(record.rounds)):
        yield f"The round to come: {fault}."
    for fault in seals.of_another_revision(record.next_seals, revision):
        yield f"The round to come: {fault}."


def _presentation(record: Record) -> Iterator[str]:
    """What no hash covers, but no tourney file could have given."""
    names = [one.name for one in record.field] + [one.name for one in record.signups]
    if record.rules.name not in descriptor(record.game).rule_sets:
        yield "The record names a rule set that its game does not have."
    if "" in names or len(set(map(fold_name, names))) < len(names):
        yield "The entrants do not each have a name of their own."
    yield from _former_names(record)
    for what, url in (("site", record.billing.site_url), ("desk", record.billing.desk_url)):
        if url and not url.startswith(("http://", "https://")):
            yield f"The {what}'s address is not one on the web."


def _former_names(record: Record) -> Iterator[str]:
    rounds = range(len(record.rounds))
    renamed = [one for one in record.entrants if one.former_names]
    for one in renamed:
        untils = [old.until for old in one.former_names]
        if untils != sorted(set(untils).intersection(rounds)):
            yield f"The former names of {one.name} do not fit the rounds played."
    for number in rounds if renamed else ():
        bearers: dict[str, Entrant] = {}
        for one in record.entrants:
            # An erased name's rounds go under a later one, which another may have had then.
            erased = any(old.erased and number <= old.until for old in one.former_names)
            if one.listed <= number and not erased:
                name = one.name_in(number)
                if (first := bearers.setdefault(fold_name(name), one)) is not one:
                    yield (
                        f"The record says that both {first.name} and {one.name}"
                        f" were called {name} in round {number}."
                    )


def _in_a_line(error: ValueError) -> str:
    return " ".join(" ".join(str(error).splitlines()[:3]).split())[:200]


def _field(record: Record, rules: Rules, number: int) -> Field:
    """The field before that round, with the game under the round's own revision."""
    revision = record.rounds[number].revision if record.rounds else None
    return Field(rules.format, open_game(record.game, rules.game, revision), record.rounds[:number])


def _round(record: Record, number: int, field: Field) -> Iterator[str]:
    """Each version of the round in turn. The last is played on the field that goes on."""
    played, before = record.rounds[number], record.rounds[number - 1] if number else None
    if played.revision < revisions.FIRST:
        yield f"revision: there is no rules revision {played.revision}"
    if before and played.revision < before.revision:
        yield f"revision: it goes down, from {before.revision} to {played.revision}"
    if played.revision != field.revision:
        field.game = open_game(record.game, record.rules.game, played.revision)
    proves = before.key if before else record.commitment
    if not _HASH.fullmatch(played.key) or link_before(played.key) != proves:
        yield "key: it does not lead back to the commitment"
    if played.beacon and beacons.spell(played.beacon) != played.beacon:
        yield "beacon: it is not in a beacon's one spelling"
    previous = before.digest if before else record.commitment
    versions = [
        replace(a.was, amendments=played.amendments[:n]) for n, a in enumerate(played.amendments)
    ]
    for version, amendment in zip(versions, played.amendments, strict=True):
        rules = amendment.rules if amendment.rules and number == 0 else record.rules_in(number)
        faults = _version(record, played, version, _field(record, rules, number), rules, previous)
        yield from (f"before it was amended, {fault}" for fault in faults)
    length, rules = played.after_draw.rulings.league_rounds, record.rules_in(number)
    if length and length != (field.rules.league_rounds, rules.format.league_rounds):
        yield "ruling: the league's length is not as it says"
    yield from _version(record, played, played, field, rules, previous)


def _version(
    record: Record, played: Round, shown: Round, field: Field, rules: Rules, previous: str
) -> Iterator[str]:
    number = field.draw.round if field.draw else len(record.rounds)
    inputs = Inputs(
        shown.after_draw,
        shown.before_next_draw,
        shown.policies,
        shown.adjustments,
        opened_in(shown),
        played.beacon,
        announced=shown.amendments[-1].was.next_draw if shown.amendments else None,
        by_hand=by_hand_in(shown),
    )
    kept = {"seals": shown.seals, "amendments": shown.amendments, "words": shown.words}
    replayed = replace(play_round(field, inputs, played.key), digest=shown.digest, **kept)  # type: ignore[arg-type]
    if difference := first_difference(record, shown, replayed):
        yield difference
    yield from (f"seal: {fault}" for fault in seals.malformed(shown.seals, number))
    yield from (f"seal: {f}" for f in seals.of_another_revision(shown.seals, shown.revision))
    first = played.amendments[0].was if played.amendments else played
    if first.seal and inputs.by_hand:
        yield "seal: a sealed round cannot have dice rolled by hand, or results that were given"
    if shown.amendments and shown.seals:
        yield "seal: an amended round cannot have one"
    if not first.seal and (
        shown.after_draw.withdraw_after_seal or shown.before_next_draw.withdraw_after_seal
    ):
        yield "seal: there is none, yet someone withdrew after it"
    if shown.seal:
        fresh = _field(record, rules, number)
        faults = seals.breaches(shown, fresh, inputs, rules, record.commitment, previous)
        yield from (f"seal: {fault}" for fault in faults)
    if digest_of(replayed, previous, rules) != shown.digest:
        yield "digest: it is not the hash of this round, its rules and the rounds before"


def _interim(record: Record, field: Field) -> Iterator[str]:
    """Whether the changes since the last draw give the pairings that are shown."""
    if record.signups and record.rounds:
        yield "it lists sign-ups, but the field has been presented"
    if (shown := record.interim) is None:
        return
    if record.next_draw is None:
        yield "there is no draw for its changes to act on"
    elif shown.changes.withdraw_after_seal and not record.coming_seal:
        yield "it has no seal, yet someone withdrew after it"
    elif interim_after(field, shown.changes) != shown:
        yield "its pairings are not those that the draw and the changes since then give"


def _entrants(record: Record, field: Field) -> Iterator[str]:
    due = entrants_of(record.rounds, field.game, record.interim)
    if [entrant.id for entrant in record.entrants] != list(due):
        yield "they are not those whom the rounds name"
    for played in record.rounds:
        named = [one.entrant for one in played.words.asides]
        named += [line.entrant for line in played.words.lines]
        for amendment in played.amendments:
            changes = amendment.was.after_draw, amendment.was.before_next_draw
            named += [new.id for some in changes for new in some.joins]
        if not due.keys() >= set(named):
            yield f"round {played.number} names someone who is not among them"
    for entrant in record.entrants:
        shown = replace(
            entrant,
            name="",
            profile=nameless(entrant.profile),
            colour=PLAIN,
            former_names=(),
            former_players=(),
        )
        replayed = replace(due[entrant.id], name="", profile=nameless(due[entrant.id].profile))
        yield from fields_that_differ(shown, replayed, f"{entrant.name}, ")
        untils = [old.until for old in entrant.former_players]
        if untils != sorted(set(untils).intersection(range(entrant.joins, len(record.rounds)))):
            yield f"the former players of {entrant.name} do not fit the rounds played"
        # Its names were not compared, so make sure that they are in their places.
        field.game.welcome(entrant.id, entrant.profile, None)
