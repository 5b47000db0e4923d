"""Playing round by round."""

import json
from pathlib import Path

import pytest

import joustpress
from joustpress.bundled import TOURNEYS
from joustpress.dice.chain import Chain
from joustpress.dice.leaves import salt_of
from tests.support.commands import SEED, EventFolder, command, files_in, refused, succeeds

SHORT = {"league_rounds": 2, "cut": 2}


@pytest.mark.parametrize("rules", ["leaderboard", "knockout", "full-tilt"])
def test_round_by_round_gives_what_run_gives_and_posts_keep_their_bytes(rules, tmp_path):
    cup = EventFolder(tmp_path, 7, rules=rules, live=False)
    if rules == "leaderboard":
        cup.data["knights"].insert(2, {"name": "Late", "joins": 3})
        cup.plan(2, withdraw=["Brun"], intro="Rain.", deadline="Sunday", ploys={"Aubin": ["swipe"]})
    succeeds("run", cup.file, "--out", tmp_path / "whole")
    whole = files_in(tmp_path / "whole")
    finished = False
    while not finished:
        finished = cup.play()["seed"] is not None
        posts = {
            n: text
            for n, text in files_in(cup.site).items()
            if n.startswith(("posts/", "forums/")) and n.endswith(".txt")
        }
        assert posts and posts.items() <= whole.items()
        assert "Reproducible" in cup.verify()
    assert files_in(cup.site) == whole
    assert "is over" in cup.refuses("next")


def test_no_output_of_any_round_holds_a_secret(tmp_path):
    (tmp_path / "signups.csv").write_text("Email,Knight's name\nsecret@example.org,Zed\n")
    cup = EventFolder(tmp_path, 4, signups="signups.csv", house_rules=SHORT)
    cup.edit("Aubin", ploys=["helm", "swipe", {"ahead": "dodge", "else": "crest"}, "swipe"])
    chain = Chain(SEED)
    for number in range(3):
        printed = cup.seal(number).out + cup.do("check").out + cup.do("post", "--call").out
        printed += cup.do("next").out + cup.last_post() + cup.verify()
        record = cup.record
        ridden = set()
        for played in record["rounds"]:
            for bout in played["bouts"]:
                lances = [0, 0]
                for n, one in enumerate(bout["passes"][:6], 1):
                    for side in (0, 1):
                        lead = lances[side] - lances[1 - side]
                        score = "ahead" if lead > 0 else "behind" if lead else "level"
                        ridden.add((played["number"], bout["sides"][side], f"pass-{n}/{score}"))
                    lances = one["tallies"]["lances"]
                for entrant, leaves in zip(bout["sides"], bout["orders"], strict=True):
                    assert {(played["number"], entrant, slot) for slot in leaves} <= ridden
        slots = [f"pass-{n}/{s}" for n in range(1, 7) for s in ("ahead", "level", "behind")]
        every = {(r, one, slot) for r in range(4) for one in range(1, 6) for slot in slots}
        secrets = [SEED, chain.root.hex(), "secret@", *map(chain.key, range(number + 1, 9))]
        secrets += [salt_of(chain.root, *leaf) for leaf in every - ridden]
        public = printed + b"\n".join(files_in(cup.site).values()).decode(errors="replace")
        assert not [secret for secret in secrets if secret in public]
        assert all(salt_of(chain.root, *leaf) in public for leaf in ridden if leaf[1])
    assert cup.play()["seed"] == SEED


def test_ploys_that_are_not_ridden_leave_no_trace(tmp_path):
    plain, cunning = EventFolder(tmp_path / "a", 4), EventFolder(tmp_path / "b", 4)
    cunning.edit("Aubin", ploys=[{"level": "helm", "else": "crest"}])
    cunning.plan(2, ploys={"Brun": ["dodge"]}, intro="Not yet.")
    plain.play(2)
    cunning.play(2)
    assert files_in(plain.site) == files_in(cunning.site)


