import pytest

from game.models import DailyDeal
from tests.harness.players import make_player
from tests.harness.records import daily_on, play_daily

pytestmark = pytest.mark.django_db


def dates_of(response):
    return [day.date.day for week in response.context["weeks"] for day in week if day]


@pytest.mark.parametrize(
    ("moment", "title", "length", "later"),
    [
        ("2026-12-31 23:59", "December 2026", 31, "/daily/2027/01/"),
        ("2027-01-01 00:00", "January 2027", 31, "/daily/2027/02/"),
        ("2027-02-28 12:00", "February 2027", 28, "/daily/2027/03/"),
        ("2028-02-29 12:00", "February 2028", 29, "/daily/2028/03/"),
    ],
)
def test_the_calendar_opens_on_the_servers_month(client, clock, moment, title, length, later):
    clock.move_to(moment)
    response = client.get("/daily/")
    assert f">{title}</h1>" in response.text
    assert f'rel="next" href="{later}"' in response.text
    assert dates_of(response) == list(range(1, length + 1))
    weeks = response.context["weeks"]
    assert all(day.date.weekday() == column for week in weeks for column, day in enumerate(week) if day)


def test_late_wins_count_towards_a_badge(client, clock):
    client.force_login(ada := make_player("ada"))
    for day in range(1, 6):
        assert "data-earned" not in client.get("/daily/2026/12/").text
        play_daily(clock, ada, "2026-12-25 12:00", day=f"2026-12-0{day}")
    page = client.get("/daily/2026/12/").text
    assert page.count("data-earned") == 1
    assert 'bronze" data-days="5" data-earned' in page


def test_looking_at_days_draws_no_deal(client, clock):
    clock.move_to("2026-12-25 12:00")
    for path in ("", "2026/11/", "2026/11/03/", "2026/12/25/", "2026/12/table/"):
        assert client.get(f"/daily/{path}").status_code == 200
    assert not DailyDeal.objects.exists()


def test_tomorrow_reveals_nothing_until_midnight_even_if_its_deal_is_stored(client, clock):
    clock.move_to("2027-01-01 00:00")
    deal = f"Deal {daily_on(clock.now().date()).deal}"
    assert deal in client.get("/daily/2027/01/01/").text
    clock.move_to("2026-12-31 23:59")
    response = client.get("/daily/2027/01/01/")
    assert response.status_code == 404
    assert deal not in response.text
    assert "/daily/2027/01/01/" not in client.get("/daily/2027/01/").text


def test_a_day_keeps_its_page_after_it_stops_being_playable(client, clock):
    play_daily(clock, make_player("ada"), "2025-03-01 12:00")
    assert 'href="/"' in client.get("/daily/2025/03/01/").text.partition("own-day")[2]
    clock.move_to("2025-03-02 12:00")
    assert "/?day=2025-03-01" in client.get("/daily/2025/03/01/").text
    clock.move_to("2026-12-25 12:00")
    page = client.get("/daily/2025/03/01/").text
    assert '<bdi translate="no">ada</bdi>' in page
    assert "?day=" not in page
    assert 'rel="prev"' not in page + client.get("/daily/2025/03/").text
