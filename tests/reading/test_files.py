import codecs
import json
import re
import unicodedata

import pytest
import yaml

from joustpress.bundled import TOURNEYS
from joustpress.reading.tourney_file import read_tourney
from tests.support.event_folder import meaning

EXAMPLE = TOURNEYS / "leaderboard.yaml"
SAVED_AS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "CR CR LF": lambda text: text.replace("\n", "\r\r\n"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "zero-width spaces": lambda text: text.replace(": ", ": \u200b"),
    "curly quotes": lambda text: re.sub(r"(seed|title|virtue): ([\w ]*\w)", r"\1: “\2”", text),
    "in a code fence": lambda text: f"```yaml\n{text}```\n",
    "with document marks": lambda text: f"---\n{text}...\n",
    "with Ctrl-Z": lambda text: text + "\x1a",
    "by a YAML tool": lambda text: yaml.safe_dump(yaml.safe_load(text), width=40, sort_keys=False),
    "as JSON": lambda text: json.dumps(yaml.safe_load(text), indent=2),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_the_example_means_the_same_however_it_is_saved(cup, way):
    path = cup.write("saved.yaml", SAVED_AS[way](EXAMPLE.read_text(encoding="utf-8")))
    assert meaning(read_tourney(path)) == meaning(read_tourney(EXAMPLE))


def test_a_guess_at_the_encoding_is_not_silent(cup):
    (warning,) = cup.read(b"title: T\nseed: s\nknights: [G\xe9raud]\n", head=b"").warnings
    assert warning.place.line == 3 and "Windows-1252" in warning.cause


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"title: G\xc3\xa9raud\nseed: G\xe9raud\n", "mixes two encodings"),
        (b"title: \x81\x8d\n", "encoding"),
        (b"\xff\xfet\x00i", "damaged"),
        (b"PK\x03\x04word", "Word"),
        (b"{\\rtf1 title", "rich text"),
        (b"title: a long enough line\0\n", "not a text file"),
        (b"Dear all,", "not a tourney file"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(cup, content, cause):
    assert cause in cup.problem(content, head=b"")


@pytest.mark.parametrize("name", ["GÃ©raud", "Sir Oâ€™Dell", "G\ufffdraud"])
def test_letters_that_an_earlier_save_garbled_get_a_warning(cup, name):
    (warning,) = cup.read(f"knights: [{name}, Åke, JOÃO]\n").warnings
    assert "garbled" in warning.cause
