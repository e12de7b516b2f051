import datetime as dt
import random

import pytest

from game.models import Attempt, CarriedRecord, Summary
from game.services.players import stats, summary
from tests.harness.players import make_player, record
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

pytestmark = pytest.mark.both_databases


@pytest.fixture
def ada(daily, monkeypatch):
    monkeypatch.setattr(summary, "STORED_EVERY", 2)
    return make_player("ada")


def test_a_reading_writes_only_when_enough_games_follow_the_summary(ada, clock, django_assert_num_queries):
    for stored in (0, 1, 1):
        clock.advance(minutes=2)
        record(ada, WINNABLE_DEAL, WINNING_LINE)
        worked_out = summary.record_of(ada.pk)
        assert Summary.objects.count() == stored
    with django_assert_num_queries(3):
        assert summary.record_of(ada.pk) == worked_out
    assert '"played":2' in Summary.objects.get().text


def test_it_follows_each_game_that_is_added_or_removed(ada):
    assert stats.figures(ada.pk).best_time_ms is None
    for seconds in (90, 70):
        record(ada, WINNABLE_DEAL, WINNING_LINE, seconds)
        assert stats.figures(ada.pk).best_time_ms == seconds * 1000
    Attempt.objects.filter(time_ms=70_000).delete()
    assert stats.figures(ada.pk).best_time_ms == 90_000


def test_a_summary_from_an_earlier_release_is_worked_out_again(ada):
    record(ada, WINNABLE_DEAL, WINNING_LINE)
    Summary.objects.create(player=ada, games_digest="0 1 60000", text='{"figures": {}, "days": []}')
    assert stats.figures(ada.pk).won == 1


def test_whatever_happens_to_the_games_the_totals_are_those_worked_out_afresh(ada, daily, clock, monkeypatch):
    chance = random.Random(1)
    for step in range(60):
        at = clock.now() + dt.timedelta(hours=step - chance.choice([0, 0, 0, 9]))
        games = list(ada.attempts.order_by("pk"))
        deed = chance.choice(["play"] * 4 + ["carry", "review", "remove"]) if games else "play"
        if deed == "play":
            time_ms = chance.choice([None, chance.randrange(40_000, 90_000)])
            ended = {"status": "won" if time_ms else "lost", "started_at": at, "finished_at": at}
            ada.attempts.create(deal=daily.deal, daily=daily, log="turn", time_ms=time_ms, **ended)
        elif deed == "carry":
            tally = {"played": 2, "won": 2, "streak": 2, "best_streak": 2, "best_time_ms": 50_000}
            CarriedRecord.objects.create(player=ada, key=step, ended_at=at, tallies={"3": tally}, days={})
        elif deed == "review":
            ada.attempts.filter(pk=chance.choice(games).pk).update(
                review=chance.choice(Attempt.Review.values)
            )
        else:
            chance.choice(games).delete()
        public = chance.random() < 0.5
        kept = summary.record_of(ada.pk, public=public)
        with monkeypatch.context() as patch:
            patch.setattr(summary, "_read", lambda text: None)
            patch.setattr(summary, "STORED_EVERY", 1000)
            assert summary.record_of(ada.pk, public=public) == kept, step
