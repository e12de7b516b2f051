"""Finds upcoming and past cups. A cup that nobody has entered is not stored, but built from its schedule."""

import datetime as dt
import re
from collections.abc import Iterator

from django.conf import settings
from django.db.models import Prefetch
from django.utils import timezone
from django.utils.translation import gettext_lazy

from game.models import Cup, CupEntry, CupSchedule
from game.models.cup import NOT_OVER
from game.refusal import Refusal

SLUG = r"(?:([a-z0-9]{20})-)?([0-9]{8}-[0-9]{4})"
WINNERS_LISTED = 9


def starts_after(schedule: CupSchedule | None, moment: dt.datetime) -> Iterator[dt.datetime]:
    """Yields each start time after `moment`. With no schedule, it yields the public cup's."""
    while start := (schedule.start_after(moment) if schedule else _public_start_after(moment)):
        yield (moment := start)


def _public_start_after(moment: dt.datetime) -> dt.datetime | None:
    dates = (moment.date(), moment.date() + dt.timedelta(days=1))
    starts = (dt.datetime.combine(date, time, dt.UTC) for date in dates for time in settings.CUP_TIMES)
    return next((start for start in starts if start > moment), None)


def upcoming(schedule: CupSchedule | None = None) -> Cup | None:
    """Returns the next cup to start, which is not saved."""
    if not (start := next(starts_after(schedule, timezone.now()), None)):
        return None
    slug = f"{f'{schedule.key}-' if schedule else ''}{start:%Y%m%d-%H%M}"
    return Cup(slug=slug, schedule=schedule, due_at=start, starts_at=start, round_starts_at=start)


def current(schedule: CupSchedule | None = None) -> Cup | None:
    """Returns the cup that has entries or is running, or else the next."""
    return Cup.objects.filter(schedule=schedule, phase__in=NOT_OVER).order_by("due_at").first() or upcoming(
        schedule
    )


def find(slug: str) -> Cup:
    if named := re.fullmatch(SLUG, slug):
        if cup := Cup.objects.filter(slug=slug).select_related("schedule").first():
            return cup
        schedule = CupSchedule.objects.filter(key=named[1]).first() if named[1] else None
        if (cup := upcoming(schedule)) and cup.slug == slug:
            return cup
    raise Refusal(
        "no_such_cup", gettext_lazy("There is no such cup. It may have been moved, or nobody entered it.")
    )


def latest_held(**whose: object) -> list[Cup]:
    """Returns the cups that are over, the latest first. Each has its `winners`."""
    over = Cup.objects.filter(**whose).select_related("schedule").exclude(phase__in=NOT_OVER)
    winners = Prefetch("entries", CupEntry.objects.ranked().filter(rank=1), to_attr="winners")
    return list(over.order_by("-due_at").prefetch_related(winners)[:WINNERS_LISTED])
