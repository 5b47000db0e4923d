from unittest import mock

import pytest
from hypothesis import settings

from joustpress import disk
from tests.support.event_folder import EventFolder

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def one_core():
    """The other cores are busy with other tests. A command in its own process still uses them."""
    with mock.patch.object(disk.Machine, "cores", lambda _: 1):
        yield


@pytest.fixture
def cup(tmp_path):
    return EventFolder(tmp_path)
