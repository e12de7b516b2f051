import datetime as dt
import json

import pytest
from websockets import ConnectionClosed, InvalidStatus

from game.models import Attempt, DailyDeal
from game.models.attempt import MAX_LOG
from game.realtime.protocol.limits import MAX_FRAME_BYTES, UNREAD_TO_CLOSE, IpLimits
from tests.harness.players import sign_in

MALFORMED = [
    "",
    "{",
    "[]",
    "null",
    b"\x00\x01",
    '{"type": "dance"}',
    '{"type": "move"}',
    '{"type": "move", "seq": "1", "move": "turn"}',
    '{"type": "move", "seq": true, "move": "turn"}',
    '{"type": "move", "seq": 1, "move": "\\ud800"}',
    '{"type": "start"}',
    '{"type": "start", "daily": "today", "deal": 1}',
    '{"type": "start", "daily": "today", "passes": 1}',
    '{"type": "start", "deal": 1.5}',
    '{"type": "start", "deal": 1, "passes": 2}',
    '{"type": "ping", "seen": -1}',
    '{"type": "ping", "x": ' + "[" * 16000,
]


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.receive("nothing")
    return closed.value.rcvd and closed.value.rcvd.code


def test_malformed_messages_get_an_error_and_change_nothing(site, connect, ada):
    socket = connect(site, ada)
    assert socket.ask("move", seq=1, move="turn")["code"] == socket.ask("hint")["code"] == "no_game"
    socket.start(daily="today", unknown_field="is ignored")
    for frame in MALFORMED:
        socket.connection.send(frame)
        assert socket.receive()["code"] == "bad_message", frame
    assert socket.play("turn")["seq"] == 1


def test_a_refused_move_is_followed_by_the_whole_truth(site, connect, ada):
    socket = connect(site, ada)
    socket.start(daily="today")
    socket.send("move", seq=1, move="turn")
    refused = [(2, "Kc", "illegal_move"), (2, "fly", "bad_message"), (1, "6s+7s", "out_of_step")]
    for seq, move, _ in refused:
        socket.send("move", seq=seq, move=move)
    assert socket.receive()["type"] == "ack"
    for _, _, code in refused:
        assert socket.receive()["code"] == code
        assert socket.receive()["log"] == ["turn"]
    for seq in (3, 0, -1, 2**70):
        assert socket.ask("move", seq=seq, move="turn")["code"] == "out_of_step"
        assert socket.receive()["log"] == ["turn"]


def test_a_repeated_move_is_acked_as_before_and_not_applied(site, connect, ada):
    socket = connect(site, ada)
    socket.start(daily="today")
    first = socket.play("6s+7s")
    socket.play("3s+Ts")
    assert socket.ask("move", seq=1, move="7s+6s") == first
    assert Attempt.objects.get().game().log == ("6s+7s", "3s+Ts")


def test_deals_that_do_not_exist_yet_or_at_all_reveal_nothing(site, connect, daily):
    socket = connect(site)
    days = [
        daily.date + dt.timedelta(days=1),
        daily.date - dt.timedelta(days=400),
        "2026-02-30",
        "9999-12-31",
    ]
    for day in map(str, days):
        assert socket.ask("start", daily=day)["code"] == "no_such_deal"
        assert connect(site, path=f"/ws/v1/standings/{day}").receive()["code"] == "no_such_deal"
        assert site.get(f"/api/v1/daily/{day}").status == 404
    for deal in (-1, 2**32):
        assert "4,294,967,295" in socket.ask("start", deal=deal)["message"]
    assert DailyDeal.objects.count() == 1


def test_moves_past_the_burst_are_refused_and_not_stored(site, connect, ada):
    socket = connect(site, ada)
    socket.start(deal=1)
    for seq in range(1, 1001):
        socket.send("move", seq=seq, move="turn" if seq % 2 else "undo")
    answers = [socket.receive(where=lambda message: "seq" in message) for _ in range(1000)]
    acked = sum(answer["type"] == "ack" for answer in answers)
    assert "rate_limited" in {answer.get("code") for answer in answers}
    assert 199 <= acked == len(Attempt.objects.get().game().log) < 1000


