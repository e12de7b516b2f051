"""Generated players and results for `benchmarks.records`. It writes straight to a throwaway database."""

import datetime as dt
import json
import random
from collections import Counter
from itertools import count
from typing import Any

from django.db import transaction
from django.db.models import Count, Sum
from django.db.models.functions import TruncMonth

from accounts.models import User
from game.engine import Position
from game.models import Attempt, BoardEntry, BoardTally, DailyDeal, Follow, Leaderboard, MonthTotal
from game.models.leaderboard import UNCLEARED, band_of
from game.solver import solve
from tests.harness.bulk import insert

DEAL = 101
ATTEMPTS_A_DAY = 10
FIRST_TRIES_LOST = 0.6


class Records:
    """A crowd on one day's boards, and a regular who plays every daily back from that day."""

    def __init__(self, date: dt.date) -> None:
        self.date = date
        self.regular = User.objects.create(pk=1, username="regular")
        self._chance = random.Random(1)
        self._line = solve(Position.from_deal(DEAL)).line
        self._times = json.dumps([1000 * seq for seq, _ in enumerate(self._line, 1)])
        self._attempt_ids = count(1)
        self._players, self._days = 1, 0
        self._attempts: list[dict[str, Any]] = []
        self._entries: list[dict[str, Any]] = []
        self._tallies: Counter[tuple[dt.date, Leaderboard, int]] = Counter()

    @transaction.atomic
    def grow_to(self, results: int, own_attempts: int, followed: int) -> None:
        days, players = (
            range(self._days, own_attempts // ATTEMPTS_A_DAY),
            range(self._players + 1, results + 1),
        )
        self._days, self._players = days.stop, results
        for back in days:
            DailyDeal.objects.create(date=self.date - dt.timedelta(back), deal=DEAL + back, win_share=0.2)
            self._play(self.regular.pk, back, losses=ATTEMPTS_A_DAY - 1)
        insert(User, ({"id": pk, "username": f"p{pk}", "name_key": f"p{pk}"} for pk in players))
        for pk in players:
            self._play(pk, 0, losses=self._chance.random() < FIRST_TRIES_LOST)
        insert(Attempt, self._attempts)
        insert(BoardEntry, self._entries)
        self._attempts, self._entries = [], []
        BoardTally.objects.all().delete()
        tallies = self._tallies.items()
        BoardTally.objects.bulk_create(
            BoardTally(daily_id=date, board=board, band=band, count=n) for (date, board, band), n in tallies
        )
        MonthTotal.objects.all().delete()
        bests = BoardEntry.objects.filter(board=Leaderboard.BEST).values(
            "player_id", month=TruncMonth("daily__date")
        )
        insert(MonthTotal, map(dict, bests.annotate(days=Count("*"), total_ms=Sum("score"))))
        follows = (Follow(follower=self.regular, followed_id=pk) for pk in range(2, followed + 2))
        Follow.objects.bulk_create(follows, ignore_conflicts=True)

    def _play(self, player_id: int, days_back: int, losses: int) -> None:
        """Some losses, then a win."""
        date = self.date - dt.timedelta(days_back)
        moment = dt.datetime.combine(date, dt.time()) + dt.timedelta(days=self._chance.random())
        time_ms = round(25_000 + self._chance.lognormvariate(11.2, 0.6))
        own = {"player_id": player_id, "daily_id": date, "moves": len(self._line), "finished_at": moment}
        played = {**own, "deal": DEAL + days_back, "started_at": moment, "log": " ".join(self._line)}
        results = []
        for left in [*(self._chance.randint(1, 28) for _ in range(losses)), 0]:
            results.append((pk := next(self._attempt_ids), UNCLEARED + left if left else time_ms))
            result = {"status": "lost" if left else "won", "time_ms": None if left else time_ms}
            self._attempts.append(
                {"id": pk, **played, **result, "left": left, "on_the_day": not left, "times": self._times}
            )
        for board, (pk, score) in ((Leaderboard.FIRST, results[0]), (Leaderboard.BEST, results[-1])):
            self._entries.append(
                {**own, "board": board.value, "attempt_id": pk, "score": score, "band": band_of(score)}
            )
            self._tallies[date, board, band_of(score)] += 1
