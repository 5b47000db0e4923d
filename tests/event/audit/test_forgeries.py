"""Ways to falsify a published site. `verify` must fail each, or say that it did not check."""

import itertools
import json
import zipfile

import pytest

import joustpress
from joustpress.event.audit import places
from joustpress.event.audit.marks import marks_in
from joustpress.operations import auditing
from joustpress.operations.audit_sheets import check_sheets
from joustpress.operations.findings import findings_of
from joustpress.operations.history import zipped
from joustpress.problems import BadInput
from joustpress.wording import addresses
from tests.support import sites
from tests.support.commands import ROOT, succeeds

CHAMPION = "[data-result=champion]"
HIDDEN = {"style": "display: none"}


def files(event):
    return {a: one for a, one in sites.files(event).items() if not a.startswith(("copy", "forums"))}


@pytest.fixture
def site(tmp_path):
    return sites.write(files("league"), tmp_path / "site")


def doctor(site, address, change):
    page = sites.parsed((site / address).read_bytes())
    change(page)
    (site / address).write_text(str(page), "utf-8")


def swap(a, b):
    spot = a.wrap(sites.parsed(b"").new_tag("i"))
    b.replace_with(a.extract())
    spot.replace_with(b)


def with_former_names(site, names):
    record = json.loads((site / "record.json").read_bytes())
    for entrant in record["entrants"]:
        entrant["former_names"] = names.get(entrant["id"], [])
    (site / "record.json").write_text(json.dumps(record), "utf-8")


def champion_and_rival():
    record = sites.record("league")
    return record.by_id[record.champion], next(e for e in record.field if e.id != record.champion)


@pytest.mark.parametrize("until", [-1, 0, 7, 99])
@pytest.mark.parametrize("spelt", [str, str.upper])
def test_the_champion_cannot_have_borne_anothers_name(site, until, spelt):
    champion, rival = champion_and_rival()
    with_former_names(site, {champion.id: [{"name": spelt(rival.name), "until": until}]})
    mismatch = joustpress.verify(site / "record.json").mismatch
    assert champion.name in mismatch and ("were called" in mismatch or "do not fit" in mismatch)


def test_a_name_that_has_changed_hands_is_not_the_champions(site):
    champion, rival = champion_and_rival()
    last = len(sites.record("league").rounds) - 1
    former = {champion.id: rival.name, rival.id: "Sir Nobody"}
    with_former_names(site, {one: [{"name": name, "until": last}] for one, name in former.items()})
    said = succeeds("verify", site).out
    assert f"The champion is {champion.name}, entry {champion.id}." in said
    assert f"{champion.name}, entry {champion.id}, was called {rival.name}, up to the final" in said
    doctor(
        site, "index.html", lambda page: page.select_one(CHAMPION).string.replace_with(rival.name)
    )
    assert f"index.html shows {rival.name} as the champion" in joustpress.verify(site).mismatch


def test_pages_that_lost_their_marks_are_named(site):
    honest = joustpress.verify(site)
    (site / "index.html").write_text("<h1>Sir Nobody is champion</h1>")
    (site / "fairness.html").unlink()
    (site / "leaderboard.html").write_bytes((site / "leaderboard/1.html").read_bytes())
    sites.write({"official/results.htm": b"Sir Nobody won"}, site)
    doctor(site, "leaderboard/2.html", lambda page: page.select_one("tbody tr").decompose())
    doctor(site, "bouts/1-1.html", lambda page: page.select_one(".die").attrs.update(HIDDEN))
    found = joustpress.verify(site)
    assert found.pages == honest.pages - 2
    said = " ".join(succeeds("verify", site).out.split())
    for words in (
        "the champion could not be checked: index.html",
        "leaderboard could not be checked: leaderboard/2.html, leaderboard.html",
        "nothing on them that could be checked: ",
        "honours.html, index.html",
        "missing: fairness.html",
        "not read: official/results.htm",
        "out of sight: bouts/1-1.html",
        "Never checked: The story, headings",
    ):
        assert words in said


@pytest.mark.parametrize(
    ("event", "address"),
    [("league", "standings.csv"), ("league", "results.csv"), ("deserted", "standings.csv")],
)
def test_every_column_of_a_csv_file_is_checked(event, address, tmp_path):
    head, first, *rest = sites.files(event)[address].decode().splitlines()

    def checked(*rows):
        (tmp_path / address).write_text("\n".join([head, *rows]), "utf-8")
        return check_sheets(sites.record(event), tmp_path)

    assert checked(first, *rest)[:2] == ((address,), None)
    for place, column in enumerate(head.split(",")):
        cells = first.split(",")
        cells[place] = "Champion 9"
        assert checked(",".join(cells), *rest).mismatch.startswith(f"{address} has "), column
    assert "has no row for" in checked(*rest).mismatch
    assert "a row too many" in checked(first, first, *rest).mismatch
    assert "one heading for each column" in checked(first + ",9", *rest).mismatch


