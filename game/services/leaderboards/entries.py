"""Keeps the leaderboards in step with the attempts."""

import datetime as dt
from collections.abc import Collection
from typing import Any

from django.db import transaction

from game.models import BoardEntry, DailyDeal, Leaderboard, Reach, sql
from game.models.leaderboard import band_of
from game.services.leaderboards import scores


def lock_day(date: dt.date) -> int:
    """Locks the day's row, so that its tallies never race or deadlock, and returns its deal number."""
    day = f"SELECT deal FROM game_dailydeal WHERE date = %s {sql.locking('FOR NO KEY UPDATE')}"
    return int(sql.select(day, date)[0][0])


@transaction.atomic(savepoint=False)
def refresh(player_ids: Collection[int], date: dt.date) -> None:
    """Works out the players' entries for one day afresh from their attempts."""
    deal = lock_day(date)
    of_players = f"player_id IN {sql.marks(player_ids)}"
    attempts_of = scores.attempts_at(deal, player_ids, Reach.SITE)
    for (suspended,) in sql.select(
        f"SELECT id FROM accounts_user WHERE id IN {sql.marks(player_ids)} AND NOT is_active", *player_ids
    ):
        attempts_of[suspended] = []
    stored = f"SELECT * FROM game_boardentry WHERE {of_players} AND daily_id = %s"
    entries = {
        (each.player_id, each.board): each for each in BoardEntry.objects.raw(stored, [*player_ids, date])
    }
    added, replaced = [], []
    for player_id, attempts in attempts_of.items():
        for board, result in (
            (Leaderboard.BEST, scores.best_time(attempts, asks_proof=True)),
            (Leaderboard.FIRST, scores.first_try(attempts, date, asks_proof=True)),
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
            update_fields=["band", *scores.Score._fields],
        )
    _recount(date, added, replaced)  # Even with no new entry, there may be a new finish to show.


def _recount(date: dt.date, added: list[BoardEntry], removed: list[BoardEntry]) -> None:
    """Brings the day's tallies and revision, and the month's totals, in line with its entries."""
    # This comes first because it locks the day's row, which a deletion has not done yet.
    DailyDeal.objects.filter(date=date).revise()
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
    """Takes a deleted entry out of the tallies and totals.

    It is a signal handler, because deleting an account or an attempt also deletes entries.
    """
    _recount(instance.daily_id, added=[], removed=[instance])
