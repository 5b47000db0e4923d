"""What rounds and bouts are called, and a result in one line."""

from joustpress.english import ordinal
from joustpress.formats.catalog import stage_of
from joustpress.formats.title import Title
from joustpress.protocol.terms import Terms
from joustpress.record.bouts import Bout
from joustpress.record.draws import Draw, Pairing
from joustpress.record.rounds import Round
from joustpress.record.whole import Entrant, Record
from joustpress.registry import terms_of


def round_title(played: Round, game: str) -> Title:
    return stage_of(played).title(played.number, played.size, terms_of(game))


def draw_title(draw: Draw, game: str) -> Title:
    """The title of the round that was drawn."""
    return stage_of(draw).title(draw.round, draw.size, terms_of(game))


def in_sentence(title: str) -> str:
    """A round's title as it reads in mid-sentence: "round 2", "the semi-finals"."""
    if isinstance(title, Title):
        return title.in_sentence
    # A theme may pass text of its own, and then its wording is all that there is to go by.
    if title.startswith("Round") and not title.startswith("Round of"):
        return title.lower()
    return "the " + (title[4:] if title.startswith("The ") else title.lower())


def pairing_title(played: Round | Draw, pairing: Pairing, game: str) -> str:
    """A pairing's title before it is fought, as in "Joust 3" or "For third place"."""
    noun = stage_of(played).bout_noun(terms_of(game)).capitalize()
    by_role = {"final": "The final", "third place": "For third place"}
    return by_role.get(pairing.role(played.size), f"{noun} {pairing.number}")


def bout_title(record: Record, played: Round, bout: Bout) -> str:
    """A bout's title, as in "Joust 3" or "Joust for third place, second meeting"."""
    noun = stage_of(played).bout_noun(terms_of(record.game)).capitalize()
    by_role = {"final": "The final", "third place": f"{noun} for third place"}
    title = by_role.get(played.role_of(bout), f"{noun} {bout.pairing}")
    return title if bout.ride == 1 else f"{title}, {ordinal(bout.ride)} meeting"


def result_line(record: Record, bout: Bout) -> str:
    """A result, without a full stop. Pass `record.as_of(n)` for the names of that time."""
    a, b = (_in_line(record.by_id[side]) for side in bout.sides)
    line = outcome_line(terms_of(record.game), bout, (a, b))
    first = record.by_id[bout.sides[0] if bout.winner is None else bout.winner]
    return first.name + line.removeprefix(_in_line(first))


def outcome_line(terms: Terms, bout: Bout, names: tuple[str, str]) -> str:
    a, b = names
    won, lost = bout.tallies[terms.score]
    winner, loser = a, b
    if bout.winner == bout.sides[1]:
        winner, loser, won, lost = b, a, lost, won
    wording = terms.outcomes[bout.outcome]
    return wording.format(a=a, b=b, winner=winner, loser=loser, won=won, lost=lost)


def _in_line(entrant: Entrant) -> str:
    """A name in mid-sentence, as in "the Black Knight". A player's name stays as it was written."""
    name = entrant.name
    return f"the {name[4:]}" if entrant.stand_in and name.startswith("The ") else name
