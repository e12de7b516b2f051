"""Writes iCalendar feeds of reminders, for the cups and for the daily."""

import datetime as dt
from collections.abc import Iterable

from django.http import HttpResponse
from django.utils import timezone
from icalendar import Alarm, Calendar, Event

LENGTH = dt.timedelta(minutes=10)
# A feed describes its zone's changes of the clocks for this long either side of today. More is slow.
ZONE_SPAN = dt.timedelta(days=2 * 366)


def reminder(title: str, link: str, start: dt.datetime, *, uid: str, warning: dt.timedelta) -> Event:
    """Returns an event with an alarm. A calendar knows it again by `uid` and the link, so keep both."""
    event, alarm = Event(), Alarm()
    fields = {"summary": title, "url": link, "description": link, "dtstart": start, "duration": LENGTH}
    for name, value in (fields | {"uid": f"{uid}@{link}", "dtstamp": timezone.now()}).items():
        event.add(name, value)
    for name, value in {"action": "DISPLAY", "description": title, "trigger": -warning}.items():
        alarm.add(name, value)
    event.add_component(alarm)
    return event


def calendar_of(title: str, events: Iterable[Event]) -> HttpResponse:
    feed = Calendar(version="2.0", prodid="-//Pyramid Race//Reminders//EN")
    feed.add("x-wr-calname", title)
    for event in events:
        feed.add_component(event)
    today = timezone.now().date()
    feed.add_missing_timezones(today - ZONE_SPAN, today + ZONE_SPAN)
    return HttpResponse(feed.to_ical(), content_type="text/calendar; charset=utf-8")
