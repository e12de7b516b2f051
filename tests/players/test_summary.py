import pytest

from game.models import Attempt
from game.services.players import summary
from tests.harness.players import make_player, record
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

pytestmark = pytest.mark.both_databases


def test_an_unchanged_record_costs_one_query(daily, django_assert_num_queries):
    ada = make_player("ada")
    record(ada, WINNABLE_DEAL, WINNING_LINE)
    worked_out = summary.record_of(ada.pk)
    with django_assert_num_queries(1):
        assert summary.record_of(ada.pk) == worked_out


def test_it_follows_each_game_that_is_added_or_removed(daily):
    ada = make_player("ada")
    assert summary.record_of(ada.pk).days == []
    for seconds in (90, 70):
        record(ada, WINNABLE_DEAL, WINNING_LINE, seconds)
        assert [day.time_ms for day in summary.record_of(ada.pk).days] == [seconds * 1000]
    Attempt.objects.filter(time_ms=70_000).delete()
    assert [day.time_ms for day in summary.record_of(ada.pk).days] == [90_000]
