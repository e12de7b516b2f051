import json

import pytest

from game.models import Cup, CupEntry
from game.services.cups import running
from tests.harness import cups
from tests.harness.rooms import winning_line

pytestmark = pytest.mark.both_databases


@pytest.fixture
def racers(site, clock, enter):
    """Bo and Cy, on their sockets, ten minutes before a cup."""
    clock.move_to(clock.now().replace(hour=17, minute=50))
    sockets = [enter(site, cups.enter(name).room_key, name) for name in ("Bo", "Cy")]
    for socket in sockets:
        socket.until("cup", lambda cup: cup["entered"] == 2)
    return sockets


def count_down(racers, clock):
    clock.move_to(Cup.objects.get().round_starts_at - running.COUNTDOWN)
    for socket in racers:
        socket.in_phase("countdown")
        socket.send("start")
    assert not any(word in json.dumps([each.heard for each in racers]) for word in ('"cards"', '"deal": 1'))
    clock.move_to(Cup.objects.get().round_starts_at)
    return [socket.receive("game") for socket in racers]


def test_a_racer_has_their_place_in_the_cup_and_a_watcher_sees_boards_late(racers, clock):
    bo, cy = racers
    game, other = count_down(racers, clock)
    assert (game["deal"], game["cards"]) == (None, other["cards"])
    line = winning_line(game)
    bo.play(*line[:-1])
    assert cy.until("cup_place", lambda place: place["place"] == 2)["of"] == 2
    [pacer] = [racer for racer in cy.news["room"]["racers"] if racer.get("computer")]
    assert pacer["place"] is None

    cy.play(*line[:20])
    cy.ask("give_up")
    cy.send("watch", seat=(seat := bo.news["room"]["you"]["seat"]))
    assert cy.until("board") == {"type": "board", "seat": seat}
    clock.advance(seconds=40)
    assert cy.until("board", lambda board: "log" in board)["log"] == line[:-1]
    bo.play(line[-1])
    standing = bo.until("cup", lambda cup: cup["phase"] == "break")
    assert [(row["rank"], row["name"]) for row in standing["standings"]] == [(1, "Bo"), (2, "Cy")]
    assert standing["you"]["rounds"][0]["left"] == 0


def test_only_entrants_get_in_nobody_is_host_and_leaving_withdraws(racers, site, enter):
    bo, cy = racers
    assert enter(site, Cup.objects.get().room_key, "stranger").receive()["code"] == "no_such_room"
    assert [bo.refusal(kind) for kind in ("begin", "end")] == ["not_allowed"] * 2
    bo.send("join", name="Bob")
    cy.until("room", lambda room: "Bob" in [seat["name"] for seat in room["seats"]])
    cy.send("leave")
    cy.until("room", lambda room: not room["you"]["seat"])
    assert [entry.name for entry in CupEntry.objects.all()] == ["Bob"]
