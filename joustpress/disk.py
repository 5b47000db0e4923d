"""Writing a file so that a crash leaves the old one or the new, and saying why a write failed."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from joustpress.problems import refuse


@contextmanager
def explained(path: Path, doing: str) -> Iterator[None]:
    """Turns the system's refusal into ours. `doing` is "read" or "write"."""
    try:
        yield
    except OSError as error:
        remedy = "Check the name, and close any program that has it open."
        if doing == "write":
            remedy = "Close any program that has it open, and check that the disk has room."
        raise refuse(str(path), f"Cannot {doing} this: {error.strerror}.", remedy) from None


def write_whole(path: Path, content: bytes) -> None:
    draft = path.with_name(path.name + ".part")
    with explained(path, "write"):
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and some network drives cannot sync one.
    try:
        handle = os.open(folder, os.O_RDONLY)
    except OSError:
        return
    try:
        os.fsync(handle)
    except OSError:
        pass
    finally:
        os.close(handle)
