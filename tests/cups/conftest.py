import pytest

from tests.harness.players import make_player


@pytest.fixture(autouse=True)
def entries_open(db, clock):
    """Ten minutes before the public cup of 18:00."""
    clock.move_to(clock.now().replace(hour=17, minute=50))


@pytest.fixture
def ada(client):
    client.force_login(ada := make_player("ada"))
    return ada
