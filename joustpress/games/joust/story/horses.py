"""A horse is introduced by name once in a joust, and is plain "his horse" after that."""

from dataclasses import replace

from joustpress.output.story.prose import BoutStory, Paragraph, Passage, Quoted, Span

_INTRODUCES = (" horse, ", " charger, ")


def introduced_once(story: BoutStory) -> BoutStory:
    known: set[Span] = set()

    def retold(told: Passage) -> Passage:
        return tuple(_without_second_introductions(paragraph, known) for paragraph in told)

    opening = retold(story.opening)
    passes = tuple(replace(one, told=retold(one.told)) for one in story.passes)
    return BoutStory(opening, passes, retold(story.closing))


def _without_second_introductions(paragraph: Paragraph, known: set[Span]) -> Paragraph:
    """`known` has the users' words that the joust has had so far, and gains this paragraph's."""
    if Quoted not in map(type, paragraph):
        return paragraph
    told: list[Span] = []
    dropped = False
    for span in paragraph:
        lead = told[-1] if told and isinstance(told[-1], str) else ""
        if dropped and isinstance(span, str):
            told[-1], dropped = lead + span.removeprefix(","), False
        elif type(span) is Quoted and span in known and lead.endswith(_INTRODUCES):
            told[-1], dropped = lead.removesuffix(", "), True
        else:
            told.append(span)
            if type(span) is Quoted:
                known.add(span)
    return tuple(told)
