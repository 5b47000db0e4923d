"""What a form needs to know of a key, beyond what the key's table says."""

from collections.abc import Mapping
from typing import Any

from joustpress.frozen import frozen


@frozen
class Hint:
    label: str = ""
    # In place of the key's own words, which are written for someone who types the file.
    about: str | None = None
    # The choices under the rules in force, each with its name.
    options: Mapping[str, str] | None = None
    # It takes several of its options.
    many: bool = False
    # The order of its list counts.
    ordered: bool = False
    # Another key says the same, so it is shown only where the file already has it.
    hidden: bool = False
    # The JSON Schema to make its fields from, where the key's own allows for too much.
    schema: dict[str, Any] | None = None
    # What one row of its list is called.
    row: str = ""
    # The rows of its table replace all the usual ones, so they are saved together.
    whole: bool = False


@frozen
class FormGuide:
    """What a game tells a form, under one set of rules."""

    # By a key's name, or by "outer.inner" where the name alone would be taken for another key.
    hints: Mapping[str, Hint]
    # Every one of these rules, as `house_rules:` would give it.
    house_rules: dict[str, Any]
    # What an entry has where it says nothing.
    entry: dict[str, Any]
    # The keys of an entry that matter most, and so come first.
    chief: tuple[str, ...]


def plain_options(*words: str) -> dict[str, str]:
    return {word: word[:1].upper() + word[1:].replace("_", " ") for word in words}
