"""One rule names a player in rooms, cups and clubs."""

import datetime as dt

import pytest

from game.models import CupEntry, CupSchedule, Report
from game.refusal import Refusal
from game.services.clubs import owning, races
from game.services.cups import entries, timetable
from game.services.moderation import decisions, queue
from game.services.rooms import quick, seats
from tests.harness.browsers import browser_of
from tests.harness.clubs import join
from tests.harness.players import make_player
from tests.harness.rooms import as_player


@pytest.fixture(autouse=True)
def entries_open(daily, clock):
    clock.move_to(timetable.current().opens_at)


@pytest.fixture
def club(ada):
    return owning.create(ada.pk, "7B")


def enter(who, typed="", schedule=None):
    return entries.enter(timetable.current(schedule), as_player(who), typed)


def sign_up(cookie, name):
    password, player = "a long and unusual phrase", as_player(cookie)
    browser_of(cookie).post(
        "/accounts/signup/", {"username": name, "password1": password, "password2": password}
    )
    player.refresh_from_db()
    assert player.username == name
    return player


def reset(subject):
    return decisions.settle(make_player("mod", is_staff=True, is_superuser=True), subject, "reset")


@pytest.mark.parametrize("chosen_in", ["room", "cup", "club"])
def test_a_chosen_nickname_is_remembered_in_the_next_room_race_and_cup(club, clock, chosen_in):
    if chosen_in == "room":
        seats.open_room(as_player("Mia"), "Mia").room.delete()
    elif chosen_in == "cup":
        enter("Mia", "Mia").cup.delete()
    else:
        join(club, "Mia")
    places = seats.open_room(as_player("Mia")), quick.join(as_player("Mia")), enter("Mia")
    assert [place.name for place in places] == ["Mia"] * 3


def test_a_remembered_nickname_that_is_taken_gives_way_to_a_made_up_one_and_is_still_remembered():
    seats.open_room(as_player("second"), "Mia")
    room = seats.open_room(as_player("first"), "mia").room
    enter("first")
    second = as_player("second")
    assert (seats.join(room.pk, second).name, enter(second).name) == ("Guest 1", f"Guest {second.pk}")
    assert seats.open_room(as_player("second")).name == "Mia"
    make_player("Mia")
    assert seats.open_room(as_player("second")).name == "Guest 1"


def test_nobody_can_choose_a_made_up_name():
    with pytest.raises(Refusal, match="The site gives that name"):
        enter("gus", "guest 7")


def test_members_have_their_names_in_the_club_in_its_room_and_cup_however_they_come(club, ada, daily, clock):
    mia = join(club, "Mia")
    seats.open_room(as_player("Mia"), "Speedy")
    owning.rename_member(club.pk, ada.pk, join(club, ada).pk, "Ms Okafor")
    seat = races.join(join(club, ada))
    assert (seat.name, seats.join(seat.room_id, as_player("Mia")).name) == ("Ms Okafor", "Mia")
    with pytest.raises(Refusal, match="your name in the club"):
        seats.join(seat.room_id, mia.player, "Other")

    when = {"date": daily.date + dt.timedelta(days=2), "time": dt.time(9), "zone": "UTC"}
    schedule = CupSchedule.objects.create(owner=ada, club=club, title="Friday", **when)
    clock.move_to(timetable.current(schedule).opens_at)
    assert [enter(who, "Other", schedule).name for who in (ada, "Mia")] == ["Ms Okafor", "Mia"]


def test_signing_up_replaces_a_nickname_everywhere_but_in_a_club(club):
    places = races.join(join(club, "Mia")), seats.open_room(as_player("Mia")), enter("Mia")
    sign_up("Mia", "mia_k")
    assert [type(place).objects.get(pk=place.pk).name for place in places] == ["Mia", "mia_k", "mia_k"]


@pytest.mark.parametrize("is_reported_first", [False, True])
def test_staff_reset_the_name_that_shows_for_an_entrant_who_has_signed_up(client, is_reported_first):
    entry = enter("Mia", "Mia")
    if is_reported_first:
        queue.report(None, entry, "name", "")
    player = sign_up("Mia", "Rudename")
    if not is_reported_first:
        client.post(f"/cup/{entry.cup.slug}/report/", {"member": entry.pk, "reason": "name"})
    reset(Report.objects.get().subject)
    assert CupEntry.objects.get().name == f"Player {player.pk}"


def test_a_nickname_that_staff_have_reset_is_forgotten():
    entry = enter("gus", "Rudename")
    queue.report(None, entry, "name", "")
    reset(entry)
    assert seats.open_room(as_player("gus")).name == "Guest 1"


def test_a_guest_sees_the_remembered_nickname_before_racing_under_it(club):
    join(club, "Mia")
    browser = browser_of("Mia")
    assert 'value="Mia"' in browser.get("/race/").text
    assert "Mia</bdi>" in browser.get("/play/me?cup").json()["parts"].split("You play as")[1]


def test_two_who_remember_one_nickname_can_both_be_a_cups_first_entrant():
    unsaved = timetable.current(), timetable.current()
    for cookie, cup in zip(("first", "second"), unsaved, strict=True):
        seats.open_room(as_player(cookie), "Mia")
        entries.enter(cup, as_player(cookie))
    first, second = CupEntry.objects.order_by("pk")
    assert (first.name, second.name) == ("Mia", f"Guest {second.player_id}")
