"""What rounds and bouts are called, and a result in one line."""

from joustpress.english import ordinal
from joustpress.record.bouts import Bout
from joustpress.record.draws import Draw, Stage
from joustpress.record.rounds import Round
from joustpress.record.whole import Entrant, Record
from joustpress.registry import terms_of

_KNOCKOUT = {2: "The final", 4: "Semi-finals", 8: "Quarter-finals"}
_STAGES = {
    "teams": "The team joust",
    "tableaux": "The tableaux de bataille",
}


def _title(number: int, stage: Stage, size: int, game: str) -> str:
    if stage == "parade":
        return f"The {terms_of(game).parade}"
    if stage == "knockout":
        return _KNOCKOUT.get(size, f"Round of {size}")
    return _STAGES.get(stage, f"Round {number}")


def round_title(played: Round, game: str) -> str:
    return _title(played.number, played.stage, played.size, game)


def draw_title(draw: Draw, game: str) -> str:
    """The title of the round that was drawn."""
    return _title(draw.round, draw.stage, draw.size, game)


def in_sentence(title: str) -> str:
    """A round's title as it reads in mid-sentence: "round 2", "the semi-finals"."""
    if title.startswith("Round") and not title.startswith("Round of"):
        return title.lower()
    return "the " + (title[4:] if title.startswith("The ") else title.lower())


def bout_title(record: Record, played: Round, bout: Bout) -> str:
    """As in "Joust 3" or "Joust for third place, second meeting"."""
    noun = terms_of(record.game).bout.capitalize()
    if played.size == 2:
        title = f"{noun} for third place" if played.pairing_of(bout).third_place else "The final"
    else:
        title = f"{'Challenge' if played.stage == 'tableaux' else noun} {bout.pairing}"
    return title if bout.ride == 1 else f"{title}, {ordinal(bout.ride)} meeting"


def result_line(record: Record, bout: Bout) -> str:
    """Without a full stop. It uses the record's names: pass `record.as_of(n)` for those of then."""
    terms = terms_of(record.game)
    a, b = (_in_line(record.by_id[side]) for side in bout.sides)
    won, lost = bout.tallies[terms.score]
    winner, loser = a, b
    if bout.winner == bout.sides[1]:
        winner, loser, won, lost = b, a, lost, won
    wording = terms.outcomes[bout.outcome]
    line = wording.format(a=a, b=b, winner=winner, loser=loser, won=won, lost=lost)
    first = record.by_id[bout.sides[0] if bout.winner is None else bout.winner]
    return first.name + line.removeprefix(_in_line(first))


def _in_line(entrant: Entrant) -> str:
    """As in "the Black Knight". A player's name stays as it was written."""
    name = entrant.name
    return f"the {name[4:]}" if entrant.stand_in and name.startswith("The ") else name
