"""A round's title, with the other forms that it takes."""

from typing import Self


class Title(str):
    """The title as a heading has it: "Round 2", "The final"."""

    # As in "round 2" or "the final".
    in_sentence: str
    # Its part of a file's name, as in "2" or "final".
    slug: str

    def __new__(cls, heading: str, in_sentence: str = "", slug: str = "") -> Self:
        title = super().__new__(cls, heading)
        title.in_sentence, title.slug = in_sentence, slug
        return title

    @classmethod
    def the(cls, name: str, heading: str = "") -> Self:
        """The title of a round that has a name, such as "team joust"."""
        return cls(heading or f"The {name}", f"the {name}", name.lower().replace(" ", "-"))
