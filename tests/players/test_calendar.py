import datetime as dt

import pytest

from game.models import Attempt
from game.services.attempts import attempts
from game.services.moderation import reviews
from game.services.players import calendar
from tests.harness.players import make_player, record
from tests.harness.records import daily_on, play_daily

pytestmark = pytest.mark.both_databases


@pytest.fixture
def ada(db, clock):
    clock.move_to("2026-12-25 12:00")
    return make_player("ada")


def days(player, first, last=None):
    return calendar.days(player.pk, dt.date.fromisoformat(first), dt.date.fromisoformat(last or first))


def states(*arguments):
    return [day.state for day in days(*arguments)]


def test_each_day_has_its_state(ada, clock):
    play_daily(clock, ada, "2026-12-21 09:00")
    play_daily(clock, ada, "2026-12-23 09:00", moves=3)
    play_daily(clock, ada, "2026-12-25 09:00", day="2026-12-22")
    assert states(ada, "2026-12-20", "2026-12-26") == [
        "earlier",
        "cleared",
        "late",
        "tried",
        "missed",
        "today",
        "future",
    ]


def test_a_day_is_tried_from_the_first_move_even_while_the_attempt_is_open(ada, clock):
    attempt = attempts.start(ada.pk, daily_on(clock.now().date()).deal).attempt
    assert states(ada, "2026-12-25") == ["today"]
    attempts.append([attempts.Entry(attempt.pk, attempt.lease, 1, "turn", 900)])
    assert states(ada, "2026-12-25") == ["tried"]


def test_a_single_pass_at_the_dailys_cards_is_no_daily(ada, clock):
    record(ada, daily_on(clock.now().date()).deal, ["turn"], passes=1)
    assert states(ada, "2026-12-25") == ["today"]


def test_a_day_shows_the_ranked_time_and_not_a_faster_hinted_or_late_one(ada, clock):
    play_daily(clock, make_player("lin"), seconds=50)
    play_daily(clock, ada, seconds=70)
    play_daily(clock, ada, seconds=30, assisted=True)
    play_daily(clock, ada, "2026-12-27 12:00", day="2026-12-25", seconds=20)
    assert days(ada, "2026-12-25") == [calendar.CalendarDay(dt.date(2026, 12, 25), "cleared", 70_000, 2)]


def test_a_hinted_win_clears_the_day_without_a_rank(ada, clock):
    play_daily(clock, ada, assisted=True)
    assert days(ada, "2026-12-25") == [calendar.CalendarDay(dt.date(2026, 12, 25), "cleared", 60_000, None)]
    assert calendar.streak(ada.pk) == (1, 1)


def test_a_win_just_after_midnight_belongs_to_the_day_it_started(ada, clock):
    play_daily(clock, ada, "2026-12-25 23:59:30", seconds=90)
    clock.move_to("2026-12-26 00:01")
    assert states(ada, "2026-12-25", "2026-12-26") == ["cleared", "today"]
    assert calendar.streak(ada.pk) == (1, 1)


def test_a_win_after_the_day_has_closed_is_caught_up(ada, clock):
    play_daily(clock, ada, "2026-12-25 23:59:30", seconds=3700)
    clock.move_to("2026-12-26 01:05")
    assert states(ada, "2026-12-25") == ["caught"]
    assert calendar.streak(ada.pk) == (1, 1)


def test_two_wins_twenty_minutes_apart_in_kolkata_are_two_days(ada, clock):
    for local in ("05:20", "05:40"):
        play_daily(clock, ada, dt.datetime.fromisoformat(f"2026-12-26 {local}+05:30"))
    assert states(ada, "2026-12-25", "2026-12-26") == ["cleared", "cleared"]
    assert calendar.streak(ada.pk) == (2, 2)


@pytest.mark.parametrize(
    ("dates", "streak"),
    [
        (["2026-11-30", "2026-12-01"], (2, 2)),
        (["2026-12-31", "2027-01-01"], (2, 2)),
        (["2027-02-28", "2027-03-01"], (2, 2)),
        (["2028-02-28", "2028-02-29", "2028-03-01"], (3, 3)),
        (["2028-02-28", "2028-03-01"], (1, 1)),
        (["2026-12-20", "2026-12-21", "2026-12-21", "2026-12-24"], (1, 2)),
    ],
)
def test_a_streak_runs_over_consecutive_dates(ada, clock, dates, streak):
    for date in dates:
        play_daily(clock, ada, f"{date} 12:00")
    assert calendar.streak(ada.pk) == streak


@pytest.mark.parametrize(
    ("begun", "state", "streak"), [("2026-12-27 23:58:50", "caught", 4), ("2026-12-27 23:59:10", "late", 1)]
)
def test_a_missed_day_can_be_caught_up_until_the_next_one_ends(ada, clock, begun, state, streak):
    for date in ("2026-12-24", "2026-12-25", "2026-12-27"):
        play_daily(clock, ada, f"{date} 12:00")
    assert calendar.streak(ada.pk) == (2, 2)
    play_daily(clock, ada, begun, day="2026-12-26")
    clock.move_to("2026-12-28 00:01")
    assert days(ada, "2026-12-26") == [calendar.CalendarDay(dt.date(2026, 12, 26), state, 60_000, None)]
    assert calendar.streak(ada.pk).current == streak


def test_playing_an_old_deal_does_not_make_the_days_since_missed(ada, clock):
    play_daily(clock, ada, day="2026-12-01")
    assert set(states(ada, "2026-12-02", "2026-12-24")) == {"earlier"}


def test_the_public_streak_leaves_out_a_hidden_win(ada, clock):
    reviews.set_review(play_daily(clock, ada).pk, Attempt.Review.HIDDEN)
    assert (calendar.streak(ada.pk), calendar.streak(ada.pk, public=True)) == ((1, 1), (0, 0))


@pytest.mark.parametrize(("month", "length"), [("2027-02", 28), ("2028-02", 29), ("2026-12", 31)])
def test_the_perfect_badge_takes_every_day_of_the_month(month, length):
    assert calendar.badges(dt.date.fromisoformat(f"{month}-01"))[-1] == ("Perfect", length)
