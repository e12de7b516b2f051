"""The daily's calendar, as read by vobject, which shares no code with the library that writes it."""

import datetime as dt
from zoneinfo import ZoneInfo

import pytest
import vobject

FEED = "/daily/calendar.ics"


def event_in(client, **options):
    response = client.get(FEED, options)
    assert response["Content-Type"] == "text/calendar; charset=utf-8"
    assert not response.cookies
    return vobject.readOne(response.text, validate=True).vevent


def test_it_repeats_daily_at_an_hour_that_is_local_everywhere(client, clock):
    clock.move_to("2027-03-10 23:50")
    event = event_in(client, time="07:30")
    assert [str(start) for start in event.getrruleset()[:2]] == ["2027-03-09 07:30:00", "2027-03-10 07:30:00"]
    assert (event.summary.value, event.url.value) == ("Pyramid Race: today’s deal", "http://testserver/")
    assert (event.valarm.trigger.value, event.transp.value) == (dt.timedelta(), "TRANSPARENT")


def test_with_a_zone_it_keeps_its_hour_when_the_clocks_change(client, clock):
    clock.move_to("2027-03-27 12:00")
    starts = event_in(client, time="07:30", zone=" europe/berlin ").getrruleset()[:4]
    assert [start.astimezone(dt.UTC).hour for start in starts] == [6, 6, 5, 5]
    assert {start.astimezone(ZoneInfo("Europe/Berlin")).time() for start in starts} == {dt.time(7, 30)}


@pytest.mark.parametrize(
    ("zone", "hours"), [("America/New York", -5), ("Etc/GMT 5", -5), ("Asia/Calcutta", 5.5), ("UTC", 0)]
)
def test_a_zone_is_read_however_it_was_pasted(client, clock, zone, hours):
    clock.move_to("2027-01-10 12:00")
    assert event_in(client, zone=zone).dtstart.value.utcoffset() == dt.timedelta(hours=hours)


def test_a_subscriber_gets_the_same_event_every_day_and_in_every_language(client, clock):
    uid = event_in(client, time="07:30").uid.value
    clock.advance(days=40)
    assert event_in(client, time="7.30", lang="de").uid.value == uid
    assert event_in(client, time="19:00").uid.value != uid


@pytest.mark.parametrize(
    ("typed", "time"),
    [
        *((typed, "07:30") for typed in ("7:30", " 07.30 ", "0730", "730", "7h30", "07:30:00", "7:30 A.M.")),
        ("０７：３０", "07:30"),
        ("7pm", "19:00"),
        ("12 am", "00:00"),
        ("00:00", "00:00"),
        ("", "08:00"),
    ],
)
def test_a_time_is_read_as_people_type_it(client, typed, time):
    assert f"{event_in(client, time=typed).dtstart.value:%H:%M}" == time


@pytest.mark.parametrize(
    ("path", "option", "value"),
    [
        *((FEED, "time", value) for value in ("24:00", "7:60", "13pm", "soon", "7:3", "9" * 5000, "\0")),
        *((FEED, "zone", value) for value in ("Mars/Olympus", "../etc/passwd", "Europe")),
        (FEED, "lang", "xx"),
        ("/daily/feed.atom", "lang", "xx"),
        ("/cup/calendar.ics", "time", "teatime"),
    ],
)
def test_a_bad_option_is_refused_by_name(client, db, path, option, value):
    response = client.get(path, {option: value})
    assert response.status_code == 400
    assert f"The {option} option takes" in response.text or value == "\0"
