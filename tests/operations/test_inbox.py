import json
import random
import shutil
from dataclasses import replace

import pytest

from joustpress.games.joust.rules.ploys import PLOYS, SCORES, leaves_of
from joustpress.operations import inbox
from joustpress.operations.opening import open_tourney
from joustpress.problems import BadInput
from tests.support.commands import SEED, refused, succeeds
from tests.support.event_folder import AWKWARD_NAMES

HEAD = f"title: The Trial  # mine\nseed: {SEED}\nlive: true\n"
KNIGHTS = """\
house_rules: {league_rounds: 2, cut: 2}
knights:
  - {name: Sir Odo, player: Bram_42}
  - {name: Dame Héloïse de Brume, virtue: heroism}
  - Sir Brun the Red
  - Sir Brun the Black
rounds:
  1: {ploys: {Sir Odo: [helm, swipe, shield]}}
"""
BANDS = """\
rules: dark-ages
warbands:
  - name: Elmet
    models: ["Cadoc: rank 3, sword", "Tegan: rank 2, bow", "rank 1, spear"]
  - name: Rheged
    models: ["Urien: rank 3, sword"]
"""


def play(file, rounds=1):
    for _ in range(rounds):
        succeeds("next", file, "--yes", "--out", file.with_name("site"))


@pytest.fixture(scope="module")
def after_round_one(tmp_path_factory):
    file = tmp_path_factory.mktemp("inbox") / "cup.yaml"
    file.write_text(HEAD + KNIGHTS, encoding="utf-8")
    play(file, 2)
    return file.parent


@pytest.fixture
def file(after_round_one, tmp_path):
    shutil.copytree(after_round_one, tmp_path / "event", ignore=shutil.ignore_patterns("site"))
    return tmp_path / "event" / "cup.yaml"


@pytest.fixture
def unplayed(tmp_path):
    (tmp_path / "new.yaml").write_text(HEAD + KNIGHTS, encoding="utf-8")
    return tmp_path / "new.yaml"


def prepared(file, text, sender=""):
    return inbox.prepare_message(open_tourney(file), text, sender)


def stored(file, text, sender=""):
    ready = prepared(file, text, sender)
    assert ready.reading.kind not in ("unclear", "none"), ready.reading
    inbox.commit_message(file, ready.reading, text, sender, ready.token)
    return open_tourney(file)


def contents(file):
    return {path.name: path.read_bytes() for path in file.parent.iterdir() if path.is_file()}


def test_a_dry_run_prints_the_reading_and_stores_nothing(file):
    before = contents(file)
    text = "Same as last round, but dodge on the third if I'm ahead"
    said = succeeds("inbox", file, "--from", "bram_42", "--dry-run", "--json", stdin=text)
    assert json.loads(said.out) == {
        "kind": "ploys",
        "knight": "Sir Odo",
        "ploys": [
            dict.fromkeys(SCORES, "helm"),
            dict.fromkeys(SCORES, "swipe"),
            {"ahead": "dodge", "level": "shield", "behind": "shield"},
        ],
        "entry": {},
        "questions": [],
    }
    assert "Same as last round" in said.err and contents(file) == before


def test_it_asks_first_and_yes_never_takes_a_guess(file):
    message = file.with_name("pm.txt")
    for text, flags, answer, words in [
        ("helm x3", [], "n\n", None),
        ("helm, helm, crest?", ["--yes"], "", None),
        ("helm, helm, crest?", [], "y\n", "Helm, Helm, Crest"),
        ("swipe x3", [], "y\n", "Swipe, Swipe, Swipe"),
    ]:
        message.write_text(text, encoding="utf-16")
        succeeds("inbox", file, message, "--from", "odo", *flags, stdin=answer)
        sent = open_tourney(file).plan(2).orders.get("Sir Odo")
        assert (sent and sent.words) == words


