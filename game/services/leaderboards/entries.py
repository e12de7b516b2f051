"""Keeps the leaderboards in step with the attempts."""

import datetime as dt
from collections.abc import Collection
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import F

from accounts.models import User
from game.engine import Game
from game.models import Attempt, BoardEntry, DailyDeal, Leaderboard, sql
from game.models.daily import Phase, day_closes_at, phase_of
from game.models.leaderboard import UNCLEARED, band_of


class _Result(NamedTuple):
    attempt_id: int
    score: int
    moves: int
    finished_at: dt.datetime


@transaction.atomic(savepoint=False)
def refresh(player_ids: Collection[int], date: dt.date) -> None:
    """Works out the players' entries for one day afresh from their attempts."""
    # Whoever changes a day's boards holds this row, so tallies never race or deadlock.
    day = f"SELECT deal FROM game_dailydeal WHERE date = %s {sql.locking('FOR NO KEY UPDATE')}"
    [(deal,)] = sql.select(day, date)
    of_players = f"player_id IN {sql.marks(player_ids)}"
    attempts_of: dict[Any, list[Attempt]] = {player_id: [] for player_id in player_ids}
    for attempt in Attempt.objects.raw(
        "SELECT game_attempt.* FROM game_attempt JOIN accounts_user ON accounts_user.id = player_id"
        f" WHERE {of_players} AND is_active AND deal = %s ORDER BY game_attempt.id",
        [*player_ids, deal],
    ):
        attempts_of[attempt.player_id].append(attempt)
    stored = f"SELECT * FROM game_boardentry WHERE {of_players} AND daily_id = %s"
    entries = {
        (each.player_id, each.board): each for each in BoardEntry.objects.raw(stored, [*player_ids, date])
    }
    added, replaced = [], []
    for player_id, attempts in attempts_of.items():
        for board, result in (
            (Leaderboard.BEST, _best_time(attempts)),
            (Leaderboard.FIRST, _first_try(attempts, date)),
        ):
            entry = entries.get((player_id, board))
            if result and not (entry and entry.attempt_id == result.attempt_id):
                fields = {"player_id": player_id, "daily_id": date, "board": board, **result._asdict()}
                added.append(BoardEntry(band=band_of(result.score), **fields))
                replaced += [entry] if entry else []
            elif entry and not result:
                entry.delete()
    if added:
        BoardEntry.objects.bulk_create(
            added,
            update_conflicts=True,
            unique_fields=["player", "daily", "board"],
            update_fields=["band", *_Result._fields],
        )
    _recount(date, added, replaced)  # Even with no new entry, there may be a new finish to show.


def _counts(attempt: Attempt) -> bool:
    return not attempt.assisted and attempt.review == Attempt.Review.CLEAR and not attempt.was_claimed_late


def _best_time(attempts: list[Attempt]) -> _Result | None:
    wins = (
        _Result(attempt.pk, attempt.time_ms, attempt.moves, attempt.finished_at)
        for attempt in attempts
        if attempt.on_the_day and _counts(attempt) and attempt.time_ms is not None and attempt.finished_at
    )
    return min(wins, key=lambda win: (win.score, win.moves, win.finished_at), default=None)


def _first_try(attempts: list[Attempt], date: dt.date) -> _Result | None:
    # An attempt without a move counts: its player has seen the cards.
    first = attempts[0] if attempts else None
    if not (first and first.started_at.date() == date and _counts(first)):
        return None
    if first.finished_at and phase_of(date, first.finished_at) != Phase.CLOSED:
        score = UNCLEARED + first.left if first.time_ms is None else first.time_ms
        return _Result(first.pk, score, first.moves, first.finished_at)
    if first.is_open and phase_of(date) != Phase.CLOSED:
        return None
    allowed_ms = (day_closes_at(date) - first.started_at) / dt.timedelta(milliseconds=1)
    in_time = [move for move, at_ms in first.timed_log() if at_ms <= allowed_ms]
    game = Game.from_deal(first.deal, first.passes).replay(in_time)
    return _Result(first.pk, UNCLEARED + game.position.left, len(game.line), day_closes_at(date))


def _recount(date: dt.date, added: list[BoardEntry], removed: list[BoardEntry]) -> None:
    """Brings the day's tallies and revision, and the month's totals, in line with its entries."""
    # First, since it locks the day for a deletion.
    sql.change("UPDATE game_dailydeal SET revision = revision + 1 WHERE date = %s", [date])
    month, best = date.replace(day=1), Leaderboard.BEST
    sql.change(
        "INSERT INTO game_boardtally (daily_id, board, band, count) VALUES (%s, %s, %s, 1)"
        " ON CONFLICT (daily_id, board, band) DO UPDATE SET count = game_boardtally.count + 1",
        *((date, str(entry.board), entry.band) for entry in added),
    )
    sql.change(
        "UPDATE game_boardtally SET count = count - 1 WHERE daily_id = %s AND board = %s AND band = %s",
        *((date, str(entry.board), entry.band) for entry in removed),
    )
    sql.change(
        "INSERT INTO game_monthtotal (total_ms, month, player_id, days) VALUES (%s, %s, %s, 1)"
        " ON CONFLICT (player_id, month) DO UPDATE"
        " SET days = game_monthtotal.days + 1, total_ms = game_monthtotal.total_ms + excluded.total_ms",
        *((entry.score, month, entry.player_id) for entry in added if entry.board == best),
    )
    sql.change(
        "UPDATE game_monthtotal SET days = days - 1, total_ms = total_ms - %s"
        " WHERE month = %s AND player_id = %s",
        *((entry.score, month, entry.player_id) for entry in removed if entry.board == best),
    )


def uncount(instance: BoardEntry, **_: Any) -> None:
    """A signal, because entries also go by cascade when an account or an attempt is deleted."""
    _recount(instance.daily_id, added=[], removed=[instance])


def on_account_change(instance: User, created: bool, update_fields: frozenset[str] | None, **_: Any) -> None:
    """A suspended player leaves the boards, a restored one returns, and a new name shows at once."""
    if created or (update_fields and not update_fields & {"is_active", "username"}):
        return
    if not instance.is_active:
        instance.board_entries.all().delete()
        return
    listed = instance.board_entries.values("daily")
    DailyDeal.objects.filter(date__in=listed).update(revision=F("revision") + 1)
    for daily in DailyDeal.objects.filter(deal__in=instance.attempts.values("deal")).exclude(date__in=listed):
        refresh([instance.pk], daily.date)
