"""A game's phrases: those that come with joustpress, and the organiser's own."""

from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from joustpress.bundled import TEMPLATES
from joustpress.cache import cached
from joustpress.output.story.phrase_files import Group, PhraseFile, read_phrases
from joustpress.output.story.pronouns import Bystanders, bystanders_in
from joustpress.tourney import ThemeFiles

STORY = TEMPLATES / "story"

# A spare is a bundled phrase that was replaced. It is used only when nothing else fits.
Rank = Literal["own", "bundled", "spare"]


class Ranked(NamedTuple):
    group: Group
    rank: Rank


class Phrasebook(dict[str, list[Ranked]]):
    """Each topic's groups of phrases."""

    bystanders: Bystanders


def games() -> list[str]:
    return sorted(folder.name for folder in STORY.iterdir() if folder.is_dir())


def _files_in(folder: Path | None) -> dict[str, PhraseFile]:
    paths = folder.rglob("*") if folder and folder.is_dir() else ()
    found = {p.as_posix(): p for p in paths if p.suffix.lower() in (".yaml", ".yml")}
    return {name: read_phrases(found[name]) for name in sorted(found)}


@cache
def bundled_files(game: str) -> dict[str, PhraseFile]:
    files = cached(f"phrases {game}", lambda: _files_in(STORY / game))
    return {Path(name).name: read for name, read in files.items()}


def theme_phrases(game: str, theme_files: ThemeFiles) -> dict[str, PhraseFile]:
    return _files_in(theme_files.theme / "story" / game if theme_files.theme else None)


def own_files(theme_files: ThemeFiles) -> list[PhraseFile]:
    if theme_files.phrases and theme_files.phrases.is_file():
        return [read_phrases(theme_files.phrases)]
    return list(_files_in(theme_files.phrases).values())


def phrasebook(game: str, theme_files: ThemeFiles) -> Phrasebook:
    theme = theme_phrases(game, theme_files)
    own = [*theme.values(), *own_files(theme_files)]
    overridden = {Path(name).name for name in theme}
    replaced = {topic for read in own for topic in read.replaces}
    book = Phrasebook()
    book.bystanders = bystanders_in([*bundled_files(game).values(), *own])
    for name, read in bundled_files(game).items():
        for group in read.groups:
            spare = name in overridden or group.topic in replaced
            book.setdefault(group.topic, []).append(Ranked(group, "spare" if spare else "bundled"))
    for read in own:
        for group in read.groups:
            book.setdefault(group.topic, []).append(Ranked(group, "own"))
    return book


def conditions(guard: str) -> list[tuple[str, bool]]:
    """Each fact that a guard names, and whether it must hold or must not."""
    names = guard.rstrip("!").replace(",", " ").split()
    return [(name.removeprefix("-"), not name.startswith("-")) for name in names if name != "any"]
