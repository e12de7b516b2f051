import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.models import Attempt, BoardTally, DailyDeal, JournalEntry, MonthTotal
from game.services.attempts import attempts
from game.services.attempts.attempts import Entry, TakenOver
from game.services.daily import dailies
from game.services.leaderboards import standings
from game.services.players import stats
from tests.harness.players import make_player, play_all_but_the_win
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

pytestmark = pytest.mark.both_databases


@pytest.fixture
def ada(db, clock):
    return make_player("ada")


def entries(attempt, *moves):
    return [Entry(attempt.pk, attempt.lease, seq, move, seq * 1000) for seq, move in enumerate(moves, 1)]


def test_a_batch_stores_the_good_moves_and_refuses_those_of_superseded_or_ended_attempts(ada):
    good, superseded, ended = (attempts.start(ada.pk, deal).attempt for deal in (1, 2, 3))
    attempts.start(ada.pk, 2)
    attempts.finish(ended.pk)
    bad = [*entries(superseded, "turn"), *entries(ended, "turn")]
    assert attempts.append([*bad, *entries(good, "turn", "undo")]) == set(bad)
    assert JournalEntry.objects.count() == 2
    assert good.timed_log() == [("turn", 1000), ("undo", 2000)]


def test_a_batch_and_a_win_can_be_sent_twice(ada):
    attempt = attempts.start(ada.pk, WINNABLE_DEAL).attempt
    *batch, last = entries(attempt, *WINNING_LINE)
    assert attempts.append(batch) == attempts.append(batch) == set()
    assert attempts.win([last])[last].time_ms == attempts.win([last])[last].time_ms == last.at_ms
    assert Attempt.objects.get().game().log == tuple(WINNING_LINE)


def one_move_from_a_win(player, seconds):
    return play_all_but_the_win(attempts.start(player.pk, WINNABLE_DEAL).attempt.pk, seconds * 1000)


def test_a_batch_of_wins_ranks_every_winner_and_passes_over_a_superseded_one(ada):
    day = DailyDeal.objects.create(date=dailies.today(), deal=WINNABLE_DEAL, win_share=0.2).date
    ben, cy, di = (make_player(name) for name in ("ben", "cyd", "dee"))
    attempts.win([one_move_from_a_win(ada, 100)])
    *good, stale = (one_move_from_a_win(*each) for each in ((ada, 80), (ben, 80), (cy, 70), (di, 65)))
    attempts.start(di.pk, WINNABLE_DEAL)

    assert list(attempts.win([*good, stale])) == good
    best = [(row.rank, row.name, row.time_ms) for row in standings.summary(day).best]
    assert [best[0], *sorted(row[1:] for row in best[1:])] == [
        (1, "cyd", 70_000),
        ("ada", 80_000),
        ("ben", 80_000),
    ]
    assert set(BoardTally.objects.filter(count__gt=0).values_list("board", "band", "count")) == {
        *(("best", 70_000, 1), ("best", 80_000, 2)),
        *(("first", 70_000, 1), ("first", 80_000, 1), ("first", 100_000, 1)),
    }
    assert sorted(MonthTotal.objects.values_list("days", "total_ms")) == [
        (1, 70_000),
        (1, 80_000),
        (1, 80_000),
    ]
    assert set(JournalEntry.objects.values_list("attempt", flat=True)) == {stale.attempt_id}


def test_ten_wins_take_as_many_queries_as_one(ada):
    DailyDeal.objects.create(date=dailies.today(), deal=WINNABLE_DEAL, win_share=0.2)
    first, *rest = (one_move_from_a_win(make_player(f"racer{n}"), 70 + n) for n in range(11))
    with CaptureQueriesContext(connection) as one:
        attempts.win([first])
    with CaptureQueriesContext(connection) as ten:
        attempts.win(rest)
    assert len(ten) == len(one)


def test_giving_up_takes_no_more_queries_for_ten_than_for_one(db, clock):
    players = [make_player(f"p{number}") for number in range(11)]
    games = attempts.start_together([each.pk for each in players], WINNABLE_DEAL, 3, clock.now())
    first, *rest = (attempts.Loss(game.pk, game.lease, clock.now()) for game in games)
    with CaptureQueriesContext(connection) as one:
        attempts.give_up([first])
    with CaptureQueriesContext(connection) as ten:
        attempts.give_up(rest)
    assert (len(ten), set(Attempt.objects.values_list("status", flat=True))) == (len(one), {"lost"})


def test_a_superseded_tab_can_neither_win_nor_give_up_nor_take_a_hint(ada):
    attempt = attempts.start(ada.pk, WINNABLE_DEAL).attempt
    *batch, last = entries(attempt, *WINNING_LINE)
    attempts.append(batch)
    attempts.start(ada.pk, WINNABLE_DEAL)
    assert attempts.win([last]) == {}
    assert attempts.give_up([attempts.Loss(attempt.pk, attempt.lease, attempt.started_at)]) == {}
    with pytest.raises(TakenOver):
        attempts.mark_assisted(attempt.pk, attempt.lease)
    assert Attempt.objects.get().is_open


def test_an_attempt_is_lost_a_day_after_its_last_move_not_after_its_start(ada, clock):
    attempt = attempts.start(ada.pk, 1).attempt
    attempts.append([Entry(attempt.pk, attempt.lease, 1, "turn", 2 * 3_600_000)])
    clock.advance(hours=25)
    attempts.expire_idle()
    assert attempts.start(ada.pk, 1).attempt == attempt
    clock.advance(hours=2)
    assert attempts.start(ada.pk, 1).attempt != attempt
    attempt.refresh_from_db()
    assert (attempt.status, (attempt.finished_at - attempt.started_at).total_seconds()) == ("lost", 26 * 3600)


def test_an_attempt_is_played_from_its_first_move(ada):
    attempts.start(ada.pk, 1)
    attempt = attempts.start(ada.pk, 1, fresh=True).attempt
    assert stats.figures(ada.pk).played == 0
    attempts.append(entries(attempt, "turn"))
    assert stats.figures(ada.pk).played == 1
