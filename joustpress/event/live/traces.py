"""The ledgers and sites that an event has left. Its commitment tells them, whatever their names."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from joustpress import disk
from joustpress.event.live.ledger import Ledger, is_ledger, load_ledger
from joustpress.problems import BadInput
from joustpress.record.manifest import Manifest, read_manifest

# In the event's folder. It lists the sites that are not directly inside that folder.
SITES = ".joustpress-sites.txt"


def contents(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def ledgers_in(
    folders: Iterable[Path], commitment: str, but: Path | None = None
) -> Iterator[tuple[Path, Ledger | None]]:
    """The event's ledgers in those folders, backups too. One that cannot be read is None."""
    for path in (path for folder in folders for path in contents(folder)):
        name = path.name.lower()
        named = ("ledger" in name or ".json" in name) and not name.endswith((".part", ".lock"))
        if named and path != but and is_ledger(path, commitment):
            try:
                yield path, load_ledger(path)
            except BadInput:
                yield path, None


def around(file: Path) -> list[Path]:
    """The other folders that a file is likely to have come from: above, below, and the working."""
    home = file.parent.resolve()
    folders = [file.resolve().parent, home.parent, *filter(os.path.isdir, contents(home))]
    with suppress(OSError):
        folders.append(Path.cwd())
    return [folder for folder in dict.fromkeys(folders) if folder != home]


def sites_of(file: Path, commitment: str, out: Path | None = None) -> dict[Path, Manifest]:
    """The sites that show the real event: `out`, and any in its folder or noted there."""
    folders = [*([out] if out else []), *contents(file.parent), *_noted(file)]
    found: dict[str, tuple[Path, Manifest]] = {}
    for folder in filter(os.path.isdir, folders):
        with suppress(BadInput):
            if (shown := read_manifest(folder)).commitment == commitment and shown.begun:
                found.setdefault(os.path.realpath(folder), (folder, shown))
    return dict(found.values())


def note_site(file: Path, out: Path) -> None:
    """A site elsewhere is noted, so that it is found from any working folder."""
    home, site = file.parent.resolve(), out.resolve()
    if site.parent == home or site in (noted.resolve() for noted in _noted(file)):
        return
    # The first holds if only the event's folder moves, and the second if both move together.
    lines = [*_lines(file), str(site)]
    with suppress(ValueError):
        lines.append(os.path.relpath(site, home))
    disk.write_whole(file.with_name(SITES), os.fsencode("".join(f"{line}\n" for line in lines)))


def _noted(file: Path) -> list[Path]:
    return [file.parent / line for line in _lines(file)]


def _lines(file: Path) -> list[str]:
    with suppress(OSError, ValueError):
        lines = os.fsdecode(file.with_name(SITES).read_bytes()).splitlines()
        return [line for line in lines if line and "\0" not in line]
    return []
