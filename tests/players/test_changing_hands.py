"""A guest's games, seats and memberships go to someone else only after a yes."""

import re
from pathlib import Path

import pytest

from game.models import Seat
from game.services.clubs import owning
from game.services.coach import pricing
from game.services.cups import timetable
from game.services.rooms import room_links, rounds, seats, state, upkeep
from tests.harness import cups
from tests.harness.browsers import browser_of, guest_in
from tests.harness.clubs import join
from tests.harness.players import make_player
from tests.harness.records import play_daily
from tests.harness.rooms import as_player, play_round
from tests.vectors import WINNING_LINE


@pytest.fixture
def club(daily):
    return owning.create(make_player("teacher").pk, "7B")


def signed_in_over(guest, account):
    browser = browser_of(guest)
    browser.force_login(account)
    return browser


def say_yes(browser, question):
    fields = {"link": question.context["secret"], "next": question.context["onward"], "yes": ""}
    return browser.post("/guest/", fields)


def test_a_guest_who_signs_out_has_seen_their_link_and_cannot_be_opened_there_again(club):
    join(club, "Mia")
    browser = browser_of("Mia")
    assert ">http://testserver/clubs/place/Mia/</code>" in browser.get("/guest/").text
    browser.post("/guest/", {"do": "sign_out"})
    assert (guest_in(browser), browser.get("/guest/").context["earlier"]) == (None, [])
    for entry in browser.cookies["earlier_racers"].value.split("."):
        assert browser.post("/guest/", {"link": entry, "yes": ""}).status_code == 404
    assert browser.post("/clubs/place/Mia/", follow=True).context["member"].name == "Mia"


def test_a_listed_guest_who_comes_back_and_signs_out_leaves_the_list(club):
    for name in ("Mia", "Bo"):
        join(club, name)
    browser = browser_of("Mia")
    browser.post("/clubs/place/Bo/")
    assert browser.get("/guest/").context["earlier"] == [("Mia", "Mia")]
    say_yes(browser, browser.post("/guest/", {"link": "Mia"}))
    browser.post("/guest/", {"do": "sign_out"})
    assert browser.get("/guest/").context["earlier"] == [("Bo", "Bo")]


@pytest.mark.parametrize("way_out", ["step_aside", "sign_out", "sign_in"])
def test_a_removal_holds_in_that_browser(club, way_out):
    owning.remove_member(club.pk, club.owner_id, join(club, "Mia").pk)
    host = seats.open_room(club.owner)
    upkeep.mark_present([host.pk])
    seats.remove(host.room_id, club.owner_id, seats.join(host.room_id, as_player("Mia"), "Mia").pk)
    browser = browser_of("Mia")
    if way_out == "sign_in":
        browser.force_login(make_player("mia2"))
    else:
        browser.post("/guest/", {"do": way_out})
    refusals = [
        browser.post(f"/clubs/{club.invite_key}/", {"nickname": "Another"}),
        browser.get(f"/race/{host.room.invite_key}/"),
    ]
    assert [(each.status_code, "was removed from" in each.text) for each in refusals] == [(403, True)] * 2
    assert club.members.count() == 2
    browser.force_login(club.owner)
    assert browser.get(f"/race/{host.room.invite_key}/").status_code == 200


@pytest.mark.parametrize("by_seat", [False, True])
def test_a_seated_guest_who_signs_in_is_asked_and_keeps_seat_points_and_role(daily, clock, by_seat):
    seat = seats.open_room(as_player("Mia"), "Mia")
    seats.join(seat.room_id, as_player("Bo"), "Bo")
    upkeep.mark_present(Seat.objects.values_list("pk", flat=True))
    rounds.set_lock(seat.room_id, seat.player_id, True)
    play_round(seat.room, "Mia", clock, {"Mia": WINNING_LINE})
    browser = signed_in_over("Mia", account := make_player("amelia"))
    path = f"/race/{room_links.key_of(seat) if by_seat else seat.room.invite_key}/"
    question = browser.get(path)
    assert ("Are you" in question.text, account.seats.exists()) == (True, False)
    assert [say_yes(browser, question).url for _ in range(2)] == [path, path]
    assert browser.get(path).templates[0].name == "game/room/private.html"
    upkeep.mark_present(Seat.objects.values_list("pk", flat=True))
    assert (state.load(seat.room_id).host.player, seat.entries.get().points) == (account, 2)
    assert account.seats.get() == seat


def test_an_account_that_is_not_the_seated_guest_goes_in_as_itself(daily):
    seat = seats.open_room(as_player("Mia"), "Mia")
    browser = signed_in_over("Mia", make_player("bo"))
    assert (
        browser.get(f"/race/{seat.room.invite_key}/?as=account").templates[0].name == "game/room/private.html"
    )
    assert Seat.objects.get().player == as_player("Mia")


def test_an_entrant_who_signs_in_is_asked_at_their_heat(daily, clock):
    clock.move_to(timetable.current(None).opens_at)
    cup = cups.enter("Mia")
    browser = signed_in_over("Mia", account := make_player("amelia"))
    path = f"/race/cup-{cup.slug}/"
    assert "<h1>Are you" in browser.get(path).text
    assert "<h1>Are you" not in browser.get(f"{path}?as=account").text
    say_yes(browser, browser.get(path))
    assert (cup.entries.get().player, browser.get(path).status_code) == (account, 200)


def test_the_question_says_what_a_yes_would_cost(club, clock, daily):
    mia, browser = join(club, "Mia").player, signed_in_over("Mia", make_player("amelia"))
    assert "Whoever played" not in browser.get("/clubs/place/Mia/").text
    play_daily(clock, mia, moves=3)
    assert "counts as your first try" in browser.get("/clubs/place/Mia/").text
    pricing.charge(mia.pk, daily)
    assert "none of your later games" in browser.get("/clubs/place/Mia/").text
    assert 'data-guests-cost="rank"' in browser.get("/stats/").text


def test_a_link_and_a_dialog_give_the_cost_in_the_same_words():
    page = Path("templates/game/guest_link.html").read_text()
    script = Path("static/js/handover.js").read_text()
    costs = re.findall(r'"(Whoever played .*?)"', script)
    assert len(costs) == 2 and re.findall(r'"(Whoever played .*?)"', page) == costs


def test_every_device_of_an_account_learns_which_guests_it_took_in(club):
    account = make_player("amelia")
    merged = [join(club, name).player_id for name in ("Mia", "Mimi")]
    for name in ("Mia", "Mimi"):
        browser_of(account).post(f"/clubs/place/{name}/")
    assert browser_of(account).get("/play/me").json()["attributes"]["data-merged"] == "{} {}".format(*merged)
