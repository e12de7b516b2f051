"""Writes iCalendar feeds of reminders, for the cups and for the daily."""

import datetime as dt
from collections.abc import Iterable
from functools import lru_cache

from django.http import HttpResponse
from django.utils import timezone
from icalendar import Alarm, Calendar, Event, Timezone

LENGTH = dt.timedelta(minutes=10)
REFRESH = dt.timedelta(hours=1)
# A feed describes its zone's changes of the clocks for this long either side of today. More is slow.
ZONE_SPAN = dt.timedelta(days=2 * 366)


def reminder(title: str, link: str, start: dt.datetime, *, uid: str, warning: dt.timedelta | None) -> Event:
    """Returns an event. A calendar knows it again by `uid` and the link, so keep both."""
    event = Event()
    fields = {"summary": title, "url": link, "description": link, "dtstart": start, "duration": LENGTH}
    for name, value in (fields | {"uid": f"{uid}@{link}", "dtstamp": timezone.now()}).items():
        event.add(name, value)
    if warning is not None:
        alarm = Alarm()
        for name, value in {"action": "DISPLAY", "description": title, "trigger": -warning}.items():
            alarm.add(name, value)
        event.add_component(alarm)
    return event


def calendar_of(title: str, events: Iterable[Event]) -> HttpResponse:
    feed = Calendar(version="2.0", prodid="-//Pyramid Race//Reminders//EN")
    feed.add("x-wr-calname", title)
    feed.add("refresh-interval", REFRESH, parameters={"value": "DURATION"})
    for event in events:
        feed.add_component(event)
    # A calendar must hold at least one component, and a zone is the one that shows nothing.
    zones = feed.get_missing_tzids() if feed.events else {"UTC"}
    for zone in zones:
        feed.add_component(_description_of(zone, timezone.now().date()))
    return HttpResponse(feed.to_ical(), content_type="text/calendar; charset=utf-8")


@lru_cache(maxsize=64)
def _description_of(zone: str, today: dt.date) -> Timezone:
    return Timezone.from_tzid(zone, first_date=today - ZONE_SPAN, last_date=today + ZONE_SPAN)
