import datetime as dt

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from accounts.models import User
from game.models import Cup, CupEntry, CupSchedule, Report
from game.services.clubs import owning
from game.services.cups import own_cups, timetable
from game.services.moderation import decisions
from pyramid_site import environment
from tests.cups.scheduling import schedule
from tests.harness import clubs, cups
from tests.harness.players import make_player


def test_entering_needs_nothing_typed_and_leads_to_the_heat(client, clock):
    slug = client.get("/api/v1/cups/next").json()["id"]
    assert client.get(f"/cup/{slug}/").status_code == 200 and not Cup.objects.exists()
    for _ in range(2):
        assert client.post("/cup/").url == f"/race/cup-{slug}/"
    assert Client().post("/cup/", {"nickname": " Bo "}).status_code == 302
    assert "Someone in this cup" in Client().post("/cup/", {"nickname": "bo"}).text
    assert (CupEntry.objects.count(), User.objects.count()) == (2, 2)
    assert "2 entered" in client.get("/cup/").text
    assert client.get(f"/race/cup-{slug}/").status_code == 200
    assert Client().get(f"/race/cup-{slug}/").url == f"/cup/{slug}/"


def test_entries_open_fifteen_minutes_before_and_cups_can_be_off(client, clock, settings):
    clock.advance(minutes=-6)
    assert "Entries open 15" in client.post("/cup/").context["form"].problem
    settings.CUP_TIMES = []
    assert "no public cups" in client.get("/cup/").text
    assert client.get("/api/v1/cups/next").status_code == 404
    assert not (Cup.objects.exists() or User.objects.exists())


def test_the_api_gives_the_standings_with_each_round(client, clock):
    cup = cups.hold(clock, {"Bo": 40})
    answer = client.get(f"/api/v1/cups/{cup.slug}").json()
    assert (answer["id"], answer["starts_at"]) == (cup.slug, cup.due_at.timestamp() * 1000)
    [row] = answer["standings"]
    assert (row["rank"], row["name"], row["left"], row["time_ms"]) == (1, "Bo", 0, 120_000)
    assert [(each["left"], each["time_ms"]) for each in row["rounds"]] == [(0, 40_000)] * 3
    assert "Bo" in client.get("/cup/").text


def test_a_clubs_cup_is_for_its_members_is_not_rated_and_is_listed_with_its_winner(client, ada, clock):
    club = owning.create(ada.pk, "Year 9")
    clubs.join(club, "Mia")
    link, own = schedule(client, club=club.pk, is_weekly="on").url, CupSchedule.objects.get()
    clock.move_to(timetable.current(own).opens_at)
    assert "members of a club" in Client().post(link).text
    cups.hold(clock, {"Mia": 40, ada: 50, clubs.join(club, make_player("lin")).player: 60}, own)
    page = client.get(f"/clubs/{club.invite_key}/")
    assert (page.context["held"][0].winners[0].name, len(page.context["cups"])) == ("Mia", 1)
    assert not CupEntry.objects.exclude(rated_at=None, points=0).exists()
    assert "Mia" not in client.get("/cup/").text


def test_the_link_lasts_when_a_cup_is_moved_or_cancelled(client, ada, clock):
    link, own = schedule(client).url, CupSchedule.objects.get()
    clock.move_to(timetable.current(own).opens_at)
    heat = (guest := Client()).post(link).url
    assert schedule(client, f"{link}edit/", date=own.date, title="Renamed").url == link
    assert guest.get(heat).status_code == 200
    schedule(client, f"{link}edit/", date=own.date, time="21:00")
    assert "20:00" in (page := guest.get(heat, follow=True)).text or "19:00" in page.text
    assert page.redirect_chain[-1][0] != heat and "You are still in it" in page.text
    client.post(f"{link}edit/", {"cancel": ""})
    assert "has been cancelled" in guest.get(link).text
    client.force_login(make_player("lin"))
    assert client.get(f"{link}edit/").status_code == 404


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"date": "2020-01-01"}, "has passed"),
        ({"date": "2999-01-01"}, "a year ahead"),
        ({"title": "!"}, "one letter"),
        ({"date": "9999-12-31"}, "the year"),
    ],
)
def test_a_bad_schedule_is_refused_with_the_reason(client, ada, fields, words):
    assert words in schedule(client, **fields).text


def test_an_account_has_a_limited_number_of_cups_and_only_its_own_clubs(client, ada):
    assert schedule(client, club=owning.create(make_player("lin").pk, "Theirs").pk).status_code == 200
    for number in range(own_cups.MOST_SCHEDULED):
        schedule(client, title=f"Cup {number}")
    assert "Cancel one first" in schedule(client).text


def test_a_guests_nickname_can_be_reported_and_reset(client, admin_user, admin_client, clock):
    cup = cups.hold(clock, {"Rudy": 40})
    client.post(f"/cup/{cup.slug}/report/", {"reason": "name", "member": cup.entries.get().pk})
    assert "Rudy" in admin_client.get("/admin/").text
    decisions.settle(admin_user, Report.objects.get().subject, "reset")
    assert "Rudy" not in client.get(f"/cup/{cup.slug}/").text


@pytest.mark.parametrize(
    ("typed", "times"),
    [
        ("OFF", []),
        (" 18:30; 2:00 UTC", ["02:00", "18:30"]),
        ("9h 21.15", ["09:00", "21:15"]),
        ("25:00", None),
        ("23:50,00:10", None),
    ],
)
def test_the_times_are_read_as_operators_type_them(monkeypatch, typed, times):
    monkeypatch.setenv("PYRAMID_CUP_TIMES", typed)

    def read():
        return environment.times_of_day("PYRAMID_CUP_TIMES", "", dt.timedelta(minutes=30))

    if times is None:
        with pytest.raises(ImproperlyConfigured, match="PYRAMID_CUP_TIMES"):
            read()
    else:
        assert [f"{each:%H:%M}" for each in read()] == times
