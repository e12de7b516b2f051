"""Keeps the daily boards in step with the attempts. `services.standings` reads them."""

import datetime as dt
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from accounts.models import User
from game.engine import Game
from game.models import Attempt, Board, BoardEntry, BoardTally, DailyDeal
from game.models.board import UNCLEARED, band_of
from game.models.daily import day_closes_at


@transaction.atomic
def refresh(player_id: int, date: dt.date) -> None:
    """Works out the player's entries for one day afresh from their attempts."""
    # Whoever changes a day's boards holds this row, so tallies never race or deadlock.
    daily = DailyDeal.objects.select_for_update(no_key=True).get(date=date)
    attempts = Attempt.objects.filter(player_id=player_id, player__is_active=True, deal=daily.deal)
    wanted = {Board.BEST: _best_time(attempts), Board.FIRST: _first_try(attempts, date)}
    for entry in daily.entries.filter(player_id=player_id):
        rival = wanted[Board(entry.board)]
        if rival and rival.attempt_id == entry.attempt_id:
            del wanted[Board(entry.board)]
        else:
            entry.delete()
    added = []
    for board, new in wanted.items():
        if new:
            new.daily, new.board, new.player_id, new.band = daily, board, player_id, band_of(new.score)
            _count(new, +1)
            added.append(new)
    if added:
        BoardEntry.objects.bulk_create(added)
        _touch(DailyDeal.objects.filter(date=date))


def _best_time(attempts: QuerySet[Attempt]) -> BoardEntry | None:
    ranked = attempts.filter(on_the_day=True, assisted=False, review=Attempt.Review.CLEAR)
    best = ranked.order_by("time_ms", "moves", "finished_at").first()
    return _entry(best, best.time_ms, best.moves) if best else None


def _first_try(attempts: QuerySet[Attempt], date: dt.date) -> BoardEntry | None:
    # An attempt without a move counts: its player has seen the cards.
    first = attempts.order_by("pk").first()
    if not first or not first.finished_at or first.started_at.date() != date:
        return None
    if first.assisted or first.review != Attempt.Review.CLEAR:
        return None
    if first.time_ms is not None and first.finished_at <= day_closes_at(date):
        return _entry(first, first.time_ms, first.moves)
    allowed_ms = (day_closes_at(date) - first.started_at) / dt.timedelta(milliseconds=1)
    in_time = [move for move, at_ms in first.timed_log() if at_ms <= allowed_ms]
    game = Game.from_deal(first.deal, first.passes).replay(in_time)
    return _entry(first, UNCLEARED + game.position.left, len(game.line))


def _entry(attempt: Attempt, score: int | None, moves: int) -> BoardEntry:
    assert score is not None and attempt.finished_at
    return BoardEntry(attempt=attempt, score=score, moves=moves, finished_at=attempt.finished_at)


def _count(entry: BoardEntry, change: int) -> None:
    band = {"daily_id": entry.daily_id, "board": entry.board, "band": entry.band}
    if not BoardTally.objects.filter(**band).update(count=F("count") + change) and change > 0:
        BoardTally.objects.create(**band, count=change)


def _touch(days: QuerySet[DailyDeal]) -> None:
    days.update(revision=F("revision") + 1)


@receiver(pre_delete, sender=BoardEntry)
def _uncount(instance: BoardEntry, **_: Any) -> None:
    """A signal, because entries also go by cascade when an account or an attempt is deleted."""
    _touch(DailyDeal.objects.filter(date=instance.daily_id))
    _count(instance, -1)


@receiver(post_save, sender=User)
def _follow_account(instance: User, created: bool, update_fields: frozenset[str] | None, **_: Any) -> None:
    """A suspended player leaves the boards, a restored one returns, and a new name shows at once."""
    if created or (update_fields and not update_fields & {"is_active", "username"}):
        return
    if not instance.is_active:
        instance.board_entries.all().delete()
        return
    listed = instance.board_entries.values("daily")
    _touch(DailyDeal.objects.filter(date__in=listed))
    for daily in DailyDeal.objects.filter(deal__in=instance.attempts.values("deal")).exclude(date__in=listed):
        refresh(instance.pk, daily.date)
