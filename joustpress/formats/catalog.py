"""The formats that joustpress has. Code outside this package asks them, and names none."""

from collections.abc import Iterator

from joustpress.formats.format import Format
from joustpress.formats.knockout import KnockoutFormat
from joustpress.formats.league import LeagueFormat
from joustpress.formats.round_robin import RoundRobinFormat
from joustpress.formats.stage import PARADE, Stage
from joustpress.formats.teams import TeamsFormat
from joustpress.problems import refuse
from joustpress.record.draws import Draw
from joustpress.record.rounds import Round
from joustpress.record.rules import FormatRules
from joustpress.record.whole import Record

FORMATS: dict[str, Format] = {
    one.name: one for one in (LeagueFormat(), KnockoutFormat(), TeamsFormat())
}
# Those that take the place of a format under some value of `pairing:`.
_BY_PAIRING: dict[tuple[str, str], Format] = {("league", "round robin"): RoundRobinFormat()}


def format_of(rules: FormatRules) -> Format:
    """Raises ValueError for a format that we do not have."""
    if rules.kind not in FORMATS:
        raise ValueError(f"there is no format called {rules.kind[:40]!r}")
    return _BY_PAIRING.get((rules.kind, rules.pairing)) or FORMATS[rules.kind]


def stage_named(name: str) -> Stage:
    """Stages that share a name differ only in how they are drawn, so any of them will do.

    Raises ValueError for a stage that we do not have.
    """
    for known in (*FORMATS.values(), *_BY_PAIRING.values()):
        for stage in (PARADE, *known.stages):
            if stage.name == name:
                return stage
    raise ValueError(f"there is no stage called {name[:40]!r}")


def stage_of(played: Round | Draw) -> Stage:
    return stage_named(played.stage)


def refuse_unknown(record: Record, file: str) -> None:
    """Refuses a stored record that names a format or a stage that we do not have."""
    try:
        format_of(record.rules.format)
        for played in _versions(record.rounds):
            stage_of(played)
            stage_of(played.next_draw or played)
            for amendment in played.amendments:
                format_of((amendment.rules or record.rules).format)
    except ValueError as error:
        cause = f"This is damaged, or a newer joustpress wrote it: {error}."
        raise refuse(file, cause, "Upgrade joustpress, or use a copy that is unedited.") from None


def _versions(rounds: tuple[Round, ...]) -> Iterator[Round]:
    for played in rounds:
        yield played
        yield from _versions(tuple(amendment.was for amendment in played.amendments))
