"""What an audit found, in a player's words, for the terminal or a page to lay out."""

from collections.abc import Iterator

from joustpress.english import counted, listed
from joustpress.event.audit.published import Audit, Gap
from joustpress.formats.by_hand import table_dice
from joustpress.frozen import frozen
from joustpress.record.rounds import Round
from joustpress.record.whole import Record
from joustpress.registry import terms_of
from joustpress.wording import by_hand, notices, proof
from joustpress.wording.rulings import ruling_notices
from joustpress.wording.titles import in_sentence, round_title


@frozen
class RoundFindings:
    title: str
    # How far its dice can be trusted; "" for the round to come.
    claim: str
    # To compare with the forum thread.
    values: tuple[proof.ProofLine, ...]
    beacon_address: str = ""
    notes: tuple[str, ...] = ()


@frozen
class Findings:
    """After a mismatch nothing is vouched for, so there are only the first four."""

    ok: bool
    title: str
    verdict: str
    # What the reader should do now.
    advice: str
    rehearsal: str = ""
    commitment: str = ""
    # Whether the reader gave the thread's own commitment, and it is this one.
    commitment_given: bool = False
    rounds: tuple[RoundFindings, ...] = ()
    # Who won, or that nobody has.
    outcome: str = ""
    renames: tuple[str, ...] = ()
    checked: tuple[str, ...] = ()
    # What could not be checked on this site, and what cannot be on any.
    gaps: tuple[Gap, ...] = ()
    never_checked: tuple[str, ...] = ()


def findings_of(found: Audit) -> Findings:
    record = found.record
    if found.mismatch:
        advice = "Fetch the site again in case your copy is spoilt. If not, ask the organiser."
        return Findings(False, record.billing.title, found.mismatch, advice)
    rounds = [_round(record, played) for played in record.rounds]
    if record.next_seals:
        values = tuple(proof.seal_lines(record.next_seals))
        rounds.append(RoundFindings("The round to come", "", values))
    return Findings(
        True,
        record.billing.title,
        _verdict(record),
        "Compare the values above with the forum thread, and each beacon with its source.",
        rehearsal=notices.REHEARSAL if record.rehearsal else "",
        commitment=record.commitment,
        commitment_given=found.commitment_given,
        rounds=tuple(rounds),
        outcome=_outcome(record),
        renames=tuple(_renames(record)),
        checked=tuple(_checked(found)),
        gaps=found.gaps,
        never_checked=_never_checked(record),
    )


def _round(record: Record, played: Round) -> RoundFindings:
    late = played.after_draw.withdraw_after_seal + played.before_next_draw.withdraw_after_seal
    notes = [f"Not under the seal: the withdrawal of {record.by_id[one].name}" for one in late]
    notes += ruling_notices(record, played.after_draw.rulings, played.number)
    return RoundFindings(
        round_title(played, record.game),
        proof.claim(played),
        tuple(proof.proof_lines(record, played)[1:]),
        proof.beacon_address(played.seal) if played.seal else "",
        (*notes, *by_hand.notices(record, played), *notices.amendment_notices(record, played)),
    )


def _verdict(record: Record) -> str:
    terms = terms_of(record.game)
    bouts = [bout for played in record.rounds for bout in played.bouts]
    dice = sum(len(bout.rolls) for bout in bouts) + sum(len(p.rolls) for p in record.rounds)
    if not record.rounds:
        return "Nothing has been played yet, so there are no dice to check."
    verdict = (
        f"Played again, {counted(len(bouts), terms.bout, terms.bouts)} and"
        f" {counted(dice, 'die', 'dice')} give the record's results, pairings and standings."
    )
    rolled = sum(len(list(table_dice(played, played.bouts))) for played in record.rounds)
    given = sum(bout.by_hand == "given" for bout in bouts)
    trusted = [f"{counted(rolled, 'die', 'dice')} rolled by hand"] * bool(rolled)
    trusted += [f"{counted(given, 'result')} given by the organiser"] * bool(given)
    return f"{verdict} That takes on trust {listed(trusted)}." if trusted else verdict


def _outcome(record: Record) -> str:
    if record.champion is not None:
        return f"The champion is {record.by_id[record.champion].name}, entry {record.champion}."
    if record.finished:
        return "The tourney ended without a champion."
    return "The tourney is not over, so its record has no seed yet."


def _renames(record: Record) -> Iterator[str]:
    for one in record.entrants:
        for old in one.former_names:
            was = "had a name that is now erased" if old.erased else f"was called {old.name}"
            until = in_sentence(round_title(record.rounds[old.until], record.game))
            yield f"{one.name}, entry {one.id}, {was}, up to {until}."


def _checked(found: Audit) -> Iterator[str]:
    if found.pages:
        pages = counted(found.pages, "page")
        yield f"The marked dice, scores and names on {pages} are the record's."
    else:
        yield "No pages were checked" + ("." if found.sheets else ": only the record.")
    if found.sheets:
        yield f"The figures in {listed(list(found.sheets))} are the record's."
    if found.seed_given or found.record.seed is not None:
        yield "The seed gives the commitment."


def _never_checked(record: Record) -> tuple[str, ...]:
    orders = terms_of(record.game).orders
    return (
        "The story, headings, odds, honours, maps and any other text that is not marked.",
        "The forum posts, the pictures, and what a style sheet or a script does to a page.",
        "Whose name is on which entry: no hash covers names.",
        f"Whether the {orders} that were played are those that the players sent.",
        "Whether this is the event in the thread. The organiser wrote this site,"
        " so an audit shows only that it agrees with itself.",
    )
