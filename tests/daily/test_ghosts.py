import datetime as dt
from itertools import pairwise

import pytest

from accounts.models import User
from game.engine import Position
from game.models import Attempt, DailyDeal
from game.services.moderation import reviews
from game.services.rivals import follows, ghosts
from game.solver import solve
from tests.harness.players import make_player, record
from tests.harness.records import make_field, play_daily
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

pytestmark = pytest.mark.both_databases

URL = "/api/v1/daily/today/ghosts"


@pytest.fixture
def field(daily, clock):
    return make_field(clock, 9)


def kinds(client):
    return [(ghost["name"], ghost["kind"]) for ghost in client.get(URL).json()["ghosts"]]


def test_a_guest_races_the_leader_the_median_and_enough_others_to_fill_the_race(client, field):
    others = [(name, "recorded") for name in ("p1", "p6", "p7")]
    assert kinds(client) == sorted([("p0", "leader"), ("p4", "median"), *others])


def test_a_run_that_is_waiting_gives_its_place_to_the_next(client, field):
    for name in ("fast", "faster"):
        record(make_player(name, is_proven=False), WINNABLE_DEAL, WINNING_LINE, seconds=30)
    client.force_login(field[8])
    follows.follow(field[8].pk, User.objects.get(username="fast").pk)
    names = dict(kinds(client))
    assert (names["p0"], len(names), {"fast", "faster"} & names.keys()) == ("leader", 6, set())


def test_best_times_fill_in_for_a_newcomer_where_few_first_tries_have_cleared_it(client, daily):
    record(make_player("ada"), WINNABLE_DEAL, WINNING_LINE, seconds=90)
    record(lin := make_player("lin"), WINNABLE_DEAL, WINNING_LINE[:3])
    record(lin, WINNABLE_DEAL, WINNING_LINE)
    assert kinds(client) == [("lin", "recorded"), ("ada", "leader")]


def test_a_player_also_races_their_own_best_and_the_fastest_they_follow(client, field):
    for other in field[:8]:
        follows.follow(field[8].pk, other.pk)
    client.force_login(field[8])
    followed = [(name, "followed") for name in ("p0", "p1", "p2")]
    expected = [*followed, ("p4", "median"), ("p6", "recorded"), ("p8", "you")]
    assert kinds(client) == expected


def test_a_followed_players_loss_takes_no_rivals_place(client, clock, field):
    play_daily(clock, loser := make_player("loser"), moves=5)
    follows.follow((ada := make_player("ada")).pk, loser.pk)
    as_a_guest = kinds(client)
    client.force_login(ada)
    assert kinds(client) == as_a_guest


def test_a_players_own_data_brings_their_rivals_unless_they_are_a_visitors(client, field):
    def rivals():
        return client.get("/play/me?day=today").json()["page"]["rivals"]

    client.force_login(ada := make_player("ada"))
    assert rivals() is None
    follows.follow(ada.pk, field[3].pk)
    assert rivals() == client.get(URL).json()
    follows.unfollow(ada.pk, field[3].pk)
    record(ada, WINNABLE_DEAL, WINNING_LINE, seconds=200)
    assert rivals()["ghosts"][-1]["kind"] == "you"


def test_a_run_that_is_of_every_kind_comes_once(client, daily):
    client.force_login(ada := make_player("ada"))
    record(ada, WINNABLE_DEAL, WINNING_LINE)
    assert kinds(client) == [("ada", "you")]


def test_only_ranked_runs_become_ghosts(client, daily):
    record(make_player("held"), WINNABLE_DEAL, WINNING_LINE, seconds=1)
    record(make_player("hinted"), WINNABLE_DEAL, WINNING_LINE, assisted=True)
    record(make_player("loser"), WINNABLE_DEAL, WINNING_LINE[:9])
    reviews.set_review(record(make_player("hidden"), WINNABLE_DEAL, WINNING_LINE).pk, Attempt.Review.HIDDEN)
    assert kinds(client) == []


def test_a_ghost_carries_progress_and_no_move(client, field):
    ghost = client.get(URL).json()["ghosts"][0]
    assert ghost.keys() == {"name", "kind", "time_ms", "progress"}
    assert (ghost["progress"][0], ghost["progress"][-1], ghost["time_ms"]) == ([0, 28], [40_000, 0], 40_000)


def test_progress_rises_again_at_an_undo(daily):
    line = WINNING_LINE[: next(n for n, move in enumerate(WINNING_LINE, 1) if move != "turn")]
    attempt = record(make_player("ada"), WINNABLE_DEAL, [*line, "undo"], seconds=len(line) + 1)
    start, removal, undo = ghosts.progress_of(attempt)
    assert (start, removal[0], undo) == ((0, 28), len(line) * 1000, (len(line) * 1000 + 1000, 28))


def test_three_labelled_computers_pace_each_daily_and_count_nowhere(client, daily):
    pacers, moves = client.get(URL).json()["pacers"], len(solve(Position.from_deal(daily.deal)).line)
    assert [pacer["time_ms"] / moves for pacer in pacers] == pytest.approx([1000, 2000, 4000], rel=0.06)
    for pacer in pacers:
        times, left = zip(*pacer["progress"], strict=True)
        assert (pacer["kind"], pacer["name"].endswith("(computer)"), len(pacer)) == ("computer", True, 4)
        assert (left[0], left[-1], times[-1], sorted(times)) == (28, 0, pacer["time_ms"], list(times))
        assert len({after - before for before, after in pairwise(times)}) > len(times) / 2
    assert (kinds(client), Attempt.objects.count()) == ([], 0)


def test_looking_at_an_earlier_day_draws_no_deal(client, db, clock):
    earlier = clock.now().date() - dt.timedelta(days=9)
    assert client.get(f"/api/v1/daily/{earlier}/ghosts").json() == {"ghosts": [], "pacers": []}
    for path in ("/", "/embed/pyramid-solitaire"):
        assert client.get(path, {"day": earlier}).status_code == 200
    assert not DailyDeal.objects.exists()


def test_a_future_or_unreadable_day_is_refused(client, daily):
    for day in (daily.date + dt.timedelta(days=1), "2026-02-30", "soon"):
        response = client.get(f"/api/v1/daily/{day}/ghosts")
        assert (response.status_code, response.json()["code"]) == (404, "no_such_deal")
