"""Starts, stores and ends attempts."""

import datetime as dt
from collections.abc import Mapping, Sequence
from copy import copy
from itertools import chain
from typing import NamedTuple

from django.db import IntegrityError, transaction
from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext_lazy

from game.engine import Move
from game.models import Attempt, sql
from game.models.attempt import IDLE_LIMIT, TimedLog, journals_of
from game.models.daily import Phase, phase_of
from game.refusal import Refusal
from game.services.attempts import results
from game.services.coach import pricing
from game.services.daily import dailies

STOPPED_AT_ONCE = 100


class TakenOver(Refusal):
    """Raised when another socket has picked the attempt up, or the attempt has ended or been deleted."""

    def __init__(self) -> None:
        super().__init__("taken_over", gettext_lazy("This game has moved to another tab or device."))


class Entry(NamedTuple):
    attempt_id: int
    lease: int
    seq: int
    move: Move
    at_ms: int


class Loss(NamedTuple):
    attempt_id: int
    lease: int
    at: dt.datetime


class Progress(NamedTuple):
    attempt: Attempt
    timed_log: TimedLog


def open_id(player_id: int, deal: int, passes: int) -> int | None:
    """Returns the id of the player's open attempt at this deal outside a room, if there is one."""
    at_deal = "SELECT id FROM game_attempt WHERE player_id = %s AND deal = %s AND passes = %s"
    found = sql.select(
        f"{at_deal} AND status = 'open' AND mode = 'solo' AND trust = 'live'", player_id, deal, passes
    )
    return found[0][0] if found else None


def start(player_id: int, deal: int, passes: int = 3, *, fresh: bool = False) -> Progress:
    """Picks up the player's open attempt at this deal, or else begins one. `fresh` ends the open one."""
    if attempt_id := open_id(player_id, deal, passes):
        if fresh:
            finish(attempt_id)
        elif (progress := pick_up(attempt_id)).attempt.is_open:
            return progress
    attempt = Attempt(player_id=player_id, deal=deal, passes=passes, started_at=timezone.now())
    if daily := dailies.with_deal(deal):
        attempt.reach = results.reach_of(player_id)
        attempt.daily = daily if passes == 3 else None
        attempt.assisted = phase_of(daily.date) != Phase.CLOSED and pricing.has_paid(player_id, daily.date)
    try:
        attempt.save()
    except IntegrityError:
        # Either another socket has just begun one, or the account has just been deleted.
        if not open_id(player_id, deal, passes):
            raise TakenOver from None
        return start(player_id, deal, passes)
    return Progress(attempt, [])


def start_together(player_ids: Sequence[int], deal: int, passes: int, at: dt.datetime) -> list[Attempt]:
    """Creates an attempt for each player in a room's round."""
    return Attempt.objects.bulk_create(
        Attempt(player_id=player_id, mode=Attempt.Mode.ROOM, deal=deal, passes=passes, started_at=at)
        for player_id in player_ids
    )


def resume(player_id: int, attempt_id: int) -> Progress | None:
    """Picks up one of the player's own solo attempts, even if it has ended."""
    own = Attempt.objects.filter(pk=attempt_id, player_id=player_id, mode=Attempt.Mode.SOLO)
    return pick_up(attempt_id) if own.exists() else None


@transaction.atomic
def pick_up(attempt_id: int) -> Progress:
    """Takes a new lease on the attempt, so that no earlier holder can add to it."""
    attempt = lock(attempt_id)
    timed_log = attempt.timed_log()
    if attempt.is_open:
        expiry = attempt.expiry(timed_log[-1][1] if timed_log else 0)
        if timezone.now() >= expiry:
            return Progress(finish(attempt_id, at=expiry), timed_log)
        attempt.lease += 1
        attempt.save(update_fields=["lease"])
    return Progress(attempt, timed_log)


@transaction.atomic
def pick_up_together(asked: Sequence[tuple[int, int]]) -> dict[tuple[int, int], Progress]:
    """Picks up a room's attempts in three queries. `asked` holds pairs of an attempt id and a caller's id."""
    locked = {attempt.pk: attempt for attempt in _locked([attempt_id for attempt_id, _ in asked])}
    logs = journals_of(locked) if locked else {}
    picked = {}
    for attempt_id, asker in asked:
        if attempt := locked.get(attempt_id):
            attempt.lease += attempt.is_open
            timed_log = logs[attempt_id] if attempt.is_open else attempt.timed_log()
            picked[attempt_id, asker] = Progress(copy(attempt), timed_log)
    sql.change(
        "UPDATE game_attempt SET lease = %s WHERE id = %s",
        *((each.lease, each.pk) for each in locked.values()),
    )
    return picked


def if_lost(attempt_id: int) -> Progress | None:
    attempt = Attempt.objects.filter(pk=attempt_id, status=Attempt.Status.LOST).first()
    return Progress(attempt, attempt.timed_log()) if attempt else None


