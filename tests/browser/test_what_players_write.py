"""Whatever the players' pages can write, the inbox stores just as the controls had it."""

import random
import re
import unicodedata
from pathlib import Path
from urllib.parse import unquote

import pytest

from joustpress.games.joust.recorded import joust_rules
from joustpress.games.joust.rules.ploys import leaves_of
from joustpress.games.skirmish.recorded import skirmish_rules
from joustpress.games.skirmish.rules.orders import ACTIONS, SLOTS, STANCES, TARGETS
from joustpress.games.skirmish.rules.settings import Warband
from joustpress.games.skirmish.rules.warband import total_cost
from joustpress.operations import inbox
from joustpress.operations.opening import open_tourney
from joustpress.output.arms.blazon import understand
from joustpress.output.arms.gallery import TINCTURES, gallery
from joustpress.output.arms.painter import picture_of
from joustpress.record.codec import from_data
from tests.support.event_folder import AWKWARD_NAMES
from tests.support.live_events import EVENTS, LiveEvent

FILL = Path(__file__).with_name("fill_at_random.js").read_text(encoding="utf-8")
TRIES = 8
TEXTS = [
    *AWKWARD_NAMES,
    *("none", "-", "TBD", "I withdraw", "Ploys: Crest, Crest", "Round: 9", "Tourney: Another"),
    *("EDIT: make that a dodge", "[quote]x", "[/code]", "```", "a; b, c: d", "# no comment"),
    *("  wide \u00a0 apart\t", "un\u200bse\u00aden", "e\u0301", "\u202eback", "a\u2028b", "\u200b"),
    *("kay@example.org", "kay at example dot com", "https://example.org", "me.PNG", "W" * 101),
    *(
        "3x Bran",
        "Have at you!",
        "Bran (the bold)",
        "Thistle :)",
        "it’s “so”",
        "{a: [b]}",
        "*x",
        "&y",
        "Dame Ys",
    ),
]
SPOKEN = ("Entrance", "Taunt", "Victory", "Defeat")


def plain(text):
    return " ".join(unicodedata.normalize("NFC", re.sub("[\u200b\u00ad\u202e]", "", text)).split())


def stored(tab, event, page, seed):
    """Each state of the controls that gives a message, and the tourney once it is accepted."""
    lots, count = random.Random(seed), 0
    files = {path: path.read_bytes() for path in event.file.parent.iterdir() if path.is_file()}
    for _ in range(TRIES):
        tab.goto(event.address(page))
        held = tab.evaluate(FILL, {"lots": [lots.random() for _ in range(499)], "texts": TEXTS})
        assert bool(held["message"]) != bool(held["faults"])
        if not (text := held["message"]):
            continue
        prepared = event.reading(text)
        reading = prepared.reading
        assert (reading.questions, reading.set_aside, prepared.obstacle) == ((), (), None), text
        inbox.commit_message(event.file, reading, text, "", prepared.token)
        yield held, open_tourney(event.file)
        count += 1
        for path, content in files.items():
            path.write_bytes(content)
    assert count >= TRIES // 2


def leaves(held, models=1):
    if held["passes"]:
        return leaves_of([one if len(one) == 3 else one["level"] for one in held["passes"]])
    found = {}
    for slot, own in zip(SLOTS, held["apart"] or [[]] * models, strict=False):
        words = own + held["general"]
        parts = [next((w for w in words if w in of), "") for of in (ACTIONS, TARGETS, STANCES)]
        found |= {slot: "/".join(parts)} if words else {}
    return found


def assert_spoken(held, lines):
    typed = {key.lower(): plain(held["lines"].get(key, "")) for key in SPOKEN}
    # The story brings its own quotation marks.
    typed = {key: re.sub(r"""^(["'])([^"']*)\1$""", r"\2", text) for key, text in typed.items()}
    assert dict(lines) == {key: text for key, text in typed.items() if text}, held["message"]


def assert_knight(held, entry, rules):
    origin, virtue = rules.origins[entry.profile["origin"]], entry.profile.get("virtue")
    assert origin.name.lower() == held["names"]["Origin"].lower()
    name = rules.virtues[virtue].name if virtue else "None"
    assert name.lower() == held["names"].get("Virtue", "None").lower()
    if "Reserve" in held["lines"]:
        assert entry.policy.get("reserve", 1) == int(held["lines"]["Reserve"])
        usual = ["hit", "wound", "crest", "save", "seat"]
        assert list(entry.policy.get("rerolls", usual)) == held["lines"]["Re-rolls"]


