import re

import pytest

from joustpress.event.audit import pages
from joustpress.event.audit.marks import marks_in
from joustpress.event.audit.pages import check_pages
from tests.support import sites

MARKED = re.compile(r'data-(roll|need|result|standing|proof)="([^"]*)"[^>]*>([^<]*)<')


def published(event, folder):
    site = sites.files(event)
    return sites.write({a: site[a] for a in sites.pages(event) if "copy/" not in a}, folder)


def mismatch_after(folder, address, pattern, replacement):
    path = published("deserted", folder) / address
    html, count = re.subn(pattern, replacement, path.read_text(encoding="utf-8"), count=1)
    assert count == 1
    path.write_text(html, encoding="utf-8")
    return check_pages(sites.record("deserted"), folder).mismatch


@pytest.mark.parametrize("event", sites.EVENTS)
def test_an_honest_site_passes_with_every_die_seen(event, tmp_path):
    record = sites.record(event)
    dice = sum(len(one.rolls) + sum(len(b.rolls) for b in one.bouts) for one in record.rounds)
    checked = check_pages(record, published(event, tmp_path))
    assert (checked.mismatch, checked.dice) == (None, dice)
    (bare,) = checked.gaps
    assert "nothing on them" in bare.words and "rules.html" in bare.files
    assert checked.pages + len(bare.files) == len(list(tmp_path.rglob("*.html")))


@pytest.mark.parametrize(
    ("event", "address"),
    [
        ("league", "bouts/1-1.html"),
        ("league", "index.html"),
        ("league", "leaderboard.html"),
        ("live", "fairness.html"),
        ("teams", "leaderboard.html"),
    ],
)
def test_a_change_to_anything_that_is_marked_is_found(event, address, tmp_path, monkeypatch):
    html = sites.files(event)[address].decode()
    # Only this page is on disk, so that each of its many changes is quick to try.
    monkeypatch.setattr(pages.addresses, "bout_page", lambda *_: address)
    monkeypatch.setattr(pages, "_missing", lambda *_: None)
    monkeypatch.setattr(pages.places, "dice_astray", lambda *_: iter(()))
    kinds = {(m[1], re.sub(r"\d+", "", m[2])): m for m in MARKED.finditer(html)}
    assert kinds
    for found in kinds.values():
        sites.write({address: f"{html[: found.end(3)]}7{html[found.end(3) :]}".encode()}, tmp_path)
        mismatch = check_pages(sites.record(event), tmp_path).mismatch
        assert mismatch.startswith(f"{address} shows {found[3]}7 as "), found[0]
        assert f"but the record has {found[3]}." in mismatch


def test_a_wrong_die_is_told_in_words(tmp_path):
    roll = sites.record("deserted").rounds[1].bouts[1].rolls[0]
    pattern = f'(data-roll="1/{roll.label}">).'
    assert mismatch_after(tmp_path, "bouts/1-2.html", pattern, r"\g<1>7") == (
        f"bouts/1-2.html shows 7 as the die {roll.label}, but the record has {roll.value}."
    )


@pytest.mark.parametrize(
    ("pattern", "replacement", "said"),
    [
        (r'(<b class="die.*?</b>)', r"<!-- \1 -->", "does not show the die pairing-1/"),
        (r'(<b class="die)', r'<b hidden class="die', "does not show the die pairing-1/"),
        (r'(data-roll="[^"]*">)(.)', r"\1<i hidden>\2</i>", "shows nothing as the die"),
        (r"data-need", "data-was", "does not show the need of the die"),
        (r"(data-roll)", r'data-sides="8" \1', "8 sides, but it has 6"),
        (r"</main>", '<b data-roll="1/extra">6</b>', "1/extra, that the record does not have"),
        (r"</main>", '<b data-result="1/1/1">6</b>', "that the record does not have"),
        (r"</main>", "<b data-roll>" * 50 + "words " * 9000, "nested too deeply"),
        (r"</main>", "<b>" * 500, "nested too deeply"),
        (r"(?s)(1/1/1/)winner(.*?1/1/1/)loser", r"\1loser\2winner", "as the loser in Sir "),
    ],
)
def test_doctoring_is_found(tmp_path, pattern, replacement, said):
    assert said in mismatch_after(tmp_path, "bouts/1-1.html", pattern, replacement)


def test_a_missing_page_is_named(tmp_path):
    (published("deserted", tmp_path) / "bouts/1-2.html").unlink()
    mismatch = check_pages(sites.record("deserted"), tmp_path).mismatch
    assert re.fullmatch(
        r"bouts/1-2.html, the page of Sir \w+ against Sir \w+ \(the semi-finals\), is missing.",
        mismatch,
    )


def test_a_huge_page_is_not_read(tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "PAGE_BYTES", 2**20)
    assert "larger than 1 MB" in mismatch_after(tmp_path, "rules.html", "</main>", " " * 2**20)


def test_the_marks_are_all_that_a_page_needs(tmp_path):
    """This is the promise to themes, and to sites that earlier releases made."""
    record = sites.record("deserted")
    for bout in record.rounds[1].bouts:
        cells = (
            f"<TR><td data-need='1/{r.label}'>{r.need}+<td data-roll='1/{r.label}'><i>{r.value}</i>"
            for r in bout.rolls
        )
        html = f"<table>{''.join(cells)}</table>"
        sites.write({f"bouts/1-{bout.pairing}.html": html.encode()}, tmp_path)
    assert check_pages(record, tmp_path).mismatch is None


def test_text_is_read_as_a_browser_shows_it():
    (mark,) = marks_in('<p data-result="champion">Sir&nbsp;<b>K&amp;y</b>\n<script>x</script></p>')
    assert mark.text == "Sir K&y"
