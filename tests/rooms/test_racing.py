import datetime as dt
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.utils import timezone

from game.engine import deal_cards
from game.models import Attempt, Room, Round, Seat
from game.models.room import new_code
from game.services.attempts import attempts
from game.services.rooms import quick, seats
from tests.harness.local_site import LocalSite
from tests.harness.players import make_player, record
from tests.harness.processes import wait_until
from tests.harness.rooms import as_player, winning_line
from tests.vectors import WINNING_LINE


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


@pytest.fixture
def host(site, enter, room, ada):
    return enter(site, room.invite_key, ada).join()


@pytest.fixture
def guest(site, enter, room, host):
    return enter(site, room.code, "bo's cookie").join("Bo")


def results(room):
    return {racer["name"]: (racer["status"], racer["place"], racer["points"]) for racer in room["racers"]}


def left_of(seat, left):
    return lambda progress: any(racer[0] == seat and racer[2] == left for racer in progress["racers"])


def test_no_card_comes_before_the_start_and_no_deal_number_before_the_end(
    site, enter, room, host, guest, clock
):
    watcher = enter(site, room.watch_key)
    host.send("begin")
    host.in_phase("countdown")
    clock.advance(minutes=-1)  # However slow the machine, the start is now well ahead.
    host.send("start")
    watcher.in_phase("countdown")
    assert host.refusal("move", seq=1, move="turn") == "no_game"
    assert watcher.refusal("watch", seat=host.seat) == "not_allowed"
    assert "cards" not in json.dumps(host.heard + watcher.heard)

    begun = Round.objects.get()
    clock.move_to(begun.starts_at)
    game = host.receive("game")
    assert (tuple(game["cards"]), game["deal"]) == (deal_cards(begun.deal), None)
    assert host.refusal("hint") == "bad_message"
    host.play(*winning_line(game))
    host.until(
        "room", lambda room: room["racers"][0]["status"] == "won" or room["racers"][1]["status"] == "won"
    )
    assert str(begun.deal) not in json.dumps(host.heard + watcher.heard)
    assert attempts.is_secret(Attempt.objects.get(pk=game["id"]))

    guest.in_phase("racing")
    guest.start()
    assert guest.ask("give_up")["status"] == "lost"
    ended = watcher.in_phase("results")
    assert ended["round"]["deal"] == begun.deal
    assert results(ended) == {"ada": ("won", 1, 2), "Bo": ("lost", 2, 0)}
    assert not attempts.is_secret(Attempt.objects.get(pk=game["id"]))


def test_at_the_cap_moves_are_refused_and_the_rest_rank_by_cards_left(host, guest, race, clock):
    line = winning_line(race(host, guest))
    guest.play(*line[:-1])
    clock.move_to(Round.objects.get().cap_at)
    guest.send("move", seq=len(line), move=line[-1])
    assert guest.receive("error")["code"] == "illegal_move"
    assert host.receive("game")["status"] == "lost"
    assert results(host.in_phase("results")) == {"Bo": ("lost", 1, 1), "ada": ("lost", 2, 0)}
    assert Attempt.objects.get(player__username=None).log.split() == line[:-1]


def test_a_reload_and_a_locked_phone_keep_the_seat_the_board_and_the_history(
    site, enter, room, host, guest, race, clock
):
    game = race(host, guest)
    guest.play("turn", "turn", "undo")
    guest.close()
    clock.advance(seconds=60)
    host.until("room", lambda room: room["seats"][1]["status"] == "away")

    again = enter(site, room.invite_key, "bo's cookie").join()
    resumed = again.start()
    assert (again.seat, resumed["cards"], resumed["log"]) == (
        guest.seat,
        game["cards"],
        ["turn", "turn", "undo"],
    )
    assert resumed["elapsed_ms"] >= 60_000
    assert again.play("redo")["status"] == "playing"
    seen = host.until("room", lambda room: room["seats"][1]["status"] == "present")
    assert [seat["name"] for seat in seen["seats"]] == ["ada", "Bo"]
    assert [racer["status"] for racer in seen["racers"]] == ["playing", "playing"]


def test_a_second_tab_takes_the_game_over(site, enter, room, ada, host, race):
    race(host)
    host.play("turn")
    assert enter(site, room.invite_key, ada).start()["log"] == ["turn"]
    assert host.receive()["code"] == "taken_over"
    assert host.refusal("move", seq=2, move="turn") == "taken_over"


def test_a_round_survives_a_restart_and_ends_at_its_cap_with_nobody_there(
    site, enter, room, host, guest, race, clock
):
    line = winning_line(race(host, guest))
    left = guest.play(*line[:-1])["left"]
    site.kill()
    watcher = enter(site.start(), room.watch_key)
    assert watcher.until("progress", left_of(guest.seat, left))["racers"][0] == [guest.seat, 1, left]
    watcher.close()
    clock.advance(minutes=6)
    wait_until(lambda: Round.objects.get().ended_at)
    assert Round.objects.get().ended_at == Round.objects.get().cap_at
    assert Attempt.objects.get(player__username=None).round_entry.place == 1


