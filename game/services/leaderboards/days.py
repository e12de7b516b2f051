"""Any stretch of a day's board, found through its tallies so that a deep page is as cheap as the first."""

import datetime as dt
from collections.abc import Collection
from typing import NamedTuple

from django.db.models import F

from game.models import BoardEntry, BoardTally, Leaderboard
from game.models.leaderboard import RANKING, UNCLEARED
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
        return self.score if self.score < UNCLEARED else None

    @property
    def left(self) -> int:
        return max(0, self.score - UNCLEARED)


_COLUMNS = ("player", "player__username", "score", "moves", "attempt")


class DayLeaderboard:
    """One board as a sequence of rows, which Django's Paginator can page."""

    def __init__(self, date: dt.date, board: Leaderboard) -> None:
        self._key = {"daily": date, "board": board}
        tallies = BoardTally.objects.filter(**self._key, count__gt=0).order_by("band")
        self.tallies: dict[int, int] = dict(tallies.values_list("band", "count"))

    def __len__(self) -> int:
        return sum(self.tallies.values())

    def __getitem__(self, places: slice) -> list[Row]:
        first, end, _ = places.indices(len(self))
        ahead = 0
        for band, count in self.tallies.items():
            if ahead + count > first:
                # The rows to skip are counted in the index alone, before any join.
                from_band = BoardEntry.objects.filter(**self._key, score__gte=band).order_by(*RANKING)
                wanted = from_band.values("attempt")[first - ahead : end - ahead]
                entries = BoardEntry.objects.filter(attempt__in=wanted, board=self._key["board"])
                rows = entries.order_by(*RANKING).values_list(*_COLUMNS)
                return [Row(rank, *row) for rank, row in enumerate(rows, first + 1)]
            ahead += count
        return []

    @property
    def cleared(self) -> int:
        return sum(count for band, count in self.tallies.items() if band < UNCLEARED)

    def row_of(self, player_id: int) -> Row | None:
        entry = standings.ranked_entries().filter(**self._key, player=player_id)
        return next((Row(*row) for row in entry.values_list(F("rank"), *_COLUMNS)), None)

    def among(self, player_ids: Collection[int]) -> list[Row]:
        """The board as if only these players were on it."""
        entries = BoardEntry.objects.filter(**self._key, player__in=player_ids)
        # Asked to sort, a database may choose to walk the whole board in order.
        rows = sorted(entries.values_list(*RANKING, "player", "player__username"))
        return [
            Row(rank, player_id, name, score, moves, attempt_id)
            for rank, (score, moves, _, attempt_id, player_id, name) in enumerate(rows, 1)
        ]