def test_a_false_csv_file_fails_the_audit_and_other_wording_is_owned_up_to(site):
    sheet = site / "standings.csv"
    sheet.write_bytes(sheet.read_bytes().replace(b"Out in", b"Beaten in"))
    assert any('"standing"' in gap.words for gap in joustpress.verify(site).gaps)
    sheet.write_bytes(sheet.read_bytes().replace(b"Beaten in", b"Champion of", 1))
    assert joustpress.verify(site).mismatch.startswith("standings.csv has Champion of")


@pytest.mark.parametrize("event", ["league", "teams", "duels", "skirmish"])
def test_no_two_dice_of_a_pass_can_change_places(event):
    played = sites.record(event).rounds[1]
    bout = played.bouts[0]
    marks = marks_in(sites.files(event)[addresses.bout_page(1, bout)].decode())
    assert list(places.dice_astray(played, bout, marks)) == []
    dice = [place for place, mark in enumerate(marks) if mark.kind == "roll"]
    for a, b in itertools.combinations(dice[:20], 2):
        swapped = list(marks)
        swapped[a], swapped[b] = (
            marks[a]._replace(key=marks[b].key),
            marks[b]._replace(key=marks[a].key),
        )
        assert any(places.dice_astray(played, bout, swapped)), (marks[a].key, marks[b].key)


def swapping(selector, first=0, second=-1):
    return lambda page: swap(page.select(selector)[first], page.select(selector)[second])


def recoloured(page):
    page.select_one(".die.missed")["class"] = ["die", "made"]


def crowned(page):
    page.select_one(".side.loser")["class"] = ["side", "winner"]


def with_a_false_die(page):
    page.select_one(".throws").append(sites.parsed(b'<b class="die">6</b>'))


@pytest.mark.parametrize(
    ("address", "change", "said"),
    [
        ("bouts/1-1.html", swapping("[data-roll]"), "out of its place"),
        ("bouts/1-1.html", swapping(".throw", 0, 1), "out of its place"),
        ("bouts/1-1.html", swapping(".throws", 0, 1), "out of its place"),
        ("bouts/1-1.html", swapping(".pass .story:has(.die)"), "out of its place"),
        ("bouts/1-1.html", recoloured, "as made, but it was missed"),
        ("bouts/1-1.html", with_a_false_die, "does not say which roll it is"),
        ("bouts/1-1.html", swapping(".verdict bdi", 0, 1), "in each other's places"),
        ("rounds/1.html", swapping(".result .name", 0, 1), "on the wrong line"),
        ("rounds/1.html", crowned, "on the wrong line"),
        ("leaderboard.html", swapping(".ranks .name"), "out of its place in the leaderboard"),
        ("leaderboard.html", swapping(".ranks td[data-standing]", 0, 1), "out of its place"),
    ],
)
def test_true_marks_in_false_places_are_found(site, address, change, said):
    doctor(site, address, change)
    mismatch = joustpress.verify(site).mismatch
    assert mismatch.startswith(address) and said in mismatch


@pytest.mark.parametrize("folder", ["", "site/", "repository/docs/"])
def test_a_zip_is_audited_as_its_folder_is(site, tmp_path, folder):
    packed = {folder + address: one for address, one in files("league").items()}
    (tmp_path / "site.zip").write_bytes(zipped(packed))
    assert joustpress.verify(tmp_path / "site.zip") == joustpress.verify(site)
    found = findings_of(auditing.verify_upload(zipped(packed | {f"{folder}results.csv": b""}), "a"))
    assert not found.ok and found.verdict.startswith("results.csv has no row")
    assert found.checked == ()


def test_a_zip_gives_its_pictures_to_the_replay(tmp_path):
    (tmp_path / "site.zip").write_bytes(zipped(files("live")))
    succeeds("verify", tmp_path / "site.zip", "--out", tmp_path / "again")
    assert (tmp_path / "again/arms/sent.png").is_file()


@pytest.mark.parametrize(
    ("packed", "said"),
    [
        ({"index.html": b""}, "holds no record.json"),
        ({"a/record.json": b"", "b/record.json": b""}, "several sites"),
        ({"record.json": b"{}", "index.html": b"", "INDEX.html": b""}, "two files of one name"),
        ({"record.json": b"{}", "../index.html": b""}, "not safe"),
        ({"record.json": b"{"}, "JSON"),
    ],
)
def test_a_bad_zip_is_refused_under_its_own_name(packed, said):
    with pytest.raises(BadInput) as refused:
        auditing.verify_upload(zipped(packed), "mine.zip")
    (problem,) = refused.value.problems
    assert problem.place.file == "mine.zip" and said in problem.cause


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("tests/frozen/sites/*.zip")), ids=lambda p: p.stem
)
def test_a_whole_site_that_the_release_built_still_verifies(path):
    found = joustpress.verify(path)
    assert (found.mismatch, len(found.sheets)) == (None, 2)
    pages = [name for name in zipfile.ZipFile(path).namelist() if name.endswith(".html")]
    assert found.pages + len(found.gaps[0].files) == len(pages)
