import pytest
from django.db import OperationalError

from accounts.models import User
from game.models import Attempt, GameCount
from game.realtime.process.lanes import Unavailable
from game.services.moderation import activity
from game.services.rooms import rounds, seats
from tests.harness.players import make_player
from tests.harness.rooms import RoomSocket, as_player
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

pytestmark = pytest.mark.both_databases


def stored(site):
    site.call(site.application.runtime.desk.counts.store())
    return {count.kind: (count.started, count.won) for count in GameCount.objects.all()}


def test_each_kind_of_player_is_counted_and_the_admin_shows_it(site, connect, admin_client):
    as_player("gran")
    sockets = [
        connect(site),
        connect(site, headers={"Cookie": "racer=gran"}),
        connect(site, make_player("ada")),
        connect(site, path="/ws/v1/play?guest=1"),
    ]
    for losses, socket in enumerate(sockets):
        for deal in range(losses):
            socket.start(deal=deal)
            socket.play("turn")
        socket.start(deal=99)  # It has no move, so it has not started.
        socket.start(daily="today")
        socket.play(*WINNING_LINE)
    assert stored(site) == {"visitor": (1, 1), "guest": (2, 1), "account": (3, 1), "embed": (4, 1)}
    assert "<td>1 / 1</td><td>2 / 1</td><td>3 / 1</td><td>4 / 1</td>" in admin_client.get("/admin/").text


def test_a_visitors_game_counts_once_over_dropped_links_and_leaves_no_record(site, connect):
    first, second, third = (connect(site) for _ in range(3))
    clock = first.start(daily="today")["clock"]
    first.play(WINNING_LINE[0])
    first.ask("move", seq=1, move=WINNING_LINE[0])
    second.start(daily="today", log=WINNING_LINE[:1], clock=clock)
    second.play(*WINNING_LINE[1:5])
    assert third.start(daily="today", log=WINNING_LINE, clock=clock)["status"] == "won"
    third.start(deal=1, unranked=True)
    third.play("turn")
    assert stored(site) == stored(site) == {"visitor": (1, 1)}
    assert not (User.objects.exists() or Attempt.objects.exists())


def test_a_race_in_a_room_is_counted(site, clock):
    room = seats.open_room(ada := make_player("ada")).room
    racer = RoomSocket(site, room.invite_key, ada)
    racer.in_phase("lobby")
    rounds.begin(room.pk, ada.pk, rounds.Draw(WINNABLE_DEAL, 3))
    clock.advance(seconds=10)
    racer.in_phase("racing")
    racer.start()
    racer.play(*WINNING_LINE)
    assert stored(site) == {"account": (1, 1)}


def test_moves_go_on_while_no_count_can_be_written_and_the_counts_catch_up(site, connect, monkeypatch):
    def fail(_):
        raise OperationalError("The disk is full.")

    socket = connect(site)
    with monkeypatch.context() as outage:
        outage.setattr(activity, "add_to_counts", fail)
        socket.start(daily="today")
        assert socket.play(*WINNING_LINE)["status"] == "won"
        with pytest.raises(Unavailable):
            stored(site)
    assert stored(site) == {"visitor": (1, 1)}
