import pytest
from hypothesis import settings

from tests.support.event_folder import EventFolder

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def cup(tmp_path):
    return EventFolder(tmp_path)
