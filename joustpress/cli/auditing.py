"""`verify` and `restore`."""

from pathlib import Path
from typing import Annotated

import typer

from joustpress.cli.arguments import text_of
from joustpress.cli.console import say, show, typed
from joustpress.cli.printing import build_with_progress, say_where
from joustpress.event.audit.published import Audit, audit, published_pictures
from joustpress.problems import refuse
from joustpress.tourney import ThemeFiles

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
    from joustpress.output.publishing.folder import SiteWriter

    found = audit(path, None if seed is None else text_of("--seed", seed), commitment)
    if found.mismatch:
        show(f"MISMATCH. {found.mismatch}")
        say("Next: fetch the site again in case your copy is spoilt. If not, ask the organiser.")
        raise typer.Exit(1)
    _show_findings(found, seed is not None, commitment is not None)
    if out:
        edition = build_with_progress(
            found.record, ThemeFiles(pictures=published_pictures(found.record, path))
        )
        SiteWriter(found.record, edition.files, out).write()
        say_where(edition, out)
    say(
        "The organiser wrote this site, so an audit shows only that it is consistent.\n"
        "Next: compare the values above with the forum thread, and each beacon with its source."
    )


def _show_findings(found: Audit, seed: bool, commitment: bool) -> None:
    from joustpress.english import counted
    from joustpress.registry import terms_of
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
    from joustpress import disk
    from joustpress.event.live.ledger import ledger_path, locked
    from joustpress.operations import restoring
    from joustpress.operations.releasing import refuse_live_site
    from joustpress.registry import terms_of

    seed, kept = text_of("--seed", seed), file.exists()
    found = audit(site, seed, pages=False)
    if found.mismatch:
        remedy = "Check the seed letter by letter, and that this is the site as you published it."
        raise refuse(str(site), found.mismatch, remedy)
    refuse_live_site(file, "the seed")
    with disk.explained(file, "write"):
        file.parent.mkdir(parents=True, exist_ok=True)
    with locked(file):
        restoring.restore(found.record, published_pictures(found.record, site), file, seed)
    say(f"Wrote {ledger_path(file)}, and {'kept' if kept else 'wrote'} {file}.")
    if not (kept or found.record.finished):
        orders = terms_of(found.record.game).orders
        say(f"Secret {orders} were never on the site: ask the players for theirs again.")
    say(f"Next: joustpress check {typed(file)}")
