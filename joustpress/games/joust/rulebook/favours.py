"""The joust's part of the rulebook: favours and re-rolls."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from joustpress.english import counted
from joustpress.games.joust.rulebook.effects import described, effects_in_words, need
from joustpress.games.joust.rules.settings import LEADERBOARD, JoustRules
from joustpress.protocol.rulebook import Rule


def favours(rules: JoustRules) -> Iterator[Rule]:
    if not rules.favours:
        yield Rule("Favours", "There are none in this event.", "own")
    else:
        yield from _own_table(rules) if rules.favour_table else _stocks(rules)
        yield Rule("Winning one", _winning(rules), "house")
    text = "Nothing is re-rolled twice, and you keep the new roll."
    yield Rule("Re-rolls", text, "reported")
    text = "Only your own failed hit, wound, crest, save and seat rolls. Virtues are used first."
    yield Rule("Which rolls", text, "house")
    if any(rules.favours.values()):
        text = (
            "Your favour goes on any of those, unless you name fewer. Its last re-roll, or as"
            " many as you reserve, is held for a roll that would put you down."
        )
        yield Rule("Spending", text, "house")


def ranges(totals: Sequence[int]) -> str:
    """As in "1-2, 5"."""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(totals), lambda at: at[1] - at[0]))
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def favour_in_words(rules: JoustRules, name: str, *, with_rerolls: bool = True) -> str:
    favour, rerolls = rules.favour(name), rules.favours.get(name, 0)
    sentences = (
        f"It holds {counted(rerolls, 're-roll')}." if rerolls and with_rerolls else "",
        effects_in_words(favour.effects, rules.origins),
        # He may have sent his ploys before he won it.
        "If your list has such a ploy, you ride Shield instead."
        * any(effect.kind == "forbid" for effect in favour.effects),
        "" if rerolls or favour.effects else "It has no effect on the dice.",
    )
    return described(favour.description, *sentences)


def _own_table(rules: JoustRules) -> Iterator[Rule]:
    text = "A Lady's Favour is yours for the whole event. Any re-rolls that it holds must last."
    if any(favour.effects for favour in rules.favour_details):
        text += " Its other effects work as a Virtue's do, and never run out."
    yield Rule("Favours", text, "own")
    table, rolled = rules.table_of_favours, rules.rolls_for_favours
    for name, totals in table.rows:
        roll = f" (on {ranges(totals)})" if totals else " (never rolled)"
        title = name[:1].upper() + name[1:] + roll * rolled
        yield Rule(title, favour_in_words(rules, name), "own")
    if rolled and table.blanks:
        yield Rule(f"No favour (on {ranges(table.blanks)})", "You ride without one.", "own")


def _stocks(rules: JoustRules) -> Iterator[Rule]:
    # No source names the favour that is worth 5.
    garter = rules.favours == LEADERBOARD.favours
    names = (name for name, _ in rules.table_of_favours.rows if not (garter and name == "garter"))
    worths = ", ".join(f"{name} {rules.favours[name]}" for name in names)
    text = f"A Lady's Favour is a stock of re-rolls that must last the whole event: {worths}."
    yield Rule("Favours", text, "reported")
    if garter:
        yield Rule("The garter", "It fills the gap, with 5.", "house")


def _winning(rules: JoustRules) -> str:
    if not rules.rolls_for_favours:
        return "Nobody rolls for one. Only the organiser or a Virtue can give it."
    if table := rules.favour_table:
        die = f"{'a ' * (table.dice == 1)}{table.die} on that table"
        if rules.asks_for_favours:
            return f"Roll {need(rules.favour_need)} on a D6 at the Parade, and then {die}."
        return f"At the Parade, roll {die}."
    if rules.favour_need == 1:
        return "Everyone has one, and a die at the Parade says which."
    return f"Roll {need(rules.favour_need)} at the Parade, and a second die says which."
