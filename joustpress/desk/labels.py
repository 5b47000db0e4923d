"""What the desk calls the keys that every game has, where their own words will not do."""

from collections.abc import Iterator
from functools import cache

from joustpress.reading.file_keys import FileKeys
from joustpress.reading.hints import Hint
from joustpress.registry import rule_set_names

_TAGS = "Leave these alone unless a post comes out wrong on your forum."

# By the end of a key's path.
COMMON = {
    "title": Hint("Name of the event", ""),
    "prize": Hint(about="What the champion takes."),
    "intro": Hint("Opening words", "For the post and the site. **Bold** and *italic* work."),
    "site_url": Hint("The site's address", "Once the site is online, posts link to it."),
    "desk_url": Hint(
        "An online desk’s address", "If your forum has one, players are sent there to audit."
    ),
    "rules": Hint("Rule set", "The rules that your house rules start from."),
    "forum": Hint("Your forum", "Posts are written in the markup that your forum understands."),
    "forum.name": Hint("Software", "Its name is often at the foot of the forum's pages."),
    "forum.limit": Hint("Longest post", "In characters. A longer post is cut into parts."),
    "forum.only": Hint(
        "Write posts only for",
        "Your own forum is always written. With none ticked, all eight are, which takes longer.",
    ),
    "forum.tags": Hint(hidden=True),
    "forum.tags_on": Hint("Tags that it has", _TAGS),
    "forum.tags_off": Hint("Tags that it lacks", _TAGS),
    "forum.symbols": Hint(about="The marks for a lance, a wound and the victor."),
    "symbols.style": Hint(about="Images need the site's address."),
    "short": Hint("Short name"),
    "pronouns": Hint(about=""),
    "arms": Hint(
        "Blazon", "In heralds' words, such as “Azure, a lion or”. Left empty, arms are made up."
    ),
    "joins": Hint("Joins in round", "For a late entry. Left empty, it is as soon as can be."),
    "was": Hint("Former names", hidden=True),
    "erase": Hint("Erase a former name", "A name that should never have been public.", row="name"),
    "team": Hint(about="Left empty, it is the smaller team."),
    "format": Hint(about="How the event is played out."),
    "pairing": Hint(
        about="In a Swiss league, leaders meet leaders. In a round robin everyone meets everyone"
        " once, so the field sets the number of rounds, and nobody can enter late."
    ),
    "byes": Hint(
        "Byes for the best placed",
        "With 6 places, the top two miss the first knock-out round. Without byes, only 4 go on.",
    ),
    "best_of": Hint(
        "Series in the knock-out", "In a best of 3, the first to win twice goes through."
    ),
    "best_of.every_round": Hint("Each pairing is the best of", "Unless one of these differs."),
    "best_of.quarter_final": Hint("Quarter-finals: best of", ""),
    "best_of.semi_final": Hint("Semi-finals: best of", ""),
    "best_of.third_place": Hint("Third place: best of", ""),
    "best_of.final": Hint("The final: best of", ""),
    "cut": Hint("Places in the knock-out", "With 0, the league's leader is champion."),
    "third_place": Hint("Play for third place"),
    "tie_breaks": Hint("Tie-breaks", "What orders the leaderboard, first to last.", ordered=True),
    "note": Hint("Public note", "Such as the reason for an adjustment."),
    "pairings": Hint(about="Those who must meet. The rest are drawn, and a public draw stands."),
    "withdraw": Hint("Withdrawals"),
    "adjust": Hint(
        "Points to adjust", "Add points, or take them away with a minus. It needs a note."
    ),
    "dice": Hint(
        "Dice from your table",
        "One name of each pair, and their dice in the order rolled: 4 3 5.",
    ),
    "before": Hint("Words before a bout", "They go before the bout of whoever you name."),
    "entrance": Hint("Line on entering", "The player's own words, spoken once."),
    "taunt": Hint(about="Spoken once, before meeting a foe."),
    "victory": Hint("Line for victory", "Spoken once, after a win. Until then it is private."),
    "defeat": Hint("Line for defeat", "Spoken once, after a defeat. Until then it is private."),
    "lines": Hint("Players' lines", "For this round alone. Those not spoken stay private."),
    "strike_out": Hint("Lines struck out", "", hidden=True),
    "edits": Hint("Your paragraphs", "These are changed under “Edit the story”.", hidden=True),
    "retell": Hint("Paragraphs retold", "These are changed under “Edit the story”.", hidden=True),
    "after": Hint("Words after a bout", "They go after the bout of whoever you name."),
}


@cache
def key_labels() -> dict[str, str]:
    """The label of every key of every game, by the key's name."""
    layouts = [FileKeys(name) for name in rule_set_names()]
    hints = {k: v for layout in layouts for k, v in layout.reader.form_guide().hints.items()}
    named = {key: hint.label for key, hint in (hints | COMMON).items() if hint.label}
    keys = {key for layout in layouts for key in _keys_in(layout.top.schema())}
    return {key: named.get(key) or key.replace("_", " ").capitalize() for key in keys}


def _keys_in(schema: object) -> Iterator[str]:
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        schema = list(schema.values())
    for part in schema if isinstance(schema, list) else ():
        yield from _keys_in(part)
