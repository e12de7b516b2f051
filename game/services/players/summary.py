"""Adds up a player's games, at a cost that does not grow with their history.

The totals of their earlier games are stored, and each reading adds the later ones. Nothing has to mark a
summary as stale: it holds the sums of its games' ids, which change if one is added, removed or withheld.
"""

import datetime as dt
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import msgspec
from django.db import connection
from django.db.models import Sum
from msgspec import Struct

from game.models import Attempt, CarriedRecord, Summary, sql
from game.models.attempt import HAS_JOURNAL
from game.models.daily import can_catch_up

# A summary is stored again once this many games follow it, so that few requests write.
STORED_EVERY = 20


class Tally(Struct):
    """What a run of games came to. A streak is of wins in a row."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    best_time_ms: int | None = None

    def add(self, later: "Tally") -> None:
        is_unbroken = later.streak >= later.played
        self.streak = later.streak + (self.streak if is_unbroken else 0)
        self.best_streak = max(self.best_streak, later.best_streak, self.streak)
        self.played += later.played
        self.won += later.won
        times = [ms for ms in (self.best_time_ms, later.best_time_ms) if ms is not None]
        self.best_time_ms = min(times, default=None)


class Totals(Struct):
    tallies: dict[int, Tally] = {}  # by the number of passes
    cleared: set[dt.date] = set()  # the dailies that were won
    kept: set[dt.date] = set()  # those that were won in time for the daily streak

    def tally(self, passes: int) -> Tally:
        return self.tallies.setdefault(passes, Tally())


class _Game(NamedTuple):
    id: int
    passes: int
    daily: dt.date | None
    started_at: dt.datetime
    finished_at: dt.datetime | None
    time_ms: int | None
    assisted: bool
    trust: str
    review: str
    has_move: bool

    @property
    def is_public(self) -> bool:
        return self.trust != Attempt.Trust.LOCAL and self.review == Attempt.Review.CLEAR

    def add_to(self, totals: Totals) -> None:
        if not self.has_move:
            return
        if not self.finished_at:
            # A game counts as played from its first move, but breaks a streak only once it is lost.
            totals.tally(self.passes).played += 1
        elif self.time_ms is None:
            totals.tally(self.passes).add(Tally(played=1))
        else:
            totals.tally(self.passes).add(Tally(1, 1, 1, 1, None if self.assisted else self.time_ms))
            if self.daily:
                totals.cleared.add(self.daily)
            if self.daily and can_catch_up(self.daily, sql.moment(self.finished_at)):
                totals.kept.add(self.daily)


class _Summed(Struct):
    """The totals of all that had ended by `through`."""

    own: Totals
    public: Totals
    first_day: dt.date = dt.date.max
    latest_daily: dt.date = dt.date.min
    through: dt.datetime = dt.datetime(1900, 1, 1, tzinfo=dt.UTC)
    game_ids: int = 0
    withheld_ids: int = 0
    carried_ids: int = 0

    def add(self, each: _Game | CarriedRecord) -> None:
        if isinstance(each, CarriedRecord):
            self._add_carried(each)
            return
        each.add_to(self.own)
        if each.is_public:
            each.add_to(self.public)
        self.game_ids += each.id
        if each.review != Attempt.Review.CLEAR:
            self.withheld_ids += each.id
        if each.finished_at:
            self.first_day = min(self.first_day, each.started_at.date())
        self.latest_daily = max(self.latest_daily, each.daily or dt.date.min)

    def _add_carried(self, record: CarriedRecord) -> None:
        self.carried_ids += record.pk
        for passes, tally in record.tallies.items():
            self.own.tally(int(passes)).add(Tally(**tally))
        for date, day in record.dated_days():
            if day["state"] in ("cleared", "caught", "late"):
                self.own.cleared.add(date)
            if day["state"] in ("cleared", "caught"):
                self.own.kept.add(date)
            if day["state"] == "cleared":
                self.first_day = min(self.first_day, date)


@dataclass(frozen=True)
class Record:
    player_id: int
    totals: Totals
    arrival: dt.date  # their first day on the site, which may have been as a visitor
    latest_daily: dt.date  # the last one that they began
    carried: list[CarriedRecord]


_STORED = """
    SELECT date_joined, games_digest, text, EXISTS (SELECT 1 FROM game_carriedrecord WHERE player_id = own.id)
    FROM accounts_user AS own LEFT JOIN game_summary ON player_id = own.id WHERE own.id = %s
"""
_GAMES = "SELECT id, passes, daily_id, started_at, finished_at, time_ms, assisted, trust, review"
# One condition with an OR would have SQLite read all of the player's games.
_LATER_GAMES = f"""
    {_GAMES}, log <> '' FROM game_attempt WHERE player_id = %s AND finished_at > %s
    UNION ALL {_GAMES}, {HAS_JOURNAL} FROM game_attempt WHERE player_id = %s AND finished_at IS NULL
    ORDER BY id
"""


def record_of(player_id: int, *, public: bool = False) -> Record:
    """Returns the totals of a player's games. `public` leaves out what only the player may see."""
    [(joined_at, digest, text, has_carried)] = sql.select(_STORED, player_id)
    carried = list(CarriedRecord.objects.filter(player=player_id)) if has_carried else []
    summed = _read(text)
    if not summed or not _still_holds(summed, digest, player_id, carried, public=public):
        summed = _Summed(Totals(), Totals())

    games = [_Game(*row) for row in sql.select(_LATER_GAMES, player_id, _through(summed), player_id)]
    ended: list[tuple[dt.datetime, _Game | CarriedRecord]]
    ended = [(sql.moment(game.finished_at), game) for game in games if game.finished_at]
    ended += [(record.ended_at, record) for record in carried if record.ended_at > summed.through]
    for ended_at, each in sorted(ended, key=lambda pair: pair[0]):
        summed.add(each)
        summed.through = ended_at
    if len(ended) >= STORED_EVERY:
        _store(player_id, summed)
    for game in games:
        if not game.finished_at:
            summed.add(game)

    totals = summed.public if public else summed.own
    return Record(player_id, totals, min(joined_at.date(), summed.first_day), summed.latest_daily, carried)


def _read(text: str | None) -> _Summed | None:
    with suppress(msgspec.ValidationError):  # An earlier release stored another shape.
        return msgspec.json.decode(text or "null", type=_Summed)
    return None


def _through(summed: _Summed) -> object:
    return connection.ops.adapt_datetimefield_value(summed.through)


def _still_holds(
    summed: _Summed, digest: str, player_id: int, carried: Sequence[CarriedRecord], *, public: bool
) -> bool:
    if summed.carried_ids != sum(record.pk for record in carried if record.ended_at <= summed.through):
        return False
    # An index alone answers this. Reviews are not in it, and matter only to the public totals.
    earlier = "SELECT SUM(id) FROM game_attempt WHERE player_id = %s AND finished_at <= %s"
    [(game_ids,)] = sql.select(earlier, player_id, _through(summed))
    if str(game_ids or 0) != digest:
        return False
    if not public:
        return True
    games = Attempt.objects.filter(player=player_id, finished_at__lte=summed.through)
    withheld = games.exclude(review=Attempt.Review.CLEAR).aggregate(ids=Sum("pk", default=0))
    return bool(withheld["ids"] == summed.withheld_ids)


def _store(player_id: int, summed: _Summed) -> None:
    text = msgspec.json.encode(summed).decode()
    Summary.objects.bulk_create(
        [Summary(player_id=player_id, games_digest=str(summed.game_ids), text=text)],
        update_conflicts=True,
        unique_fields=["player"],
        update_fields=["games_digest", "text"],
    )
