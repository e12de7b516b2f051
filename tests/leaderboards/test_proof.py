import pytest

from game.models import Attempt, BoardEntry, MonthTotal
from game.services.clubs import owning
from game.services.daily import proof
from game.services.moderation import queue, reviews
from game.services.players import calendar, outcomes
from game.services.rivals import ghosts
from game.services.rooms import rounds, seats, upkeep
from tests.harness import cups
from tests.harness.clubs import names_on
from tests.harness.players import make_player, record
from tests.leaderboards.proving import win_quick_race, win_room
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

pytestmark = pytest.mark.both_databases

MOVES = len(WINNING_LINE)


@pytest.fixture
def ada(daily):
    return make_player("ada", is_proven=False)


def win_daily(player, pace):
    return record(player, WINNABLE_DEAL, WINNING_LINE, seconds=pace * MOVES)


def told_of(game):
    return outcomes.of_attempt(game.player_id, game.deal, game.pk, is_guest=False)


def boards():
    return sorted(BoardEntry.objects.values_list("board", flat=True))


def test_the_solvers_line_at_six_moves_a_second_tops_nothing_but_counts_for_the_streak_and_the_club(
    ada, daily, admin_client
):
    club = owning.create(ada.pk, "Friends")
    win = win_daily(ada, 1 / 6)
    assert (boards(), MonthTotal.objects.count(), ghosts.for_day(daily.date, None)) == ([], 0, [])
    assert (calendar.streak(ada.pk).current, names_on(club, daily.date)) == (1, ["ada"])
    told = told_of(win)
    assert (told["unranked"], told["needs_proof"]) == ("unproven", True)
    assert admin_client.get("/admin/").context["unproven"] == 1


@pytest.mark.parametrize(
    ("pace", "before", "proven", "after"),
    [
        (1.01, ["best", "first"], 9, ["best", "first"]),
        (0.8, ["best"], 1.19, ["best", "first"]),
        (0.8, ["best"], 1.21, ["best"]),
        (0.3, [], 1.19, ["best"]),
        (0.3, [], 1.21, []),
        (0.3, [], 0.44, ["best", "first"]),
    ],
)
def test_one_quick_race_ranks_a_win_that_is_near_its_pace(ada, clock, pace, before, proven, after):
    win_daily(ada, pace)
    assert boards() == before
    win_quick_race(ada, proven, clock)
    assert boards() == after


def test_a_cup_is_proof_and_a_private_room_is_not(ada, clock):
    win_daily(ada, 0.8)
    seat = seats.open_room(ada)
    upkeep.mark_present([seat.pk])
    rounds.begin(seat.room_id, ada.pk, cups.DRAW)
    win_room(seat.room_id, 0.8)
    assert boards() == ["best"]
    cups.hold(clock, {ada: MOVES})
    assert boards() == ["best", "first"]


def test_proof_lasts_comes_too_late_for_a_closed_day_and_goes_when_it_is_hidden(ada, clock, daily):
    shown = win_quick_race(ada, 0.8, clock)
    win_daily(ada, 0.8)
    assert boards() == ["best", "first"]
    reviews.set_review(shown.pk, Attempt.Review.HIDDEN)
    assert boards() == ["best"]
    clock.advance(days=1)
    win_quick_race(ada, 0.8, clock)
    assert (boards(), len(proof.waiting_days())) == (["best"], 0)


def test_a_second_try_is_not_asked_to_prove_a_first_and_results_that_ranked_before_stay(ada, clock):
    win_daily(ada, 2)
    assert "needs_proof" not in told_of(win_daily(ada, 0.8))
    Attempt.objects.update(unproven=None)
    win_quick_race(ada, 9, clock)
    assert boards() == ["best", "first"]


def test_first_tries_lead_the_days_page_and_give_a_newcomer_their_ghosts(ada, client, daily):
    for pace in (3, 1.5):
        win_daily(ada, pace)
    [first], [best] = (ghosts.for_day(daily.date, who) for who in (None, ada.pk))
    assert (first.time_ms, best.time_ms) == (3000 * MOVES, 1500 * MOVES)
    page = f"/daily/{daily.date:%Y/%m/%d}/"
    assert client.get(page).context["board"] == "first"
    assert client.get(f"{page}?board=best").context["tries"] == {ada.pk: 2}


@pytest.mark.parametrize("pace", [0.8, 0.25, 0.1])
@pytest.mark.parametrize("days_later", [0, 2])
def test_a_release_by_staff_is_proof_even_after_the_day_and_outlasts_a_slow_race(
    ada, clock, admin_client, pace, days_later
):
    win = win_daily(ada, pace)
    clock.advance(days=days_later)
    admin_client.post("/admin/game/attempt/", {"action": "release", "_selected_action": win.pk})
    win_quick_race(ada, 9, clock)
    assert (boards(), told_of(win)["day"].waiting) == (["best", "first"], None)


@pytest.mark.parametrize(("pace", "needed_ms"), [(0.8, 1200), (0.25, 375), (0.1, 150)])
def test_the_pace_that_a_waiting_player_is_told_is_enough_and_no_slower_one_is(ada, clock, pace, needed_ms):
    club = owning.create(ada.pk, "Friends")
    win = win_daily(ada, pace)
    assert (win.review == "held", told_of(win)["day"].waiting.pace_ms) == (pace == 0.1, needed_ms)
    win_quick_race(ada, (needed_ms + 2) / 1000, clock)
    assert "first" not in boards()
    clock.advance(minutes=10)
    win_quick_race(ada, needed_ms / 1000, clock)
    assert (boards(), told_of(win)["day"].waiting) == (["best", "first"], None)
    assert names_on(club, win.daily_id) == ["ada"]


def test_once_its_day_closes_a_held_time_waits_for_staff_and_an_unproven_one_no_longer_waits(ada, clock):
    held, unproven = win_daily(ada, 0.1), win_daily(make_player("lin", is_proven=False), 0.8)
    clock.advance(days=1)
    assert told_of(held)["day"].waiting.pace_ms is None
    day = told_of(unproven)["day"]
    assert (day.waiting, day.first, day.first_unranked) == (None, None, "unproven")


def test_staff_get_no_case_for_a_time_that_could_never_rank(ada, clock):
    today = win_daily(ada, 0.1)
    record(ada, WINNABLE_DEAL, WINNING_LINE, seconds=1, assisted=True)
    clock.advance(days=1)
    assert win_daily(ada, 0.1).review == "held"
    assert [case.subject for case in queue.cases()] == [today]


def test_a_quick_race_tells_a_waiting_player_what_it_is_for(ada, client):
    client.force_login(ada)
    assert "data-proof" not in client.post("/race/", {"quick": ""}, follow=True).text
    win = win_daily(ada, 0.8)
    assert f'data-waiting-day="{win.daily_id}"' in client.post("/race/", {"quick": ""}, follow=True).text
