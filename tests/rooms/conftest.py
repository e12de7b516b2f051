import pytest

from game.models import Seat
from game.services.rooms import seats, upkeep
from tests.harness.players import make_player
from tests.harness.rooms import as_player


@pytest.fixture
def ada(db):
    return make_player("ada")


@pytest.fixture
def room(ada, clock):
    """Ada's room, with the guests Bo and Cy, all present. Their cookies are "bo" and "cy"."""
    room = seats.open_room(ada).room
    for name in ("Bo", "Cy"):
        seats.join(room.pk, as_player(name.lower()), name)
    upkeep.mark_present(Seat.objects.values_list("pk", flat=True))
    return room
