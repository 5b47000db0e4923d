"""What several commands print: a post, a site that was written, and the next steps."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from joustpress.cli.console import say, show, typed, warn
from joustpress.operations.steps import Step, StepKind
from joustpress.record.whole import Record

if TYPE_CHECKING:
    from joustpress.operations.releasing import Written
    from joustpress.output.posts.compose import Post

# {0} and {1} are a step's paths, {typed} the first as one would type it, and {all} all in turn.
STEPS: dict[StepKind, str] = {
    "edit": "edit it in any text editor, then rehearse with: joustpress run {typed}",
    "call": "print the call for entries with: joustpress post {typed} --call",
    "paste_call": "paste the call, add entries to the file, then: joustpress check {typed}",
    "check": "joustpress check {typed}",
    "run": "joustpress run {typed}",
    "begin": "play the real event, a round at a time, with: joustpress next {typed}",
    "next": "joustpress next {typed}",
    "check_then_next": "run joustpress check {typed}, and when all is well,"
    " joustpress next {typed}",
    "paste_then_next": "paste this, then: joustpress next {typed}",
    "next_with_beacon": 'run joustpress next {typed} --beacon "PASTE IT HERE"',
    "build": "joustpress build {typed}",
    "publish_call": "make the site that it links to with joustpress build {typed}, and upload it",
    "publish_changes": "unless you have already: paste the changes, run joustpress build {typed},"
    " and upload the site",
    "publish_seal": "run joustpress build {typed}, and upload the site, so that it says so too",
    "publish": "publish it. Anyone can audit it with: joustpress verify {typed}",
    "upload": "upload the whole folder {0}",
    "paste_files": "paste {all}",
    "back_up": "back up {0}, {1} and {2}",
    "collect": "collect {orders}, and paste them into {0}",
    "paste_before": "paste this before {when} ({local_time} by your clock)",
    "copy_beacon": "after that time, copy all that is shown at {address}",
    "copy_numbers": "after that time, copy the numbers that were drawn",
    "paste": "paste it into your thread.",
}


def say_next(steps: Sequence[Step]) -> None:
    if len(steps) > 1:
        say("\nNext:")
    for number, (kind, paths, values) in enumerate(steps, 1):
        first, each = typed(paths[0]) if paths else "", ", then ".join(map(str, paths))
        text = STEPS[kind].format(*paths, typed=first, all=each, **values)
        say(f"  {number}. {text[0].upper()}{text[1:]}" if len(steps) > 1 else f"Next: {text}")


def show_post(post: "Post") -> None:
    for number, part in enumerate(post.parts, 1):
        if len(post.parts) > 1:
            say(f"-------- Part {number} of {len(post.parts)}: a post of its own --------")
        show(part.rstrip("\n") + ("\n" if number < len(post.parts) else ""))
    warn(post.warnings)


def show_champion(record: Record) -> None:
    champion = record.champion
    show("No champion." if champion is None else f"Champion: {record.by_id[champion].name}")


def say_where(site: "Written") -> None:
    warn(site.warnings)
    front, posts = site.out / "index.html", site.out / "posts"
    say(f"Open {front} in a browser. The posts are in {posts}, in order.")
