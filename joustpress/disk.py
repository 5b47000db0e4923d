"""Writing a file so that a crash leaves the old one or the new, and saying why a write failed."""

import errno
import os
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path

from joustpress.problems import refuse

# Seconds between tries at a file that another program has open.
_WAITS = (0.02, 0.05, 0.1, 0.3, 0.6)
# Windows gives the second for a sign that it forbids.
_BAD_NAME = (errno.ENAMETOOLONG, errno.EINVAL)
_MOST_THREADS, _FILES_TO_A_THREAD = 4, 500


class Machine:
    """What only a real system can do. A browser puts its own in `machine`."""

    def cores(self) -> int:
        allowed = getattr(os, "sched_getaffinity", None)
        return len(allowed(0)) if allowed else os.cpu_count() or 1

    def sync(self, handle: int) -> None:
        os.fsync(handle)

    def lock(self, path: Path) -> Callable[[], None] | None:
        """The way to let go of the lock; None if another holds it. A holder's death frees it."""
        from filelock import FileLock, Timeout

        lock = FileLock(path)
        try:
            lock.acquire(timeout=0)
        except Timeout:
            return None
        return lock.release


machine = Machine()


@contextmanager
def explained(path: Path, doing: str) -> Iterator[None]:
    """Turns the system's refusal into ours. `doing` is "read" or "write"."""
    try:
        yield
    except OSError as error:
        remedy = "Check the name, and close any program that has it open."
        if error.errno in _BAD_NAME:
            remedy = "Check the name: it may be too long, or hold a sign such as ? or *."
        elif doing == "write":
            remedy = "Close any program that has it open, and check that the disk has room."
        raise refuse(str(path), f"Cannot {doing} this: {error.strerror}.", remedy) from None


def move(source: Path, target: Path) -> None:
    """On Windows, a virus scanner or OneDrive holds each new file open for a moment."""
    for wait in _WAITS:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(wait)
    source.replace(target)


def write_new(path: str, content: bytes) -> None:
    """For thousands of files at a time: it has no buffer, and makes nothing safe from a crash."""
    with FileIO(path, "w") as file:
        written = 0
        while written < len(content):
            written += file.write(content[written:])


def write_all_new(folder: str, names: Sequence[str], files: Mapping[str, bytes]) -> None:
    """Most of the time is the system's, so threads share it."""

    def write(share: Sequence[str]) -> None:
        for name in share:
            write_new(f"{folder}/{name}", files[name])

    threads = min(machine.cores(), _MOST_THREADS, len(names) // _FILES_TO_A_THREAD)
    if threads < 2:
        write(names)
        return
    from concurrent.futures import ThreadPoolExecutor

    # Each has a run of names, since two that write in one folder wait for each other.
    each = -(-len(names) // threads)
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(write, [names[at : at + each] for at in range(0, len(names), each)]))


def write_whole(path: Path, content: bytes) -> None:
    draft = path.with_name(path.name + ".part")
    with explained(path, "write"):
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                machine.sync(file.fileno())
            move(draft, path)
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
        machine.sync(handle)
    except OSError:
        pass
    finally:
        os.close(handle)
