"""What the record has for each mark that a page may show."""

from typing import NamedTuple

from joustpress.event.audit.marks import Mark, spaced
from joustpress.record.bouts import Bout, Roll
from joustpress.record.rounds import Round, standing_seal
from joustpress.record.whole import Record
from joustpress.wording.titles import bout_title, in_sentence, round_title


class _Due(NamedTuple):
    """What a mark stands for, and each text that it may show, the usual one first."""

    what: str
    texts: tuple[str, ...]
    sides: int = 6


def short(text: str) -> str:
    plain = "".join(letter if letter.isprintable() else "?" for letter in text[:120])
    return plain + "…" * (len(text) > 120)


class Facts:
    """Looks up what the record has for a mark."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._rounds = {str(played.number): played for played in record.rounds}
        self._rolls: dict[str, Roll] = {}
        self._names = {one.name for one in record.entrants}
        self._bouts: dict[str, tuple[Round, Bout]] = {}
        self._standings = {f"{p.number}/{s.id}": s for p in record.rounds for s in p.standings}
        for number, played in self._rounds.items():
            self._rolls |= {f"{number}/{roll.label}": roll for roll in played.rolls}
            for bout in played.bouts:
                self._bouts[f"{number}/{bout.pairing}/{bout.ride}"] = played, bout
                self._rolls |= {f"{number}/{roll.label}": roll for roll in bout.rolls}

    def title(self, played: Round, bout: Bout) -> str:
        a, b = (self._record.by_id[side].name for side in bout.sides)
        title = in_sentence(round_title(played, self._record.game))
        if played.has_final:
            title = bout_title(self._record, played, bout).lower()
        return f"{a} against {b} ({title})"

    def fault_in(self, mark: Mark) -> str | None:
        if mark.kind == "die":
            unmarked = f"shows a die, {short(mark.text)}, that does not say which roll it is."
            return unmarked if "throws" in mark.within else None
        look_up = {
            "roll": self._roll,
            "need": self._need,
            "result": self._result,
            "standing": self._standing,
            "proof": self._proof,
        }[mark.kind]
        # Dice that are read together share one need.
        for key in mark.key.split() or [""]:
            try:
                due = look_up(key)
            except LookupError:
                return f"shows a {mark.kind}, {short(key)}, that the record does not have."
            if mark.text not in map(spaced, due.texts):
                shown = short(mark.text) or "nothing"
                return f"shows {shown} as {due.what}, but the record has {due.texts[0]}."
            if mark.kind == "roll" and mark.sides != str(due.sides):
                return f"gives {due.what} {short(mark.sides)} sides, but it has {due.sides}."
            if mark.kind == "roll" and (roll := self._rolls[key]).need is not None:
                fate, other = ("made", "missed") if roll.passed else ("missed", "made")
                if other in mark.classes:
                    return f"draws {due.what} as {other}, but it was {fate}."
        return None

    def _roll(self, key: str) -> _Due:
        roll = self._rolls[key]
        return _Due(f"the die {roll.label}", (str(roll.value),), roll.sides)

    def _need(self, key: str) -> _Due:
        roll = self._rolls[key]
        texts = ("no need",) if roll.need is None else (f"{roll.need}+", str(roll.need))
        return _Due(f"the need of the die {roll.label}", texts)

    def _name(self, what: str, entrant: int | None, number: int) -> _Due:
        """His name today, or the one that he bore in that round if nobody else has it now."""
        if entrant is None:
            return _Due(what, ("nobody",))
        one = self._record.by_id[entrant]
        then = one.name_in(number)
        return _Due(what, (one.name,) if then in self._names else (one.name, then))

    def _result(self, key: str) -> _Due:
        if key == "champion":
            return self._name("the champion", self._record.champion, len(self._rounds) - 1)
        parts = key.split("/")
        played, bout = self._bouts["/".join(parts[:3])]
        where, field, tallies = f"in {self.title(played, bout)}", parts[3:], bout.tallies
        if field == ["outcome"]:
            outcome = bout.outcome.replace("_", " ")
            return _Due(f"the outcome {where}", (outcome, outcome.capitalize()))
        if field[0].startswith("pass-"):
            passes = {f"pass-{number}": one for number, one in enumerate(bout.passes, 1)}
            tallies, where = passes[field[0]].tallies, f"after pass {field[0][5:]} {where}"
            field = field[1:]
        a, b = bout.sides
        entrant = {"a": a, "b": b, "winner": bout.winner, "loser": bout.loser}[field[0]]
        if len(field) == 1:
            role = {"a": "first-named", "b": "second-named"}.get(field[0], field[0])
            return self._name(f"the {role} {where}", entrant, played.number)
        figures = tallies | ({"points": bout.points} if bout.points else {})
        figure = figures["/".join(field[1:])][{a: 0, b: 1}[entrant]]  # type: ignore[index]
        name = self._name("", entrant, played.number).texts[0]
        return _Due(f"the {field[1]} of {name} {where}", (str(figure),))

    def _standing(self, key: str) -> _Due:
        row, _, field = key.rpartition("/")
        number, _, whose = row.partition("/")
        played = self._rounds[number]
        after = f"after {in_sentence(round_title(played, self._record.game))}"
        if played.teams:
            team = {"team-1": 0, "team-2": 1}[whose]
            figure = {"wins": played.teams.wins, "score": played.teams.score}[field][team]
            name = self._record.rules.format.team_names[team]
            return _Due(f"the {field} of {name} {after}", (str(figure),))
        one = self._standings[row]
        if field == "name":
            return self._name(f"the name at rank {one.rank} {after}", one.id, played.number)
        results = {"wins": one.wins, "draws": one.draws, "losses": one.losses}
        figure = (one.tallies | results | {"rank": one.rank, "points": one.points})[field]
        return _Due(f"the {field} of {self._record.by_id[one.id].name} {after}", (str(figure),))

    def _proof(self, key: str) -> _Due:
        record = self._record
        number, _, field = key.rpartition("/")
        values: dict[str, str | None] = {"commitment": record.commitment, "seed": record.seed}
        if number == str(len(record.rounds)):
            seal = standing_seal(record.next_seals)
            values = {"seal": seal.hash if seal else None}
        elif number:
            played = self._rounds[number]
            values = {"key": played.key, "beacon": played.beacon, "digest": played.digest}
            values["seal"] = played.seal.hash if played.seal else None
        value = values[field]
        if value is None:
            raise KeyError(key)
        return _Due(f"the {field}" + (f" of round {number}" if number else ""), (value,))
