import random

import pytest

from game.models import BoardEntry, Leaderboard
from game.models.leaderboard import RANKING
from game.services.leaderboards.days import DayLeaderboard
from tests.harness.players import make_player
from tests.harness.records import play_daily

pytestmark = pytest.mark.both_databases


def test_every_stretch_of_a_board_matches_the_board_sorted_whole(daily, clock):
    chance = random.Random(4)
    for number in range(16):
        player = make_player(f"p{number}")
        for _ in range(2):
            seconds = chance.choice([40, 40.5, 41, 121, 124, 700])
            play_daily(clock, player, seconds=seconds, moves=chance.choice([None, None, 0, 20]))
    for kind in Leaderboard:
        whole = BoardEntry.objects.filter(board=kind).order_by(*RANKING).values_list("player", flat=True)
        expected = list(enumerate(whole, 1))
        board = DayLeaderboard(daily.date, kind)
        assert len(board) == len(expected) >= 10
        for first in range(len(board) + 1):
            assert [row[:2] for row in board[first : first + 5]] == expected[first : first + 5]
        assert [board.row_of(player_id) for player_id in whole] == board.among(sorted(whole)) == board[:]
