"""Which entrant a name means."""

from collections.abc import Sequence

from joustpress.problems import refuse
from joustpress.reading.files import tidy
from joustpress.reading.game_reader import reader_for
from joustpress.reading.kinds import text_of
from joustpress.reading.nodes import Node
from joustpress.reading.report import Report
from joustpress.reading.spelling import did_you_mean, fold, fold_name, listed, quoted
from joustpress.tourney import Entry, Tourney


class NameIndex:
    """The entries by their names and former names, in any case and with any kind of quotes."""

    def __init__(self, entries: Sequence[Entry], entrant: str) -> None:
        self.entries = entries
        self._entrant = entrant
        former = {fold_name(old): entry for entry in entries for old in entry.was}
        self._by_name = former | {fold_name(entry.name): entry for entry in entries}
        self._by_player: dict[str, list[str]] = {}
        for entry in entries:
            if entry.colour.player:
                self._by_player.setdefault(fold_name(entry.colour.player), []).append(entry.name)

    def played_by(self, player: str) -> list[str]:
        return self._by_player.get(fold_name(player), [])

    def find(self, name: str) -> Entry | None:
        return self._by_name.get(fold_name(name))

    def read(self, node: Node, report: Report) -> Entry | None:
        name = text_of(node, "A name", report)
        if name is None:
            return None
        entry = self.find(name)
        if entry is None:
            report.error(node.place, *self.unknown(name))
        return entry

    def unknown(self, name: str) -> tuple[str, str]:
        played = self.played_by(name)
        if len(played) == 1:
            remedy = f'That is a player. Did you mean "{played[0]}"?'
        else:
            names = [entry.name for entry in self.entries]
            remedy = did_you_mean(name, names, "Write the name as it was entered.")
        return f"There is no {self._entrant} called {quoted(name)}.", remedy


def find_entry(tourney: Tourney, name: str) -> Entry:
    """The entry for a typed name. A part of the name will do if only one entrant has it."""
    roll = NameIndex(tourney.entries, reader_for(tourney.game, tourney.rules.game).entrant)
    name, file = tidy(name), str(tourney.path or "")
    if entry := roll.find(name):
        return entry
    part = fold(name)
    holders = [entry for entry in tourney.entries if part and part in fold(entry.name)]
    for found in (
        [entry for entry in holders if part == fold(entry.name)],
        [entry for entry in holders if part in map(fold, entry.name.replace("'", " ").split())],
        holders,
    ):
        if len(found) == 1:
            return found[0]
        if found:
            some = [entry.name for entry in found[:5]] + ["others"] * (len(found) > 5)
            raise refuse(file, f"{quoted(name)} could be {listed(some)}.", "Give more of the name.")
    raise refuse(file, *roll.unknown(name))
