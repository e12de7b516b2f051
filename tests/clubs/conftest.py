import pytest

from game.services.clubs import owning
from tests.harness.players import make_player


@pytest.fixture
def ada(db):
    return make_player("ada")


@pytest.fixture
def club(ada, clock):
    return owning.create(ada.pk, "The Lovelaces")
