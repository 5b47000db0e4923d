"""The desk is closed to other people and other web pages, and uploads stay in their folder."""

import io
import re
import subprocess
import sys
import zipfile

import pytest

from joustpress import limits
from joustpress.desk.app import create_app
from joustpress.operations.history import zipped
from tests.support.commands import ROOT as CHECKOUT
from tests.support.commands import refused
from tests.support.desks import KEY, ROOT, Tab


def everything_in(folder):
    return {p: p.read_bytes() for p in folder.rglob("*") if p.is_file() and p.suffix != ".lock"}


@pytest.mark.parametrize("path", ["/", "/events", "/the-ke/", "/the-key2/", "/é/", "//the-key/"])
def test_nothing_is_shown_without_the_key(tmp_path, path):
    answer = Tab(tmp_path).client.get("/", environ_overrides={"PATH_INFO": path})
    assert (answer.status_code, answer.mimetype) == (403, "text/plain")
    assert KEY not in answer.text


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "localhost.other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "http://localhost:81"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
    ids=str,
)
def test_another_page_changes_nothing_even_with_the_key(tmp_path, headers):
    client = Tab(tmp_path).client
    assert client.post(f"{ROOT}sample", headers=headers).status_code == 403
    assert list(tmp_path.iterdir()) == []
    own = {"Origin": "http://localhost", "Sec-Fetch-Site": "same-origin"}
    assert client.post(f"{ROOT}sample", headers=own).status_code == 303


def test_no_visit_changes_anything_or_shows_the_seed(tmp_path):
    tab = Tab(tmp_path).start("leaderboard", "Sir Odo", "Sir Kay").play()
    before = everything_in(tmp_path)
    seed = re.search(r"(?m)^seed: (\w+)", (tmp_path / "the-cup/the-cup.yaml").read_text())[1]
    filled = {"<event>": "the-cup~the-cup", "<int:number>": "0", "<path:address>": "index.html"}
    for rule in create_app(tmp_path).url_map.iter_rules():
        path = re.sub("<.*?>", lambda part: filled.get(part[0], "x"), rule.rule)
        answer = tab.client.get(f"{ROOT}{path[1:]}?name=Sir+Odo&number=3&title=A")
        assert (answer.status_code == 405) <= ("GET" not in rule.methods), path
        assert seed not in answer.text, path
        assert "frame-ancestors 'none'" in answer.headers["Content-Security-Policy"]
        assert answer.headers["Referrer-Policy"] == "same-origin"
        assert "Set-Cookie" not in answer.headers
    assert everything_in(tmp_path) == before
    assert seed in tab.follow("Keep").press("Show the seed").text


def test_no_address_reaches_a_file_that_is_not_the_sites(tmp_path):
    (home := tmp_path / "home").mkdir()
    (tmp_path / "outside.yaml").write_text("title: Private\nseed: private-private-1\n")
    tab = Tab(home).start("leaderboard", "Sir Odo", "Sir Kay").play()
    event = f"{ROOT}events/the-cup~the-cup"
    assert tab.get(f"{event}/site/record.json").status == 200
    for address in (
        f"{event}/site/../the-cup.yaml",
        f"{event}/site/%2e%2e/the-cup.ledger.json",
        f"{event}/text?file=../../outside.yaml",
        f"{event}/text?file=the-cup.ledger.json",
        f"{ROOT}events/..~outside/",
        f"{ROOT}static/..%2fbase.html",
    ):
        assert tab.get(address).status == 404, address


def test_a_themes_preview_may_run_no_script_and_send_no_form(tmp_path):
    tab = Tab(tmp_path).start("leaderboard", "Sir Odo", "Sir Kay").follow("Publish")

    def policy():
        return Tab(tmp_path).get(address).answer.headers["Content-Security-Policy"]

    address = tab.page.find("a", string="Look at a rehearsal")["href"]
    assert "script-src 'self';" in policy()
    (tmp_path / "the-cup/look/site/scripts").mkdir(parents=True)
    with (tmp_path / "the-cup/the-cup.yaml").open("a") as file:
        file.write("theme: look\n")
    assert "script-src 'none';" in policy()
    assert "form-action 'none';" in policy()


def test_what_users_typed_stays_text(tmp_path):
    name = '<b id="odd">Odo</b>"&'
    tab = Tab(tmp_path).start("leaderboard", name, "Sir Kay")
    tab.follow("Event").press("Save", intro=name, prize=name)
    for screen in ("Now", "Knights", "Change", "Inbox", "Round", "Keep"):
        assert tab.follow(screen).status == 200
        assert not tab.page.select("#odd"), screen
    assert name in tab.play().text
    assert not tab.page.select("#odd")


EVENT = {"cup.yaml": b"title: Cup\nseed: 5d1c7be09a3f46e2b8d04a71c6f39e58\n"}


@pytest.mark.parametrize(
    ("data", "said"),
    [
        *(
            (zipped(EVENT | {name: b"x"}), "name is not safe")
            for name in ("../out.txt", "/out.txt", "..\\out.txt", "C:out.txt", "a/NUL.txt")
        ),
        (b"Not a zip", "not a zip"),
        (zipped(EVENT)[:-30], "not a zip"),
        (zipped({"notes.txt": b"x"}), "holds no event"),
        (zipped({"record.json": b"{}"}), "a site's zip"),
        (zipped(EVENT | {"big.txt": bytes(5000)}), "holds more than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_zip_leaves_nothing_behind(tmp_path, monkeypatch, data, said):
    monkeypatch.setattr(limits, "ZIP_UNPACKED_BYTES", 4000)
    (home := tmp_path / "home").mkdir()
    assert said in Tab(home).press("Open it", zip=("cup.zip", data)).problem_at("zip")
    assert list(tmp_path.rglob("*")) == [home]


def test_a_link_in_a_zip_becomes_a_plain_file(tmp_path):
    packed = io.BytesIO(zipped(EVENT))
    with zipfile.ZipFile(packed, "a") as archive:
        link = zipfile.ZipInfo("link")
        link.external_attr = 0o120777 << 16
        archive.writestr(link, "..")
    Tab(tmp_path).press("Open it", zip=("cup.zip", packed.getvalue()))
    assert (tmp_path / "cup/link").read_text() == ".."


def test_an_upload_over_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "UPLOAD_BYTES", 1000)
    assert Tab(tmp_path).press("Open it", zip=("cup.zip", bytes(2000))).status == 413


def test_a_fault_shows_no_traceback_unasked_and_no_secret(tmp_path, monkeypatch):
    def broken(home):
        raise RuntimeError("a " + "secret")

    monkeypatch.setattr("joustpress.operations.folders.sample", broken)
    answer = create_app(tmp_path).test_client().post("/sample")
    assert answer.status_code == 500
    assert "RuntimeError" in answer.text.partition("<details")[2]
    assert "a secret" not in answer.text


def test_the_app_needs_no_server_or_lock_until_it_is_used():
    code = "import sys, joustpress.desk.app; print({'waitress', 'filelock'} & set(sys.modules))"
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=CHECKOUT)
    assert ran.stdout == "set()\n", ran.stderr


def test_the_command_names_a_missing_file(tmp_path):
    assert "There is no such file" in refused("desk", tmp_path / "cup.yaml")
