"""Rules of the format that are allowed, but may not play as they read."""

from joustpress import limits
from joustpress.english import counted
from joustpress.formats.catalog import format_of
from joustpress.formats.knockout import places_in_cut
from joustpress.formats.series import PARTS, is_held
from joustpress.reading.keys import Given
from joustpress.reading.report import Report
from joustpress.record.rules import SINGLE_BOUTS, FormatRules


def warn_of_surprises(rules: FormatRules, top: Given, field_size: int, report: Report) -> None:
    given: Given = top.get("house_rules", Given(top.place))
    format_ = format_of(rules)
    idle = {
        "black_knight": not format_.has_teams,
        "stand_in": not format_.stand_ins,
        "points": "tie_breaks" not in format_.settings and not format_.has_teams,
    }
    for key in (key for key, is_idle in idle.items() if is_idle and key in given):
        report.warn(given.at(key), f"{key}: counts for nothing in this format.", "Take it out.")
    if "tie_breaks" in format_.settings and "points" in rules.tie_breaks[1:]:
        cause = (
            f"The table will be ordered by {rules.tie_breaks[0]} first, and only then by points."
        )
        report.warn(
            given.at("tie_breaks"), cause, "If that is not what you want, put points first."
        )
    if "cut" in format_.settings:
        _warn_of_cut(rules, given, report)
    if "best_of" in format_.settings and rules.best_of != SINGLE_BOUTS:
        places = places_in_cut(rules) if "cut" in format_.settings else limits.ENTRANTS
        _warn_of_series(rules, places, given, report)
    # More may yet enter a live event, so what follows from the size of its field is only a remark.
    for key, cause in _with_this_field(rules, field_size) if field_size > 1 else ():
        if key in given and key in format_.settings and top.get("live"):
            report.remarks.append(f"{given.at(key)}: {cause}")
        elif key in given and key in format_.settings:
            report.warn(given.at(key), cause, "Lower it, or enter more.")


def _warn_of_cut(rules: FormatRules, given: Given, report: Report) -> None:
    places = places_in_cut(rules)
    if places < rules.cut:
        cause = f"A cut is rounded down to 2, 4, 8, 16 and so on, so {places} will go through."
        report.warn(given.at("cut"), cause, f"Write {places} or {2 * places}, or turn on byes:.")
    if rules.byes and not rules.has_cut:
        cause = "byes: counts for nothing, since there is no knock-out."
        report.warn(given.at("byes"), cause, "Take it out, or write cut: 6.")
    if rules.third_place and places < 4:
        has = "only one semi-final" if places == 3 else "no semi-finals"
        cause = f"third_place: counts for nothing, since this cut has {has}."
        report.warn(given.at("third_place"), cause, "Take it out, or write cut: 4.")


def _warn_of_series(rules: FormatRules, places: int, given: Given, report: Report) -> None:
    if places < 2:
        cause = "best_of: counts for nothing, since there is no knock-out."
        report.warn(given.at("best_of"), cause, "Take it out, or write cut: 2.")
        return
    for part in PARTS:
        if getattr(rules.best_of, part) and not is_held(part, rules, places):
            cause = f"Under best_of:, {part}: counts for nothing, since none will be held."
            report.warn(given["best_of"].at(part), cause, "Take it out.")


def _with_this_field(rules: FormatRules, size: int) -> list[tuple[str, str]]:
    found, places = [], places_in_cut(rules, size)
    if places < places_in_cut(rules):
        found.append(("cut", f"With {size} entered, {places} will go through, not {rules.cut}."))
    if rules.league_rounds > size - 1 + size % 2:
        rounds = counted(rules.league_rounds, "round")
        found.append(("league_rounds", f"With {size} entered, some will meet twice in {rounds}."))
    return found
