import pytest

from game.services.rooms import seats


@pytest.fixture
def room(ada, clock):
    """Ada's room."""
    return seats.open_room(ada).room


@pytest.fixture
def race(clock):
    """The first socket begins a round. Returns the `game` that they all get."""

    def race(host, *others):
        everyone = {host.seat, *(other.seat for other in others)}
        host.until(
            "room", lambda room: everyone <= {s["id"] for s in room["seats"] if s["status"] == "present"}
        )
        host.send("begin")
        for socket in (host, *others):
            socket.in_phase("countdown")
        clock.advance(seconds=5)
        games = [socket.start() for socket in (host, *others)]
        assert all(game["cards"] == games[0]["cards"] for game in games)
        return games[0]

    return race
