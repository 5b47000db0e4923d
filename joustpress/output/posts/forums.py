"""A forum as this event has set it up, and what to warn the organiser of."""

from collections.abc import Iterator

from joustpress.output.posts import document as doc
from joustpress.output.posts.bbcode_writer import BBCodeWriter
from joustpress.output.posts.dialects import DIALECTS, Dialect
from joustpress.output.posts.markdown_writer import MarkdownWriter
from joustpress.output.posts.writer import Writer
from joustpress.problems import NOWHERE, refuse
from joustpress.record.details import EventDetails
from joustpress.wording.addresses import symbol_image

_WRITERS = {"bbcode": BBCodeWriter, "markdown": MarkdownWriter}
# Two for each side of a bout, and the victor's.
_SYMBOLS_IN_A_RESULT = 5


class ForumSetup:
    def __init__(self, billing: EventDetails, name: str | None) -> None:
        """The file's limits, tags and own symbols are for its own forum alone."""
        self._billing, forum = billing, billing.forum
        name = name or forum.name
        if name not in DIALECTS:
            remedy = f"Choose from {', '.join(DIALECTS)}."
            raise refuse(NOWHERE, f"There is no forum called {name!r}.", remedy)
        own = name == forum.name
        self._dialect: Dialect = DIALECTS[name].adapted(forum) if own else DIALECTS[name]
        self._setbacks: list[str] = []
        symbols = self._symbols(dict(forum.own_symbols if own else ()))
        self.writer: Writer = _WRITERS[self._dialect.markup](
            self._dialect, symbols, forum.hide_results, billing.site_url
        )
        if forum.hide_results and not self.writer.hides:
            self._setbacks.append(
                f"{self._dialect.title} has no spoiler tag here, so results are not hidden."
                " If your forum has one, turn it on in the tourney file."
            )

    def _symbols(self, own: dict[str, str]) -> dict[str, doc.Image | str]:
        dialect, site_url = self._dialect, self._billing.site_url
        symbols: dict[str, doc.Image | str] = {}
        if self._billing.forum.symbols == "images" and site_url:
            symbols = {name: doc.Image(site_url + symbol_image(name), name) for name in doc.SIGNS}
        for name, given in own.items():
            is_address = given.lower().startswith(("http://", "https://"))
            symbols[name] = doc.Image(given, name) if is_address else doc.one_line(given)
        if "lance" in own:
            symbols["blow"] = symbols["lance"]
        if "img" not in dialect.tags and any(isinstance(s, doc.Image) for s in symbols.values()):
            self._setbacks.append(f"{dialect.title} shows no images here, so symbols are text.")
            symbols = {name: one for name, one in symbols.items() if isinstance(one, str)}
        if symbols and dialect.image_limit in range(_SYMBOLS_IN_A_RESULT):
            self._setbacks.append(
                f"A result takes {_SYMBOLS_IN_A_RESULT} symbols, which is over the"
                " limit on images, so symbols are text."
            )
            return {}
        return symbols

    def warnings(self, parts: int, has_results: bool) -> Iterator[str]:
        dialect = self._dialect
        if has_results:
            yield from self._setbacks
        if dialect.in_a_row and parts > dialect.in_a_row[0]:
            yield f"This post has {parts} parts. {dialect.in_a_row[1]}"
        if has_results and parts > 1 and self.writer.symbols and dialect.image_limit is not None:
            yield (
                f"A post holds only {dialect.image_limit} images and smilies here."
                " With text symbols it may need fewer parts."
            )

    def seal_warnings(self) -> Iterator[str]:
        if minutes := self._dialect.merging_minutes:
            yield (
                f"{self._dialect.title} joins your posts that come within {minutes} minutes of each"
                " other and marks the result as edited, which voids a seal. Unless someone replies"
                f" in between, leave over {minutes} minutes before this post and after it."
            )
