"""`verify` and `restore`."""

from pathlib import Path
from typing import Annotated

import typer

from joustpress.cli.console import progress_bar, say, show
from joustpress.cli.printing import say_next, say_where
from joustpress.english import counted
from joustpress.event.audit.published import Audit
from joustpress.registry import terms_of

Site = Annotated[
    Path, typer.Argument(metavar="SITE", help="A published site's folder, or its record.json.")
]


def verify(
    path: Site,
    seed: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Check this seed against the commitment.")
    ] = None,
    commitment: Annotated[
        str | None, typer.Option(metavar="HEX", help="The commitment in the forum thread.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write the replay's site and posts here.")
    ] = None,
) -> None:
    """Audit a published tourney by playing it again."""
    from joustpress.operations import auditing

    found = auditing.verify(path, seed, commitment)
    if found.mismatch:
        show(f"MISMATCH. {found.mismatch}")
        say("Next: fetch the site again in case your copy is spoilt. If not, ask the organiser.")
        raise typer.Exit(1)
    _show_findings(found, seed is not None, commitment is not None)
    if out:
        with progress_bar() as progress:
            replay = auditing.write_replay(found, path, out, progress)
        say_where(replay)
    say(
        "The organiser wrote this site, so an audit shows only that it is consistent.\n"
        "Next: compare the values above with the forum thread, and each beacon with its source."
    )


def _show_findings(found: Audit, seed: bool, commitment: bool) -> None:
    from joustpress.wording import notices, proof
    from joustpress.wording.titles import round_title

    record, terms = found.record, terms_of(found.record.game)
    show(record.billing.title + (f"\n{notices.REHEARSAL}" if record.rehearsal else ""))
    show(f"Commitment: {record.commitment}{', as given' if commitment else ''}")
    for played in record.rounds:
        show(f"\n{round_title(played, record.game)}. {proof.claim(played)}")
        for name, value in proof.proof_lines(record, played)[1:]:
            show(f"  {name}: {value}")
        if played.seal and (address := proof.beacon_address(played.seal)):
            show(f"  Read the beacon at: {address}")
        late = played.after_draw.withdraw_after_seal + played.before_next_draw.withdraw_after_seal
        for one in late:
            show(f"  Not under the seal: the withdrawal of {record.by_id[one].name}")
        for notice in notices.amendment_notices(record, played):
            show(f"  {notice}")
    if record.next_seals:
        show("\nThe round to come")
        for name, value in proof.seal_lines(record.next_seals):
            show(f"  {name}: {value}")
    bouts = [bout for played in record.rounds for bout in played.bouts]
    dice = sum(len(bout.rolls) for bout in bouts) + sum(len(p.rolls) for p in record.rounds)
    show(
        f"\nOK. Played again, {counted(len(bouts), terms.bout, terms.bouts)} and"
        f" {counted(dice, 'die', 'dice')} give the record's results, pairings and standings."
    )
    if found.pages:
        show(f"The dice and results on {counted(found.pages, 'page')} are the record's.")
    else:
        show("No pages were checked: only the record.")
    if seed or record.seed is not None:
        show("The seed gives the commitment.")
    if not record.finished:
        show("The tourney is not over, so its record has no seed yet.")


def restore(
    site: Site,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The tourney file to write.")],
    seed: Annotated[str, typer.Option(metavar="TEXT", help="The event's secret seed.")],
) -> None:
    """Rebuild a lost tourney file and ledger from the published site."""
    from joustpress.operations import restoring

    done = restoring.restore(site, file, seed)
    say(f"Wrote {done.ledger}, and {'kept' if done.kept else 'wrote'} {file}.")
    if not (done.kept or done.record.finished):
        orders = terms_of(done.record.game).orders
        say(f"Secret {orders} were never on the site: ask the players for theirs again.")
    say_next(done.steps)
