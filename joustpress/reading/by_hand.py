"""A round's `dice:` and `results:`."""

import re

from joustpress import limits
from joustpress.formats.by_hand import points_for
from joustpress.protocol.game import Game
from joustpress.protocol.terms import Terms
from joustpress.reading.keys import Key, KeyTable
from joustpress.reading.kinds import TEXT, Later, text_of
from joustpress.reading.nodes import Items, Node
from joustpress.reading.report import Report
from joustpress.reading.spelling import fold, listed, quoted
from joustpress.record.results import BareResult

_ONE_OR_MORE = KeyTable(Later({"anyOf": [TEXT, {"type": "array"}]}), limits.ENTRANTS)
BY_HAND_KEYS = (
    Key(
        "dice",
        _ONE_OR_MORE,
        "Dice from your own table, for the bout of whoever is named, in the order rolled.",
        ("table_dice",),
    ),
    Key(
        "results",
        _ONE_OR_MORE,
        "How the bout of whoever is named ended, as in `won by forfeit`. No die is rolled for it.",
        ("result",),
    ),
)

_VERBS = {
    **dict.fromkeys(("won", "wins", "win"), True),
    **dict.fromkeys(("lost", "loses", "lose", "loss"), False),
    **dict.fromkeys(("drawn", "drew", "draw", "draws"), None),
}
_SCORE = re.compile(r"\b([0-9]{1,4}) ?(?:[-–—:]|to) ?([0-9]{1,4})\b")
_SMALL_WORDS = re.compile(r"\b(?:by|on|an?|the|in|with)\b")
# Between two results, but not before a score: "drawn, won on lances, 3-1".
_BETWEEN = re.compile(rf"(?i)(?:[,;\n]|\bthen\b)+\s*(?:then\s+)?(?=(?:{'|'.join(_VERBS)})\b)")


def _texts(node: Node, what: str, report: Report) -> list[str] | None:
    items = node.items if isinstance(node, Items) else [node]
    texts = [text_of(item, what, report) for item in items]
    return None if None in texts else [text for text in texts if text]


def faces_in(text: str) -> tuple[int, ...]:
    """Raises ValueError, with the reason, unless the text is dice with spaces or commas between."""
    words = re.findall(r"[^\s,;]+", text)
    for word in words:
        if not re.fullmatch("[1-9][0-9]?", word):
            raise ValueError(f"{quoted(word)} is not the face of a die.")
    return tuple(map(int, words))


def read_dice(node: Node, report: Report) -> tuple[int, ...]:
    try:
        return faces_in(" ".join(_texts(node, "A die", report) or ()))
    except ValueError as error:
        report.error(node.place, str(error), "Put a space or a comma between dice: 4, 3, 5.")
        return ()


def read_results(node: Node, game: Game, terms: Terms, report: Report) -> tuple[BareResult, ...]:
    results = []
    whole = ", ".join(_texts(node, "A result", report) or ())
    for text in filter(None, (part.strip(" ,;") for part in _BETWEEN.split(whole))):
        if (result := _result(text, terms)) is None:
            report.error(node.place, f"{quoted(text)} is not a result.", how_to_write(terms))
            continue
        try:
            points_for(game, result)
        except ValueError as error:
            report.error(node.place, f"{quoted(text)} cannot be. {error}", how_to_write(terms))
        else:
            results.append(result)
    return tuple(results)


def _result(text: str, terms: Terms) -> BareResult | None:
    found = _SCORE.search(text)
    verb, *rest = re.findall(r"\w+", _SCORE.sub(" ", text.lower(), count=1)) or [""]
    if verb not in _VERBS:
        return None
    won, how = _VERBS[verb], _bare(" ".join(rest))
    score = (int(found[1]), int(found[2])) if found else (0, 0)
    for outcome, wordings in terms.bare_results.items():
        if terms.has_winner(outcome) == (won is not None) and how in map(_bare, wordings):
            # Where the score decides, "lost 3-1" and "lost 1-3" can only mean one thing.
            if won is False and outcome == terms.score:
                score = min(score), max(score)
            return BareResult(outcome, won, score)
    return None


def _bare(words: str) -> str:
    return fold(_SMALL_WORDS.sub("", words))


def written(result: BareResult, terms: Terms) -> str:
    verb = {True: "won", False: "lost", None: "drawn"}[result.won]
    score = "-".join(map(str, result.score)) if any(result.score) else ""
    return " ".join(filter(None, (verb, terms.bare_results[result.outcome][0], score)))


def how_to_write(terms: Terms) -> str:
    ways = [
        f"{wordings[0]} 3-1" if outcome == terms.score else wordings[0]
        for outcome, wordings in terms.bare_results.items()
        if terms.has_winner(outcome)
    ]
    if not ways:
        return "This game takes no bare results."
    return f"Write won or lost, then {listed(ways)}; or write drawn."