def test_run_rehearses_a_live_event(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cup = EventFolder(tmp_path, 4, house_rules=SHORT)
    assert "rehearsal" in cup.do("run").err
    for name, content in files_in(tmp_path / "rehearsal").items():
        assert SEED.encode() not in content
        assert Chain(SEED).commitment.encode() not in content
        if name.endswith((".html", ".txt")):
            assert b"rehearsal" in content.lower(), name
    assert not cup.site.exists()
    assert not cup.ledger.exists()


def test_an_unfinished_ledger_makes_an_event_live(tmp_path):
    cup = EventFolder(tmp_path, 4, live=False)
    cup.play()
    assert joustpress.play(joustpress.load(cup.file)).rehearsal
    assert "has not been played" in cup.refuses("post", "--round", 1)
    assert "live event" in cup.refuses("run", "--out", cup.site)
    cup.ledger.unlink()
    assert "live event" in cup.refuses("run", "--out", cup.site)


@pytest.mark.parametrize("name", ["next", "seal"])
def test_a_public_or_short_seed_is_refused_and_a_fresh_one_offered(name, tmp_path):
    example = joustpress.load(TOURNEYS / "leaderboard.yaml").seed
    for seed, why in ((example, "example"), ("tourney2026", "guessed"), ("1" * 40, "guessed")):
        err = EventFolder(tmp_path, seed=seed).refuses(name)
        assert why in err
        assert "cup.yaml:2" in err
    EventFolder(tmp_path, seed=err.split()[-1]).do(name)


def test_next_reads_the_orders_back_and_asks_first(tmp_path):
    cup = EventFolder(tmp_path, 3)
    cup.play()
    cup.sheet(1).write_text(cup.sheet(1).read_text().replace("Brun:", "Brun: swipe, crest"))
    before = cup.ledger.read_bytes()
    for answer in ("", "n\n"):
        said = command("next", cup.file, "--out", cup.site, stdin=answer)
        assert "Brun: Swipe, Crest" in said.err
        assert "No ploys sent for round 1 by Aubin and Clovis." in said.err
        assert cup.ledger.read_bytes() == before
    said = succeeds("next", cup.file, "--out", cup.site, stdin="y\n")
    (bout,) = (b for b in cup.record["rounds"][1]["bouts"] if 2 in b["sides"])
    assert bout["passes"][0]["ploys"][bout["sides"].index(2)] == "swipe"
    (paste,) = (line for line in said.err.splitlines() if ". Paste " in line)
    assert cup.last_post().strip() == Path(paste.split("Paste ")[1]).read_text("utf-8").strip()
    assert str(cup.sheet(2)) in said.err


def test_check_lists_who_has_sent_none_and_writes_receipts(tmp_path):
    cup = EventFolder(tmp_path, 3)
    cup.play()
    cup.plan(1, ploys={"Brun": ["swipe"]}, deadline="Sunday at noon")
    out = cup.do("check").out
    assert [word in out for word in ("Aubin", "Brun", "Clovis", "Sunday")] == [1, 0, 1, 1]
    assert "Helm" not in out
    receipts = cup.do("check", "--receipts").out.split("-------- To ")[1:]
    assert ["Swipe" in receipt for receipt in receipts] == [False, True, False]


def test_the_call_for_entries_needs_no_knights(tmp_path):
    cup = EventFolder(tmp_path, 0, prize="A silver cup", deadline="Friday")
    out = cup.do("post", "--call").out
    assert all(words in out for words in ("A silver cup", "Friday", Chain(SEED).commitment))
    assert "at least two" in cup.refuses("next")


def test_a_site_folder_that_holds_the_tourney_file_is_refused(tmp_path):
    assert "secret seed" in refused("next", EventFolder(tmp_path).file, "--out", tmp_path, "--yes")


def test_build_renders_the_stored_results_with_new_wording(tmp_path):
    cup = EventFolder(tmp_path, 4)
    cup.plan(1, intro="Rain fel.")
    played = cup.play(2)
    cup.edit("Aubin", ploys=["swipe"], rerolls="never")
    cup.plan(1, intro="Rain fell.")
    cup.do("build", "--forum", "reddit")
    assert cup.record["rounds"][1]["digest"] == played["rounds"][1]["digest"]
    assert "Rain fell." in cup.last_post()
    assert b"[b]" not in b"".join(files_in(cup.site / "posts").values())
    cup.play()
    assert (
        json.dumps(cup.record["rounds"][2]["policies"]) == '[{"id": 1, "policy": {"rerolls": []}}]'
    )
    cup.verify()
