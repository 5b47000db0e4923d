"""How bouts that the seed did not decide are marked."""

from joustpress.english import listed
from joustpress.record.bouts import Bout
from joustpress.record.rounds import Round
from joustpress.record.whole import Record
from joustpress.registry import terms_of

MARKS = {"rolled": "rolled by hand", "given": "given by the organiser"}


def mark(bout: Bout, game: str) -> str:
    """What goes beside a result; "" if the key's dice gave it."""
    if bout.by_hand != "given":
        return "The dice were rolled by hand." if bout.by_hand else ""
    terms = terms_of(game)
    a, b = bout.tallies[terms.score][:: -1 if bout.winner == bout.sides[1] else 1]
    unsaid = (a or b) and "{won}" not in terms.outcomes[bout.outcome]
    score = f", with {terms.score} at {a} to {b}" if unsaid else ""
    return f"This result was given by the organiser{score}."


def notices(record: Record, played: Round) -> list[str]:
    """Which pairings they were. It gives no result away."""
    said, terms = [], terms_of(record.game)
    for kind, words in MARKS.items():
        pairs = dict.fromkeys(bout.sides for bout in played.bouts if bout.by_hand == kind)
        names = [" v ".join(record.by_id[side].name for side in sides) for sides in pairs]
        if len(names) > 1 and all(bout.by_hand == kind for bout in played.bouts):
            said.append(f"Every {terms.bout} of this round was {words}.")
        elif names:
            said.append(f"{words.capitalize()}: {listed(names)}.")
    return said


def caveat(played: Round) -> str:
    """What a round's proof cannot reach; "" if it reaches everything."""
    kinds = {bout.by_hand for bout in played.bouts}
    what = {"rolled": "dice rolled by hand", "given": "results given by the organiser"}
    if found := [words for kind, words in what.items() if kind in kinds]:
        return f"This round has {listed(found)}, which no key can prove."
    return ""