def test_the_latest_wins_and_the_originals_stay_private(file):
    sheet = file.with_name("cup.round-2.txt")
    sheet.write_bytes(
        b"# mine\r\nsir odo:\r\n1. dodge\r\n#2 dodge\r\ntaunt: Ha\r\nSir Brun the Red: 2\r\n"
    )
    stored(file, "helm, helm, crest\n\nTime: marmalade", "Odo")
    tourney = stored(file, "Sorry, make the second a swipe", "Odo")
    assert tourney.plan(2).orders["Sir Odo"].words == "Helm, Swipe, Crest"
    assert (
        sheet.read_bytes()
        == b"# mine\r\nSir Odo: Helm, Swipe, Crest\r\ntaunt: Ha\r\nSir Brun the Red: 2\r\n"
    )
    first, second = inbox.kept_messages(file)
    assert first.text.endswith("\n\nTime: marmalade") and first.time <= second.time
    play(file)
    site = [path for path in file.with_name("site").rglob("*") if path.is_file()]
    assert site and not any(b"marmalade" in path.read_bytes() for path in site)


def test_ploys_in_the_tourney_file_give_way_to_a_later_message(unplayed):
    assert stored(unplayed, "dodge x3", "Odo").plan(1).orders["Sir Odo"].words.count("Dodge") == 3
    assert "# mine" in unplayed.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("sender", "text", "name"),
    [
        ("heloise", "helm x3", "Dame Héloïse de Brume"),
        ("@BRAM_42", "helm x3", "Sir Odo"),
        ("brun black", "helm x3", "Sir Brun the Black"),
        ("", "Ploys for Odo: helm x3", "Sir Odo"),
        ("", "helm x3\n- Sir Odo", "Sir Odo"),
        ("Brun", "helm x3", None),
        ("sir", "helm x3", None),
        ("", "helm x3", None),
    ],
)
def test_the_sender_is_matched_only_if_unmistakable(file, sender, text, name):
    reading = prepared(file, text, sender).reading
    assert (reading.kind, reading.name) == ("ploys" if name else "unclear", name)


def test_a_forbidden_ploy_is_asked_about_and_a_mended_reading_is_stored(file):
    ready = prepared(file, "helm, swipe, crest", "Brume")
    assert ready.reading.kind == "unclear" and "Heroism forbids the Swipe" in ready.reply
    assert inbox.prepare_reading(open_tourney(file), ready.reading.as_guessed()).obstacle
    mended = replace(ready.reading.as_guessed(), orders="helm, helm, crest")
    token = inbox.prepare_reading(open_tourney(file), mended).token
    assert "Helm, Helm, Crest" in inbox.commit_message(file, mended, "...", "Brume", token).reply
    with pytest.raises(BadInput, match="has changed"):
        inbox.commit_message(file, mended, "...", "Brume", token)


def test_a_sealed_round_and_a_finished_event_take_nothing(file):
    over = file.parent.with_name("over") / file.name
    shutil.copytree(file.parent, over.parent)
    play(over, 2)
    succeeds("seal", file)
    for event, cause in ((file, "sealed"), (over, "is over")):
        before = contents(event)
        for text in ("helm x3", "I must withdraw"):
            assert cause in refused("inbox", event, "--from", "Odo", "--yes", stdin=text)
            assert cause in succeeds("inbox", event, "--from", "Odo", "--dry-run", stdin=text).err
        assert contents(event) == before


def test_a_withdrawal_is_stored_once(file):
    plan = stored(file, "Sorry, I have to drop out.", "Odo").plan(2)
    assert [one.name for one in plan.withdraw] == ["Sir Odo"]
    assert "withdrawn already" in prepared(file, "helm x3", "Odo").reply
    play(file)


def test_the_calls_own_form_is_read_with_its_hints(unplayed):
    from joustpress.event.live.finding import open_ledger
    from joustpress.wording.rulebook import entry_form

    form = entry_form(open_ledger(open_tourney(unplayed)).record)
    answers = {"Name": "Sir Hamo", "Origin": "Bret", "Virtue": "Duty", "Ploys": "2, 2, 3"}
    for shape in ("**{}:** {} ({})", "{}: {} {}"):
        text = "\n".join(shape.format(label, answers.get(label, ""), hint) for label, hint in form)
        reading = prepared(unplayed, text).reading
        wanted = {"origin": "bretonnian", "virtue": "duty", "ploys": "Helm, Helm, Crest"}
        assert (reading.entry, reading.set_aside) == ({"name": "Sir Hamo", **wanted}, ())


