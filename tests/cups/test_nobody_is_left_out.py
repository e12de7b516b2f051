"""Whoever means to race in a cup can find it, and is told where they stand."""

import datetime as dt

import pytest
from django.test import Client

from game.models import CupEntry, CupSchedule
from game.services.clubs import owning
from game.services.cups import timetable
from game.times import epoch_ms
from tests.cups.scheduling import schedule
from tests.harness import clubs, cups

YOU_ARE_IN = "You are in this cup."


def own_parts(client):
    """What the shared page at /cup/ fetches for this player."""
    assert 'href="/play/me?cup"' in client.get("/cup/").text
    return client.get("/play/me?cup").json()["parts"]


def test_a_clubs_page_leads_into_a_cup_that_has_just_started(client, ada, clock):
    club = owning.create(ada.pk, "Year 9")
    clubs.join(club, "Mia")
    link, own = schedule(client, club=club.pk).url, CupSchedule.objects.get()
    clock.move_to(timetable.current(own).opens_at)
    cup = cups.deal(cups.enter("Mia", own), clock)
    clock.move_to(cup.starts_at + dt.timedelta(seconds=5))
    page = client.get(f"/clubs/{club.invite_key}/").text
    assert "On now" in page and f'href="{link}"' in page
    assert client.post(link).url == f"/race/cup-{cup.slug}/"


def test_the_home_page_can_learn_that_a_cup_is_on(client, clock):
    cup = cups.deal(cups.enter("Bo"), clock)
    clock.move_to(cup.starts_at + dt.timedelta(seconds=5))
    assert client.get("/").context["page"]["cups"][0] == epoch_ms(cup.due_at)
    answer = client.get("/api/v1/cups/next?standings=0").json()
    assert (answer["id"], "standings" in answer) == (cup.slug, False)


def test_the_cups_page_tells_an_entrant_that_they_are_in_until_it_is_over(client, ada, clock):
    assert YOU_ARE_IN not in own_parts(client)
    cup = cups.enter("Bo")
    heat = client.post("/cup/").url
    assert YOU_ARE_IN not in client.get("/cup/").text  # That copy is everyone's.
    for _ in range(3):
        assert YOU_ARE_IN in own_parts(client) and f'href="{heat}"' in own_parts(client)
        cup = cups.play_round(cup, clock, {"Bo": 40})
    assert YOU_ARE_IN not in own_parts(client)


@pytest.mark.both_databases
@pytest.mark.parametrize(("days_later", "waits_in_heat"), [(0, True), (3, False)])
def test_a_moved_cup_keeps_its_entrants_and_shows_them_the_new_time(
    client, ada, clock, days_later, waits_in_heat
):
    link, own = schedule(client, zone="UTC").url, CupSchedule.objects.get()
    clock.move_to(timetable.current(own).opens_at)
    heat = (guest := Client()).post(link, {"nickname": "Bo"}).url
    date = own.date + dt.timedelta(days=days_later)
    schedule(client, f"{link}edit/", zone="UTC", date=date, time="21:00")

    page = guest.get(heat, follow=True)
    assert "You are still in it" in page.text and f'datetime="{date}T21:00' in page.text
    assert page.request["PATH_INFO"].startswith("/race/") == waits_in_heat
    assert YOU_ARE_IN in guest.get(link).text and YOU_ARE_IN not in client.get(link).text
    assert Client().get(heat, follow=True).request["PATH_INFO"] == link
    [entry] = CupEntry.objects.all()
    assert (entry.name, f"{entry.cup.starts_at:%F %R}") == ("Bo", f"{date} 21:00")


def test_the_form_of_a_weekly_cup_shows_its_next_date(client, ada, clock):
    link, own = schedule(client, is_weekly="on").url, CupSchedule.objects.get()
    clock.advance(days=17)
    assert f'value="{own.date + dt.timedelta(weeks=3)}"' in client.get(f"{link}edit/").text


def test_an_owner_finds_their_cup_on_the_cups_page_and_above_the_form(client, ada):
    link = f'href="{schedule(client).url}"'
    assert link in own_parts(client)
    form_page = client.get("/cup/new/").text
    assert form_page.index(link) < form_page.index("data-new-schedule")


def test_a_clubs_cup_and_its_club_name_each_other_for_members(client, ada, clock):
    club = owning.create(ada.pk, "Year 9")
    clubs.join(club, "Mia")
    link, own = schedule(client, club=club.pk).url, CupSchedule.objects.get()
    assert f'href="/clubs/{club.invite_key}/"' in client.get(link).text
    strangers_page = Client().get(link).text
    assert club.invite_key not in strangers_page and "Year 9" not in strangers_page
    cups.hold(clock, {"Mia": 40}, own)
    winners = client.get(f"/clubs/{club.invite_key}/").text.partition('class="cup-winners"')[2]
    assert "Fridays" in winners.partition("</ul>")[0]
