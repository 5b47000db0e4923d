"""Takes up a round's words from the pages of a site that was published before words were kept."""

from collections.abc import Callable
from contextlib import suppress
from html.parser import HTMLParser

from joustpress.output.story.keeping.renaming import without_the, wording_of
from joustpress.output.story.keeping.script import Script, bouts_by_name, parts_of
from joustpress.output.story.keeping.stored import KeptRound, shows_every_die
from joustpress.output.story.prose import (
    Name,
    Paragraph,
    PassStory,
    Quoted,
    Span,
    Strong,
    Throw,
    Throws,
)
from joustpress.record.bouts import Roll
from joustpress.record.whole import Record
from joustpress.wording import addresses

# These are the elements that say which part a paragraph is in.
_NESTING = ("div", "section", "details")


def taken_up(then: Record, page: Callable[[str], str]) -> KeptRound | None:
    """The last round of `then`, which is the site's own record. None if its theme hides the words.

    `page` gives the text at an address, or "".
    """
    played, wording = then.rounds[-1], wording_of(then)
    ids = {
        own[key]: int(who)
        for key in ("short", "name")
        for who, own in wording.items()
        if key in own
    }
    ids = {without_the(one.name): one.id for one in then.entrants} | ids
    rolls = (*played.rolls, *(roll for bout in played.bouts for roll in bout.rolls))
    marked = {f"{played.number}/{roll.label}": (at, roll) for at, roll in enumerate(rolls)}
    script = Script(dict.fromkeys(parts_of(played), ()))
    with suppress(LookupError, ValueError):
        front = _Page(page(addresses.round_page(played.number)), ids, marked)
        for part in ("opening", "closing"):
            script.parts[part] = tuple(front.parts.get(part, ()))
        for count, new in enumerate(played.arrivals, 1):
            script.parts[f"entrant-{new.id}"] = tuple(front.parts[f"presented-{count}"])
        for name, bout in bouts_by_name(played).items():
            read = _Page(page(addresses.bout_page(played.number, bout)), ids, marked)
            script.parts |= {f"{name}-{part}": tuple(told) for part, told in read.parts.items()}
            script.passes[name] = tuple(PassStory(title, ()) for title in read.titles)
        whole = list(script.parts) == list(parts_of(played)) and script.parts["opening"]
        if whole and shows_every_die(script, played):
            return KeptRound(played.digest, script, wording, {})
    return None


class _Page(HTMLParser):
    def __init__(self, text: str, ids: dict[str, int], rolls: dict[str, tuple[int, Roll]]) -> None:
        super().__init__()
        self.parts: dict[str, list[Paragraph]] = {}
        self.titles: list[str] = []
        self._ids, self._rolls = ids, rolls
        self._within = ["closing"]
        self._presented = 0
        # The paragraph that is being read, and the elements that are open inside it.
        self._spans: list[Span] | None = None
        self._open: list[str] = []
        self._text = ""
        self._throws: list[tuple[str, str, list[tuple[int, Roll]]]] = []
        self.feed(text)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        classes, part = (given.get("class") or "").split(), self._within[-1]
        if self._spans is not None:
            self._start_inside(tag, classes, given, self._spans)
        elif tag in _NESTING:
            self._within.append(self._part_of(classes) or part)
        elif (tag == "p" and "story" in classes) or (tag == "li" and part.startswith("log-")):
            self._spans, self._text = [], ""
        elif tag == "h2":
            self._text = ""

    def _part_of(self, classes: list[str]) -> str:
        if "presented" in classes:
            self._presented += 1
            return f"presented-{self._presented}"
        if "pass" in classes:
            return f"pass-{len(self.titles) + 1}"
        if "turn-log" in classes:
            return f"log-{len(self.titles)}"
        return "opening" if "opening" in classes else ""

    def _start_inside(
        self, tag: str, classes: list[str], given: dict[str, str | None], spans: list[Span]
    ) -> None:
        if not self._open:
            spans += filter(None, [self._text])
            self._text, self._throws = "", []
        if mark := given.get("data-roll"):
            if self._text.startswith(("(", "; ")):
                what = self._text.removeprefix("(").removeprefix("; ").removesuffix(": ")
                self._throws.append((what.strip(), "", []))
            elif self._text.startswith(", "):
                what, _, rolls = self._throws.pop()
                self._throws.append((what, self._text[2:].strip(), rolls))
            self._throws[-1][2].append(self._rolls[mark])
            self._text = ""
        figure = mark or "data-need" in given
        self._open.append("figure" if figure else " ".join(classes) or tag)

    def handle_data(self, data: str) -> None:
        if "figure" not in self._open:
            self._text += data

    def handle_endtag(self, tag: str) -> None:
        if self._spans is None:
            if tag in _NESTING and len(self._within) > 1:
                self._within.pop()
            elif tag == "h2" and self._within[-1] == f"pass-{len(self.titles) + 1}":
                self.titles.append(self._text)
        elif not self._open:
            paragraph = (*self._spans, *filter(None, [self._text]))
            self.parts.setdefault(self._within[-1], []).append(paragraph)
            self._spans = None
        elif (kind := self._open.pop()) and not self._open:
            self._spans.append(self._span(kind))
            self._text = ""

    def _span(self, kind: str) -> Span:
        if kind == "named":
            return Name(self._ids[self._text], self._text)
        if kind in ("strong", "bdi"):
            return Strong(self._text) if kind == "strong" else Quoted(self._text)
        if kind != "throws":
            raise ValueError(kind)
        return Throws(
            tuple(
                Throw(
                    what, tuple(roll for _, roll in sorted(rolls, key=lambda one: one[0])), reason
                )
                for what, reason, rolls in self._throws
            )
        )