def test_an_odd_line_is_set_aside_and_a_second_entry_replaces_the_first(unplayed):
    text = "Name: Sir Hamo\nArms: two, I hope\nFavour: tress\nMotto: me@example.org\nHorse: Bess"
    assert len(prepared(unplayed, text, "hamish").reading.set_aside) == 3
    entry = stored(unplayed, text, "hamish").entries[-1]
    assert (entry.colour.player, entry.colour.horse, entry.colour.arms) == ("hamish", "Bess", "")
    entries = stored(unplayed, "Name: Dame Alys\nRace: high elf", "hamish").entries
    assert [one.name for one in entries[4:]] == ["Dame Alys"]
    assert prepared(unplayed, "Name: Dame Alys\nHorse: Mine", "thief").reading.kind == "unclear"


def test_details_can_change_after_the_parade_but_a_virtue_cannot(file):
    assert stored(file, "Horse: Old Tom", "Odo").entries[0].colour.horse == "Old Tom"
    assert stored(file, "Please rename Odo to Sir Otto.", "Odo").entries[0].was == ("Sir Odo",)
    assert "virtue" in prepared(file, "Please change my virtue to Purity", "Otto").obstacle.cause


def test_a_warband_enters_and_sends_orders(tmp_path):
    file = tmp_path / "war.yaml"
    file.write_text(HEAD + BANDS, encoding="utf-8")
    text = (
        "Hi!\nName: Gododdin\nModels:\n- Owain: rank 3, sword\n- 2x rank 1, spear\nOrders: charge"
    )
    band = stored(file, text, "aneirin").entries[-1]
    assert len(band.profile["models"]) == 3 and band.standing_orders.leaves["model-3"] == "charge//"
    text = "Evening! Everyone charges the weakest. Tegan will shoot at their leader.\nThanks"
    assert stored(file, text, "elmet").plan(1).orders["Elmet"].leaves == {
        "model-1": "charge/weakest/",
        "model-2": "shoot/leader/",
        "model-3": "charge/weakest/",
    }
    for text in ("Charge if they shoot, otherwise hold", "Tegen: shoot", "Don't charge"):
        assert prepared(file, text, "elmet").reading.kind == "unclear"
    dear = "Name: Rich\nModels:\n" + "rank 5, sword, heavy armour, horse\n" * 9
    assert "points" in prepared(file, dear).reply


def test_whatever_a_page_writes_is_read_exactly(tmp_path):
    file, chance = tmp_path / "cup.yaml", random.Random(3)
    file.write_text(HEAD + f"knights: {json.dumps(AWKWARD_NAMES, ensure_ascii=False)}\n", "utf-8")
    tourney = open_tourney(file)
    for name in AWKWARD_NAMES:
        passes = [chance.sample(PLOYS, 3) for _ in range(chance.randint(1, 6))]
        said = ", ".join("{} if ahead else {} if level else {}".format(*one) for one in passes)
        text = f"Hello!\nTourney: The Trial\nRound: 1\nKnight: {name}\nPloys: {said}\nThanks"
        reading = inbox.prepare_message(tourney, text).reading
        read = inbox.as_data(tourney, reading)
        assert (read["kind"], read["knight"]) == ("ploys", name)
        assert leaves_of(read["ploys"]) == leaves_of(
            [dict(zip(SCORES, p, strict=True)) for p in passes]
        )
        entry = {"name": f"{name} II", "motto": name, "horse": name}
        text = "Tourney: The Trial\n" + "".join(f"{k.title()}: {v}\n" for k, v in entry.items())
        assert inbox.prepare_message(tourney, text).reading.entry == entry


@pytest.mark.parametrize("stamp", ["The Trial\nRound: 1", "Last Year's\nRound: 2"])
def test_a_stale_page_is_noticed(file, stamp):
    ready = prepared(file, f"Tourney: {stamp}\nKnight: Sir Odo\nPloys: Helm")
    assert ready.reading.kind == "unclear" and "was written for" in ready.reply


def test_a_message_that_is_too_long_is_refused(file):
    assert "20,000 characters" in refused("inbox", file, "--dry-run", stdin="helm " * 4001)


def test_a_line_that_comes_with_ploys_is_for_that_round(file):
    stored(file, "helm x3\nTaunt: Mind your head!", "Odo")
    tourney = stored(file, "swipe x3\nTaunt: Your shield is a tea tray.", "Odo")
    assert "tea tray" in str(tourney.plan(2).lines["Sir Odo"])
    assert tourney.plan(2).orders["Sir Odo"].words == "Swipe, Swipe, Swipe"
    assert "Taunt" not in file.read_text(encoding="utf-8").title()