def test_boards_open_to_watchers_and_finishers_but_not_to_those_still_racing(
    site, enter, room, ada, host, guest, race
):
    game = race(host, guest)
    watcher = enter(site, room.watch_key)
    watcher.send("watch", seat=guest.seat)
    guest.play("turn")
    assert watcher.until("board", lambda board: board["log"] == ["turn"])["cards"] == game["cards"]
    assert host.refusal("watch", seat=guest.seat) == "not_allowed"
    assert enter(site, room.watch_key, ada).refusal("watch", seat=guest.seat) == "not_allowed"
    assert "board" not in host.news

    host.ask("give_up")
    host.send("watch", seat=guest.seat)
    guest.play("turn")
    assert host.until("board", lambda board: len(board["log"]) == 2)["seat"] == guest.seat

    guest.ask("give_up")
    host.in_phase("results")
    race(host, guest)
    guest.play("turn")
    assert host.until("board", lambda board: board["seat"] is None)


def test_a_late_arrival_watches_and_is_dealt_in_next_round(site, enter, room, host, race):
    race(host)
    late = enter(site, room.invite_key, "late").join("Cy")
    assert late.refusal("start") == "no_game"
    late.send("watch", seat=host.seat)
    assert late.until("board")["log"] == []
    host.ask("give_up")
    host.in_phase("results")
    assert race(host, late)["round"] == Round.objects.get(number=2).pk


def test_three_who_press_rematch_together_race_again_in_one_room(site, enter, room, host, guest, race):
    host.send("configure", rounds=1)
    three = [host, guest, enter(site, room.invite_key, "third").join("Cy")]
    race(*three)
    for socket in three:
        socket.ask("give_up")
    for socket in three:
        socket.in_phase("finished")
    with ThreadPoolExecutor(3) as together:
        list(together.map(lambda socket: socket.send("ready"), three))
    rematches = [socket.in_phase("countdown") for socket in three]
    assert len({rematch["round"]["id"] for rematch in rematches}) == 1
    assert set(results(rematches[0])) == {"ada", "Bo", "Cy"}
    assert (Room.objects.count(), Round.objects.count()) == (1, 2)


def test_the_host_removes_a_racer_mid_round(host, guest, race):
    race(host, guest)
    host.send("remove", seat=guest.seat)
    assert guest.receive("game")["status"] == "lost"
    assert guest.until("room", lambda room: not room["you"]["seat"])["you"]["obstacle"]["code"] == "removed"
    assert guest.refusal("join", name="Bob") == "removed"


def test_a_racer_who_is_removed_between_moves_hears_that_the_game_is_lost(host, guest, race):
    line = winning_line(race(host, guest))
    guest.play(line[0])
    attempts.stop(
        Attempt.objects.get(player__username=None).pk, timezone.now()
    )  # Sooner than the room can tell.
    for seq, move in enumerate(line[1:9], 2):
        guest.send("move", seq=seq, move=move)
    guest.receive("game", lambda game: (game["status"], game["log"]) == ("lost", line[:1]))
    guest.send("ping")
    guest.receive("pong")  # Past the answers to the moves that were still on their way.
    assert guest.refusal("move", seq=2, move=line[1]) == "illegal_move"
    assert "taken_over" not in [message.get("code") for message in guest.heard]


def test_the_host_adds_a_pacer_that_gives_no_points_and_ends_the_round(host, guest, race, clock):
    host.send("configure", pacer="slow", cap_seconds=60)
    host.until("room", lambda room: room["pacer"] == "slow")
    line = winning_line(race(host, guest))
    assert guest.refusal("end") == "not_allowed"
    host.play(*line)
    host.send("end")
    ended = guest.in_phase("results")
    pacer = ended["racers"][-1]
    assert (pacer["computer"], pacer["time_ms"] < 60_000) == (True, True)
    assert results(ended) == {"ada": ("won", 1, 2), pacer["name"]: ("won", 2, 0), "Bo": ("lost", 3, 0)}


@pytest.mark.parametrize("fate", ["deleted", "suspended"])
def test_a_round_goes_on_without_an_account_that_is_gone(ada, host, guest, race, fate):
    race(host, guest)
    host.play("turn")
    if fate == "deleted":
        ada.delete()
    else:
        ada.is_active = False
        ada.save()
    assert guest.until("room", lambda room: "'ada'" not in str(room["seats"]))["host"] == guest.seat
    guest.ask("give_up")
    places = {racer["name"]: racer["place"] for racer in guest.in_phase("results")["racers"]}
    assert places == ({"Bo": 1, "Guest": 1} if fate == "deleted" else {"Bo": 1})


def test_a_watch_link_takes_no_seat_and_never_learns_the_invite(site, enter, room, ada, host):
    for who in ("someone", ada):
        watcher = enter(site, room.watch_key, who)
        for kind in ("join", "start", "begin", "ready", "leave"):
            assert watcher.refusal(kind) == "not_allowed"
        assert watcher.until("room")["you"] is None
        assert room.code not in json.dumps(watcher.heard)
        assert room.invite_key not in json.dumps(watcher.heard)
    assert Seat.objects.count() == 1


