"""Users' files as bytes or text, however they were saved."""

import codecs
import re
import unicodedata
from pathlib import Path

from joustpress import limits
from joustpress.problems import Place
from joustpress.reading.nodes import Scalar
from joustpress.reading.report import Report
from joustpress.reading.spelling import did_you_mean, quoted

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    b"PK\x03\x04": "a Word or spreadsheet document",
    b"\xd0\xcf\x11\xe0": "an old Word or Excel document",
    b"{\\rtf": "a rich text document",
    b"%PDF": "a PDF",
}
_AS_UTF8 = "Save it again as plain text, with the encoding UTF-8."
HARD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f]")
UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_UTF8_LETTER = re.compile(rb"[\xc3-\xc5][\x80-\xbf]|\xe2\x80[\x80-\xbf]")


def tidy(text: str) -> str:
    """The text without what pasting leaves behind, and with one kind of line end."""
    text = re.sub("\r\r?\n|\r", "\n", UNSEEN.sub("", HARD_SPACES.sub(" ", text)))
    return unicodedata.normalize("NFC", text)


def read_bytes(path: Path, report: Report, most: int = limits.FILE_BYTES) -> bytes | None:
    place = Place(str(path))
    try:
        if not path.is_file():
            cause = "This is not a file." if path.exists() else "There is no such file."
            report.error(place, cause, _other_name(path))
            return None
        with path.open("rb") as file:
            data = file.read(most + 1)
    except (OSError, ValueError) as error:
        cause = f"It cannot be opened: {getattr(error, 'strerror', None) or 'bad file name'}."
        report.error(place, cause, "Close any program that holds it, and check its name.")
        return None
    if len(data) > most:
        cause = f"This file is over the limit of {most // 2**20} MB."
        report.error(place, cause, "Check that it is the right one, or make it smaller.")
        return None
    return data


def read_text(path: Path, report: Report) -> str | None:
    data = read_bytes(path, report)
    return None if data is None else decode(data, str(path), report)


def decode(data: bytes, file: str, report: Report) -> str | None:
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            report.error(Place(file), f"This is {kind}, not plain text.", _AS_UTF8)
            return None
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        place = Place(file, data.count(b"\n", 0, error.start) + 1)
        if encoding != "utf-8" or data.startswith(codecs.BOM_UTF8) or _UTF8_LETTER.search(data):
            report.error(place, "The file is damaged, or mixes two encodings, here.", _AS_UTF8)
            return None
        text = data.decode("cp1252", errors="replace")
        if "\ufffd" in text:
            report.error(place, "The file's encoding is not one that we know.", _AS_UTF8)
            return None
        cause = "This file is not UTF-8, so it was read as Windows-1252 (ANSI)."
        report.warn(place, cause, "If accented letters come out wrong, save it as UTF-8.")
    if "\0" in text:
        report.error(Place(file), "This is not a text file.", _AS_UTF8)
        return None
    # Old DOS tools end a file with Ctrl-Z.
    return tidy(text.removesuffix("\x1a"))


def encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[:400:2].count(0), data[1:400:2].count(0)
    if max(even, odd) * 4 > len(data[:400]):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def beside(folder: Path, name: Scalar, report: Report) -> Path | None:
    """What the tourney file means by a file name: as on Windows, whatever system this is.

    It need not exist. It must be in the tourney's folder, since some of it may be published.
    """
    path = folder
    try:
        parts = [name.text] if Path(name.text).is_absolute() else re.split(r"[\\/]", name.text)
        for part in parts:
            path = _in_any_case(path, part)
        inside = path.resolve().is_relative_to(folder.resolve())
    except (OSError, ValueError, RuntimeError):
        report.error(name.place, f"{quoted(name.text)} is not a file name.", "Check its spelling.")
        return None
    if not inside or (re.match(r"[A-Za-z]:[\\/]|https?:", name.text) and not path.exists()):
        cause = f"{quoted(name.text)} is outside the folder of the tourney file."
        report.error(name.place, cause, "Put a copy beside the tourney file, and give its name.")
        return None
    return path


def existing(folder: Path, name: Scalar, report: Report, kind: str = "file") -> Path | None:
    path = beside(folder, name, report)
    if path is not None and not (path.is_dir() if kind == "folder" else path.is_file()):
        cause = f"There is no {kind} {quoted(name.text)} beside the tourney file."
        report.error(name.place, cause, _other_name(path))
        return None
    return path


def _in_any_case(folder: Path, name: str) -> Path:
    if (folder / name).exists():
        return folder / name
    alike = (path for path in _contents(folder) if tidy(path.name).casefold() == name.casefold())
    return next(alike, folder / name)


def _contents(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def _other_name(path: Path) -> str:
    others = [other.name for other in _contents(path.parent) if other != path]
    # Windows hides the ends of names, and Notepad may add one.
    for end in (".yaml", ".yml", ".txt", ".yaml.txt", ".csv", ".xlsx"):
        if path.name + end in others:
            return f'Did you mean "{path.name}{end}"?'
    return did_you_mean(path.name, others, "Check its name, and the folder that it is in.")
