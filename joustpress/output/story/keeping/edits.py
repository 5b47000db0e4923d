"""Carries out the organiser's edits on a round's script, and takes back those he has deleted."""

from collections.abc import Callable, Iterator, Mapping

from joustpress.output.story.keeping.labels import labels_of
from joustpress.output.story.keeping.script import Change, Script, Spot, dice_in
from joustpress.output.story.keeping.typed import from_typed
from joustpress.output.story.prose import Paragraph, Said
from joustpress.record.codec import fingerprint
from joustpress.record.rounds import Round
from joustpress.tourney import Edit

# For the number of a telling, other scripts of the round from which to take it.
Tellings = Callable[[int], Iterator[Script]]


def apply_edits(
    script: Script, played: Round, edits: Mapping[str, Edit], tellings: Tellings
) -> Iterator[tuple[str, bool]]:
    """Yields the label of each edit that cannot be made, and whether its paragraph is there."""
    labels = labels_of(script, played) if edits else {}
    wanted = {labels[label] for label in edits if label in labels}
    for spot, (_, original) in list(script.changes.items()):
        if spot not in wanted and original is not None:
            script.put(spot, original)
            del script.changes[spot]
    for label, edit in edits.items():
        if label not in labels or not _made(script, labels[label], edit, tellings):
            yield label, label in labels


def _made(script: Script, spot: Spot, edit: Edit, tellings: Tellings) -> bool:
    own = edit.text is not None
    mark = fingerprint(edit.as_written or edit.text)[:16]
    request = f"own-{mark}" if own else f"telling-{edit.telling}"
    earlier = script.changes.get(spot)
    if earlier and earlier.request == request:
        return True
    original = earlier.original if earlier else script.at(spot)
    told = script.at(spot) if original is None else original
    if edit.text is not None:
        new: Paragraph | None = from_typed(edit.text, told)
    else:
        others = (_counterpart(script, spot, told, other) for other in tellings(edit.telling))
        new = next((other for other in others if other and other != told), None)
    if new is not None:
        script.put(spot, new)
        script.changes[spot] = Change(request, original)
    return new is not None


def _counterpart(script: Script, spot: Spot, told: Paragraph, other: Script) -> Paragraph:
    """The paragraph of the other script that has the same dice and lines, or else nothing."""
    passage, dice = other.parts[spot.part], dice_in((told,))
    alike = len(passage) == len(script.parts[spot.part])
    for number, paragraph in enumerate(passage):
        fits = dice_in((paragraph,)) == dice and _lines_in(paragraph) == _lines_in(told)
        if fits and (dice or (alike and number == spot.number)):
            return paragraph
    return ()


def _lines_in(paragraph: Paragraph) -> set[Said]:
    return {span for span in paragraph if isinstance(span, Said) and span.text}
