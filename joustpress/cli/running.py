"""`run` and `post`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from joustpress.cli.arguments import SITE, File, ForumName, opened, text_of
from joustpress.cli.console import progress, say, typed
from joustpress.cli.printing import (
    LARGE_FIELD,
    build_with_progress,
    say_where,
    show_champion,
    show_post,
)
from joustpress.problems import BadInput, refuse
from joustpress.record.whole import Record
from joustpress.registry import terms_of
from joustpress.tourney import Tourney


def run(
    file: File,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The folder to write: site, or rehearsal, unless given."),
    ] = None,
    seed: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Use this seed, not the file's.")
    ] = None,
    forum: ForumName = None,
) -> None:
    """Play the whole tourney in one go. A live event is only rehearsed."""
    from joustpress.english import counted
    from joustpress.event.live.ledger import is_live
    from joustpress.operations.releasing import refuse_live_site
    from joustpress.output.publishing.folder import SiteWriter
    from joustpress.registry import terms_of

    tourney = opened(file, forum)
    if seed is not None:
        tourney = replace(tourney, seed=text_of("--seed", seed))
    rehearsal = is_live(tourney)
    out = out or (Path("rehearsal") if rehearsal else SITE)
    if rehearsal:
        refuse_live_site(out, f"secret {terms_of(tourney.game).orders}")
    record = _played(tourney, rehearsal)
    _refuse_rewriting(tourney, record, out)
    edition = build_with_progress(record, tourney.look)
    SiteWriter(record, edition.files, out).write()
    show_champion(record)
    terms, bouts = terms_of(record.game), sum(len(played.bouts) for played in record.rounds)
    rounds = counted(len(record.rounds) - 1, "round")
    say(f"Played {counted(bouts, terms.bout, terms.bouts)} in {rounds}.")
    say_where(edition, out)
    if rehearsal:
        say(f"This was a rehearsal on other dice. It shows secret {terms.orders}: keep it private.")
        say(f"Next: play the real event, a round at a time, with: joustpress next {typed(file)}")
    else:
        say(f"Next: publish it. Anyone can audit it with: joustpress verify {typed(out)}")


def _refuse_rewriting(tourney: Tourney, record: Record, out: Path) -> None:
    from joustpress.event.live.ledger import read_ledger
    from joustpress.output.publishing.manifest import read_manifest

    shown = read_manifest(out).digest
    if shown in ("", record.rounds[-1].digest) or record.rehearsal:
        return
    if (ledger := read_ledger(tourney)) and ledger.record.rounds[-1].digest == shown:
        cause = "This folder holds the event as it was really played, and run gives other results."
        raise refuse(str(out), cause, "Use joustpress build, or give --out another folder.")


def _played(tourney: Tourney, rehearsal: bool) -> Record:
    from joustpress.event.live.coming import refuse_thin_field
    from joustpress.event.playing.event import play_whole

    refuse_thin_field(tourney)
    rules, entrants = tourney.rules.format, len(tourney.entries)
    league = rules.league_rounds * ((entrants + 1) // 2) + min(rules.cut, entrants)
    pairings = league if rules.kind == "league" else entrants
    with progress("Playing", pairings, worth_it=entrants >= LARGE_FIELD) as tick:
        return play_whole(tourney, rehearsal=rehearsal, tick=tick)


def post(
    file: File,
    number: Annotated[
        int | None,
        typer.Option("--round", metavar="N", help="From 0. The latest, unless given."),
    ] = None,
    call: Annotated[bool, typer.Option("--call", help="Print the call for entries.")] = False,
    forum: ForumName = None,
    brief: Annotated[bool, typer.Option("--brief", help="Results only, with no story.")] = False,
) -> None:
    """Print a round's post, or the call for entries."""
    from joustpress.event.live.coming import current_record
    from joustpress.event.live.ledger import open_ledger
    from joustpress.event.live.seeds import seed_problem
    from joustpress.output.posts.compose import call_post, round_post
    from joustpress.output.story.narrator import tell

    if call and number is not None:
        raise refuse("--round", "The call for entries is not a round's.", "Give one or the other.")
    tourney = opened(file, forum)
    record = current_record(tourney, open_ledger(tourney))
    if call:
        # The call publishes the commitment, so this is the last moment to change the seed.
        if tourney.live and not record.rounds and (problem := seed_problem(tourney)):
            raise BadInput([problem])
        show_post(call_post(record, tourney.look))
        say(f"Next: paste it, add entries to the file, then: joustpress check {typed(file)}")
        return
    if not (tourney.live or record.rounds or record.next_seals):
        record = _played(tourney, rehearsal=False)
    last = len(record.rounds) - 1
    if last < 0:
        remedy = "Print the call for entries with --call, or play round 0 with joustpress next."
        raise refuse(str(file), "No round of this live event has been played.", remedy)
    number = last if number is None else number
    if not 0 <= number <= last:
        cause = f"Round {number} has not been played."
        raise refuse(
            "--round",
            cause,
            f"Give a number from 0, the {terms_of(record.game).parade}, to {last}.",
        )
    record = record.as_of(number)
    story = tell(record, tourney.look)
    show_post(round_post(record, story, tourney.look, number, brief=brief))
    say("Next: paste it into your thread.")
