import pytest

from tests.harness.players import make_player


@pytest.fixture
def ada(transactional_db):
    return make_player("ada")
