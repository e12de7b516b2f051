import datetime as dt

import pytest
from django.test import Client
from icalendar import Calendar

from game.models import Cup, CupChange
from game.services.cups import entries, timetable
from game.times import epoch_ms
from tests.harness import cups
from tests.harness.players import make_player, staff_with

PAGE = "/admin/game/cupchange/"

pytestmark = pytest.mark.both_databases


def at(time, day=1):
    return dt.datetime.fromisoformat(f"2030-01-{day:02}T{time}Z")


@pytest.fixture
def steer(clock):
    clock.move_to(at("17:50"))
    staff_with(staff := Client(), "change_cupchange")
    return lambda action, start: staff.post(PAGE, {action: "", "start": start}, follow=True).text


def next_id(client):
    return client.get("/api/v1/cups/next").json()["id"]


def feed(client, query=""):
    return Calendar.from_ical(client.get(f"/cup/calendar.ics{query}").content).events


def test_a_skipped_cup_tells_its_entrants_and_can_be_put_back(steer, client):
    heat = client.post("/cup/").url
    assert "Put it back" in steer("skip", "2030-01-01T18:00")
    assert "This cup has been cancelled" in client.get(heat, follow=True).text
    assert next_id(client) == "20300102-0200"
    assert client.get("/").context["page"]["cups"][0] == epoch_ms(at("02:00", day=2))
    steer("add", "2030-01-01T18:00")
    assert client.post("/cup/").url == heat
    assert len(feed(client)) == 3


def test_an_entry_that_was_on_its_way_does_not_bring_a_skipped_cup_back(steer, clock):
    seen = timetable.current()
    steer("skip", "2030-01-01T18:00")
    entries.enter(seen, make_player("ada"))
    clock.move_to(seen.due_at)
    assert cups.take_steps() is None


def test_an_added_cup_is_held_like_any_other_even_with_no_usual_ones(steer, client, clock, settings):
    settings.CUP_TIMES = []
    steer("add", "2030-01-01T20:15")
    assert next_id(client) == "20300101-2015"
    assert 'href="webcal://testserver/cup/calendar.ics?lang=en"' in client.get("/cup/").text
    cup = cups.hold(clock, {"Bo": 40})
    assert (cup.slug, cup.phase, cup.is_rated) == ("20300101-2015", "finished", True)
    assert timetable.current() is None


def test_the_feed_follows(steer, client):
    [before] = feed(client, "?time=18:00")
    for action, start in [
        ("skip", "01T18:00"),
        ("skip", "03T18:00"),
        ("add", "03T19:00"),
        ("add", "04T19:00"),
    ]:
        steer(action, f"2030-01-{start}")
    steer("skip", "2030-01-04T19:00")
    [after] = feed(client, "?time=18:00")
    assert (after["UID"], after.start, after.exdates) == (before["UID"], at("18:00", 2), [at("18:00", 3)])
    assert (before["SEQUENCE"], after["SEQUENCE"]) == (0, 2)
    added = [(each.start, each["STATUS"], each["SEQUENCE"]) for each in feed(client) if "RRULE" not in each]
    assert added == [(at("19:00", 3), "CONFIRMED", 1), (at("19:00", 4), "CANCELLED", 2)]


@pytest.mark.parametrize(
    ("action", "start", "reason"),
    [
        ("add", "2030-01-01T17:00", "has passed"),
        ("add", "2030-01-01T18:29", "there is one at 18:00 UTC"),
        ("add", "2030-01-02T01:31", "there is one at 02:00 UTC"),
        ("add", "2032-01-01T12:00", "a year ahead"),
        ("add", "0001-01-01T00:00+05:00", "valid date"),
        ("skip", "2030-01-01T19:00", "No public cup starts"),
        ("skip", "teatime", "valid date"),
    ],
)
def test_a_change_that_cannot_be_made_is_refused_with_the_reason(steer, action, start, reason):
    assert reason in steer(action, start)
    assert not CupChange.objects.exists()


def test_a_cup_in_its_countdown_is_played(steer, clock):
    cups.deal(cups.enter("Bo"), clock)
    assert "has begun" in steer("skip", "2030-01-01T18:00")
    assert Cup.objects.get().phase == "round"


def test_other_staff_may_not_change_the_cups(client):
    staff_with(client, "change_report")
    assert client.post(PAGE, {"skip": "", "start": "2030-01-01T18:00"}).status_code == 403
