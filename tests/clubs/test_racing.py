"""Members at the daily, over sockets."""

import json

import pytest

from accounts import guests
from game.models import Attempt, BoardEntry, Leaderboard, Span
from game.services.attempts import results
from game.services.clubs import owning
from game.services.moderation import reviews
from tests.harness.clubs import finish, guest_socket, join, names_on, points_of, standings_of
from tests.harness.players import make_player
from tests.harness.processes import wait_until
from tests.harness.records import daily_on, line_of, play_daily
from tests.harness.rooms import as_player
from tests.vectors import WINNING_LINE

PASSWORD = "a long walk to Giza"

pytestmark = pytest.mark.both_databases


@pytest.fixture
def gran(site, club):
    join(club, "Gran")
    return guest_socket(site, "Gran")


def test_a_guests_win_is_stored_by_its_ack_and_ranks_in_clubs_alone(site, club, clock, gran, daily):
    ack = finish(gran, clock, WINNING_LINE, 50)
    assert names_on(club, daily.date) == ["Gran"]
    assert (ack["unranked"], BoardEntry.objects.count()) == ("guest", 0)
    assert json.loads(site.get("/api/v1/daily/today").text)["recent"] == []
    [row] = standings_of(site, club)["first"]
    assert (row["rank"], row["name"], row["time_ms"], row["guest"]) == (1, "Gran", ack["time_ms"], True)
    assert "page-data" not in site.get(f"/replay/{row['attempt']}/").text  # Today's line is a spoiler.


def test_a_visitor_stores_nothing_and_a_guest_stores_every_deal(site, clock, gran):
    finish(guest_socket(site, "stranger"), clock, WINNING_LINE, 50)
    gran.start(deal=1)
    gran.ask("give_up")
    assert [(each.player, each.deal) for each in Attempt.objects.all()] == [(as_player("Gran"), 1)]


def test_a_first_try_that_is_walked_away_from_stands_where_it_was_left(site, club, clock, gran, daily):
    gran.start(daily="today")
    left = gran.play(*WINNING_LINE[:30])["left"]
    gran.close()
    assert names_on(club, daily.date, Leaderboard.FIRST) == []
    clock.advance(hours=14)
    results.enter_unfinished_first_tries()
    assert [row["left"] for row in standings_of(site, club, daily.date)["first"]] == [left]
    assert points_of(club, daily.date, Span.WEEK) == {"Gran": 1}


def test_the_coachs_price_follows_a_guest_to_another_device(site, club, clock, gran, daily):
    gran.start(daily="today")
    gran.ask("hint")
    gran.ask("give_up")
    finish(guest_socket(site, "Gran"), clock, WINNING_LINE, 50)
    assert (names_on(club, daily.date), points_of(club, daily.date, Span.WEEK)) == ([], {"Gran": 1})


def test_a_guests_held_time_ranks_once_staff_release_it(club, clock, gran, daily):
    finish(gran, clock, WINNING_LINE, 0)
    assert names_on(club, daily.date) == []
    reviews.set_review(Attempt.objects.get().pk, Attempt.Review.CLEAR)
    assert names_on(club, daily.date) == ["Gran"]


def test_a_receipt_from_earlier_today_counts_once_for_one_guest(site, club, clock, connect, client, daily):
    socket = connect(site)
    receipts = [finish(socket, clock, moves, 50)["receipt"] for moves in (WINNING_LINE[:9], WINNING_LINE)]
    for nickname in ("Gran", "Thief"):
        client.cookies.clear()
        client.post(f"/clubs/{club.invite_key}/", {"nickname": nickname})
        upload = {"player": club.members.get(nickname=nickname).player_id, "receipts": [*receipts[::-1], "x"]}
        client.post("/play/claim", upload, content_type="application/json")
    assert points_of(club, daily.date, Span.WEEK) == {"Gran": 2}


@pytest.mark.parametrize("was_a_member", [False, True])
def test_a_yes_makes_a_guest_and_an_account_one_row(site, club, clock, gran, client, daily, was_a_member):
    bo = make_player("bo", password=PASSWORD)
    finish(gran, clock, WINNING_LINE, 50)
    clock.advance(days=1)
    today = daily_on(clock.now().date())
    finish(gran, clock, line_of(today.deal), 70)
    if was_a_member:
        join(club, bo)
        play_daily(clock, bo, seconds=40)
    client.cookies[guests.COOKIE] = "Gran"
    client.post("/accounts/login/", {"login": "bo", "password": PASSWORD})
    client.post(
        "/play/claim", {"player": bo.pk, "guest": as_player("Gran").pk}, content_type="application/json"
    )
    assert sorted(member.name for member in club.members.all()) == sorted(
        ["ada", name := "bo" if was_a_member else "Gran"]
    )
    assert names_on(club, daily.date) == names_on(club, today.date) == [name]
    tables = standings_of(site, club)
    assert [row["time_ms"] // 10_000 for row in tables["first"] + tables["best"]] == [
        7,
        4 if was_a_member else 7,
    ]
    assert bo.attempts.count() == 2 + was_a_member
    assert {entry.daily for entry in bo.board_entries.all()} == {today}