@pytest.mark.parametrize("message", [{"type": "start", "deal": 1}, {"type": "hint"}])
def test_starts_and_hints_have_allowances_of_their_own(site, connect, message):
    socket = connect(site)
    socket.start(daily="today")
    for _ in range(100):
        socket.connection.send(json.dumps(message))
    codes = [socket.receive().get("code") for _ in range(100)]
    assert set(codes) == {None, "rate_limited"}
    assert codes.count(None) >= 29


def test_a_log_is_bounded(site, connect):
    socket = connect(site)
    full = ["turn", "undo"] * (MAX_LOG // 2)
    for log, answer in ((full, "game"), ([*full, "turn"], "error")):
        socket.connection.send(json.dumps({"type": "start", "deal": 1, "log": log}, separators=",:"))
        assert socket.receive()["type"] == answer
    assert "2,000" in socket.ask("move", seq=MAX_LOG + 1, move="turn")["message"]


@pytest.mark.parametrize("host", ["site", pytest.param("server", marks=pytest.mark.slow)])
def test_a_frame_over_the_limit_closes_the_socket(transactional_db, request, connect, host):
    socket = connect(request.getfixturevalue(host))
    socket.connection.send('{"type": "ping"}'.ljust(MAX_FRAME_BYTES))
    assert socket.receive()["type"] == "pong"
    socket.connection.send('{"type": "ping"}'.ljust(MAX_FRAME_BYTES + 1))
    close_code(socket)
    assert socket.seen == 1


def test_a_client_that_reports_no_reading_is_closed(site, connect):
    socket = connect(site)
    for _ in range(UNREAD_TO_CLOSE + 1):
        socket.connection.send("x")
    assert close_code(socket) == 4008


def test_foreign_origins_and_unknown_paths_are_refused(server, connect):
    site = server
    other_port = f"http://127.0.0.1:{site.port + 1}"
    refused = [("/ws/v1/play", origin) for origin in ("https://example.com", other_port, "null", None)]
    refused += [
        ("/ws/v1/play?guest=1", other_port),
        ("/ws/v1/standings/today", other_port),
        ("/ws", site.url),
    ]
    for path, origin in refused:
        with pytest.raises(InvalidStatus, match="403"):
            connect(site, path=path, origin=origin)
    assert connect(site, path="/ws/v1/play?guest=1", origin="null").start(deal=1)["id"] is None


def test_an_address_gets_only_so_many_sockets(site, settings, connect):
    settings.SOCKETS_PER_ADDRESS = 2
    first, second, third = (connect(site) for _ in range(3))
    assert third.receive()["code"] == "rate_limited"
    assert close_code(third) == 4029
    assert second.ask("ping")["type"] == "pong"
    first.close()
    assert connect(site).ask("ping")["type"] == "pong"


def test_signing_out_closes_that_sessions_sockets_on_every_process(start_site, redis, daily, connect, ada):
    here, there = start_site(REDIS_URL=redis.url), start_site(REDIS_URL=redis.url)
    session = sign_in(ada)
    leaving, staying = connect(there, session=session), connect(there, ada)
    leaving.start(daily="today")
    staying.start(deal=1)
    assert here.post("/accounts/logout/", session=session).status == 302
    assert leaving.receive()["code"] == "no_game"
    assert close_code(leaving) == 4001
    assert staying.play("turn")["seq"] == 1
    assert connect(there, session=session).start(deal=2)["id"] is None


def test_a_change_that_no_process_announced_still_closes_the_socket(site, connect, ada):
    socket = connect(site, ada)
    socket.start(deal=1)
    type(ada).objects.update(is_active=False)
    assert close_code(socket) == 4001


def test_one_networks_sockets_share_an_allowance_of_messages(settings):
    settings.SOCKETS_PER_ADDRESS, addresses = 100, IpLimits()
    waits = [addresses.messages_of(f"2001:db8::{number}").borrow() for number in range(3600)]
    assert (waits[2999], addresses.messages_of("192.0.2.1").borrow()) == (0, 0)
    assert 0 < waits[-1] <= 2
