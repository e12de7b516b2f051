"""Deletes clubs that nobody uses."""

import datetime as dt

from django.utils import timezone

from game.models import Club
from game.services import uptime

DAYS_KEPT = 365


def note_visit(club: Club) -> None:
    """Marks the club as active, with at most one write a day."""
    if club.active_at < (now := timezone.now()) - dt.timedelta(days=1):
        Club.objects.filter(pk=club.pk).update(active_at=now)


def prune() -> None:
    if since := uptime.days_ago(DAYS_KEPT):
        for club in Club.objects.filter(active_at__lt=since)[:1]:
            club.delete()
