"""What holds for every page that looks back: a fixed number of queries, and a 404 for nonsense."""

import datetime as dt

import pytest

from game.models import Attempt
from game.services.rivals import follows
from tests.harness.players import make_player, record
from tests.harness.records import daily_on, make_field, play_daily

HUGE = "9" * 30

# Two of each page's queries find the session and its player.
QUERIES = {
    "/daily/": 11,
    "/daily/2026/12/25/": 18,
    "/daily/2026/12/25/?board=best": 19,
    "/daily/2026/12/25/?following=1": 18,
    "/daily/2026/12/table/": 7,
    "/daily/2026/12/table/?following=1": 8,
    "/stats/": 24,
    "/players/p0/": 21,
    "/ladder/": 5,
    "/replay/{attempt}/": 5,
    "/live/": 5,
    "/daily/feed.atom": 16,
    "/api/v1/daily/today/ghosts": 13,
}

pytestmark = pytest.mark.both_databases


@pytest.fixture
def ada(db, clock, client):
    clock.move_to("2026-12-25 12:00")
    client.force_login(ada := make_player("ada"))
    return ada


def test_no_page_makes_more_queries_as_the_records_grow(client, clock, ada, django_assert_max_num_queries):
    for start, size in ((0, 2), (2, 26)):
        for day in range(1, size):
            play_daily(clock, ada, f"2026-12-{day:02} 12:00")
            Attempt.objects.filter(pk=record(ada, day, ["turn"]).pk).update(mode=Attempt.Mode.ROOM)
        play_daily(clock, ada, "2026-12-25 12:00", seconds=200)
        for other in make_field(clock, size, start):
            follows.follow(ada.pk, other.pk)
        for path, count in QUERIES.items():
            address = path.format(attempt=other.attempts.get().pk)
            with django_assert_max_num_queries(count, info=path):
                assert client.get(address).status_code == 200


@pytest.mark.parametrize(
    "path",
    [
        *(
            f"/daily/{month}/"
            for month in ("0000/01", "0001/01", "9999/12", "2026/13", "2027/02", f"{HUGE}/01")
        ),
        *(f"/daily/{day}/" for day in ("0001/01/01", "9999/12/31", "2026/02/29", "2026/12/26", "2026/12/00")),
        *(f"/daily/{month}/table/" for month in ("0001/01", "9999/12", "2027/01")),
        *(
            f"{path}page={page}"
            for path in (
                "/daily/2026/12/25/?",
                "/daily/2026/12/table/?",
                "/daily/2026/12/table/?following=1&",
                "/stats/?",
            )
            for page in ("0", "2", "999999999", HUGE, "-1", "x", "%00")
        ),
        "/daily/2026/12/25/?board=%00",
        "/stats/?passes=2",
        "/players/nobody/",
        "/players/%00/",
        "/replay/0/",
        f"/replay/{HUGE}/",
    ],
)
def test_an_absurd_address_is_a_404(client, clock, ada, path):
    play_daily(clock, ada)
    response = client.get(path)
    assert response.status_code == 404
    assert "built/all.css" in response.text


def test_yesterdays_page_says_what_a_win_is_still_worth(client, clock, ada):
    play_daily(clock, ada, "2026-12-24 12:00")
    daily_on(dt.date(2026, 12, 25))
    for moment, streak, words in (
        ("26 00:05", 1, 'finish it by <time datetime="2026-12-26T01:00'),
        ("26 01:01", 1, "counts for your daily streak"),
        ("27 00:00", 0, "for your calendar and your badges"),
    ):
        clock.move_to(f"2026-12-{moment}")
        assert client.get("/daily/").context["streak"].current == streak
        assert words in client.get("/?day=2026-12-25").text


def test_a_held_win_says_why_and_what_follows(client, clock, ada):
    play_daily(clock, ada, seconds=1)
    for path in ("/daily/2026/12/25/", "/stats/"):
        assert "A time this fast ranks once it is confirmed." in client.get(path).text
    assert "Waiting" in client.get("/daily/").text


def test_the_history_tells_a_day_that_was_caught_up_from_one_that_was_late(client, clock, ada):
    play_daily(clock, ada, day="2026-12-24")
    assert '"tag">Caught up<' in client.get("/stats/").text
    assert '"tag">Late<' not in client.get("/stats/").text
    play_daily(clock, ada, day="2026-12-23")
    assert '"tag">Late<' in client.get("/stats/").text


def test_a_player_is_followed_from_a_page_that_has_their_old_name(client, ada):
    lin = make_player("lin")
    assert client.post(f"/follow/{lin.pk}/").url == "/players/lin/"
    assert list(follows.followed_by(ada.pk)) == [lin]


def test_the_leaderboards_page_shows_the_leaders_and_finds_a_player(client, clock, ada):
    play_daily(clock, ada)
    page = client.get("/leaderboards/", {"find": " @AD"}).context
    assert [row.name for row in page["first_tries"] + page["month"]] == [ada.username] * 2
    assert list(page["matches"]) == [ada.username]
    assert "No player has a name like that" in client.get("/leaderboards/?find=%25").text