def test_members_are_first_among_rivals_and_strangers_never_learn_a_nickname(site, ada, clock, gran, connect):
    strangers = [connect(site) for _ in range(6)]
    for socket in (*strangers, gran, own := connect(site, ada)):
        clock.advance(seconds=1)
        socket.start(daily="today")
    left = gran.play(*WINNING_LINE[:40])["left"]
    assert "Gran" not in str(strangers[0].receive("standings", lambda frame: frame["guests"] == 7))
    first = own.receive(
        "standings",
        lambda frame: any(row.get("member") and row["left"] == left for row in frame["you"]["near"]),
    )["you"]["near"][0]
    assert (first["name"], first["place"]) == ("Gran", 1)


def test_members_runs_are_ghosts_for_members_alone(ada, club, clock, gran, client):
    finish(gran, clock, WINNING_LINE, 50)

    def ghosts(query=""):
        return [
            (each["name"], each["kind"])
            for each in client.get(f"/api/v1/daily/today/ghosts{query}").json()["ghosts"]
        ]

    assert (ghosts(), ghosts(f"?club={club.embed_key}")) == ([], [("Gran", "member")])
    client.force_login(ada)
    assert ghosts() == [("Gran", "member")]


def test_a_new_name_a_removal_and_a_new_link_reach_those_who_are_watching(site, ada, club, gran, connect):
    watcher, place = connect(site, path=f"/ws/v1/club/{club.embed_key}"), club.members.get(nickname="Gran").pk

    def expect_live(*names):
        watcher.receive("club", lambda frame: tuple(row["name"] for row in frame["live"]) == names)

    gran.start(daily="today")
    expect_live("Gran")
    owning.rename_member(club.pk, ada.pk, place, "Nan")
    expect_live("Nan")
    owning.remove_member(club.pk, ada.pk, place)
    expect_live()
    owning.replace_embed_key(club.pk, ada.pk)
    assert watcher.receive("error")["code"] == "no_such_club"


def test_the_api_refuses_a_wrong_key_or_day(site, club):
    for path in (f"{club.invite_key}/daily/2999-01-01", f"{club.invite_key}/daily/x", "nope/daily/today"):
        assert site.get(f"/api/v1/clubs/{path}").status == 404


@pytest.mark.postgres
def test_a_class_plays_two_days_across_a_midnight_and_a_restart_on_two_processes(
    start_site, redis, clock, connect
):
    clock.move_to("2026-12-22 23:40")
    sites = [start_site(REDIS_URL=redis.url) for _ in range(2)]
    teacher = make_player("Teacher")
    club = owning.create(teacher.pk, "7B")
    pupils = {}
    for number in range(11):
        cookies = sites[number % 2].post(f"/clubs/{club.invite_key}/", {"nickname": f"Pupil {number}"})
        pupils[f"Pupil {number}"] = cookies.getheader("Set-Cookie").split("racer=")[1].split(";")[0]

    def sit_down():
        sockets = {
            name: guest_socket(sites[n % 2], cookie) for n, (name, cookie) in enumerate(pupils.items())
        }
        return sockets | {"Teacher": connect(sites[0], teacher)}

    def expect_live(count):
        wait_until(lambda: all(len(standings_of(site, club)["live"]) == count for site in sites))

    tuesday, sockets = daily_on(clock.now().date()), sit_down()
    line = line_of(tuesday.deal)
    for socket in sockets.values():
        socket.start(daily="today")
        socket.play(*line[:-1])
    expect_live(12)
    order = list(sockets)
    for name in order[:6]:
        clock.advance(seconds=60)
        sockets[name].play(line[-1])
    expect_live(6)

    for site in sites:
        site.stop()
    clock.move_to("2026-12-23 00:05")
    wednesday = daily_on(clock.now().date())
    for site in sites:
        site.start()
    sockets = sit_down()
    for name in order[6:]:
        clock.advance(seconds=30)
        sockets[name].start(deal=tuesday.deal)
        sockets[name].play(line[-1])
    line = line_of(wednesday.deal)
    for place, name in enumerate(order[4:]):
        finish(sockets[name], clock, line[:5] if place < 2 else line, 200 - 5 * place)

    expect_live(0)
    for site in sites:
        first_day, second_day = (standings_of(site, club, day.date) for day in (tuesday, wednesday))
        assert (
            [row["name"] for row in first_day["first"]] == [row["name"] for row in first_day["best"]] == order
        )
        assert [row["name"] for row in second_day["best"]] == order[:5:-1]
        assert [row["name"] for row in second_day["first"]] == order[:5:-1] + order[4:6]
    expected = {name: 3 if place < 4 else 4 if place < 6 else 6 for place, name in enumerate(order)}
    assert points_of(club, wednesday.date, Span.WEEK) == expected
