"""House rules that are allowed, but may not play as they read."""

from joustpress.games.joust.rules.needs import ARMOUR_BEARS
from joustpress.games.joust.rules.settings import JoustRules
from joustpress.reading.keys import Given
from joustpress.reading.report import Report

_SHARP_LANCE = 2
# A strike cannot wound if its Strength falls short of the Toughness by more than this.
_WIDEST_GAP = 3


def warn_of_surprises(rules: JoustRules, given: Given, report: Report) -> None:
    figures, profile = rules.figures, given.get("profile", {})
    strength = figures.strength + _SHARP_LANCE * rules.outrance
    need = figures.save + max(0, strength - ARMOUR_BEARS.get(rules.save_modifiers, strength))
    key = "save" if "save" in given else "profile" if "save" in profile else None
    if key and "save_modifiers" not in given and figures.save < min(need, 7):
        played = f"a knight will save on {need}+" if need <= 6 else "a knight will have no save"
        cause = f"Strength worsens a save of {figures.save}+, so against a usual lance {played}."
        remedy = "Add save_modifiers: none to play it as written, or usual to keep it so."
        report.warn(given.at(key), cause, remedy)
    if rules.to_wound is None and figures.toughness - strength > _WIDEST_GAP:
        cause = (
            f"A usual lance, of Strength {strength}, cannot wound Toughness {figures.toughness}."
        )
        report.warn(given.at("profile"), cause, "Bring them closer, or set to_wound:.")
    if "toughness" in profile and rules.to_wound is not None:
        cause = "toughness: counts for nothing, since to_wound: is fixed."
        report.warn(given.at("profile"), cause, "Take out one or the other.")
    if "ws" in profile and rules.to_hit is not None:
        cause = "ws: counts for nothing, since to_hit: is fixed."
        report.warn(given.at("profile"), cause, "Take out one or the other.")
    if not rules.favours and "favour_need" in given and rules.favour_need <= 6:
        cause = "favour_need: counts for nothing, since there are no favours."
        report.warn(given.at("favour_need"), cause, "Take it out, or list some favours.")
    if not report.errors:
        _warn_of_lists(rules, given, report)
    _warn_of_points(rules, given, report)


def _warn_of_lists(rules: JoustRules, given: Given, report: Report) -> None:
    table = rules.favour_table
    if table and table.blanks and rules.rolls_for_favours and "favour_need" not in given:
        cause = f"A knight must still roll {rules.favour_need}+ before he rolls on your table."
        remedy = "Add favour_need: 1+ to let the table alone decide, or 4+ to keep both rolls."
        report.warn(given.at("favours" if "favours" in given else "favour_die"), cause, remedy)
    if not rules.favours and "favour_die" in given:
        cause = "favour_die: counts for nothing, since there are no favours."
        report.warn(given.at("favour_die"), cause, "Take it out, or list some favours.")
    only = given.get("only_listed", ())
    if given.get("virtues") == [] and "virtues" not in only:
        cause = "virtues: lists none, so ours all stay as they are."
        report.warn(given.at("virtues"), cause, "To drop them, add only_listed: [virtues].")
    takers = any(origin.has_virtues for origin in rules.origins.values())
    if given.get("virtues") and "origins" in only and not takers:
        cause = "None of your origins may take a Virtue."
        report.warn(given.at("origins"), cause, "Add virtues: true to each that may.")


def _warn_of_points(rules: JoustRules, given: Given, report: Report) -> None:
    points = rules.points
    wins = {"down": points.down, "two_lances": points.two_lances, "one_lance": points.one_lance}
    table = ", ".join(f"{name} {won}–{lost}" for name, (won, lost) in wins.items())
    down, two, one = (won for won, _ in wins.values())
    if not down >= two >= one:
        odd = "a narrow win can score more than a clear one"
    elif points.draw > one:
        odd = "a draw scores more than a win"
    else:
        return
    cause = f"The points will be {table} and draw {points.draw}, so {odd}."
    report.warn(given.at("points"), cause, "Give all four. Any that you leave out stay as usual.")
