"""Which of the players' lines are spoken, and when. The rest never leave the tourney's files."""

from collections.abc import Iterator
from dataclasses import replace

from joustpress.record.codec import fingerprint
from joustpress.record.lines import Line
from joustpress.record.rounds import Round
from joustpress.tourney import Lines, Tourney


class Prompter:
    """It is asked about each round in turn, and lets nobody say the same thing twice."""

    def __init__(self, tourney: Tourney, ids: dict[str, int]) -> None:
        self._tourney = tourney
        self._ids = ids
        self._standing = {ids[e.name]: e.lines for e in tourney.entries if e.name in ids}
        self._spoken: set[tuple[int, str]] = set()

    def lines_of(self, played: Round, *, public: bool) -> tuple[Line, ...]:
        """A round that is public keeps its lines, but for those that are struck out."""
        plan, ids = self._tourney.plan(played.number), self._ids
        sent = {ids[name]: lines for name, lines in plan.lines.items() if name in ids}
        struck = {(ids.get(name), moment) for name, moment in plan.struck}
        lines = []
        for line in played.words.lines if public else self._chosen(played, sent):
            mark = line.struck or _mark(line.text)
            self._spoken.add((line.entrant, mark))
            if (line.entrant, line.moment) in struck:
                line = replace(line, text="", struck=mark)
            elif line.struck:
                given = (text for text in self._given(line, sent) if _mark(text) == mark)
                line = next((replace(line, text=text, struck="") for text in given), line)
            lines.append(line)
        return tuple(lines)

    def _chosen(self, played: Round, sent: dict[int, Lines]) -> Iterator[Line]:
        """An amended round falls back on what was said in it, since its sheet may be gone."""
        if not (sent or played.words.lines or any(self._standing.values())):
            return
        before = {(old.entrant, old.moment, not old.pairing): old for old in played.words.lines}
        for blank in _occasions(played):
            lines = [replace(blank, text=text) for text in self._given(blank, sent)]
            if old := before.get((blank.entrant, blank.moment, not blank.pairing)):
                own = blank.moment in sent.get(blank.entrant, {})
                lines.insert(own, replace(blank, text=old.text, struck=old.struck))
            for line in lines:
                if (line.entrant, line.struck or _mark(line.text)) not in self._spoken:
                    yield line
                    break

    def _given(self, line: Line, sent: dict[int, Lines]) -> list[str]:
        """What the files have for that moment: the round's line first, and then the entry's."""
        sources = (sent, self._standing) if line.pairing else (self._standing,)
        texts = (source.get(line.entrant, {}).get(line.moment) for source in sources)
        return [text for text in texts if text]


def _occasions(played: Round) -> Iterator[Line]:
    """Each moment of the round at which someone could speak, as a line without its text."""
    yield from (Line(new.id, "entrance", "") for new in played.arrivals)
    last_rides = {bout.pairing: bout.ride for bout in played.bouts}
    for bout in (bout for bout in played.bouts if bout.passes):
        for side in bout.sides if bout.ride == 1 else ():
            yield Line(side, "entrance", "", bout.pairing)
            yield Line(side, "taunt", "", bout.pairing)
        if bout.winner is not None and bout.ride == last_rides[bout.pairing]:
            yield Line(bout.winner, "victory", "", bout.pairing, bout.ride)
            yield Line(bout.foe_of(bout.winner), "defeat", "", bout.pairing, bout.ride)


def _mark(text: str) -> str:
    """The same for two lines that differ only in capitals, spaces and stops."""
    return fingerprint("".join(filter(str.isalnum, text.casefold())) or text)[:8]
