"""What several commands print: a post, a round's results, and a site being made."""

from pathlib import Path
from typing import TYPE_CHECKING

from joustpress.cli.console import progress, say, show
from joustpress.record.rounds import Round
from joustpress.record.whole import Record
from joustpress.tourney import ThemeFiles

if TYPE_CHECKING:
    from joustpress.output.posts.compose import Post
    from joustpress.output.publishing.files import Build

# From this many entrants, the work is long enough for a progress bar.
LARGE_FIELD = 100


def show_post(post: "Post") -> None:
    for number, part in enumerate(post.parts, 1):
        if len(post.parts) > 1:
            say(f"-------- Part {number} of {len(post.parts)}: a post of its own --------")
        show(part.rstrip("\n") + ("\n" if number < len(post.parts) else ""))
    for warning in post.warnings:
        say(f"warning: {warning}")


def show_results(record: Record, played: Round) -> None:
    from joustpress.wording.titles import result_line, round_title

    show(round_title(played, record.game))
    for arrival in played.arrivals:
        favour = "" if arrival.favour == "none" else f", with a {arrival.favour}"
        show(f"  {record.by_id[arrival.id].name} enters{favour}")
    for bout in played.bouts:
        show(f"  {result_line(record, bout)}")


def show_champion(record: Record) -> None:
    champion = record.champion
    show("No champion." if champion is None else f"Champion: {record.by_id[champion].name}")


def build_with_progress(record: Record, look: ThemeFiles) -> "Build":
    from joustpress.output.publishing.files import build_site
    from joustpress.record.parsing import over_the_limit
    from joustpress.wording import addresses

    pages = len(record.entrants) + sum(len(played.bouts) for played in record.rounds)
    with progress("Writing it up", pages, worth_it=len(record.entrants) >= LARGE_FIELD) as tick:
        edition = build_site(record, look, tick)
    if excess := over_the_limit(edition.files[addresses.RECORD]):
        say(f"warning: record.json is too large for joustpress verify. {excess}")
    return edition


def say_where(edition: "Build", out: Path) -> None:
    for warning in dict.fromkeys(warning for post in edition.posts for warning in post.warnings):
        say(f"warning: {warning}")
    say(f"Open {out / 'index.html'} in a browser. The posts are in {out / 'posts'}, in order.")
