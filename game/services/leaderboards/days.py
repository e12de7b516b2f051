"""Reads any slice of a day's leaderboard. Its tallies make a deep page as cheap as the first."""

import datetime as dt
from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Count

from game.models import Attempt, Leaderboard, sql
from game.models.daily import day_ends_at
from game.models.leaderboard import RANKING, UNCLEARED, cards_left_in, time_in
from game.services.leaderboards import standings


class Row(NamedTuple):
    rank: int
    player_id: int
    name: str
    score: int
    moves: int
    attempt_id: int

    @property
    def time_ms(self) -> int | None:
        return time_in(self.score)

    @property
    def left(self) -> int:
        return cards_left_in(self.score)


_ORDER = ", ".join(RANKING)
_ON_BOARD = "WHERE daily_id = %s AND board = %s"
_NAMED = "FROM game_boardentry JOIN accounts_user ON accounts_user.id = player_id"


class DayLeaderboard:
    """One leaderboard as a sequence of rows, which Django's Paginator can page."""

    def __init__(self, date: dt.date, board: Leaderboard) -> None:
        self._key = (date, board.value)
        tallies = f"SELECT band, count FROM game_boardtally {_ON_BOARD} AND count > 0 ORDER BY band"
        self.tallies: dict[int, int] = dict(sql.select(tallies, *self._key))

    def __len__(self) -> int:
        return sum(self.tallies.values())

    def __getitem__(self, places: slice) -> list[Row]:
        first, end, _ = places.indices(len(self))
        ahead = 0
        for band, count in self.tallies.items():
            if ahead + count > first:
                # The rows to skip are counted in the index alone, before any join.
                rows = sql.select(
                    f"SELECT player_id, username, score, moves, attempt_id {_NAMED} WHERE attempt_id IN ("
                    f" SELECT attempt_id FROM game_boardentry {_ON_BOARD} AND score >= %s"
                    f" ORDER BY {_ORDER} LIMIT %s OFFSET %s) AND board = %s ORDER BY {_ORDER}",
                    *(*self._key, band, max(0, end - first), first - ahead, self._key[1]),
                )
                return [Row(rank, *row) for rank, row in enumerate(rows, first + 1)]
            ahead += count
        return []

    @property
    def cleared(self) -> int:
        return sum(count for band, count in self.tallies.items() if band < UNCLEARED)

    def row_of(self, player_id: int) -> Row | None:
        entry = f"SELECT {standings.RANK}, player_id, username, score, moves, attempt_id {_NAMED} {_ON_BOARD}"
        return next(
            (Row(*row) for row in sql.select(f"{entry} AND player_id = %s", *self._key, player_id)), None
        )

    def among(self, player_ids: Collection[int]) -> list[Row]:
        """Returns the leaderboard as if only these players were on it."""
        entries = f"SELECT {_ORDER}, player_id, username {_NAMED} {_ON_BOARD} AND player_id IN"
        # Python sorts the rows, because with ORDER BY a database may scan the whole leaderboard.
        rows = sorted(sql.select(f"{entries} {sql.marks(player_ids)}", *self._key, *player_ids))
        return [
            Row(rank, player_id, name, score, moves, attempt_id)
            for rank, (score, moves, _, attempt_id, player_id, name) in enumerate(rows, 1)
        ]


def tries_at(date: dt.date, player_ids: Collection[int]) -> dict[int, int]:
    """Counts the games that each player began at the daily on its day."""
    games = Attempt.objects.filter(daily=date, player__in=player_ids, started_at__lt=day_ends_at(date))
    return dict(games.values_list("player").annotate(Count("pk")))
