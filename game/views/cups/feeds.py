"""Cups for programs: their standings as JSON, and their times as a calendar feed."""

import datetime as dt
from itertools import islice
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_safe
from icalendar import Event

from accounts.links import absolute_url
from game.models import CupEntry, CupSchedule
from game.refusal import Refusal
from game.services.cups import timetable
from game.times import epoch_ms
from game.views.feeds.calendars import LENGTH, calendar_of, reminder
from game.views.feeds.options import CalendarOptions
from game.views.play.api import ANY_ORIGIN
from game.views.shared.refusals import refused
from game.views.shared.serving import shared

WEEKS_IN_FEED = 52
WARNING = dt.timedelta(minutes=10)


@require_safe
@shared(also_for_players=True)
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
        "standings": [_row(entry) for entry in cup.entries.ranked()] if cup.pk else [],
    }
    return JsonResponse(answer, headers=ANY_ORIGIN)


def _row(entry: CupEntry) -> dict[str, Any]:
    who = {"rank": entry.rank, "name": entry.name, "guest": entry.player.is_guest}
    return who | {"left": entry.left, "time_ms": entry.time_ms, "rounds": entry.rounds}


@require_safe
@shared(also_for_players=True)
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
    since = timezone.now() - LENGTH
    if schedule:
        # A weekly cup is listed week by week, since its UTC time changes with the clocks.
        starts = islice(timetable.starts_after(schedule, since), WEEKS_IN_FEED)
        events = [_event(title, link, start, f"{start:%Y%m%d}") for start in starts]
    else:
        events = _public_events(title, link, since)
        if time := options.cleaned_data["time"]:
            events = [event for event in events if f"{event.start:%H:%M}" == f"{time:%H:%M}"]
    return calendar_of(title, events)


def _public_events(title: str, link: str, since: dt.datetime) -> list[Event]:
    """Returns a daily event for each usual time, less the skipped days, and one for each added cup."""
    changes, events = timetable.changes_after(since), []
    skipped = [start for start, is_held in changes.items() if not is_held]
    for time in settings.CUP_TIMES:
        starts = (start for start in timetable.usual_starts_after(since) if start.time() == time)
        # Calendars disagree on whether an event's first start can be left out, so it begins at a held one.
        first = next(start for start in starts if start not in skipped)
        event = _event(title, link, first, f"{first:%H%M}")
        event.add("rrule", {"freq": "daily"})
        for start in skipped:
            if start > first and start.time() == time:
                event.add("exdate", start)
        events.append(event)
    for start, is_held in changes.items():
        if is_held and start.time() not in settings.CUP_TIMES:
            events.append(_event(title, link, start, f"{start:{timetable.START_IN_SLUG}}"))
    return events


def _event(title: str, link: str, start: dt.datetime, uid: str) -> Event:
    return reminder(title, link, start, uid=uid, warning=WARNING)
