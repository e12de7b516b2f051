import pytest

from game.models import Attempt, BoardEntry
from game.services.attempts import attempts
from game.services.coach import pricing
from game.services.players import calendar, stats
from game.times import epoch_ms
from tests.harness.players import make_player, record
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

pytestmark = pytest.mark.both_databases


@pytest.fixture
def ada(db, clock, client):
    client.force_login(ada := make_player("ada"))
    return ada


@pytest.fixture
def send(client, ada, clock):
    def send(*changes):
        game = {"token": "one", "deal": WINNABLE_DEAL, "passes": 3, "log": WINNING_LINE}
        game |= {"startedAt": epoch_ms(clock.now()) - 600_000, "times": list(range(1, len(WINNING_LINE) + 1))}
        games = [game | each for each in changes or [{}]]
        return client.post("/play/claim", {"player": ada.pk, "games": games}, "application/json")

    return send


def test_a_game_counts_once_in_its_players_own_figures_and_in_no_public_ones(send, ada):
    assert send().status_code == send().status_code == 200
    figures = stats.figures(ada.pk)
    assert (figures.played, figures.won, figures.best_time_ms) == (1, 1, len(WINNING_LINE))
    assert stats.figures(ada.pk, public=True).played == stats.history(ada.pk, public=True).count() == 0
    assert Attempt.objects.get().review == Attempt.Review.CLEAR


def test_at_the_dailys_cards_it_neither_ranks_nor_changes_a_first_try(daily, send, ada):
    send()
    assert not BoardEntry.objects.exists()
    assert pricing.price_for(ada.pk, daily) == "due"
    raced = record(ada, WINNABLE_DEAL, WINNING_LINE, seconds=90)
    assert [entry.attempt_id for entry in BoardEntry.objects.all()] == [raced.pk] * 2


@pytest.mark.parametrize(
    "fault",
    [{"log": WINNING_LINE[::-1]}, {"log": ["xx"], "times": [1]}, {"times": [1]}, {"deal": -1}, {"passes": 2}],
)
def test_a_game_that_is_not_legal_is_reported_and_stops_no_other(send, client, fault):
    assert send(fault, {"token": "two"}).status_code == 200
    assert Attempt.objects.count() == 1
    assert "1 result could not be verified" in client.get("/stats/").text


@pytest.mark.parametrize("started_at", [-5, 0, 10**30])
def test_a_wrong_clock_loses_no_game(send, clock, started_at):
    send({"startedAt": started_at})
    assert 0 <= (clock.now() - Attempt.objects.get().finished_at).days <= 366


def test_it_takes_the_place_of_the_attempt_that_it_began_as_unless_that_was_won(send, ada):
    begun = attempts.start(ada.pk, WINNABLE_DEAL).attempt
    send({"continues": begun.pk})
    won = record(ada, WINNABLE_DEAL, WINNING_LINE)
    send({"token": "two", "continues": won.pk})
    assert list(Attempt.objects.order_by("pk").values_list("trust", "status")) == [
        ("local", "won"),
        ("live", "won"),
    ]


def test_it_changes_neither_anothers_attempt_nor_a_lost_try_at_a_daily(daily, send, ada):
    kept = [record(player, WINNABLE_DEAL, WINNING_LINE[:2]) for player in (ada, make_player("lin"))]
    further = {"log": WINNING_LINE[:9], "times": [1] * 9}
    send({"continues": kept[0].pk} | further, {"token": "two", "continues": kept[1].pk})
    assert list(Attempt.objects.filter(trust="live", moves=2).order_by("pk")) == kept


def test_a_win_that_arrives_after_its_attempt_expired_counts_for_the_calendar_and_not_for_a_rank(
    daily, send, ada, clock
):
    begun = attempts.start(ada.pk, WINNABLE_DEAL).attempt
    clock.advance(hours=49)
    attempts.expire_idle()
    send({"continues": begun.pk, "startedAt": epoch_ms(begun.started_at)})
    [day] = calendar.days(ada.pk, daily.date, daily.date)
    assert (day.state, day.rank, stats.figures(ada.pk).win_rate) == ("cleared", None, 1)
    assert not BoardEntry.objects.exists()
