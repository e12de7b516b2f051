"""The changes that staff make to the public cups: adding one, and skipping one. Each undoes the other."""

import datetime as dt
from itertools import takewhile
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import Count
from django.utils import timezone

from game.models import Cup, CupChange
from game.refusal import Refusal
from game.services.cups import running, timetable
from game.services.cups.own_cups import FURTHEST_AHEAD

LISTED_AHEAD = dt.timedelta(days=3)


class Listed(NamedTuple):
    start: dt.datetime
    is_held: bool
    is_usual: bool
    entered: int


def coming() -> list[Listed]:
    """Returns the usual cups of the next few days, and every later one that staff have changed."""
    now = timezone.now()
    usual = takewhile(lambda start: start < now + LISTED_AHEAD, timetable.usual_starts_after(now))
    held = dict.fromkeys(usual, True) | timetable.changes_after(now)
    stored = Cup.objects.filter(schedule=None, due_at__gt=now)
    entered = dict(stored.values_list("due_at").annotate(Count("entries")))
    return [
        Listed(start, held[start], start.time() in settings.CUP_TIMES, entered.get(start, 0))
        for start in sorted(held)
    ]


@transaction.atomic
def add(start: dt.datetime) -> CupChange:
    """Holds a public cup at this time. Safe to repeat."""
    _require_ahead(start)
    apart = settings.CUPS_APART
    for other in takewhile(lambda other: other < start + apart, timetable.starts_after(None, start - apart)):
        if other != start:
            too_close = "Public cups must be %(minutes)s minutes apart, and there is one at %(time)s UTC."
            raise Refusal("not_allowed", too_close, minutes=apart.seconds // 60, time=f"{other:%H:%M}")
    return _record(start, is_held=True)


@transaction.atomic
def skip(start: dt.datetime) -> CupChange:
    """Cancels the public cup at this time, and sends its entrants to a page that says so. Safe to repeat."""
    _require_ahead(start)
    if start.time() not in settings.CUP_TIMES and not CupChange.objects.filter(starts_at=start).exists():
        raise Refusal("no_such_cup", "No public cup starts at that time. The times here are in UTC.")
    if cup := Cup.objects.select_for_update().filter(schedule=None, due_at=start).first():
        if cup.phase != Cup.Phase.ENTRIES:
            raise Refusal("closed", "That cup has begun, and will be played to its end.")
        running.discard(cup)
    return _record(start, is_held=False)


def _require_ahead(start: dt.datetime) -> None:
    if start <= timezone.now():
        raise Refusal("closed", "That time has passed. The times here are in UTC.")
    if start > timezone.now() + FURTHEST_AHEAD:
        raise Refusal("not_allowed", "A cup can be added or skipped up to a year ahead.")


def _record(start: dt.datetime, *, is_held: bool) -> CupChange:
    change, is_new = CupChange.objects.get_or_create(starts_at=start, defaults={"is_held": is_held})
    if is_new or change.is_held != is_held:
        change.is_held = is_held
        change.sequence += 1
        change.save()
    return change
