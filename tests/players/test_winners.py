"""Trophies, and where yesterday's winner is named."""

import datetime as dt

import pytest

from game.models import Attempt, CupEntry
from game.services.moderation import reviews
from game.services.players import trophies
from tests.harness import cups
from tests.harness.players import make_player
from tests.harness.records import make_field, play_daily

pytestmark = pytest.mark.django_db

MARCH = dt.date(2027, 3, 1)


def places(players):
    return [trophy and trophy.rank for trophy in (trophies.of_month(each.pk, MARCH) for each in players)]


def test_the_first_three_of_a_month_get_a_trophy_once_its_last_day_has_closed(clock, client):
    clock.move_to("2027-03-30 12:00")
    field = make_field(clock, 5)
    play_daily(clock, field[4], "2027-03-31 12:00")
    clock.move_to("2027-04-01 00:59")
    assert places(field) == [None] * 5
    clock.move_to("2027-04-01 01:01")
    assert places(field) == [2, 3, None, None, 1]
    assert "1st of 5 in the month</strong> March 2027" in client.get("/players/p4/").text
    assert "in the month" not in client.get("/players/p2/").text

    reviews.set_review(field[0].attempts.get().pk, Attempt.Review.HIDDEN)
    assert places(field) == [None, 2, 3, None, 1]


@pytest.mark.parametrize(("size", "earned"), [(2, 0), (3, 3), (4, 3)])
def test_a_cup_gives_trophies_from_three_racers_up(clock, size, earned):
    racers = [make_player(f"p{place}") for place in range(size)]
    cups.hold(clock, {racer: 40 + place for place, racer in enumerate(racers)})
    won = [(trophy.rank, trophy.of) for racer in racers for trophy in trophies.of_player(racer.pk)]
    assert won == [(rank, size) for rank in range(1, earned + 1)]


def test_a_racer_who_removes_no_card_gets_no_rank_or_points_and_fills_no_field(clock, client):
    ada, bo, idle = (make_player(name) for name in ("ada", "bo", "idle"))
    cup = cups.hold(clock, {ada: 40, bo: 50, idle: ["turn"]})
    assert CupEntry.objects.values_list("rank", "points").get(player=idle) == (None, 0)
    assert (cup.field_size, CupEntry.objects.trophies().count()) == (2, 0)
    client.force_login(idle)
    assert "because you removed no card" in client.get(f"/cup/{cup.slug}/").text


def test_yesterdays_best_first_try_is_named_on_the_days_page_and_live(clock, client):
    clock.move_to("2027-03-31 12:00")
    _, second = make_field(clock, 2)
    play_daily(clock, second, seconds=30)
    assert "Yesterday’s winner" not in client.get("/live/").text
    clock.advance(days=1)
    named = '<bdi translate="no">p0</bdi>'
    assert f'Yesterday’s winner: <a href="/players/p0/">{named}' in client.get("/daily/2027/04/01/").text
    live = client.get("/live/")
    assert f"Yesterday’s winner: {named}" in live.text and "Leaders in March 2027" in live.text
    assert [row.name for row in live.context["month_rows"]] == ["p1", "p0"]
