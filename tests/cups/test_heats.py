import json
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.models import Attempt, Cup, CupEntry, Room, Round
from game.services.cups import heats, running
from game.services.rooms import seats, state
from tests.harness import cups
from tests.harness.rooms import as_player, winning_line
from tests.vectors import WINNING_LINE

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
    heard = json.dumps([each.heard for each in racers])
    assert '"cards"' not in heard and f'"deal": {Round.objects.latest("pk").deal}' not in heard
    clock.move_to(Cup.objects.get().round_starts_at)
    return [socket.receive("game") for socket in racers]


def test_a_racer_has_their_place_in_the_cup_and_a_watcher_sees_boards_late(racers, clock):
    bo, cy = racers
    game, other = count_down(racers, clock)
    assert (game["deal"], game["cards"]) == (None, other["cards"])
    line = winning_line(game)
    bo.play(*line[:-1])
    cy.play(*line[:20])
    assert cy.until("cup_place", lambda place: place["place"] == 2)["of"] == 2
    [pacer] = [racer for racer in cy.news["room"]["racers"] if racer.get("computer")]
    assert pacer["place"] is None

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


def test_the_live_place_is_the_breaks_though_one_racer_has_left_and_another_never_came(site, clock, enter):
    cup = [cups.enter(name) for name in ("Gone", "Bo", "Cy", "Absent")][-1]
    cup = cups.play_round(cup, clock, {"Gone": 40, "Bo": WINNING_LINE[:20], "Cy": WINNING_LINE[:1]})
    gone = as_player("Gone")
    seats.leave(gone.seats.get().room_id, gone.pk)
    bo, cy = racers = [enter(site, cup.room_key, name) for name in ("Bo", "Cy")]
    for each in racers:
        each.in_phase("results")
    count_down(racers, clock)
    live = [each.until("cup_place", lambda place: place["round"] == 2) for each in racers]
    assert [(each["place"], each["of"]) for each in live] == [(2, 3), (3, 3)]

    for each in racers:
        each.ask("give_up")
    clock.advance(seconds=30)
    breaks = [
        each.until("cup", lambda cup: (cup["phase"], cup["round"]) == ("break", 2)) for each in (bo, cy)
    ]
    assert [(each["you"]["rank"], each["ranked"]) for each in breaks] == [(2, 3), (3, 3)]


def test_the_heats_are_loaded_together_and_no_finish_has_one_read_again(racers, clock, monkeypatch):
    bo, cy = racers
    monkeypatch.setattr(heats, "HEAT_SIZE", 1)
    loads, load = [], state.load_together
    monkeypatch.setattr(state, "load_together", lambda ids: loads.append(set(ids)) or load(ids))
    game, _ = count_down(racers, clock)
    both = set(Round.objects.values_list("room", flat=True))
    assert (len(both), next(each for each in loads if each & both)) == (2, both)

    revisions = dict(Room.objects.values_list("pk", "revision"))
    loads.clear()
    bo.play(*winning_line(game))
    bo.until("room", lambda room: room["racers"][0]["status"] == "won")
    assert not any(each & both for each in loads)
    assert dict(Room.objects.values_list("pk", "revision")) == revisions
    assert Attempt.objects.get(pk=game["id"]).status == "won"
    cy.ask("give_up")
    cy.in_phase("results")


def test_seating_and_regrouping_lock_the_heats_before_their_seats(db, clock):
    clock.move_to(clock.now().replace(hour=17, minute=50))
    cup = cups.enter("Bo")
    for change in (lambda: heats.seat_arrivals([(cup.pk, as_player("Bo").pk)]), lambda: heats.regroup(cup)):
        with CaptureQueriesContext(connection) as queries:
            change()
        changed = re.findall(r'UPDATE "?game_(room|seat)\b', " ".join(query["sql"] for query in queries))
        assert changed == ["room", "seat"]