def test_a_socket_from_a_sandboxed_frame_holds_no_seat(site, enter, room, guest):
    framed = enter(site, f"{room.invite_key}?guest=1", "bo's cookie", origin="null")
    assert framed.until("room")["you"]["seat"] is None
    assert framed.refusal("join", name="Eve") == "not_allowed"


def test_unknown_and_expired_rooms_say_which(site, enter, room, host, clock):
    assert enter(site, "BBBBBB").receive()["code"] == "no_such_room"
    clock.advance(hours=25)
    assert host.in_phase("expired")
    assert enter(site, room.invite_key).receive()["code"] == "room_expired"


@pytest.mark.parametrize(
    "fields", [{"passes": 2}, {"rounds": 0}, {"cap_seconds": 10**9}, {"difficulty": "cruel"}], ids=str
)
def test_impossible_settings_are_refused(host, fields):
    assert host.refusal("configure", **fields) == "bad_message"


def test_a_quick_race_starts_once_two_have_waited_ten_seconds(site, enter, clock):
    room = quick.join(as_player("first")).room
    first = enter(site, room.invite_key, "first").join()
    alone_at = first.until("room", lambda room: room["due_at"])["due_at"]
    assert first.refusal("begin") == "not_allowed"

    second_seat = quick.join(as_player("second"))
    second = enter(site, second_seat.room.invite_key, "second")
    first.until("room", lambda room: room["due_at"] > alone_at and len(room["seats"]) == 2)
    clock.advance(seconds=10)
    assert set(results(second.in_phase("countdown"))) == {"Guest 1", "Guest 2"}
    assert (Round.objects.get().starts_at - second_seat.ready_at).total_seconds() >= 15
    assert quick.join(as_player("third")).room != room


def test_a_lone_player_races_a_recorded_run(site, enter, clock, daily):
    socket = enter(site, quick.join(as_player("alone")).room.invite_key, "alone").join()
    daily.delete()
    run = record(make_player("lin"), daily.deal, WINNING_LINE, seconds=180)
    clock.advance(seconds=11)
    assert socket.in_phase("countdown")["racers"][1] | {"place": 0} == {
        "seat": 0,
        "name": "lin",
        "kind": "ghost",
        "status": "won",
        "left": 0,
        "time_ms": 180_000,
        "place": 0,
        "points": 0,
        "attempt": None,
        "held": False,
    }
    clock.advance(seconds=5)
    assert tuple(socket.start()["cards"]) == deal_cards(run.deal)
    clock.advance(seconds=180)
    socket.until("progress", left_of(0, 0))
    socket.play(*WINNING_LINE)
    assert socket.in_phase("finished")["racers"][0]["place"] == 2


def test_a_room_spans_processes_and_goes_on_while_redis_is_down(start_site, redis, enter, room, ada, race):
    one, other = start_site(REDIS_URL=redis.url), start_site(REDIS_URL=redis.url)
    host, guest = enter(one, room.invite_key, ada).join(), enter(other, room.invite_key, "bo").join("Bo")
    line = winning_line(race(host, guest))
    guest.until("progress", left_of(host.seat, host.play(*line[:10])["left"]))

    redis.kill()
    guest.until("progress", left_of(host.seat, host.play(*line[10:-1])["left"]))
    guest.ask("give_up")
    guest.send("watch", seat=host.seat)
    guest.until("board", lambda board: board["log"] == line[:-1])
    host.play(line[-1])
    assert results(guest.in_phase("results"))["ada"] == ("won", 1, 2)
    redis.start()
    assert "Traceback" not in one.output + other.output


def test_a_process_that_is_told_nothing_finds_a_finish_in_the_database(host, guest, room, race, enter):
    race(host, guest)
    with LocalSite() as unheard:
        watcher = enter(unheard, room.watch_key)
        watcher.in_phase("racing")
        guest.play("turn")
        guest.ask("give_up")
        watcher.until("room", lambda room: results(room)["Bo"][0] == "lost")
        watcher.send("watch", seat=guest.seat)
        assert watcher.until("board")["log"] == ["turn"]
        watcher.close()


def test_wrong_codes_on_pages_and_sockets_count_together(site, enter, room, clock, settings):
    settings.NETWORK_LIMITS = {"wrong_code": 20}
    clock.move_to(dt.datetime.now(dt.UTC))  # The cache works out its expiries from the real time.
    for _ in range(20 // 2):
        assert site.get(f"/race/{new_code()}/").status == 404
        assert enter(site, new_code()).receive()["code"] == "no_such_room"
    assert site.get(f"/race/{room.code}/").status == 429
    assert enter(site, room.code).receive()["code"] == "rate_limited"


def test_a_socket_that_asks_for_changes_is_not_sent_a_seat_twice(site, room, ada, enter):
    host = enter(site, f"{room.invite_key}?room=changes", ada)
    own = host.until("room", lambda room: room["seats"][0]["status"] == "present")["seats"][0]
    enter(site, room.invite_key, "a-guest").send("join", name="Bo")
    seats = host.until("room", lambda room: len(room["seats"]) == 2)["seats"]
    assert (seats[0], seats[1]["name"]) == (own["id"], "Bo")
