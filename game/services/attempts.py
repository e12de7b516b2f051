"""The life of an attempt. Nothing else writes one."""

import datetime as dt
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from django.db import IntegrityError, connection, transaction
from django.db.models import Max
from django.utils import timezone

from game.engine import TURN, Game, Move
from game.models import Attempt, DailyDeal, JournalEntry, Room
from game.models.attempt import journals_of
from game.models.compiled import Blank, Select, Update
from game.models.daily import day_closes_at
from game.services import boards, dailies

IDLE_LIMIT = dt.timedelta(hours=24)
MILLISECOND = dt.timedelta(milliseconds=1)
QUICKEST_REMOVAL_MS = 250
QUICKEST_TURN_MS = 50

_RESULT = ("status", "review", "finished_at", "log", "times", "moves", "left", "time_ms", "on_the_day")

_open_at_deal = Select(
    lambda: Attempt.objects.filter(
        player=Blank("player"),
        deal=Blank("deal"),
        passes=Blank("passes"),
        status=Attempt.Status.OPEN,
        mode=Attempt.Mode.SOLO,
    ).values_list("pk")
)
_locked = Select(lambda: Attempt.objects.select_for_update().filter(pk__in=Blank("pks")).order_by("pk"))
_renew_lease = Update(lambda: Attempt.objects.filter(pk=Blank("pk")), lease=Blank("lease"))
_save_result = Update(
    lambda: Attempt.objects.filter(pk=Blank("pk")), **{name: Blank(name) for name in _RESULT}
)


class TakenOver(Exception):
    """Another socket has picked the attempt up, or it has ended."""


class Entry(NamedTuple):
    attempt_id: int
    lease: int
    seq: int
    move: Move
    at_ms: int


@dataclass(frozen=True)
class Progress:
    """An attempt, with its log replayed."""

    attempt: Attempt
    game: Game
    last_move_ms: int = 0


def open_id(player_id: int, deal: int, passes: int) -> int | None:
    """The player's attempt at this deal, if one is under way outside a room."""
    return next((pk for (pk,) in _open_at_deal.tuples(player=player_id, deal=deal, passes=passes)), None)


def start(player_id: int, deal: int, passes: int = 3, *, fresh: bool = False) -> Progress:
    """Picks up the player's open attempt at this deal, or else begins one. `fresh` ends the open one."""
    if attempt_id := open_id(player_id, deal, passes):
        if fresh:
            finish(attempt_id)
        elif (progress := pick_up(attempt_id)).attempt.is_open:
            return progress
    daily = dailies.with_deal(deal) if passes == 3 else None
    attempt = Attempt(player_id=player_id, deal=deal, passes=passes, daily=daily, started_at=timezone.now())
    try:
        attempt.save()
    except IntegrityError:
        # Either another socket has just begun one, or the account has just been deleted.
        if not open_id(player_id, deal, passes):
            raise TakenOver from None
        return start(player_id, deal, passes)
    return Progress(attempt, Game.from_deal(deal, passes))


def start_together(
    player_ids: Sequence[int | None], deal: int, passes: int, at: dt.datetime
) -> list[Attempt]:
    """A room's attempts at one round. None stands for a guest."""
    return Attempt.objects.bulk_create(
        Attempt(player_id=player_id, mode=Attempt.Mode.ROOM, deal=deal, passes=passes, started_at=at)
        for player_id in player_ids
    )


def resume(player_id: int, attempt_id: int) -> Progress | None:
    """One of the player's own attempts, even if it has ended."""
    own = Attempt.objects.filter(pk=attempt_id, player_id=player_id, mode=Attempt.Mode.SOLO)
    return pick_up(attempt_id) if own.exists() else None


@transaction.atomic
def pick_up(attempt_id: int) -> Progress:
    """Takes a new lease on the attempt, so that no earlier holder can add to it."""
    attempt = _lock(attempt_id)
    progress = _replay(attempt, attempt.timed_log())
    if attempt.is_open:
        expiry = _expiry(attempt, progress.last_move_ms)
        if timezone.now() >= expiry:
            return replace(progress, attempt=finish(attempt_id, at=expiry))
        attempt.lease += 1
        _renew_lease(pk=attempt_id, lease=attempt.lease)
    return progress


