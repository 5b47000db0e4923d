"""Unpacking a zip that anyone may have made."""

import io
import re
import zipfile
import zlib
from pathlib import Path

from joustpress import disk, limits
from joustpress.problems import refuse

# What Windows forbids in a name, or takes for a device.
_FORBIDDEN = re.compile(r'(?i)[\\:*?"<>|\x00-\x1f]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)')
_DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)


def unpacked(data: bytes, place: str) -> dict[str, bytes]:
    """The zip's files, without hidden ones, and without a folder that holds them all."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [one for one in archive.infolist() if not one.is_dir()]
            _refuse_excess(members, place)
            kept = [(name, one) for one in members if (name := _inside(one.filename, place))]
            # No more is unpacked than each file's stated size.
            files = {name: archive.open(one).read(one.file_size) for name, one in kept}
    except _DAMAGED:
        cause = "This is not a zip, or it is damaged, or it needs a password."
        raise refuse(place, cause, "Download it again, or choose another.") from None
    if len({name.casefold() for name in files}) < len(kept):
        cause = "This zip holds two files of one name, so none of it was unpacked."
        raise refuse(place, cause, "Ask for a new one.")
    tops = {name.partition("/")[0] for name in files}
    wrapped = len(tops) == 1 and all("/" in name for name in files)
    return {name.partition("/")[2] if wrapped else name: one for name, one in files.items()}


def _refuse_excess(members: list[zipfile.ZipInfo], place: str) -> None:
    size = sum(one.file_size for one in members)
    if len(members) > limits.ZIP_FILES or size > limits.ZIP_UNPACKED_BYTES:
        most = f"{limits.ZIP_FILES:,} files or {limits.ZIP_UNPACKED_BYTES // 2**20} MB"
        raise refuse(place, f"This zip holds more than {most}.", "Check that it is the right one.")


def _inside(name: str, place: str) -> str:
    """The name with forward slashes, or "" for a hidden file."""
    parts = [part for part in name.replace("\\", "/").split("/") if part != "."]
    if any(not part or _FORBIDDEN.search(part) for part in parts):
        cause = "This zip holds a file whose name is not safe, so none of it was unpacked."
        raise refuse(place, cause, "Ask for a new one.")
    return "" if any(part.startswith((".", "__MACOSX")) for part in parts) else "/".join(parts)


def write_all(folder: Path, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        with disk.explained(folder / name, "write"):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
