import re
from dataclasses import replace

import pytest

from joustpress.bundled import TOURNEYS
from joustpress.event.playing.event import play_whole
from joustpress.problems import BadInput
from joustpress.reading.starter import example_seeds, starter_from, starter_text
from joustpress.reading.tourney_file import read_tourney
from joustpress.registry import rule_set_names
from tests.support.event_folder import HEAD, SAMPLES, SEED


@pytest.mark.parametrize("rules", rule_set_names())
def test_each_starter_runs_as_it_is(cup, rules):
    tourney = cup.read(starter_text(rules, "0" * 32), head="")
    assert (tourney.rules.name, tourney.seed, tourney.live) == (rules, "0" * 32, True)
    assert tourney.warnings == () and play_whole(tourney).finished


@pytest.mark.parametrize("rules", ["leaderboard", "knockout", "full-tilt"])
def test_what_a_starter_suggests_in_comments_works(cup, rules):
    cup.write("signups.csv", "Name\nSir Signed\n")
    text = re.sub(r"(?m)^# (?= *\w+:(?: |$))", "", starter_text(rules, SEED))
    tourney = cup.read(text, head="")
    assert tourney.rules.game["outrance"] and tourney.plans[1].withdraw
    assert tourney.warnings == () and play_whole(tourney).finished


def test_an_unknown_rule_set():
    with pytest.raises(BadInput, match='Did you mean "knockout"'):
        starter_text("knokout", SEED)


@pytest.mark.parametrize(
    "path", [*sorted(TOURNEYS.glob("*.yaml")), SAMPLES / "every-rule.yaml"], ids=lambda p: p.stem
)
def test_last_years_settings_are_kept_and_its_field_is_not(cup, path):
    old, new = read_tourney(path), cup.read(starter_from(path, SEED, cup.path), head="")
    assert (new.rules, new.billing.intro) == (old.rules, old.billing.intro)
    assert new.billing.forum == replace(old.billing.forum, symbols="text")
    assert (new.billing.prize, new.billing.site_url) == (old.billing.prize, "")
    assert (new.seed, new.live, new.plans, new.billing.deadline) == (SEED, True, {}, "")
    assert {e.name for e in new.entries}.isdisjoint(e.name for e in old.entries)
    assert play_whole(new).finished


def test_last_years_theme_is_kept_if_it_is_in_reach(cup):
    cup.write("2025/look/site/style.css", "")
    old = cup.write("2025/old.yaml", HEAD + "theme: look\nsignups: gone.csv\n")
    assert cup.read(starter_from(old, SEED, cup.path), head="").look.theme == old.parent / "look"
    elsewhere = starter_from(old, SEED, cup.folder / "2026" / "new.yaml")
    assert "\ntheme:" not in elsewhere and "copy that folder" in elsewhere


def test_every_seed_that_we_publish_is_known():
    pages = [*TOURNEYS.glob("*.yaml"), *(TOURNEYS.parent / "docs").glob("*.md")]
    texts = (page.read_text(encoding="utf-8") for page in pages)
    shown = {seed for text in texts for seed in re.findall(r"(?m)^seed: ([0-9a-f]{16,})", text)}
    assert len(shown) >= 3 and shown <= example_seeds()