def append(entries: Sequence[Entry]) -> set[Entry]:
    """Stores a batch of moves in one statement, and returns those that were refused for a lost lease.

    Storing an entry twice does no harm, so a batch whose fate is unknown can be sent again.
    """
    if not entries:
        return set()
    # The ORM has no INSERT ... SELECT, and the lease must be checked in the same step as the insert.
    statement = f"""
        INSERT INTO {JournalEntry._meta.db_table} (attempt_id, seq, move, at_ms)
        SELECT column1, column3, column4, column5
        FROM (VALUES {", ".join(["(%s, %s, %s, %s, %s)"] * len(entries))}) AS batch
        CROSS JOIN {Attempt._meta.db_table} AS attempt
        WHERE attempt.id = column1 AND attempt.lease = column2 AND attempt.status = 'open'
        {"FOR SHARE OF attempt" if connection.features.has_select_for_update else ""}
        ON CONFLICT DO NOTHING
    """
    with connection.cursor() as cursor:
        cursor.execute(statement, list(chain.from_iterable(entries)))
        if cursor.rowcount == len(entries):
            return set()
    still_open = Attempt.objects.filter(
        pk__in={entry.attempt_id for entry in entries}, status=Attempt.Status.OPEN
    )
    leases = dict(still_open.values_list("pk", "lease"))
    return {entry for entry in entries if leases.get(entry.attempt_id) != entry.lease}


@transaction.atomic
def win(last_moves: Sequence[Entry]) -> dict[Entry, Attempt]:
    """Stores winning moves together with their results, but for those with a lost lease. Safe to repeat.

    The number of queries does not grow with the number of winners at one daily or in one room.
    """
    locked = {attempt.pk: attempt for attempt in _locked(pks=tuple(last.attempt_id for last in last_moves))}
    winners = {
        last: attempt
        for last in last_moves
        if (attempt := locked.get(last.attempt_id))
        and attempt.lease == last.lease
        and attempt.status != Attempt.Status.LOST
    }
    if unsaved := {last: attempt for last, attempt in winners.items() if attempt.is_open}:
        logs = journals_of(last.attempt_id for last in unsaved)
        for last, attempt in unsaved.items():
            _fold(attempt, [*logs[attempt.pk], (last.move, last.at_ms)], timezone.now())
        _save_ended(list(unsaved.values()))
    return winners


@transaction.atomic
def finish(attempt_id: int, *, lease: int | None = None, at: dt.datetime | None = None) -> Attempt:
    """Ends the attempt where it stands. Safe to repeat. With a lease, only its holder may."""
    attempt = _lock(attempt_id)
    if lease not in (None, attempt.lease):
        raise TakenOver
    if attempt.is_open:
        _fold(attempt, attempt.timed_log(), at or timezone.now())
        _save_ended([attempt])
    return attempt


def stop(attempt_id: int, at: dt.datetime) -> None:
    """Ends the attempt whoever holds it, unless it has gone with its account."""
    with suppress(TakenOver):
        finish(attempt_id, at=at)


def forget_guests(room: Room) -> None:
    Attempt.objects.filter(player=None, round_entry__round__room=room).delete()


def mark_assisted(attempt_id: int, lease: int) -> None:
    if not Attempt.objects.filter(pk=attempt_id, lease=lease, status=Attempt.Status.OPEN).update(
        assisted=True
    ):
        raise TakenOver


@transaction.atomic
def set_review(attempt_id: int, review: Attempt.Review) -> None:
    """Hides a result from the boards, or releases it."""
    attempt = _lock(attempt_id)
    attempt.review = review
    attempt.save(update_fields=["review"])
    _update_boards([attempt])


