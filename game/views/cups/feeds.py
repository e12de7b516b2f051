"""Cups for programs: their standings as JSON, and their times as a calendar feed."""

import datetime as dt
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db.models import Sum
from django.db.models.functions import TruncTime
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_safe
from icalendar import Event

from accounts.links import absolute_url
from game.models import CupChange, CupEntry, CupSchedule
from game.refusal import Refusal
from game.services.cups import timetable
from game.times import epoch_ms
from game.views.feeds.calendars import LENGTH, calendar_of, reminder
from game.views.feeds.options import CalendarOptions
from game.views.play.api import ANY_ORIGIN
from game.views.shared.refusals import refused
from game.views.shared.serving import shared

WARNING = dt.timedelta(minutes=10)
WEEK = dt.timedelta(weeks=1)


@require_safe
@shared(reads=["standings"], also_for_players=True)
def standings(request: HttpRequest, slug: str) -> JsonResponse:
    try:
        if not (cup := timetable.current() if slug == "next" else timetable.find(slug)):
            raise Refusal("no_such_cup", gettext_lazy("This site holds no public cups."))
    except Refusal as refusal:
        return refused(refusal, ANY_ORIGIN)
    answer = {
        "id": cup.slug,
        "title": str(cup),
        "phase": cup.phase,
        "starts_at": epoch_ms(cup.starts_at),
        "held_up": cup.was_held_up,
        "entered": cup.entries.count() if cup.pk else 0,
    }
    if request.GET.get("standings") != "0":
        answer["standings"] = [_row(entry) for entry in cup.entries.ranked()] if cup.pk else []
    return JsonResponse(answer, headers=ANY_ORIGIN)


def _row(entry: CupEntry) -> dict[str, Any]:
    who = {"rank": entry.rank, "name": entry.name, "guest": entry.player.is_guest}
    return who | {"left": entry.left, "time_ms": entry.time_ms, "rounds": entry.rounds}


class Subscription(NamedTuple):
    time: dt.time | None  # of the public cups that it keeps to
    url: str

    @property
    def webcal_url(self) -> str:
        """Returns the link that makes a calendar subscribe. The plain one would import a copy, once."""
        return f"webcal:{self.url.partition(':')[2]}"


def subscriptions(request: HttpRequest, schedule: CupSchedule | None) -> list[Subscription]:
    """Returns the calendars that a cup's page offers: its own, or one for each of the public cup's times."""
    args = [schedule.key] if schedule else []
    url = absolute_url(request, reverse("cup_feed", args=args, query={"lang": translation.get_language()}))
    if schedule or not settings.CUP_TIMES:
        return [Subscription(None, url)]
    return [Subscription(time, f"{url}&time={time:%H:%M}") for time in settings.CUP_TIMES]


@require_safe
@shared(reads=CalendarOptions.base_fields, also_for_players=True)
def calendar_feed(request: HttpRequest, key: str | None = None) -> HttpResponse:
    """Returns the cups as an iCalendar feed.

    `?time=18:00` keeps to one of the public cups, since few people want a reminder in the night.
    """
    options = CalendarOptions(request.GET)
    if not options.is_valid():
        return options.refusal()
    schedule = get_object_or_404(CupSchedule, key=key) if key else None
    with translation.override(options.cleaned_data["lang"]):
        title = schedule.title if schedule else gettext("%(site)s cup") % {"site": settings.SITE_NAME}
    link = absolute_url(request, reverse("own_cup", args=[key]) if key else reverse("next_cup"))
    if schedule:
        return calendar_of(title, [_own_event(title, link, schedule)])
    events = _public_events(title, link, since=timezone.now() - LENGTH)
    if time := options.cleaned_data["time"]:
        events = [event for event in events if f"{event.start:%H:%M}" == f"{time:%H:%M}"]
    return calendar_of(title, events)


def _own_event(title: str, link: str, schedule: CupSchedule) -> Event:
    """Returns one event, which keeps its UID however the cup is changed."""
    zone = ZoneInfo(schedule.zone)
    start = dt.datetime.combine(schedule.date, schedule.time, zone)
    if schedule.is_weekly:
        # It begins lately, since the feed describes the zone's changes of the clocks only around today.
        start += max(0, (timezone.now() - start) // WEEK) * WEEK
    else:
        start = start.astimezone(dt.UTC)
    is_held = not schedule.is_cancelled and schedule.owner_id is not None
    event = _event(title, link, start, "cup", schedule.sequence, is_held)
    if schedule.is_weekly:
        event.add("rrule", {"freq": "weekly"})
    return event


def _public_events(title: str, link: str, since: dt.datetime) -> list[Event]:
    """Returns a daily event for each usual time, less the skipped days, and one for each added cup."""
    changes = list(CupChange.objects.filter(starts_at__gt=since).order_by("starts_at"))
    skipped = [change.starts_at for change in changes if not change.is_held]
    by_time = CupChange.objects.values_list(TruncTime("starts_at", tzinfo=dt.UTC))
    edits = dict(by_time.annotate(Sum("sequence")))
    events = []
    for time in settings.CUP_TIMES:
        starts = (start for start in timetable.usual_starts_after(since) if start.time() == time)
        # Calendars disagree on whether an event's first start can be left out, so it begins at a held one.
        first = next(start for start in starts if start not in skipped)
        event = _event(title, link, first, f"{first:%H%M}", edits.get(time, 0))
        event.add("rrule", {"freq": "daily"})
        for start in skipped:
            if start > first and start.time() == time:
                event.add("exdate", start)
        events.append(event)
    for change in changes:
        if change.starts_at.time() not in settings.CUP_TIMES:
            uid = f"{change.starts_at:{timetable.START_IN_SLUG}}"
            events.append(_event(title, link, change.starts_at, uid, change.sequence, change.is_held))
    return events


def _event(title: str, link: str, start: dt.datetime, uid: str, sequence: int, is_held: bool = True) -> Event:
    event = reminder(title, link, start, uid=uid, warning=WARNING if is_held else None)
    event.add("sequence", sequence)
    event.add("status", "CONFIRMED" if is_held else "CANCELLED")
    return event
