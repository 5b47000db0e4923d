"""A whole `run` against site generators that only render its pages' text."""

import html
import importlib.util
import json
import shutil
import statistics
import sys
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path

from benchmarks.fields import write_field
from benchmarks.runs import run
from benchmarks.timing import Line, Timing, timed

KNIGHTS = 512

_BLOCKS = {"p", "li", "tr", "dt", "dd", "h1", "h2", "h3", "h4", "summary", "caption", "div"}
_UNREAD = {"head", "script", "style", "svg"}
_MARKDOWN = str.maketrans({mark: f"\\{mark}" for mark in "\\`*_[]#{"})
# Pages alone: no feeds, lists or menus, since a menu of every page would be unfair.
_PELICAN = """\
THEME = "simple"
TIMEZONE = "UTC"
PAGE_PATHS = [""]
ARTICLE_PATHS = STATIC_PATHS = DIRECT_TEMPLATES = []
DISPLAY_PAGES_ON_MENU = False
FEED_ALL_ATOM = CATEGORY_FEED_ATOM = TRANSLATION_FEED_ATOM = None
AUTHOR_FEED_ATOM = AUTHOR_FEED_RSS = None
MARKDOWN = {"extension_configs": {"markdown.extensions.meta": {}}}
"""
_HUGO = {"disableKinds": ["home", "section", "taxonomy", "term", "RSS", "sitemap", "404"]}
_HUGO_PAGE = "<!doctype html><title>{{ .Title }}</title><main>{{ .Content }}</main>"


class _Text(HTMLParser):
    """The words of a page, a paragraph for each block."""

    def __init__(self, page: Path) -> None:
        super().__init__()
        self._blocks, self._unread = [""], 0
        self.feed(page.read_text(encoding="utf-8"))
        self.paragraphs = [" ".join(words) for one in self._blocks if (words := one.split())]

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._unread += tag in _UNREAD
        if tag in _BLOCKS:
            self._blocks.append("")
        elif tag in ("td", "th"):
            self._blocks[-1] += " "

    def handle_endtag(self, tag: str) -> None:
        self._unread -= tag in _UNREAD

    def handle_data(self, data: str) -> None:
        if not self._unread:
            self._blocks[-1] += data


def against_site_generators(folder: Path, repeats: int) -> Iterator[Line]:
    file = write_field(folder, KNIGHTS)
    ours = run(file, folder / "site", repeats)
    pages = [_Text(page).paragraphs for page in sorted((folder / "site").rglob("*.html"))]
    work = f"`run` on {KNIGHTS} knights: dice, story, posts and {len(pages):,} pages"
    yield Line(work, str(ours))

    def beside_ours(theirs: Timing) -> str:
        return f"{theirs}, {theirs.seconds / ours.seconds:.2f} times as long as `run`"

    if importlib.util.find_spec("pelican") is None:
        yield Line("Pelican", "not installed: pip install -e .[bench]", "slower than `run`", False)
    else:
        theirs = _pelican(folder / "pelican-md", pages, repeats, markdown=True)
        work = "Pelican on those pages' text, from Markdown"
        yield Line(work, beside_ours(theirs), "slower than `run`", ours.seconds < theirs.seconds)
        yield _in_turns(file, folder, pages, 2 * repeats)
    found = shutil.which("hugo")
    hugo = beside_ours(_hugo(folder / "hugo", pages, repeats)) if found else "not installed"
    yield Line("Hugo on the same, from Markdown", hugo)


def _in_turns(file: Path, folder: Path, pages: list[list[str]], turns: int) -> Line:
    """This race is close, and a machine's speed drifts by more than the gap."""
    pairs = [
        (
            run(file, folder / "site", 1).seconds,
            _pelican(folder / "pelican-html", pages, 1, markdown=False).seconds,
        )
        for _ in range(turns)
    ]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    measured = f"{theirs:.2f} s against {ours:.2f} s: {theirs / ours:.2f} times as long as `run`"
    work, met = "Pelican on the same, from ready HTML", theirs >= 1.25 * ours
    return Line(work, measured, "at least 1.25 times as long", met)


def _pelican(folder: Path, pages: list[list[str]], repeats: int, *, markdown: bool) -> Timing:
    for number, page in enumerate(pages):
        if markdown:
            _write(folder / f"content/{number}.md", f"Title: Page {number}\n\n{_markdown(page)}")
        else:
            body = "".join(f"<p>{html.escape(one)}</p>\n" for one in page)
            text = f"<html><head><title>Page {number}</title></head><body>{body}</body></html>"
            _write(folder / f"content/{number}.html", text)
    settings, out = folder / "pelicanconf.py", folder / "out"
    _write(settings, _PELICAN)
    command = [sys.executable, "-m", "pelican", folder / "content", "-q", "-s", settings, "-o", out]
    return _rendering(command, out, len(pages), repeats)


def _hugo(folder: Path, pages: list[list[str]], repeats: int) -> Timing:
    for number, page in enumerate(pages):
        text = f"---\ntitle: Page {number}\n---\n{_markdown(page)}"
        _write(folder / f"content/{number}.md", text)
    _write(folder / "config.json", json.dumps(_HUGO))
    _write(folder / "layouts/_default/single.html", _HUGO_PAGE)
    return _rendering(["hugo", "--quiet", "-s", folder], folder / "public", len(pages), repeats)


def _rendering(command: list[object], out: Path, pages: int, repeats: int) -> Timing:
    took = timed(command, repeats, out)
    if (made := len(list(out.rglob("*.html")))) != pages:
        raise SystemExit(f"{out.parent.name} made {made} pages of {pages}.")
    return took


def _markdown(page: list[str]) -> str:
    return "\n\n".join(html.escape(one, quote=False).translate(_MARKDOWN) for one in page) + "\n"


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