def assert_warband(held, entry, rules):
    band = from_data(Warband, entry.profile)
    rows = [row for row in held["models"] for _ in range(row["count"])]
    assert total_cost(rules, band) == int(held["purse"].split()[0])
    assert rows[band.leader - 1]["leads"]
    for row, model in zip(rows, band.models, strict=True):
        gear = [f"rank {model.rank}", model.weapon, model.shield, model.mount]
        gear += [model.armour and f"{model.armour} armour", *model.missiles, *model.attributes]
        gear += [f"marksman with {weapon}" for weapon in model.marksman]
        gear += [model.tattoos and "divine tattoos" + ["", " twice", " thrice"][model.tattoos - 1]]
        assert (model.name, set(filter(None, gear))) == (plain(row["name"]), set(row["gear"]))


@pytest.mark.parametrize("name", EVENTS)
def test_every_entry_is_stored_as_it_was_made(tab, tmp_path, name):
    event = LiveEvent.made(name, tmp_path)
    for held, tourney in stored(tab, event, "enter.html", name):
        entry, lines = tourney.entries[-1], held["lines"]
        assert entry.name == plain(lines["Name"]), held["message"]
        for key in ("Player", "Horse", "Lady", "Motto", "Battle cry", "Arms"):
            kept = getattr(entry.colour, key.lower().replace(" ", "_"))
            assert kept == plain(lines.get(key, "")), held["message"]
        assert [entry.colour.pronouns] == lines.get("Pronouns", ["he"])
        assert entry.colour.vow == "".join(lines.get("Vow", ""))
        team = [] if entry.team is None else [tourney.rules.format.team_names[entry.team]]
        assert team == lines.get("Team", [])
        assert_spoken(held, entry.lines)
        if held["models"]:
            assert_warband(held, entry, skirmish_rules(tourney.rules))
        else:
            assert_knight(held, entry, joust_rules(tourney.rules))
        orders = entry.standing_orders.leaves if entry.standing_orders else {}
        assert orders == leaves(held, sum(row["count"] for row in held["models"]))
        coat, faults = understand(entry.colour.arms)
        assert (unquote(held["picture"].partition(",")[2]), faults) == (picture_of(coat), ())


@pytest.mark.parametrize("name", EVENTS)
def test_all_orders_are_stored_as_they_were_chosen(tab, tmp_path, name):
    event = LiveEvent.made(name, tmp_path, rounds=1)
    for held, tourney in stored(tab, event, "send.html", name):
        own, plan = held["lines"].get("Knight") or held["lines"]["Warband"], tourney.plan(1)
        assert {name: one.leaves for name, one in plan.orders.items()} == {own: leaves(held)}
        assert_spoken(held, plan.lines.get(own, {}))


def test_every_design_and_charge_is_shown_as_the_painter_draws_it(tab, tmp_path):
    lots, offered = random.Random(1), gallery()
    picks = [
        {"design": n % len(offered["designs"]), "charge": n % len(offered["charges"])}
        | {slot: lots.choice(list(TINCTURES)) for slot in ("field", "second", "own")}
        for n in range(120)
    ]
    tab.goto(LiveEvent.made("teams", tmp_path).address("enter.html"))
    shown = tab.evaluate(
        """(picks) => picks.map((pick) => {
            for (const [name, value] of Object.entries(pick)) {
                document.querySelector(`[name=${name}][value="${value}"]`).checked = true;
            }
            document.querySelector("[data-arms]").dispatchEvent(new Event("input"));
            const find = (selector) => document.querySelector(selector);
            return [find("#line-arms").value, find("[data-picture]").src];
        })""",
        picks,
    )
    assert len({blazon for blazon, _ in shown}) > 100
    for blazon, picture in shown:
        coat, faults = understand(blazon)
        assert (unquote(picture.partition(",")[2]), faults) == (picture_of(coat), ()), blazon


def test_every_awkward_name_finds_its_own_knight(tab, tmp_path):
    event = LiveEvent.made("house", tmp_path, rounds=1)
    tab.goto(event.address("send.html"))
    written = tab.evaluate("""() => [...document.querySelectorAll("[data-foe]")].map((option) => {
        option.selected = true;
        for (const ploy of document.querySelectorAll("[value=shield]")) ploy.checked = true;
        PlayerPage.write();
        return [option.value, document.querySelector("#message").value];
    })""")
    tourney = open_tourney(event.file)
    assert {name for name, _ in written} == {entry.name for entry in tourney.entries}
    for name, text in written:
        prepared = inbox.prepare_message(tourney, text)
        assert (prepared.reading.kind, prepared.reading.name) == ("ploys", name), text
        assert prepared.obstacle is None, text
