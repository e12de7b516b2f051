"""Deletes a club, and finds those that nobody uses."""

import datetime as dt

from django.db import transaction
from django.utils import timezone

from game.models import Club, Cup
from game.services import uptime
from game.services.cups import running

DAYS_KEPT = 365


def note_visit(club: Club) -> None:
    """Marks the club as active, with at most one write a day."""
    if club.active_at < (now := timezone.now()) - dt.timedelta(days=1):
        Club.objects.filter(pk=club.pk).update(active_at=now)


def prune() -> None:
    if since := uptime.days_ago(DAYS_KEPT):
        for club in Club.objects.filter(active_at__lt=since)[:1]:
            delete(club)


@transaction.atomic
def delete(club: Club) -> None:
    """Deletes the club with its results and its cups. Each racer keeps their own games."""
    for cup in Cup.objects.select_for_update().filter(schedule__in=club.cup_schedules.all()).order_by("pk"):
        running.discard(cup)
    club.delete()
