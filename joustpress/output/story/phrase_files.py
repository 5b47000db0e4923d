"""One file of phrases, read with its line numbers.

offers:                     # the facts and words that this file's topics may ask for
  facts: near fumble
  words: horse
  men: ostler               # with `women` and `anyone`: whom a pronoun might be taken for
missed:                     # a topic
  any: |                    # a guard, then a phrase to a line
    missed
  near -helm: |             # all must hold; a minus means "not"
    missed by a finger
  fumble!: |                # when this holds, phrases without the ! are passed over
    missed by a yard
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import yaml

from joustpress.problems import Place, Problem

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LAYOUT = "Under each topic write a guard, such as `any: |`, and then a phrase to a line."


class Group(NamedTuple):
    """The phrases under one guard, each with its line."""

    topic: str
    guard: str
    place: Place
    phrases: list[tuple[str, int]]


@dataclass
class PhraseFile:
    groups: list[Group] = field(default_factory=list)
    facts: frozenset[str] = frozenset()
    words: frozenset[str] = frozenset()
    # The nouns under `men`, `women` and `anyone`.
    people: dict[str, list[str]] = field(default_factory=dict)
    # Topics whose bundled phrases are to be left out.
    replaces: dict[str, Place] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)


def read_phrases(path: Path) -> PhraseFile:
    read = PhraseFile()
    try:
        root = yaml.compose(path.read_bytes(), _LOADER)
    except OSError as error:
        read.problems.append(Problem(Place(str(path)), f"This cannot be read: {error.strerror}."))
    except yaml.MarkedYAMLError as error:
        place = Place(str(path), error.problem_mark.line + 1 if error.problem_mark else None)
        read.problems.append(Problem(place, f"This is not YAML: {error.problem}.", _LAYOUT))
    except yaml.YAMLError:
        cause = "This is not plain text in UTF-8."
        read.problems.append(Problem(Place(str(path)), cause, "Save it again as UTF-8."))
    else:
        if root is not None:
            _PhraseReader(str(path), read).take(root)
    return read


class _PhraseReader:
    def __init__(self, file: str, read: PhraseFile) -> None:
        self._file = file
        self._read = read

    def take(self, root: yaml.Node) -> None:
        for topic, place, body in self._entries(root):
            if topic == "offers":
                self._offers(body)
            elif topic == "replace":
                self._read.replaces |= dict.fromkeys(self._names(body), place)
            elif isinstance(body, yaml.MappingNode):
                for guard, at, node in self._entries(body):
                    self._read.groups.append(Group(topic, guard, at, self._lines(node)))
            else:
                self._read.groups.append(Group(topic, "any", place, self._lines(body)))

    def _offers(self, body: yaml.Node) -> None:
        for key, _, node in self._entries(body):
            if key == "facts":
                self._read.facts = frozenset(self._names(node))
            elif key == "words":
                self._read.words = frozenset(self._names(node))
            else:
                lines = self._lines(node)
                self._read.people[key] = [noun for text, _ in lines for noun in text.split()]

    def _place(self, node: yaml.Node) -> Place:
        return Place(self._file, node.start_mark.line + 1)

    def _misshapen(self, node: yaml.Node, cause: str, remedy: str = _LAYOUT) -> None:
        self._read.problems.append(Problem(self._place(node), cause, remedy))

    def _entries(self, node: yaml.Node) -> Iterator[tuple[str, Place, yaml.Node]]:
        if not isinstance(node, yaml.MappingNode):
            self._misshapen(node, "A name and a colon should come here.")
            return
        for key, value in node.value:
            if isinstance(key, yaml.ScalarNode):
                yield key.value, self._place(key), value
            else:
                self._misshapen(key, "This is neither a topic nor a guard.")

    def _names(self, node: yaml.Node) -> list[str]:
        return [name for text, _ in self._lines(node) for name in text.replace(",", " ").split()]

    def _lines(self, node: yaml.Node) -> list[tuple[str, int]]:
        found = []
        for item in node.value if isinstance(node, yaml.SequenceNode) else [node]:
            if isinstance(item, yaml.ScalarNode):
                first = item.start_mark.line + (2 if item.style in ("|", ">") else 1)
                lines = enumerate(item.value.split("\n"), first)
                found += [(text.strip(), line) for line, text in lines if text.strip()]
            else:
                remedy = "Put it in quotes, or write `|` after the guard and a phrase to a line."
                self._misshapen(item, "YAML does not read this phrase as text.", remedy)
        return found