def append(entries: Sequence[Entry]) -> set[Entry]:
    """Stores a batch of moves in one statement, and returns those that were refused for a lost lease.

    Storing an entry twice does no harm, so a batch whose fate is unknown can be sent again.
    """
    if not entries:
        return set()
    # The ORM has no INSERT ... SELECT, and the lease must be checked in the same step as the insert.
    statement = f"""
        INSERT INTO game_journalentry (attempt_id, seq, move, at_ms)
        SELECT column1, column3, column4, column5
        FROM (VALUES {", ".join(["(%s, %s, %s, %s, %s)"] * len(entries))}) AS batch
        CROSS JOIN game_attempt AS attempt
        WHERE attempt.id = column1 AND attempt.lease = column2 AND attempt.status = 'open'
        {sql.locking("ORDER BY attempt.id FOR SHARE OF attempt")}
        ON CONFLICT DO NOTHING
    """
    if sql.change(statement, list(chain.from_iterable(entries))) == len(entries):
        return set()
    still_open = Attempt.objects.filter(
        pk__in={entry.attempt_id for entry in entries}, status=Attempt.Status.OPEN
    )
    leases = dict(still_open.values_list("pk", "lease"))
    return {entry for entry in entries if leases.get(entry.attempt_id) != entry.lease}


@transaction.atomic
def win(last_moves: Sequence[Entry]) -> dict[Entry, Attempt]:
    """Stores winning moves and their results, skipping any whose lease is lost. Safe to repeat.

    The number of queries does not grow with the number of winners at one daily or in one room.
    """
    locked = {attempt.pk: attempt for attempt in _locked([last.attempt_id for last in last_moves])}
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
            results.judge(attempt, [*logs[attempt.pk], (last.move, last.at_ms)], timezone.now())
        results.record(list(unsaved.values()))
    return winners


@transaction.atomic
def give_up(losses: Sequence[Loss]) -> dict[Loss, Attempt]:
    """Ends attempts where they stand, skipping any whose lease is lost. Safe to repeat."""
    locked = {attempt.pk: attempt for attempt in _locked([loss.attempt_id for loss in losses])}
    ended = {
        loss: attempt
        for loss in losses
        if (attempt := locked.get(loss.attempt_id)) and attempt.lease == loss.lease
    }
    _end({attempt: loss.at for loss, attempt in ended.items()})
    return ended


@transaction.atomic
def finish(attempt_id: int, *, at: dt.datetime | None = None) -> Attempt:
    """Ends the attempt where it stands, whoever holds its lease. Safe to repeat."""
    attempt = lock(attempt_id)
    _end({attempt: at or timezone.now()})
    return attempt


def stop(attempt_id: int, at: dt.datetime) -> None:
    """Like `finish`, but does nothing if the attempt has been deleted."""
    stop_together([attempt_id], at)


def stop_together(attempt_ids: Sequence[int], at: dt.datetime) -> None:
    """Ends the attempts that are still open, in batches so that other games' moves are not held up."""
    for first in range(0, len(attempt_ids), STOPPED_AT_ONCE):
        with transaction.atomic():
            _end(dict.fromkeys(_locked(list(attempt_ids[first : first + STOPPED_AT_ONCE])), at))


def _end(ends: Mapping[Attempt, dt.datetime]) -> None:
    """Ends those of these locked attempts that are open, each at its own time."""
    if unfinished := [attempt for attempt in ends if attempt.is_open]:
        logs = journals_of(attempt.pk for attempt in unfinished)
        for attempt in unfinished:
            results.judge(attempt, logs[attempt.pk], ends[attempt])
        results.record(unfinished)


def mark_assisted(attempt_id: int, lease: int) -> None:
    if not Attempt.objects.filter(pk=attempt_id, lease=lease, status=Attempt.Status.OPEN).update(
        assisted=True
    ):
        raise TakenOver


def expire_idle() -> None:
    """Ends the attempts that have gone a day without a move."""
    now = timezone.now()
    old = Attempt.objects.filter(status=Attempt.Status.OPEN, started_at__lte=now - IDLE_LIMIT)
    for attempt in old.annotate(last_move_ms=Max("journal__at_ms", default=0)):
        if (expiry := attempt.expiry(attempt.last_move_ms)) <= now:  # type: ignore[attr-defined]
            stop(attempt.pk, at=expiry)


def is_secret(attempt: Attempt) -> bool:
    """Returns whether showing this attempt would give away a deal that is still being played.

    For a list of attempts, use `select_related("round_entry")`.
    """
    if attempt.is_open or attempt.mode != Attempt.Mode.ROOM:
        return attempt.is_open
    entry = getattr(attempt, "round_entry", None)
    return entry is not None and entry.place is None


def _locked(attempt_ids: list[int]) -> list[Attempt]:
    wanted = f"SELECT * FROM game_attempt WHERE id IN {sql.marks(attempt_ids)} ORDER BY id"
    return list(Attempt.objects.raw(f"{wanted} {sql.locking('FOR UPDATE')}", attempt_ids))


def lock(attempt_id: int) -> Attempt:
    if found := _locked([attempt_id]):
        return found[0]
    raise TakenOver
