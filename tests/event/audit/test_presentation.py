from dataclasses import replace

import pytest

from joustpress.event.audit.replay import first_mismatch
from tests.support.commands import SEED, EventFolder, succeeds
from tests.support.fields import record_of

RECORD = record_of(2)


def renamed(name):
    first, *rest = RECORD.entrants
    return {"entrants": (replace(first, name=name), *rest)}


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"rules": replace(RECORD.rules, name="other")}, "rule set"),
        ({"rules": replace(RECORD.rules, name="dark-ages")}, "rule set"),
        (renamed(""), "name of their own"),
        (renamed(RECORD.entrants[1].name), "name of their own"),
        ({"billing": replace(RECORD.billing, site_url="javascript:alert(1)//")}, "address"),
    ],
)
def test_what_no_tourney_file_could_give_fails_the_audit(change, words):
    assert words in first_mismatch(replace(RECORD, **change))


def test_a_seed_may_be_pasted_with_spaces_around_it(tmp_path):
    cup = EventFolder(tmp_path, 2)
    cup.play()
    assert "The seed gives" in succeeds("verify", cup.site, "--seed", f" {SEED} ").out
