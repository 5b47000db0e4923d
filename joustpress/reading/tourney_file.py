"""A tourney file, read and checked."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from urllib.parse import quote

from joustpress import limits
from joustpress.formats.catalog import format_of
from joustpress.problems import Place
from joustpress.reading import yaml_nodes
from joustpress.reading.entries import Registrar, listed_entries, merged
from joustpress.reading.file_keys import FileKeys, rule_set_choice
from joustpress.reading.files import existing, read_text
from joustpress.reading.form_sheets import signed_up
from joustpress.reading.forum import forum_of
from joustpress.reading.keys import Given, too_many
from joustpress.reading.kinds import text_of
from joustpress.reading.names import NameIndex
from joustpress.reading.nodes import Items, Node, Pairs, Scalar
from joustpress.reading.pictures import Gallery
from joustpress.reading.plans import Planner
from joustpress.reading.report import Report
from joustpress.reading.spelling import fold, fold_name, means_none, nearest, quoted
from joustpress.reading.surprises import warn_of_surprises
from joustpress.record.details import EventDetails
from joustpress.record.rules import BestOf, Rules
from joustpress.registry import DEFAULT_RULE_SET
from joustpress.tourney import Entry, Plan, ThemeFiles, Tourney

# A seed this long is in no other text by chance.
_UNMISTAKABLE = 16
_SEED_LINE = re.compile(r"""(?i)\bseed\W{1,6}([^\s"'“”‘’,}]+)""")
# The Tab key offers these before the tourney file itself.
_OURS = re.compile(r"(?i)(.+)\.(?:ledger\.json|ledger\.lock|messages\.txt|round-[0-9]+\.txt)")
_RESTORED_WITHOUT_WORDS = "# Made again from the published record."
_ADDRESS = re.compile(r"(?i)(https?://)?([\w-]+(?:\.[\w-]+)*(?::[0-9]+)?)(/[^?#]*)?")


def read_tourney(path: Path, text: str | None = None) -> Tourney:
    """Raises BadInput with every problem of the file, or `text` in its place, and its sheets."""
    report = Report()
    layout, root, top = read_settings(path, report, text)
    rules = rules_of(layout, top, report)
    billing = billing_of(top, report)
    gallery = Gallery(path.parent)
    entries = _entries(path, layout, top, Registrar(layout, rules, gallery, report), report)
    if live := top.get("live", False):
        _check_seed_is_private(root, top, report)
    _check_size(rules, top, len(entries), report)
    warn_of_surprises(rules.format, top, len(entries), report)
    planner = Planner(path, layout, rules, NameIndex(entries, layout.reader.entrant), report)
    plans = planner.plans(top.get("rounds"), field_is_whole=not live and len(entries) > 1)
    billing = replace(billing, intro=gallery.illustrated(billing.intro, top.at("intro"), report))
    plans = {number: _illustrated(plan, gallery, report) for number, plan in plans.items()}
    theme, phrases = (_beside(path, top, key, report, "folder") for key in ("theme", "phrases"))
    if report.errors:
        raise report.refusal()
    return Tourney(
        billing=billing,
        seed=top["seed"],
        game=layout.game,
        rules=rules,
        entries=entries,
        plans=plans,
        live=live,
        look=ThemeFiles(theme, phrases, gallery.pictures),
        path=path,
        places=top.places,
        warnings=report.warnings,
        remarks=tuple(report.remarks),
        lacks_words=_RESTORED_WITHOUT_WORDS in (text or read_text(path, Report()) or ""),
    )


def _check_size(rules: Rules, top: Given, size: int, report: Report) -> None:
    if size > (most := format_of(rules.format).largest_field):
        given: Given = top.get("house_rules", Given(top.place))
        cause = f"With {size} entered, this league would need over {limits.LEAGUE_ROUNDS} rounds."
        remedy = f"It has room for {most}. For more, write pairing: swiss."
        report.error(given.at("pairing"), cause, remedy)


def _illustrated(plan: Plan, gallery: Gallery, report: Report) -> Plan:
    shown = partial(gallery.illustrated, place=plan.place, report=report)
    before, after = (
        {name: shown(text) for name, text in by.items()} for by in (plan.before, plan.after)
    )
    return replace(plan, intro=shown(plan.intro), note=shown(plan.note), before=before, after=after)


def read_settings(
    path: Path, report: Report, text: str | None = None
) -> tuple[FileKeys, Pairs, Given]:
    """The top level of the file. Raises BadInput if there is none to be had."""
    if ours := _OURS.fullmatch(path.name):
        cause = "This goes with a tourney file, but is not one."
        report.error(Place(str(path)), cause, f"Give that file, such as {ours[1]}.yaml.")
        raise report.refusal()
    text = read_text(path, report) if text is None else text
    for found in _SEED_LINE.findall(text or "")[:10]:
        if not found.isalpha():
            report.keep_secret(found)
    root = None if text is None else yaml_nodes.parse(text, str(path), report)
    if root is None:
        raise report.refusal()
    if not isinstance(root, Pairs):
        remedy = "It needs a title: and a seed:. Make one with joustpress new."
        report.error(root.place, "This is not a tourney file.", remedy)
        raise report.refusal()
    layout = FileKeys(rule_set_in(root))
    top = layout.top.read(root, "the tourney", report)
    assert top is not None
    report.keep_secret(top.get("seed", ""))
    return layout, root, top


def _check_seed_is_private(root: Pairs, top: Given, report: Report) -> None:
    """Pasted into the intro in place of the commitment, say, it would give every die away."""
    seed = top.get("seed", "")
    pending = [node for key, node in root.pairs if fold(key.text) != "seed"]
    while pending and len(seed) >= _UNMISTAKABLE:
        node = pending.pop()
        if isinstance(node, Items):
            pending += node.items
        elif isinstance(node, Pairs):
            pending += [part for pair in node.pairs for part in pair]
        elif seed in node.text:
            cause = "This text holds the seed, which must stay secret until the final."
            report.error(node.place, cause, "Take it out. The posts give the commitment instead.")


def rule_set_in(root: Pairs) -> str:
    """Looked for first, since the keys depend on it. A misspelt one is reported with the rest."""
    named: list[Node] = [node for key, node in root.pairs if fold(key.text) in ("rules", "ruleset")]
    text = named[0].text if named and isinstance(named[0], Scalar) else ""
    choice = rule_set_choice()
    return choice.find(text) or nearest(text, choice.words) or DEFAULT_RULE_SET


def rules_of(layout: FileKeys, top: Given, report: Report) -> Rules:
    given: Given = top.get("house_rules", Given(top.place))
    if given:
        layout.reader.apply_house_rules(given, report)
    own = ("league_rounds", "cut", "byes", "pairing", "third_place", "best_of", "tie_breaks")
    changes = {key: given[key] for key in own if key in given}
    if "best_of" in changes:
        changes["best_of"] = BestOf(**changes["best_of"])
    rules = replace(
        layout.base.format, kind=given.get("format", layout.base.format.kind), **changes
    )
    if len(set(rules.tie_breaks)) < max(1, len(rules.tie_breaks)):
        cause = "tie_breaks: needs at least one measure, and none of them twice."
        report.error(given.at("tie_breaks"), cause, "Write it as in [points, wins, losses].")
    elif "points" not in rules.tie_breaks:
        # They are what breaks a tie on points.
        rules = replace(rules, tie_breaks=("points", *rules.tie_breaks))
    format_ = format_of(rules)
    for key in own:
        differs = getattr(rules, key) != getattr(layout.base.format, key)
        # In a league even the usual number of rounds looks as if it counted.
        if key not in format_.settings and (differs or (format_.scores and key in given)):
            cause = f"{key}: counts for nothing in this format."
            other = "" if format_.scores else ", or write rules: leaderboard"
            report.warn(given.at(key), cause, f"Take it out{other}.")
    if "teams" in top and not format_.has_teams:
        cause = "teams: counts for nothing, since these rules have no teams."
        report.warn(top.at("teams"), cause, "Take it out, or write rules: full-tilt.")
    teams = top.get("teams") or rules.team_names
    if len(teams) != 2 or fold_name(teams[0]) == fold_name(teams[1]):
        report.error(top.at("teams"), "teams: takes two different names.", "Write [Red, Blue].")
    else:
        rules = replace(rules, team_names=teams)
    return Rules(layout.base.name, rules, layout.reader.rules)


def billing_of(top: Given, report: Report) -> EventDetails:
    return EventDetails(
        title=top.get("title", ""),
        intro=top.get("intro", ""),
        prize=top.get("prize", ""),
        deadline=top.get("deadline", ""),
        site_url=_folder_address(top, "site_url", report),
        desk_url=_folder_address(top, "desk_url", report),
        forum=forum_of(top, report),
        tone=top.get("tone", "wry"),
        host=top.get("host", ""),
    )


def _folder_address(top: Given, key: str, report: Report) -> str:
    text = top.get(key, "")
    if means_none(text):
        return ""
    # The desk's address bar has the open screen after a #.
    found = _ADDRESS.fullmatch(text.partition("#/")[0] if key == "desk_url" else text)
    if found is None or not (found[1] or "." in found[2]):
        cause = f"{quoted(text)} is not the address of a folder on the web."
        report.error(top.at(key), cause, "Write it as in https://example.org/tourney/.")
        return ""
    # No bracket, quote or space is left that could end a link in a post.
    folder = quote((found[3] or "").removesuffix("index.html"), safe="/%")
    return f"{(found[1] or 'https://').lower()}{found[2]}{folder.rstrip('/')}/"


def _entries(
    path: Path, layout: FileKeys, top: Given, registrar: Registrar, report: Report
) -> tuple[Entry, ...]:
    key = layout.reader.entrants
    field = listed_entries(top.get(key), layout, report)
    if sheet := _beside(path, top, "signups", report, "file"):
        field = merged(field, signed_up(sheet, layout, report), report)
    if too_many(len(field), limits.ENTRANTS, "With the sheet, the field", top.at(key), report):
        raise report.refusal()
    return tuple(filter(None, map(registrar.enter, field)))


def _beside(path: Path, top: Given, key: str, report: Report, kind: str) -> Path | None:
    name = text_of(top[key], f"{key}:", report) if key in top else None
    if name is None or means_none(name):
        return None
    return existing(path.parent, Scalar(name, top.at(key)), report, kind)
