"""Periodic tasks for rooms: tracking presence, finding overdue rounds, and pruning."""

import datetime as dt
from collections.abc import Collection

from django.db import transaction
from django.db.models import Case, Exists, OuterRef, QuerySet, When
from django.utils import timezone

from game.models import Room, Round, Seat
from game.models.cup import NOT_OVER
from game.models.room import EXPIRES_AFTER
from game.services.rooms import rounds

AWAY_AFTER = dt.timedelta(seconds=8)
# A wish to race outlasts a reload. Whoever was away for longer than this has to ask again.
READY_KEPT = dt.timedelta(seconds=15)
OVERDUE_AFTER = dt.timedelta(seconds=10)
EXPIRED_KEPT = dt.timedelta(days=30)
PRUNED_AT_ONCE = 20


def mark_present(seat_ids: Collection[int]) -> None:
    if not seat_ids:
        return
    seats, now = Seat.objects.filter(pk__in=seat_ids), timezone.now()
    still_ready = Case(When(seen_at__gte=now - READY_KEPT, then="ready_at"), default=None)
    _set_presence(seats, is_present=True, seen_at=now, ready_at=still_ready)
    # No frame shows this time, so it needs no room's lock. It skips locked seats, and so cannot deadlock.
    with transaction.atomic():
        free = seats.select_for_update(no_key=True, skip_locked=True)
        Seat.objects.filter(pk__in=free.values("pk")).update(seen_at=now)


def mark_absent() -> None:
    """Marks as away the seats that no process has reported as present lately."""
    now = timezone.now()
    _set_presence(Seat.objects.filter(is_present=True, seen_at__lt=now - AWAY_AFTER), False, away_since=now)


def mark_gone(seat_id: int) -> None:
    """Marks the seat as away at once, without waiting for `mark_absent`."""
    _set_presence(Seat.objects.filter(pk=seat_id, is_present=True), False, away_since=timezone.now())


def _set_presence(seats: QuerySet[Seat], is_present: bool, **fields: object) -> None:
    changing = seats.exclude(is_present=is_present)
    if room_ids := set(changing.values_list("room", flat=True)):
        with transaction.atomic():
            Room.objects.filter(pk__in=room_ids).revise()
            # A seat that a cup has just moved is in a room that is not locked, so it waits until next time.
            changing.filter(room__in=room_ids).update(is_present=is_present, **fields)


def overdue_rounds() -> list[Round]:
    return list(
        Round.objects.filter(ended_at=None, room__cup=None, cap_at__lte=timezone.now() - OVERDUE_AFTER)
    )


def prune() -> None:
    """Empties expired rooms. Players keep their attempts and places."""
    expired = Room.objects.filter(active_at__lte=timezone.now() - EXPIRES_AFTER).exclude(
        cup__phase__in=NOT_OVER
    )
    has_contents = Exists(Seat.objects.filter(room=OuterRef("pk"))) | Exists(
        Round.objects.filter(room=OuterRef("pk"))
    )
    for room in expired.filter(has_contents)[:PRUNED_AT_ONCE]:
        for running in room.rounds.filter(ended_at=None):
            rounds.end(running)
        room.rounds.all().delete()
        room.seats.all().delete()
    expired.filter(~has_contents, active_at__lte=timezone.now() - EXPIRED_KEPT).delete()
