"""Pictures of arms that players sent, and those in the organiser's prose."""

import hashlib
import re
import struct
from pathlib import Path
from urllib.parse import unquote

from joustpress import limits
from joustpress.problems import Place
from joustpress.reading.files import beside, existing, read_bytes
from joustpress.reading.nodes import Scalar
from joustpress.reading.report import Report
from joustpress.reading.spelling import quoted

PICTURE_NAME = re.compile(r"(?i).*\.(?:png|jpe?g|gif|svg|webp|bmp|tiff?|heic|avif|pdf)")
_IN_PROSE = re.compile(
    r"(?i)`[^`\n]+`|(?P<before>!\[[^\[\]\n]*\]\(|\[img(?:[= ][^\[\]\n]*)?\]|^\[[^\[\]\n]+\]: )"
    r" *<?(?P<name>[^<>\[\]\n\"]{1,200}?\.(?:png|jpe?g|gif|svg|webp|bmp|tiff?|heic|avif))>?"
    r"(?= *(?:[)\"]|\[/img\]|$))",
    re.MULTILINE,
)
_SCALE_DOWN = "Open it in Paint or Photos, resize it to 1,000 pixels wide, and save it as JPEG."
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def is_address(arms: str) -> bool:
    return arms.lower().startswith(("http://", "https://"))


def is_picture(arms: str) -> bool:
    return is_address(arms) or bool(PICTURE_NAME.fullmatch(arms))


class Gallery:
    def __init__(self, folder: Path) -> None:
        self.pictures: dict[str, bytes] = {}
        self._folder = folder
        self._bytes = 0

    def add(self, name: Scalar, report: Report) -> str:
        """The picture's name on the site, or "" if it cannot be used."""
        if is_address(name.text):
            cause = "arms: is a web address, and joustpress fetches nothing, so arms are made up."
            report.warn(name.place, cause, "Save the picture beside this file, and give its name.")
            return ""
        path = beside(self._folder, name, report)
        if path is not None and not path.is_file():
            cause = f"There is no picture {quoted(name.text)}, so arms are made up in its place."
            report.warn(name.place, cause, "Put it beside the tourney file, or check its name.")
            return ""
        data = None if path is None else read_bytes(path, report, limits.PICTURE_BYTES)
        return "" if data is None else self._hang(data, name, report)

    def illustrated(self, prose: str, place: Place, report: Report) -> str:
        """The prose, with each picture's address on the site in place of its file's name."""

        def moved(found: re.Match[str]) -> str:
            if not found["name"] or is_address(found["name"]):
                return found[0]
            # A picture decides nothing, so whatever is wrong with it is only a warning.
            own, name = Report(), Scalar(unquote(found["name"]), place)
            path = existing(self._folder, name, own, "picture")
            data = None if path is None else read_bytes(path, own, limits.PICTURE_BYTES)
            address = "" if data is None else self._hang(data, name, own, "pictures/")
            for problem in own.errors:
                too_large = path is not None and data is None and "limit" in problem.cause
                remedy = _SCALE_DOWN if too_large else problem.remedy
                report.warn(place, f"{quoted(name.text)} is not shown. {problem.cause}", remedy)
            return found["before"] + address if address else found[0]

        return _IN_PROSE.sub(moved, prose)

    def _hang(self, data: bytes, name: Scalar, report: Report, folder: str = "") -> str:
        kind, *size = _measure(data)
        if not kind or not all(size):
            cause = f"{quoted(name.text)} is not a PNG, JPEG or GIF picture."
            report.error(name.place, cause, "Open it in a picture editor, and save it as PNG.")
            return ""
        if max(size) > limits.PICTURE_PIXELS:
            cause = f"{quoted(name.text)} is over {limits.PICTURE_PIXELS:,} pixels wide or high."
            report.error(
                name.place,
                cause,
                _SCALE_DOWN if folder else "Scale it down: 300 pixels are plenty.",
            )
            return ""
        file = f"{folder}{hashlib.sha256(data).hexdigest()[:16]}.{kind}"
        self._bytes += 0 if file in self.pictures else len(data)
        if self._bytes > limits.ALL_PICTURES_BYTES:
            cause = f"With this one, the pictures pass {limits.ALL_PICTURES_BYTES // 2**20} MB."
            report.error(name.place, cause, "Scale them down: 300 pixels are plenty.")
            return ""
        self.pictures[file] = data
        return file


def _measure(data: bytes) -> tuple[str, int, int]:
    """The kind, width and height, by the content alone."""
    try:
        if data.startswith(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"):
            width, height = struct.unpack_from(">II", data, 16)
            return "png", width, height
        if data.startswith((b"GIF87a", b"GIF89a")):
            width, height = struct.unpack_from("<HH", data, 6)
            return "gif", width, height
        at = 2
        while data.startswith(b"\xff\xd8") and data[at] == 0xFF:
            if data[at + 1] in _JPEG_FRAMES:
                height, width = struct.unpack_from(">HH", data, at + 5)
                return "jpg", width, height
            at += 1 if data[at + 1] == 0xFF else 2 + struct.unpack_from(">H", data, at + 2)[0]
    except (struct.error, IndexError):
        pass
    return "", 0, 0
