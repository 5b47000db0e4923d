"""`verify` and `restore`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from joustpress.cli.arguments import PATH
from joustpress.cli.console import progress_bar, say, show
from joustpress.cli.printing import say_next, say_where
from joustpress.registry import terms_of

if TYPE_CHECKING:
    from joustpress.operations.findings import Findings


@click.command
@click.argument(
    "path", metavar="SITE", type=PATH, help="A published site's folder, zip or record.json."
)
@click.option("--seed", metavar="TEXT", help="Check this seed against the commitment.")
@click.option("--commitment", metavar="HEX", help="The commitment in the forum thread.")
@click.option("--out", metavar="DIR", type=PATH, help="Write the replay's site and posts here.")
def verify(path: Path, seed: str | None, commitment: str | None, out: Path | None) -> None:
    """Audit a published tourney by playing it again."""
    from joustpress.operations import auditing
    from joustpress.operations.findings import findings_of

    audit = auditing.verify(path, seed, commitment)
    found = findings_of(audit)
    if found.ok:
        _show_findings(found)
    else:
        show(f"MISMATCH. {found.verdict}")
    if found.ok and out:
        with progress_bar() as progress:
            replay = auditing.write_replay(audit, path, out, progress)
        say_where(replay)
    say(f"Next: {found.advice[0].lower()}{found.advice[1:]}")
    if not found.ok:
        raise SystemExit(1)


def _show_findings(found: "Findings") -> None:
    show("\n".join(filter(None, (found.title, found.rehearsal))))
    show(f"Commitment: {found.commitment}{', as given' if found.commitment_given else ''}")
    for played in found.rounds:
        show(f"\n{played.title}" + (f". {played.claim}" if played.claim else ""))
        for name, value in played.values:
            show(f"  {name}: {value}")
        if played.beacon_address:
            show(f"  Read the beacon at: {played.beacon_address}")
        for note in played.notes:
            show(f"  {note}")
    show("\n".join((f"\nOK. {found.verdict}", found.outcome, *found.renames, *found.checked)))
    if found.gaps:
        show("\nNot checked on this site:")
    for gap in found.gaps:
        show(f"  {gap.words}: {', '.join(gap.files)}")
    show("\n  ".join(("\nNever checked:", *found.never_checked)))


@click.command
@click.argument("site", type=PATH, help="A published site's folder, or its record.json.")
@click.argument("file", type=PATH, help="The tourney file to write.")
@click.option("--seed", metavar="TEXT", required=True, help="The event's secret seed.")
def restore(site: Path, file: Path, seed: str) -> None:
    """Rebuild a lost tourney file and ledger from the published site."""
    from joustpress.operations import restoring

    done = restoring.restore(site, file, seed)
    say(f"Wrote {done.ledger}, and {'kept' if done.kept else 'wrote'} {file}.")
    if not (done.kept or done.record.finished):
        orders = terms_of(done.record.game).orders
        say(f"Secret {orders} were never on the site: ask the players for theirs again.")
    say_next(done.steps)
