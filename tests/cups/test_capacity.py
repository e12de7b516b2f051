import pytest

from accounts.models import User
from game.models import Attempt, CupEntry, Seat
from game.refusal import Refusal
from game.services.cups import capacity, entries, timetable
from tests.harness import cups
from tests.harness.rooms import as_player

pytestmark = pytest.mark.both_databases

FULL = "This cup is full: 2 people have entered."


@pytest.fixture(autouse=True)
def two_places(settings, clock):
    settings.CUP_CAPACITY = 2
    clock.move_to(clock.now().replace(hour=17, minute=50))


@pytest.mark.parametrize(
    ("workers", "chosen", "public", "own"),
    [(1, 0, 1000, 1000), (2, 0, 2000, 1000), (8, 0, 3000, 1000), (1, 5000, 5000, 1000), (8, 300, 300, 300)],
)
def test_the_capacity_follows_the_workers_unless_the_operator_sets_it(settings, workers, chosen, public, own):
    settings.WORKERS, settings.CUP_CAPACITY = workers, chosen
    assert (capacity.of_public_cups(), capacity.of_own_cups()) == (public, own)


def test_entrants_who_never_connect_hold_no_place_and_are_not_dealt_in(client, clock):
    for _ in range(5):
        client.cookies.clear()
        assert client.post("/cup/").status_code == 302
    cup = [cups.enter(name) for name in ("Bo", "Cy")][-1]

    client.cookies.clear()
    guests = User.objects.count()
    assert FULL in client.post("/cup/").text
    assert User.objects.count() == guests

    cups.deal(cup, clock)
    assert [seat.name for seat in Seat.objects.order_by("pk")] == ["Bo", "Cy"]
    assert Attempt.objects.count() == 2


def test_one_address_can_make_only_so_many_entries(client, settings):
    settings.NETWORK_LIMITS = {"enter_cup": 1}
    assert client.post("/cup/").status_code == 302
    client.cookies.clear()
    assert "Too many people have entered cups from your network." in client.post("/cup/").text
    assert (CupEntry.objects.count(), User.objects.count()) == (1, 1)


def test_whoever_connects_too_late_is_told_so_and_gets_the_place_of_one_who_leaves(site, enter, client):
    key = entries.enter(timetable.current(), as_player("Late"), "Late").cup.room_key
    for name in ("Bo", "Cy"):
        cups.enter(name)
    refusal = enter(site, key, "Late").receive()
    assert (refusal["code"], refusal["message"]) == ("room_full", FULL)
    assert sorted(entry.name for entry in CupEntry.objects.all()) == ["Bo", "Cy"]

    cy = enter(site, key, "Cy")
    cy.until("room", lambda room: room["you"]["seat"])
    cy.send("leave")
    cy.until("room", lambda room: not room["you"]["seat"])
    cups.enter("Late")
    assert enter(site, key, "Late").until("room")["you"]["seat"]
    assert cy.refusal("join") == "room_full"


def test_a_guest_who_left_returns_under_a_new_nickname_and_a_refused_one_takes_no_place(site, enter):
    cup = [cups.enter(name) for name in ("Bo", "Cy")][-1]
    cy = enter(site, cup.room_key, "Cy")
    cy.until("room", lambda room: room["you"]["seat"])
    cy.send("leave")
    cy.until("room", lambda room: not room["you"]["seat"])
    seated = Seat.objects.filter(status=Seat.Status.SEATED).order_by("pk")
    with pytest.raises(Refusal):
        entries.enter(cup, as_player("Cy"), "Bo")
    assert [seat.name for seat in seated.all()] == ["Bo"]
    entries.enter(cup, as_player("Cy"), "Cyrus")
    assert [seat.name for seat in seated.all()] == ["Bo", "Cyrus"]
