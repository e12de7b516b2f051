"""What a member's games make of a club's tables."""

import datetime as dt

import pytest

from game.models import Attempt, Leaderboard, Span
from game.services.clubs import owning
from game.services.leaderboards import clubs
from game.services.moderation import reviews
from tests.harness.clubs import join, names_on, points_of
from tests.harness.players import make_player
from tests.harness.records import make_field, play_daily

FRIDAY = dt.date(2026, 12, 25)

pytestmark = pytest.mark.both_databases


def found_on(clock, ada, moment):
    clock.move_to(moment)
    return owning.create(ada.pk, "The Lovelaces")


def test_points_reward_turning_up_and_start_afresh_each_week_and_month(ada, clock):
    club = found_on(clock, ada, "2026-11-30 09:00")
    bo, cy, di = (make_player(name) for name in ("bo", "cy", "di"))
    for player in (bo, cy, di):
        join(club, player)
    for day in ("11-30", "12-01", "12-02", "12-03"):
        play_daily(clock, bo, f"2026-{day} 12:00", moves=5)
    play_daily(clock, ada)
    play_daily(clock, cy, moves=5)
    play_daily(clock, cy)
    play_daily(clock, di, assisted=True)
    today = clock.now().date()
    assert list(points_of(club, today, Span.WEEK).items()) == [("bo", 4), ("ada", 3), ("cy", 2), ("di", 1)]
    assert list(points_of(club, today, Span.MONTH).items())[:2] == [("bo", 3), ("ada", 3)]
    assert names_on(club, today, Leaderboard.FIRST) == ["ada", "bo", "cy"]
    assert points_of(club, dt.date(2026, 12, 7), Span.WEEK) == {}


def test_a_result_counts_in_every_club_from_the_day_of_joining(ada, clock):
    club = found_on(clock, ada, "2026-12-24 09:00")
    play_daily(clock, bo := make_player("bo"), "2026-12-24 12:00")
    play_daily(clock, bo, "2026-12-25 12:00")
    join(club, bo)
    own = owning.create(bo.pk, "Bo's")
    assert names_on(club, FRIDAY) == names_on(own, FRIDAY) == ["bo"]
    reviews.set_review(bo.attempts.first().pk, Attempt.Review.CLEAR)
    assert points_of(club, FRIDAY, Span.WEEK) == {"bo": 3}


def test_held_hidden_and_suspended_follow_the_dailys_rules(ada, club, clock):
    today, fast = clock.now().date(), play_daily(clock, ada, seconds=1)
    assert names_on(club, today) == []
    reviews.set_review(fast.pk, Attempt.Review.CLEAR)
    assert points_of(club, today, Span.WEEK) == {"ada": 3}
    reviews.set_review(fast.pk, Attempt.Review.HIDDEN)
    assert (names_on(club, today), points_of(club, today, Span.WEEK)) == ([], {"ada": 1})
    ada.is_active = False
    ada.save()
    assert points_of(club, today, Span.WEEK) == {}


def test_anyones_row_is_the_one_that_the_whole_table_gives(club, clock):
    for player in make_field(clock, 6):
        join(club, player)
    join(club, twin := make_player("twin"))
    play_daily(clock, twin, seconds=42)
    today = clock.now().date()
    for table in (clubs.times(club.pk, today, Leaderboard.BEST), clubs.points(club.pk, today, Span.WEEK)):
        rows = table[:]
        assert len(rows) == 7 and [table.row_of(row.player_id) for row in rows] == rows
