"""Reads any slice of a day's leaderboard. Its tallies make a deep page as cheap as the first."""

import datetime as dt
from collections.abc import Collection

from django.db.models import Count

from game.models import Attempt, Leaderboard, sql
from game.models.daily import day_ends_at
from game.models.leaderboard import RANKING, UNCLEARED
from game.services.leaderboards.ranking import Row

# A rank is 1 + the tallies of better bands + the entries ahead in the same band. Select it for few rows.
RANK = f"""
    1 + (
        SELECT COALESCE(SUM(count), 0) FROM game_boardtally AS tally
        WHERE tally.daily_id = game_boardentry.daily_id AND tally.board = game_boardentry.board
        AND tally.band < game_boardentry.band
    ) + (
        SELECT COUNT(*) FROM game_boardentry AS rival
        WHERE rival.daily_id = game_boardentry.daily_id AND rival.board = game_boardentry.board
        AND rival.score BETWEEN game_boardentry.band AND game_boardentry.score
        AND ({", ".join(f"rival.{column}" for column in RANKING)})
            < ({", ".join(f"game_boardentry.{column}" for column in RANKING)})
    )
"""
_ORDER = ", ".join(RANKING)
_ON_BOARD = "WHERE daily_id = %s AND board = %s"
_NAMED = "FROM game_boardentry JOIN accounts_user ON accounts_user.id = player_id"
# A best time can rank while it is still too fast, for a first try, to be believed.
_BELIEVED = "AND NOT EXISTS (SELECT 1 FROM game_attempt WHERE game_attempt.id = attempt_id AND unproven > 0)"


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
        return self._rows(first, end)

    def runs_from(self, first: int, count: int) -> list[Row]:
        """Returns wins to race, from about this far down. A win that lacks proof gives way to the next."""
        wins = f"AND score < {UNCLEARED} {_BELIEVED}"
        return self._rows(first, first + count, wins) if first < self.cleared else []

    def _rows(self, first: int, end: int, condition: str = "") -> list[Row]:
        ahead = 0
        for band, count in self.tallies.items():
            if ahead + count > first:
                # The rows to skip are counted in the index alone, before any join.
                rows = sql.select(
                    f"SELECT player_id, username, score, moves, attempt_id {_NAMED} WHERE attempt_id IN ("
                    f" SELECT attempt_id FROM game_boardentry {_ON_BOARD} AND score >= %s {condition}"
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
        date, board = self._key
        return rows_of(date, [player_id]).get((player_id, Leaderboard(board)))

    def among(self, player_ids: Collection[int], *, to_race: bool = False) -> list[Row]:
        """Returns the leaderboard as if only these players were on it, or only their wins to race."""
        wanted = f"{_ON_BOARD} {_BELIEVED if to_race else ''}"
        entries = f"SELECT {_ORDER}, player_id, username {_NAMED} {wanted} AND player_id IN"
        # Python sorts the rows and picks the wins, since either in SQL can scan the whole leaderboard.
        rows = sorted(sql.select(f"{entries} {sql.marks(player_ids)}", *self._key, *player_ids))
        return [
            Row(rank, player_id, name, score, moves, attempt_id)
            for rank, (score, moves, _, attempt_id, player_id, name) in enumerate(rows, 1)
            if score < UNCLEARED or not to_race
        ]


def rows_of(date: dt.date, player_ids: Collection[int]) -> dict[tuple[int, Leaderboard], Row]:
    """Returns these players' rows on both of the day's leaderboards, by player id and leaderboard."""
    entries = f"SELECT board, {RANK}, player_id, username, score, moves, attempt_id {_NAMED}"
    found = sql.select(
        f"{entries} WHERE player_id IN {sql.marks(player_ids)} AND daily_id = %s", *player_ids, date
    )
    return {(row[1], Leaderboard(board)): Row(*row) for board, *row in found}


def tries_at(date: dt.date, player_ids: Collection[int]) -> dict[int, int]:
    """Counts the games that each player began at the daily on its day."""
    games = Attempt.objects.filter(daily=date, player__in=player_ids, started_at__lt=day_ends_at(date))
    return dict(games.values_list("player").annotate(Count("pk")))
