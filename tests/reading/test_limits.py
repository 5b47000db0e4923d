import io
import json
import subprocess
import sys
import zipfile

import openpyxl
import pytest

from joustpress import limits
from tests.support.event_folder import HEAD

SIGNUPS = "signups: signups.xlsx\n"
MEASURE = """
import json, sys
from pathlib import Path
from joustpress.problems import BadInput
from joustpress.reading.tourney_file import read_tourney
said = []
for file in sys.argv[1:]:
    try:
        read_tourney(Path(file))
        said.append("read")
    except BadInput as refusal:
        said.append(str(refusal))
peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
print(json.dumps([said, peak // 1024]))
"""


def workbook(rows, shared="<si><t>Name</t></si>", extra=b"", dimension="A1"):
    book, plain, packed = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    book.active.append(["Name"])
    book.save(plain)
    own = {
        "xl/worksheets/sheet1.xml": f'<worksheet><dimension ref="{dimension}"/><sheetData>'
        f'<row r="1"><c r="A1" t="s"><v>0</v></c></row>{rows}</sheetData></worksheet>',
        "xl/sharedStrings.xml": f"<sst>{shared}</sst>",
        "xl/media/padding": extra,
    }
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as new:
        for name, content in ({name: old.read(name) for name in old.namelist()} | own).items():
            new.writestr(name, content)
    return packed.getvalue()


def laughs():
    rows = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)]
    return "a0: &a0 [ha]\n" + "".join(rows)


def too_much():
    """Each with its tourney file, its sheet, and the words of its refusal."""
    long_text = f"<si><t>Name</t></si><si><t>{'x' * 2**20}</t></si>"
    far_cell = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
    chain = "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 50))
    return [
        ("#" * limits.FILE_BYTES, b"", "limit of 8 MB"),
        ("intro: " + "[" * 100_000, b"", "levels of nesting"),
        ("a0: &a0 [x]\n" + chain, b"", "levels of nesting"),
        (laughs(), b"", "with aliases written out"),
        (f"a: &a {'x' * 2**20}\nb: [{'*a,' * 1000}]", b"", "with aliases written out"),
        ("a: &a x\nb: [" + "*a," * (limits.ALIASES + 1) + "]", b"", "50,000 aliases"),
        ("knights: [" + "x," * (limits.ENTRANTS + 1) + "]", b"", "limit is 4,096"),
        ("".join(f"key{n}: 1\n" for n in range(1000)), b"", "stopped after 200"),
        (SIGNUPS, "Name\n" + "".join(f"K{n}\n" for n in range(5000)), "limit is 4,096"),
        (SIGNUPS, "Name\n" + "x\n" * 3_000_000, "20,000 rows"),
        (SIGNUPS, "Name" + ",x" * 2_000_000, "256 columns"),
        (SIGNUPS, workbook("", extra=bytes(40 * 2**20)), "Unpacked"),
        (SIGNUPS, workbook(far_cell), "20,000 rows"),
        (SIGNUPS, workbook('<row><c t="s"><v>1</v></c></row>' * 5000, long_text), "Unpacked"),
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="reads its peak memory from /proc")
def test_past_a_limit_comes_a_clear_refusal_in_bounded_memory(cup):
    cases, files = too_much(), []
    for number, (text, sheet, _) in enumerate(cases):
        cup.write(f"{number}/signups.xlsx", sheet)
        files.append(cup.write(f"{number}/trial.yaml", HEAD + text))
    run = subprocess.run([sys.executable, "-c", MEASURE, *files], capture_output=True, check=True)
    said, megabytes = json.loads(run.stdout)
    for (*_, words), refusal in zip(cases, said, strict=True):
        assert words in refusal
    assert megabytes < 200


def test_a_workbook_that_only_claims_to_be_huge_is_read(cup):
    rows = '<row r="2"><c r="A2"><v>7</v></c></row><row r="900000"><c r="A900000" s="0"/></row>'
    cup.write("signups.xlsx", workbook(rows, dimension="A1:XFD1048576"))
    assert [entry.name for entry in cup.read(SIGNUPS).entries] == ["7"]


def test_the_largest_field_is_read(cup):
    rows = "".join(f"  - Knight {number}\n" for number in range(limits.ENTRANTS))
    assert len(cup.read("knights:\n" + rows).entries) == limits.ENTRANTS
