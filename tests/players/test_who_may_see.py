"""Every route that takes an id, opened by a stranger, a fellow member, the owner and staff."""

import datetime as dt
import json

import pytest
from django.contrib.auth.models import Permission
from django.urls.converters import IntConverter

from game.models import Attempt, CupSchedule
from game.services.clubs import owning
from game.services.moderation import reviews
from game.services.rooms import room_links, seats, upkeep
from tests.harness import cups
from tests.harness.browsers import browser_of
from tests.harness.clubs import join
from tests.harness.players import make_player, record
from tests.harness.rooms import as_player, play_round
from tests.harness.routes import page_routes
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

pytestmark = pytest.mark.both_databases

PRIVATE, SHARED = {"owner", "staff"}, {"owner", "fellow", "staff"}
EVERYONE = {"visitor", "stranger", *SHARED}
GAME_ROUTES = ["/replay/<attempt_id>/", "/replay/<attempt_id>/report/", "/review/<attempt_id>/"]


@pytest.fixture
def browsers(daily):
    staff = make_player("Mod", is_staff=True)
    staff.user_permissions.set(Permission.objects.filter(codename="view_attempt"))
    for guest in ("Mia", "Bo"):
        as_player(guest)
    people = {"visitor": None, "stranger": make_player("eve"), "fellow": "Bo", "owner": "Mia", "staff": staff}
    return {role: browser_of(who) for role, who in people.items()}


def club_of_both():
    club = owning.create(make_player("teacher").pk, "7B")
    for guest in ("Mia", "Bo"):
        join(club, guest)
    return club


def room_of_both():
    room = seats.open_room(as_player("Mia"), "Mia").room
    seats.join(room.pk, as_player("Bo"), "Bo")
    upkeep.mark_present(room.seats.values_list("pk", flat=True))
    return room


def schedule(clock, **fields):
    tomorrow = clock.now().date() + dt.timedelta(days=1)
    return CupSchedule.objects.create(title="Ours", date=tomorrow, time=dt.time(9), zone="UTC", **fields)


def in_a_room(clock):
    play_round(room_of_both(), "Mia", clock, {"Mia": WINNING_LINE})


def in_a_room_that_removed_the_fellow(clock):
    in_a_room(clock)
    seat = as_player("Bo").seats.get()
    upkeep.mark_present([as_player("Mia").seats.get().pk])
    seats.remove(seat.room_id, as_player("Mia").pk, seat.pk)


def in_a_clubs_cup(clock):
    club = club_of_both()
    cups.hold(clock, {"Mia": 60}, schedule(clock, owner=club.owner, club=club))


def in_a_cup_by_link(clock):
    cups.hold(clock, {"Mia": 60, "Bo": 70}, schedule(clock, owner=make_player("host")))


def in_a_public_cup(clock):
    cups.hold(clock, {"Mia": 60})


def at_the_daily_in_a_club(clock):
    club_of_both()
    record(as_player("Mia"), WINNABLE_DEAL, WINNING_LINE)


def at_the_daily_before_joining(clock):
    record(as_player("Mia"), WINNABLE_DEAL, WINNING_LINE)
    clock.advance(days=2)
    club_of_both()


def at_the_daily_and_then_removed(clock):
    at_the_daily_in_a_club(clock)
    member = as_player("Mia").memberships.get()
    owning.remove_member(member.club_id, member.club.owner_id, member.pk)


def hidden_in_a_club(clock):
    at_the_daily_in_a_club(clock)
    reviews.set_review(Attempt.objects.get().pk, Attempt.Review.HIDDEN)


def in_practice(clock):
    club_of_both()
    record(as_player("Mia"), 5, ["turn"])


def offline(clock):
    at_the_daily_in_a_club(clock)
    Attempt.objects.update(trust=Attempt.Trust.LOCAL)


def who_opens(browsers, path):
    return {role for role, browser in browsers.items() if browser.get(path).status_code == 200}


@pytest.mark.parametrize(
    ("play", "allowed"),
    [
        (in_a_room, SHARED),
        (in_a_room_that_removed_the_fellow, PRIVATE),
        (in_a_clubs_cup, SHARED),
        (in_a_cup_by_link, SHARED),
        (in_a_public_cup, EVERYONE),
        (at_the_daily_in_a_club, SHARED),
        (at_the_daily_before_joining, PRIVATE),
        (at_the_daily_and_then_removed, PRIVATE),
        (hidden_in_a_club, PRIVATE),
        (in_practice, PRIVATE),
        (offline, {"owner"}),
    ],
)
def test_a_guests_game_opens_for_those_who_share_it(browsers, clock, play, allowed):
    play(clock)
    game = as_player("Mia").attempts.first()
    for route in GAME_ROUTES:
        assert who_opens(browsers, route.replace("<attempt_id>", str(game.pk))) == allowed, route
    assert who_opens(browsers, f"/admin/game/attempt/{game.pk}/change/") == allowed & {"staff"}
    wanted = json.dumps({"attempt": game.pk})
    for role, browser in browsers.items():
        if role != "owner":
            assert browser.post("/play/win", wanted, "application/json").status_code == 404
            assert f'"id": {game.pk}, "player": null, "mode"' not in browser.post("/accounts/export/").text


def test_an_accounts_game_is_public_unless_it_was_played_offline(browsers):
    ada = make_player("ada")
    browsers["owner"] = browser_of(ada)
    online, local = (record(ada, deal, ["turn"]) for deal in (5, 6))
    Attempt.objects.filter(pk=local.pk).update(trust=Attempt.Trust.LOCAL)
    assert who_opens(browsers, f"/replay/{online.pk}/") == EVERYONE
    assert who_opens(browsers, f"/replay/{local.pk}/") == {"owner"}
    profile = browsers["staff"].get("/players/ada/")
    assert [game for game, _ in profile.context["history"]] == [online]


def test_a_seats_and_a_members_own_address_open_only_for_them(browsers):
    room_of_both()
    club_of_both()
    mia = as_player("Mia")
    member = mia.memberships.get().own_key
    paths = [
        f"/race/{room_links.key_of(mia.seats.get())}/",
        f"/clubs/{member}/",
        f"/clubs/{member}/projector/",
    ]
    for path in paths:
        assert who_opens(browsers, path) == {"owner"}, path
    assert {browser.post(f"/follow/{mia.pk}/").status_code for browser in browsers.values()} == {404}


def test_a_socket_resumes_nobody_elses_game(site, connect):
    game = record(as_player("Mia"), 5, ["turn"])
    assert connect(site, make_player("eve")).start(deal=5, resume=game.pk)["log"] == []


def test_a_cups_page_links_only_the_replays_that_its_reader_may_open(browsers, clock):
    in_a_cup_by_link(clock)
    game = as_player("Mia").attempts.first()
    path, link = f"/cup/{game.round_entry.cup.slug}/", f"/replay/{game.pk}/"
    assert {role for role, browser in browsers.items() if link in browser.get(path).text} == SHARED


def test_no_route_with_an_id_is_left_out_above():
    with_ids = {
        str(route)
        for route in page_routes()
        if route.view.__module__.startswith("game.")
        and any(isinstance(converter, IntConverter) for converter in route.converters.values())
    }
    assert with_ids == {*GAME_ROUTES, "/follow/<player_id>/", "/deal/<number>/"}
