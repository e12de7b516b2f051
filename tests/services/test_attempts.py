import pytest

from game.models import Attempt, JournalEntry
from game.services import attempts, stats
from game.services.attempts import Entry, TakenOver
from tests.harness.players import make_player
from tests.vectors import WINNABLE_DEAL, WINNING_LINE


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
    assert attempts.win(last).time_ms == attempts.win(last).time_ms == last.at_ms
    assert Attempt.objects.get().game().log == tuple(WINNING_LINE)


def test_a_superseded_tab_can_neither_win_nor_give_up_nor_take_a_hint(ada):
    attempt = attempts.start(ada.pk, WINNABLE_DEAL).attempt
    *batch, last = entries(attempt, *WINNING_LINE)
    attempts.append(batch)
    attempts.start(ada.pk, WINNABLE_DEAL)
    for act in (
        lambda: attempts.win(last),
        lambda: attempts.finish(attempt.pk, lease=attempt.lease),
        lambda: attempts.mark_assisted(attempt.pk, attempt.lease),
    ):
        with pytest.raises(TakenOver):
            act()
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
