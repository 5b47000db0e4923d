import os

import pytest

from joustpress.operations import releasing
from tests.support.muddler import Muddler
from tests.support.slips import record_alone


@pytest.mark.parametrize("seed", range(6))
def test_any_muddle_is_refused_or_verifies_and_can_be_played_to_its_end(
    seed, tmp_path, monkeypatch
):
    monkeypatch.setattr(releasing, "build_site", record_alone)
    monkeypatch.setattr(os, "fsync", lambda handle: None)
    Muddler(tmp_path, seed).muddle_through(10)
