import datetime as dt
import json

from game.realtime.protocol.limits import UNREAD_TO_WITHHOLD
from tests.harness.players import make_player, record
from tests.harness.processes import wait_until
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

# The compact form, which the pages use.
TODAY, PLAY = "/ws/v1/standings/today?standings=compact", "/ws/v1/play?standings=compact"


def live(frame):
    return [(row["name"], row["left"]) for row in frame["live"]]


def test_a_move_on_one_process_reaches_a_watcher_on_another(start_site, redis, daily, connect, ada, clock):
    here, there = start_site(REDIS_URL=redis.url), start_site(REDIS_URL=redis.url)
    watcher = connect(there, path=TODAY)
    assert watcher.receive("standings")["racing"] == 0
    racer = connect(here, ada)
    racer.start(daily="today")
    racer.play(WINNING_LINE[0])
    frame = watcher.receive("standings", lambda frame: live(frame) == [("ada", 26)])
    assert frame["racing"] == 1
    assert set(frame["live"][0]) == {"name", "left", "elapsed_ms", "guest", "started_at"}

    clock.advance(minutes=1)
    won = racer.play(*WINNING_LINE[1:])
    frame = watcher.receive("standings", lambda frame: frame["cleared"] and not frame["racing"])
    assert frame["best"][0]["time_ms"] == frame["recent"][0]["time_ms"] == won["time_ms"]


def test_frames_hold_the_leaders_and_a_racer_outside_them_learns_their_place(site, connect, ada):
    for number in range(12):
        rival = make_player(f"rival{number}")
        record(rival, WINNABLE_DEAL, WINNING_LINE, seconds=30 + number)
        socket = connect(site, rival)
        socket.start(daily="today")
        socket.play(WINNING_LINE[0])
    record(ada, WINNABLE_DEAL, WINNING_LINE, seconds=90)
    socket = connect(site, ada, PLAY)
    socket.start(daily="today")
    you = {"place": 13, "rank": 13, "time_ms": 90_000, "moves": len(WINNING_LINE)}
    frame = socket.receive(
        "standings", lambda frame: you.items() <= (frame["you"] or {}).items() and frame["racing"] == 13
    )
    assert (len(frame["live"]), len(frame["best"]), frame["cleared"]) == (10, 10, 13)

    record(make_player("newcomer"), WINNABLE_DEAL, WINNING_LINE, seconds=20)
    assert (
        socket.receive("standings", lambda frame: frame["you"]["rank"] == 14)["best"][0]["name"] == "newcomer"
    )


def test_a_racer_has_one_row_whatever_their_tabs_and_none_once_gone(site, connect, ada):
    watcher = connect(site, path=TODAY)
    connect(site).start(daily="today")
    connect(site, ada).start(daily="today")
    newer = connect(site, ada)
    newer.start(daily="today")
    newer.play(WINNING_LINE[0])
    assert (
        watcher.receive("standings", lambda frame: live(frame) == [("ada", 26), ("Guest", 28)])["racing"] == 1
    )
    newer.close()
    assert watcher.receive("standings", lambda frame: not frame["racing"])["guests"] == 1


def test_the_api_gives_the_standings_message(site, connect, ada, daily):
    record(ada, WINNABLE_DEAL, WINNING_LINE)
    frame = connect(site, path="/ws/v1/standings/today").receive("standings")
    for day in ("today", daily.date):
        assert json.loads(site.get(f"/api/v1/daily/{day}").text) | {"now": 0} == frame | {"now": 0}


def test_a_watcher_of_today_rolls_over_at_midnight(site, connect, clock, daily):
    watcher = connect(site, path=TODAY)
    first = watcher.receive("standings")
    clock.move_to(dt.datetime.fromtimestamp(first["ends_at"] / 1000, dt.UTC))
    second = watcher.receive("standings", lambda frame: frame["date"] != first["date"])
    assert second["date"] == str(daily.date + dt.timedelta(days=1))
    assert second["deal"] != first["deal"]


def test_standings_are_withheld_from_a_client_that_is_behind_until_it_catches_up(site, connect, ada):
    slow, prompt = connect(site, path=TODAY), connect(site, path=TODAY)
    slow.receive("standings")
    for _ in range(UNREAD_TO_WITHHOLD):
        slow.ask("ping")
    connect(site, ada).start(daily="today")
    prompt.receive("standings", lambda frame: frame["racing"])
    # Both would have been sent the frame in one round, so it would come ahead of this pong.
    read_before = slow.seen
    slow.ask("ping")
    assert slow.seen == read_before + 1
    # On a quick machine those pings use up the burst, and the next may be refused.
    wait_until(lambda: slow.ask("ping", seen=slow.seen)["type"] == "pong")
    assert slow.receive("standings")["racing"] == 1


def test_racers_are_ordered_by_pace_and_guests_are_listed(site, connect, ada, clock):
    early, late = connect(site, ada), connect(site)
    early.start(daily="today")
    clock.advance(seconds=80)
    early.play(*WINNING_LINE[:12])
    late.start(daily="today")
    late.play(*WINNING_LINE[:3])
    live = late.receive(
        "standings", lambda frame: len(frame["live"]) == 2 and frame["live"][0]["left"] == 22
    )["live"]
    assert [(row["name"], row["guest"]) for row in live] == [("Guest", True), (ada.username, False)]
    assert live[0]["left"] > live[1]["left"]
