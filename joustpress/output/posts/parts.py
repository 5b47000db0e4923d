"""Splits a post into numbered parts that each fit the forum, between sections where it can."""

from collections.abc import Iterable, Iterator, Sequence

from joustpress.frozen import frozen
from joustpress.output.posts import document as doc
from joustpress.output.posts.cutting import cut
from joustpress.output.posts.writer import Piece, Writer
from joustpress.problems import NOWHERE, refuse
from joustpress.wording.notices import REHEARSAL

Written = tuple[doc.Block, Piece]

# Room is kept for part numbers of this size.
_MOST_PARTS = 99_999


@frozen
class Draft:
    """A post that is laid out, but in no forum's markup yet."""

    stem: str
    event: str
    title: str
    round: int | None
    rehearsal: bool
    blocks: doc.Blocks


def parts_of(draft: Draft, writer: Writer) -> tuple[str, ...]:
    dialect = writer.dialect
    blocks = draft.blocks if writer.folds else doc.unfolded(draft.blocks)
    sections = [
        [(block, writer.piece(block)) for block in section]
        for section in _sections(_opened(blocks, writer))
    ]
    # Where a post can hold little, the heading gives way to the story.
    terse = dialect.length(_top(draft, writer, False, 1, _MOST_PARTS)) > dialect.limit // 3

    def part(number: int, total: int, body: str) -> str:
        return (_top(draft, writer, terse, number, total) + body).rstrip("\n") + "\n"

    def room(total: int) -> int:
        tops = (_top(draft, writer, terse, number, total) for number in (1, total))
        return dialect.limit - max(map(dialect.length, tops))

    everything = [piece for section in sections for _, piece in section]
    if _Packer(writer, room(1)).fits_alone(everything):
        return (part(1, 1, "".join(piece.text for piece in everything)),)
    bodies = _Packer(writer, room(_MOST_PARTS)).pack(sections)
    return tuple(part(number, len(bodies), body) for number, body in enumerate(bodies, 1))


def _top(draft: Draft, writer: Writer, terse: bool, number: int, total: int) -> str:
    which = f", part {number} of {total}" if total > 1 else ""
    title = doc.line_of([("" if terse else f"{draft.event}: ") + draft.title + which])
    plain = doc.Lines(((doc.Styled("bold", title),),))
    top = writer.block(doc.Heading(1, title) if number == 1 and not terse else plain) + "\n\n"
    if draft.rehearsal:
        mark = "Rehearsal: nothing here counts." if terse else REHEARSAL
        top += writer.styled("bold", (mark,)) + "\n\n"
    return top


def _opened(blocks: doc.Blocks, writer: Writer) -> Iterator[doc.Block]:
    """A spoiler that hides nothing is no reason to keep its blocks in one part."""
    for block in blocks:
        if isinstance(block, doc.Spoiler) and not (writer.hides or block.always):
            yield from _opened(block.blocks, writer)
        else:
            yield block


def _sections(blocks: Iterable[doc.Block]) -> list[list[doc.Block]]:
    sections: list[list[doc.Block]] = [[]]
    for block in blocks:
        last = sections[-1]
        if isinstance(block, doc.Heading) and block.level <= 2:
            divided = last and isinstance(last[-1], doc.Divider)
            sections.append([last.pop(), block] if divided else [block])
        else:
            last.append(block)
    return [section for section in sections if section]


class _Packer:
    def __init__(self, writer: Writer, room: int) -> None:
        self._writer = writer
        self._room = room
        self._parts: list[list[str]] = [[]]
        self._length = self._images = 0

    def _fit(self, pieces: Sequence[Piece], length: int, images: int) -> bool:
        most = self._writer.dialect.image_limit
        for piece in pieces:
            length, images = length + piece.length, images + piece.images
        return length <= self._room and (most is None or images <= most)

    def fits_alone(self, pieces: Sequence[Piece]) -> bool:
        return self._fit(pieces, 0, 0)

    def _fits_here(self, pieces: Sequence[Piece]) -> bool:
        return self._fit(pieces, self._length, self._images)

    def _add(self, pieces: Sequence[Piece]) -> None:
        for text, length, images in pieces:
            self._parts[-1].append(text)
            self._length, self._images = self._length + length, self._images + images

    def _turn(self) -> None:
        if self._parts[-1]:
            self._parts.append([])
            self._length = self._images = 0

    def pack(self, sections: list[list[Written]]) -> list[str]:
        for section in sections:
            whole = [piece for _, piece in section]
            if self._parts[-1] and self._fits_here(whole):
                self._add(whole)
                continue
            # A part needs no divider at its top.
            bare = section[1:] if isinstance(section[0][0], doc.Divider) else section
            whole = [piece for _, piece in bare]
            if self.fits_alone(whole):
                self._turn()
                self._add(whole)
            else:
                self._flow(bare)
        return ["".join(part) for part in self._parts if part]

    def _flow(self, section: list[Written]) -> None:
        """Runs a section over several parts, and repeats its heading at the top of each."""
        again, begun = self._continued(section[0][0]), False
        # Headings and dividers wait for the block that follows them.
        waiting: list[Piece] = []
        for count, (block, whole) in enumerate(section, 1):
            leads = isinstance(block, doc.Heading | doc.Divider) and count < len(section)
            if leads and self._slight([*waiting, whole]):
                waiting.append(whole)
                continue
            spare = sum(piece.length for piece in again + waiting)
            for piece in self._small_enough(block, whole, spare):
                if not self._fits_here([*waiting, piece]):
                    self._turn()
                    self._add(again if begun else [])
                self._add([*waiting, piece])
                waiting, begun = [], True

    def _continued(self, first: doc.Block) -> list[Piece]:
        if not isinstance(first, doc.Heading) or first.level > 2:
            return []
        again = [self._writer.piece(doc.Heading(3, (*first.line, ", continued")))]
        return again if self._slight(again) else []

    def _slight(self, pieces: Sequence[Piece]) -> bool:
        """Whether they leave most of a part, and all its images, to what comes after."""
        length = sum(piece.length for piece in pieces)
        return length <= self._room // 3 and not any(piece.images for piece in pieces)

    def _small_enough(self, block: doc.Block, piece: Piece, spare: int) -> Iterator[Piece]:
        if self._fit([piece], spare, 0):
            yield piece
            return
        # Thirds of a part leave less of each part empty than whole parts' worth would.
        smaller = cut(block, 3 * piece.length // max(self._room, 1))
        if not smaller:
            limit = self._writer.dialect.limit
            raise refuse(
                NOWHERE, f"No post fits in a limit of {limit}.", "Raise the forum's limit."
            )
        for one in smaller:
            yield from self._small_enough(one, self._writer.piece(one), spare)
