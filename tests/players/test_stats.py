import datetime as dt

import pytest

from game.models import Attempt
from game.services.moderation import reviews
from game.services.players import stats
from tests.harness.players import make_player, record
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

pytestmark = pytest.mark.both_databases


@pytest.fixture
def ada(db, clock):
    clock.move_to("2026-12-25 12:00")
    return make_player("ada")


@pytest.fixture
def play(ada, clock):
    def play(log=WINNING_LINE, seconds=60, **options):
        attempt = record(ada, WINNABLE_DEAL, log, seconds, **options)
        clock.advance(seconds=seconds)
        return attempt

    return play


def test_the_six_figures_follow_the_order_of_play(ada, play):
    play(seconds=70)
    play(seconds=20, assisted=True)
    play(["turn"])
    play(seconds=50)
    play([])
    assert stats.figures(ada.pk) == stats.Figures(4, 3, 0.75, 1, 2, 50_000)


def test_one_pass_has_figures_and_a_history_of_its_own(ada, play):
    single, triple = play(["turn"], passes=1), play()
    assert stats.figures(ada.pk, 1) == stats.Figures(1, 0, 0, 0, 0, None)
    assert (list(stats.history(ada.pk, 1)), list(stats.history(ada.pk, 3))) == ([single], [triple])


def test_the_public_sees_no_held_or_hidden_result(ada, play):
    play(seconds=1)
    reviews.set_review(play(seconds=30).pk, Attempt.Review.HIDDEN)
    fair = play(seconds=60)
    assert stats.figures(ada.pk, public=True) == stats.Figures(1, 1, 1, 1, 1, 60_000)
    assert list(stats.history(ada.pk, public=True)) == [fair]
    assert stats.history(ada.pk).count() == 3


def test_the_chart_takes_the_latest_unassisted_wins_oldest_first(ada, play):
    for seconds in (90, 80, 70):
        play(seconds=seconds)
    play(assisted=True)
    play(["turn"])
    assert [ms for _, ms in stats.latest_times(stats.history(ada.pk), 2)] == [80_000, 70_000]


def test_activity_counts_games_by_the_utc_date_on_which_they_ended(ada, play, clock):
    for moment in ("2026-12-30 12:00", "2026-12-31 23:50", "2026-12-31 23:59:30", "2027-01-01 09:00"):
        clock.move_to(moment)
        play()
    games = stats.games_by_date(stats.history(ada.pk), since=dt.date(2026, 12, 31))
    assert games == {dt.date(2026, 12, 31): 1, dt.date(2027, 1, 1): 2}
