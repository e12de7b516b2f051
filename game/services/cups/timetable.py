"""Finds upcoming and past cups. A cup that nobody has entered is not stored, but built from its schedule."""

import datetime as dt
import heapq
import re
from collections.abc import Iterator
from itertools import islice

from django.conf import settings
from django.db.models import Prefetch, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy

from game.models import Cup, CupChange, CupEntry, CupSchedule
from game.models.cup import NOT_OVER
from game.refusal import Refusal

SLUG = r"(?:([a-z0-9]{20})-)?([0-9]{8}-[0-9]{4})"
START_IN_SLUG = "%Y%m%d-%H%M"
WINNERS_LISTED = 9
# Three full rounds take half of this. An outage can delay a cup by the rest. next-cup.js has it too.
LONGEST_CUP = dt.timedelta(minutes=20)


def starts_after(schedule: CupSchedule | None, moment: dt.datetime) -> Iterator[dt.datetime]:
    """Yields each start time after `moment`. With no schedule, it yields the public cup's."""
    if schedule:
        while start := schedule.start_after(moment):
            yield (moment := start)
        return
    changes = changes_after(moment)
    unchanged = (start for start in usual_starts_after(moment) if start not in changes)
    yield from heapq.merge(unchanged, (start for start, is_held in changes.items() if is_held))


def usual_starts_after(moment: dt.datetime) -> Iterator[dt.datetime]:
    """Yields the public cup's starts as the settings have them, without the changes that staff have made."""
    date = moment.date()
    while settings.CUP_TIMES:
        for time in settings.CUP_TIMES:
            if (start := dt.datetime.combine(date, time, dt.UTC)) > moment:
                yield start
        date += dt.timedelta(days=1)


def changes_after(moment: dt.datetime) -> dict[dt.datetime, bool]:
    """Returns the starts that staff have changed, in order, and whether a cup is held at each."""
    changes = CupChange.objects.filter(starts_at__gt=moment).order_by("starts_at")
    return dict(changes.values_list("starts_at", "is_held"))


def is_skipped(slug: str) -> bool:
    """Returns whether this is the id of a public cup that staff have skipped."""
    try:
        start = dt.datetime.strptime(slug, START_IN_SLUG).replace(tzinfo=dt.UTC)
    except ValueError:
        return False
    return CupChange.objects.filter(starts_at=start, is_held=False).exists()


def cup_at(schedule: CupSchedule | None, start: dt.datetime) -> Cup:
    """Returns the cup that starts then, which is not saved."""
    slug = f"{start:{START_IN_SLUG}}"
    if schedule:
        slug = f"{schedule.key}-{slug}"
    return Cup(slug=slug, schedule=schedule, due_at=start, starts_at=start, round_starts_at=start)


def upcoming(schedule: CupSchedule | None = None) -> Cup | None:
    """Returns the next cup to start, which is not saved."""
    start = next(starts_after(schedule, timezone.now()), None)
    return cup_at(schedule, start) if start else None


def _not_over(schedule: CupSchedule | None) -> QuerySet[Cup]:
    return Cup.objects.filter(schedule=schedule, phase__in=NOT_OVER).order_by("due_at")


def current(schedule: CupSchedule | None = None) -> Cup | None:
    """Returns the cup that has entries or is running, or else the next."""
    return _not_over(schedule).first() or upcoming(schedule)


def current_among(schedules: QuerySet[CupSchedule]) -> list[Cup]:
    """Returns the current cup of each schedule that has one, the soonest first."""
    if not schedules:
        return []
    stored = Cup.objects.filter(schedule__in=schedules, phase__in=NOT_OVER).select_related("schedule")
    # Of a schedule's two cups, the earlier comes last and so is kept.
    by_schedule = {cup.schedule_id: cup for cup in stored.order_by("-due_at")}
    cups = [by_schedule.get(schedule.pk) or upcoming(schedule) for schedule in schedules]
    return sorted(filter(None, cups), key=lambda cup: cup.due_at)


def entered_by(player_id: int | None, schedule: CupSchedule | None = None) -> Cup | None:
    """Returns the cup that this player has entered, if it is not over."""
    return _not_over(schedule).filter(entries__player=player_id).first() if player_id else None


def starts_around_now() -> list[dt.datetime]:
    """Returns the starts of the next few public cups, after that of any which may still be on."""
    return list(islice(starts_after(None, timezone.now() - LONGEST_CUP), 3))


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
