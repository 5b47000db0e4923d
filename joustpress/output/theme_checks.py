"""Mistakes in a theme that stop no build: files that are never used, and calls of nothing."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from jinja2 import Environment, TemplateSyntaxError, nodes

from joustpress.bundled import TEMPLATES
from joustpress.output.site import colours
from joustpress.output.site.theme import files_under
from joustpress.problems import Place, Problem

_HOMES = {
    ".css": "site/styles",
    ".js": "site/scripts",
    ".html": "site",
    ".j2": "posts",
    **dict.fromkeys((".png", ".jpg", ".jpeg", ".gif", ".svg", ".woff2", ".ttf"), "site/static"),
}
_TEXT = (".css", ".js", ".html", ".j2")
# Jinja gives these to a template by itself.
_JINJA = {"super", "caller", "loop", *Environment().globals}


def _standard() -> dict[str, Path]:
    folders = ("site", "posts")
    return {
        f"{f}/{name}": path for f in folders for name, path in files_under(TEMPLATES / f).items()
    }


def _texts(files: dict[str, Path]) -> dict[str, str]:
    """A file that cannot be read is for the build to refuse."""
    texts = {}
    for name, path in files.items():
        with suppress(OSError):
            if name.endswith(_TEXT):
                texts[name] = path.read_text(encoding="utf-8-sig", errors="replace")
    return texts


def _suggestion(typed: str, known: Collection[str], otherwise: str) -> str:
    near = get_close_matches(typed, known, n=1, cutoff=0.8)
    return f'Did you mean "{near[0]}"?' if near else otherwise


def unused_parts(folder: Path) -> Iterator[Problem]:
    own, standard = files_under(folder), _standard()
    texts = _texts(own)
    mentions = "\n".join(texts.values())
    for name, path in own.items():
        if name not in standard and (remedy := _misplaced(name, standard, mentions)):
            yield Problem(Place(str(path)), "Nothing uses this file of the theme.", remedy)
    sheets = {name: text for name, text in texts.items() if name.startswith("site/styles/")}
    usual = _texts({name: path for name, path in standard.items() if name.startswith("site/")})
    used = set(re.findall(r"var\(\s*(--[\w-]+)", "\n".join([mentions, *usual.values()])))
    usual_sheets = [text for name, text in usual.items() if name.endswith(".css")]
    faint = set(colours.unreadable(usual_sheets, sheets.values()))
    for name, text in sheets.items():
        for found in re.finditer(r"(?<![\w-])(--[\w-]+)\s*:", text):
            place = Place(str(own[name]), text.count("\n", 0, found.start()) + 1)
            if found[1] in faint:
                faint.remove(found[1])
                cause = f"{found[1]} would make some text too faint, so another colour is used."
                yield Problem(
                    place, cause, "Make it much lighter or darker than what it goes with."
                )
            elif found[1] not in used and found[1] not in "".join(usual_sheets):
                remedy = _suggestion(found[1], used, "The manual lists the names of the colours.")
                yield Problem(place, f"Nothing uses {found[1]}.", remedy)
        if (bare := re.sub(r"(?s)/\*.*?\*/", "", text)).count("{") != bare.count("}"):
            cause = "Its { and } do not pair up, so browsers will skip some of it."
            yield Problem(Place(str(own[name])), cause, "Close each { with a }.")


def _misplaced(name: str, standard: Collection[str], mentions: str) -> str:
    """What to do with the file, if it is where no build looks for it."""
    path = Path(name)
    if path.suffix == ".txt" and Path(path.stem).suffix in _TEXT:
        return f"Rename it to {path.stem}. Notepad adds .txt unless you save as All files."
    home = _HOMES.get(path.suffix.lower())
    if home is None:
        return ""
    at_home = name.startswith(f"{home}/") and path.suffix in _HOMES
    in_static = name.startswith("site/static/") and name != f"site/static/site{path.suffix}"
    if path.suffix in (".html", ".j2") and not in_static:
        used = at_home and path.name in mentions
    else:
        used = at_home or (in_static and (path.suffix == ".html" or path.name in mentions))
    if used or (name.startswith("site/symbols/") and path.name in mentions):
        return ""
    twin = next((one for one in standard if Path(one).name == path.name.lower()), None)
    if twin or not at_home:
        right = twin or f"{home}/{path.stem}{path.suffix.lower()}"
        return f"Move it to {right} in the theme's folder."
    return _suggestion(name, standard, "Give it the name of the template that it replaces.")


def unknown_calls(folder: Path, offered: Collection[str]) -> Iterator[Problem]:
    """Even in a branch that no page has reached yet. Templates can call what is `offered`."""
    own = {name: path for name, path in files_under(folder).items() if _is_template(name)}
    if not own:
        return
    standard = _parsed({name: path for name, path in _standard().items() if _is_template(name)})
    trees = _parsed(own)
    known = {*offered, *_JINJA}
    known.update(one.name for tree in standard.values() for one in tree.find_all(nodes.Name))
    known.update(name for tree in trees.values() for name in _defined(tree))
    parts = set(_defined((standard | trees)["site/parts.html"]))
    for name, tree in trees.items():
        for call in tree.find_all(nodes.Call):
            match call.node:
                case nodes.Name(name=called) if called not in known:
                    remedy = _suggestion(called, known, "Check its spelling.")
                case nodes.Getattr(node=nodes.Name(name="show"), attr=called) if (
                    called not in parts
                ):
                    remedy = _suggestion(called, parts, "The macros are in site/parts.html.")
                case _:
                    continue
            cause = f'This calls "{called}", and there is no such macro.'
            yield Problem(Place(str(own[name]), call.lineno), cause, remedy)


def _is_template(name: str) -> bool:
    return bool(re.fullmatch(r"site/(?!static/).*\.html|posts/.*\.j2", name))


def _parsed(files: dict[str, Path]) -> dict[str, nodes.Template]:
    trees = {}
    for name, text in _texts(files).items():
        with suppress(TemplateSyntaxError):
            trees[name] = Environment().parse(text)
    return trees


def _defined(tree: nodes.Template) -> Iterator[str]:
    yield from (macro.name for macro in tree.find_all(nodes.Macro))
    yield from (name.name for name in tree.find_all(nodes.Name) if name.ctx != "load")
    for imported in tree.find_all(nodes.FromImport):
        yield from (name if isinstance(name, str) else name[1] for name in imported.names)
