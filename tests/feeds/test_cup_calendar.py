"""The cups' calendars, as read by vobject, which shares no code with the library that writes them."""

import datetime as dt
from zoneinfo import ZoneInfo

import pytest
import vobject

from tests.cups.scheduling import schedule
from tests.harness.players import make_player


@pytest.fixture
def ada(db, client, clock):
    clock.move_to("2030-01-01 12:00")
    client.force_login(ada := make_player("ada"))
    return ada


def read(client, path):
    return vobject.readOne(client.get(path).text, validate=True)


def test_the_feed_repeats_each_public_cup_with_a_reminder(db, client):
    events = read(client, "/cup/calendar.ics").vevent_list
    assert sorted(event.dtstart.value.hour for event in events) == [2, 10, 18]
    [event] = read(client, "/cup/calendar.ics?time=18:00").vevent_list
    assert (event.rrule.value, event.valarm.trigger.value) == ("FREQ=DAILY", dt.timedelta(minutes=-10))


def test_a_feed_with_no_cup_still_has_the_component_that_a_calendar_needs(db, client):
    assert [each.name for each in read(client, "/cup/calendar.ics?time=18:30").components()] == ["VTIMEZONE"]


def test_a_weekly_cup_keeps_its_local_time_when_the_clocks_change(client, ada, clock):
    link = schedule(client, is_weekly="on", title="A, B; <C>").url
    for _ in range(2):
        [event] = read(client, f"{link}calendar.ics").vevent_list
        starts = event.getrruleset()[:52]
        in_berlin = [start.astimezone(ZoneInfo("Europe/Berlin")) for start in starts]
        assert {f"{start:%a %H:%M}" for start in in_berlin} == {"Wed 19:30"}
        assert {start.astimezone(dt.UTC).hour for start in starts} == {17, 18}
        assert event.summary.value == "A, B; <C>"
        clock.advance(days=1000)


@pytest.mark.parametrize("weekly", ["on", ""])
def test_a_subscribers_one_event_follows_a_move_a_cancellation_and_a_new_date(client, ada, weekly):
    def subscribed():
        [event] = read(client, f"{link}calendar.ics").vevent_list
        uids.add(event.uid.value)
        start = event.dtstart.value.astimezone(dt.UTC)
        return f"{start:%d %H:%M}", event.sequence.value, event.status.value, "valarm" in event.contents

    link, uids = schedule(client, is_weekly=weekly).url, set()
    assert f'href="webcal://testserver{link}calendar.ics?lang=en"' in client.get(link).text
    assert subscribed() == ("02 18:30", "1", "CONFIRMED", True)
    schedule(client, f"{link}edit/", is_weekly=weekly, date="2030-01-05", time="21:00")
    assert subscribed() == ("05 20:00", "2", "CONFIRMED", True)
    client.post(f"{link}edit/", {"cancel": ""})
    assert subscribed() == ("05 20:00", "3", "CANCELLED", False)
    schedule(client, f"{link}edit/", is_weekly=weekly, date="2030-01-09")
    assert subscribed() == ("09 18:30", "4", "CONFIRMED", True)
    ada.delete()
    assert subscribed() == ("09 18:30", "5", "CANCELLED", False)
    assert len(uids) == 1


def test_the_cups_page_offers_a_subscription_for_each_time(db, client):
    page = client.get("/cup/").text
    for time in ("02:00", "10:00", "18:00"):
        assert f'href="webcal://testserver/cup/calendar.ics?lang=en&amp;time={time}"' in page
    assert "only if you turn alerts on" in page
