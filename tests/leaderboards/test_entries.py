import random

import pytest
from django.db.models.expressions import RawSQL

from game.models import Attempt, BoardEntry, BoardTally, Leaderboard, MonthTotal
from game.models.leaderboard import RANKING
from game.services.attempts import attempts, results
from game.services.leaderboards import counting, days, standings
from game.services.moderation import reviews
from tests.harness.players import make_player, record
from tests.harness.records import result_of
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

LONGER_LINE = [*WINNING_LINE[:-1], *["turn"] * 14, *WINNING_LINE[-1:]]

pytestmark = pytest.mark.both_databases


def win(player, seconds=60, **options):
    return record(player, WINNABLE_DEAL, WINNING_LINE, seconds, **options)


def why_unranked(game):
    return counting.why_unranked(game, Leaderboard.BEST, game.daily_id)


def board(kind=Leaderboard.BEST):
    entries = BoardEntry.objects.filter(board=kind).order_by(*RANKING)
    return [(entry.player.username, result_of(entry)) for entry in entries]


@pytest.fixture
def ada(daily):
    return make_player("ada")


def test_the_best_time_board_keeps_each_players_fastest(ada):
    for seconds in (70, 50, 60):
        win(ada, seconds)
    win(make_player("lin"), 55)
    assert board() == [("ada", 50_000), ("lin", 55_000)]
    assert board(Leaderboard.FIRST) == [("lin", 55_000), ("ada", 70_000)]


def test_ties_go_to_fewer_moves_then_to_the_earlier_finish(ada, daily):
    record(make_player("roundabout"), WINNABLE_DEAL, LONGER_LINE)
    record(make_player("undoer"), WINNABLE_DEAL, ["turn", "undo", *WINNING_LINE])
    win(ada)
    assert [row.name for row in standings.summary(daily.date).best] == ["undoer", "ada", "roundabout"]


def test_first_tries_that_did_not_clear_follow_by_cards_left(ada):
    record(ada, WINNABLE_DEAL, WINNING_LINE[:1])
    win(ada, 30)
    record(make_player("lin"), WINNABLE_DEAL, WINNING_LINE[:3])
    win(make_player("sam"), 500)
    assert board(Leaderboard.FIRST) == [("sam", 500_000), ("lin", "22 left"), ("ada", "26 left")]


def test_a_look_at_the_cards_or_a_single_pass_uses_up_the_first_try(ada):
    lin = make_player("lin")
    attempts.start(ada.pk, WINNABLE_DEAL)
    record(lin, WINNABLE_DEAL, WINNING_LINE[:1], passes=1)
    win(ada), win(lin)
    assert board(Leaderboard.FIRST) == [("lin", "26 left"), ("ada", "28 left")]


def test_an_assisted_win_is_on_neither_board(ada):
    assert why_unranked(win(ada, assisted=True)) == "assisted"
    assert board() == board(Leaderboard.FIRST) == []


def test_an_inhuman_time_is_held_until_staff_release_it(ada):
    turns = WINNING_LINE.count("turn")
    limit = 0.05 * turns + 0.25 * (len(WINNING_LINE) - turns)
    assert win(make_player("lin"), limit).review == Attempt.Review.CLEAR
    held = win(ada, limit - 0.001)
    assert why_unranked(held) == "held"
    assert [name for name, _ in board()] == ["lin"]
    reviews.set_review(held.pk, Attempt.Review.CLEAR)
    assert [name for name, _ in board()] == ["ada", "lin"]


def test_hiding_a_result_brings_back_the_players_next_best(ada):
    win(ada, 80)
    reviews.set_review(win(ada, 40).pk, Attempt.Review.HIDDEN)
    assert board() == [("ada", 80_000)]


@pytest.mark.parametrize(("seconds", "ranked"), [(90, True), (3620, True), (3640, False)])
def test_an_attempt_belongs_to_the_day_it_started_and_ranks_until_one(ada, clock, seconds, ranked):
    clock.move_to(clock.now().replace(hour=23, minute=59, second=30))
    assert win(ada, seconds).on_the_day is ranked
    assert board() == ([("ada", seconds * 1000)] if ranked else [])
    assert board(Leaderboard.FIRST) == [("ada", seconds * 1000 if ranked else "1 left")]


def test_an_earlier_day_changes_no_board(ada, clock):
    clock.advance(hours=12, minutes=0)
    assert why_unranked(win(ada)) == "late"
    assert not BoardEntry.objects.exists()


def test_suspension_takes_a_player_off_the_boards_until_it_is_lifted(ada, daily):
    win(ada)
    for active in (False, True):
        ada.is_active = active
        ada.save()
        assert standings.summary(daily.date).cleared == len(board()) == int(active)
        assert MonthTotal.objects.values_list("days", "total_ms").get() == (active, active * 60_000)


def test_ranks_from_tallies_match_a_plain_sort_through_wins_and_deletions(daily):
    chance = random.Random(1)
    players = [make_player(f"player{number}") for number in range(25)]
    for _ in range(60):
        win(chance.choice(players), chance.choice([30, 30.2, 30.9, 31, 119.9, 121, 124, 700, 4000]))
    for player in players[:5]:
        player.delete()
    for kind in Leaderboard:
        entries = (
            BoardEntry.objects.annotate(rank=RawSQL(days.RANK, ())).filter(board=kind).order_by(*RANKING)
        )
        assert [entry.rank for entry in entries] == list(range(1, len(entries) + 1))
        assert sum(tally.count for tally in BoardTally.objects.filter(board=kind)) == len(entries) > 10
    totals = MonthTotal.objects.values_list("player", "days", "total_ms")
    assert set(totals) == {
        (each.player_id, 1, each.score) for each in BoardEntry.objects.filter(board="best")
    }
    assert len(standings.summary(daily.date).best) == 10


def test_a_first_try_that_is_left_open_is_entered_when_its_day_closes(ada, clock, daily):
    attempt = attempts.start(ada.pk, WINNABLE_DEAL).attempt
    attempts.append([attempts.Entry(attempt.pk, attempt.lease, 1, WINNING_LINE[0], 1000)])
    for hours, expected in ((12, []), (2, [("ada", "26 left")])):
        clock.advance(hours=hours)
        results.enter_unfinished_first_tries()
        assert board(Leaderboard.FIRST) == expected
    assert Attempt.objects.get().is_open