def expire_idle(player_id: int | None = None) -> None:
    """Ends the attempts that have gone a day without a move: one player's, or everyone's."""
    now = timezone.now()
    old = Attempt.objects.filter(status=Attempt.Status.OPEN, started_at__lte=now - IDLE_LIMIT)
    if player_id is not None:
        old = old.filter(player_id=player_id)
    for attempt in old.annotate(last_move_ms=Max("journal__at_ms", default=0)):
        if (expiry := _expiry(attempt, attempt.last_move_ms)) <= now:
            finish(attempt.pk, at=expiry)


def is_secret(attempt: Attempt) -> bool:
    """Whether showing this attempt would give away a deal that others are still racing.

    For a list of attempts, use `select_related("round_entry")`.
    """
    if attempt.is_open or attempt.mode != Attempt.Mode.ROOM:
        return attempt.is_open
    entry = getattr(attempt, "round_entry", None)
    return entry is not None and entry.place is None


def _lock(attempt_id: int) -> Attempt:
    if attempt := _locked.first(pks=(attempt_id,)):
        return attempt
    raise TakenOver  # Its player has deleted their account.


def _expiry(attempt: Attempt, last_move_ms: int) -> dt.datetime:
    return attempt.started_at + last_move_ms * MILLISECOND + IDLE_LIMIT


def _replay(attempt: Attempt, timed_log: list[tuple[Move, int]]) -> Progress:
    game = Game.from_deal(attempt.deal, attempt.passes).replay(move for move, _ in timed_log)
    return Progress(attempt, game, timed_log[-1][1] if timed_log else 0)


def _fold(attempt: Attempt, timed_log: list[tuple[Move, int]], now: dt.datetime) -> None:
    """Gives the attempt its log, and the result that the engine finds in it."""
    progress = _replay(attempt, timed_log)
    game = progress.game
    attempt.log, attempt.times = " ".join(game.log), [at_ms for _, at_ms in timed_log]
    attempt.moves, attempt.left = len(game.line), game.position.left
    if attempt.left:
        attempt.status = Attempt.Status.LOST
        attempt.finished_at = min(now, _expiry(attempt, progress.last_move_ms))
    else:
        attempt.status, attempt.time_ms = Attempt.Status.WON, progress.last_move_ms
        attempt.finished_at = attempt.started_at + attempt.time_ms * MILLISECOND
        if attempt.time_ms < _quickest_human_ms(game):
            attempt.review = Attempt.Review.HELD
        day = attempt.started_at.date()
        attempt.on_the_day = attempt.daily_id == day and attempt.finished_at <= day_closes_at(day)


def _save_ended(ended: list[Attempt]) -> None:
    """Their own rows now hold their logs, so their journals go."""
    _save_result.for_each({name: getattr(attempt, name) for name in ("pk", *_RESULT)} for attempt in ended)
    JournalEntry.objects.filter(attempt__in=[attempt.pk for attempt in ended]).delete()
    if in_rooms := [attempt.pk for attempt in ended if attempt.mode == Attempt.Mode.ROOM]:
        rooms = Room.objects.filter(rounds__entries__attempt__in=in_rooms)
        # One statement would lock them in any order, and could deadlock with another process's batch.
        for room_id in sorted(set(rooms.values_list("pk", flat=True))):
            Room.objects.filter(pk=room_id).revise()
    _update_boards(ended)


def _quickest_human_ms(game: Game) -> int:
    return sum(QUICKEST_TURN_MS if move == TURN else QUICKEST_REMOVAL_MS for move in game.line)


def _update_boards(changed: list[Attempt]) -> None:
    players_by_day: dict[dt.date, set[int]] = defaultdict(set)
    for attempt in changed:
        if attempt.player_id and _is_at_the_days_deal(attempt):
            players_by_day[attempt.started_at.date()].add(attempt.player_id)
    # Every process locks days in this order, so none can deadlock at midnight.
    for day in sorted(players_by_day):
        boards.refresh(players_by_day[day], day)


def _is_at_the_days_deal(attempt: Attempt) -> bool:
    day = attempt.started_at.date()
    # A single-pass game is no daily, yet it uses up the first try at the daily's cards.
    return attempt.daily_id == day or DailyDeal.objects.filter(date=day, deal=attempt.deal).exists()
