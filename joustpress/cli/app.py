"""The commands, in the order in which an organiser meets them."""

from typing import Any

import click

from joustpress import __version__
from joustpress.cli import (
    auditing,
    desk,
    forecast,
    friendly,
    inbox,
    odds,
    rounds,
    rulings,
    running,
    sealing,
    starting,
    story,
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            # Click would exit with 1, which says that an audit found a mismatch.
            raise SystemExit(130) from None


@click.group(
    cls=_Commands,
    commands=[
        desk.desk,
        starting.new,
        starting.check,
        inbox.inbox,
        running.run,
        rounds.next_round,
        sealing.seal,
        rounds.amend,
        rulings.rule,
        rulings.what_if,
        rounds.build,
        running.post,
        story.story,
        auditing.restore,
        auditing.verify,
        friendly.joust,
        odds.odds,
        forecast.forecast,
    ],
    epilog="Start with: joustpress new my-tourney.yaml",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, message="joustpress %(version)s", help="Show the version.")
def app() -> None:
    """Run a play-by-post tourney from one YAML file: forum posts, a results site and an audit."""
