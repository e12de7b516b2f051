from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from game.models import Room, Seat
from game.models.room import new_code
from game.refusal import Refusal
from game.services.players.guests import merge
from game.services.rooms import quick, room_links, rounds, seats, state, upkeep
from tests.harness.players import make_player
from tests.harness.rooms import as_player

pytestmark = pytest.mark.both_databases


def reason(service, *arguments, **options):
    with pytest.raises(Refusal) as refusal:
        service(*arguments, **options)
    return refusal.value.code


def seat_of(name):
    return Seat.objects.get(nickname=name)


@pytest.mark.parametrize("name", ["ADA", "аdа", "ａｄａ", "bo", "Zed\u200b", "<b>", "x" * 31, "\0", " "])
def test_a_nickname_follows_the_name_rules_and_passes_for_nobody(room, name):
    assert reason(seats.join, room.pk, as_player("new"), name) == "bad_name"


def test_joining_again_renames_the_seat_and_a_merge_keeps_it(room):
    seat = seat_of("Bo")
    assert seats.join(room.pk, as_player("bo")).name == "Bo"
    assert seats.join(room.pk, as_player("bo"), "بو").pk == seat.pk
    merge(as_player("bo"), bob := make_player("bob"))
    assert (seats.join(room.pk, bob).pk, Seat.objects.get(pk=seat.pk).name) == (seat.pk, "bob")


def test_a_made_up_nickname_is_no_accounts(room):
    make_player("guest 1")
    assert [seats.join(room.pk, as_player(cookie)).name for cookie in "xy"] == ["Guest 2", "Guest 3"]


def test_the_hundred_and_first_is_turned_away_until_a_seat_has_stood_empty(room, clock):
    for number in range(97):
        seats.join(room.pk, as_player(f"cookie {number}"), f"Racer {number}")
    assert reason(seats.join, room.pk, as_player("new")) == "room_full"
    assert seats.join(room.pk, as_player("bo")).is_taken
    clock.advance(minutes=3)
    assert seats.join(room.pk, as_player("new")).is_taken
    assert Seat.objects.count() == 100


def test_a_locked_room_lets_in_only_those_with_a_seat(room, ada):
    rounds.set_lock(room.pk, ada.pk, True)
    assert reason(seats.join, room.pk, as_player("new")) == "room_locked"
    assert seats.join(room.pk, as_player("bo")).is_taken
    rounds.set_lock(room.pk, ada.pk, False)
    assert seats.join(room.pk, as_player("new")).is_taken


def test_only_the_host_runs_the_room(room):
    bo = as_player("bo")
    assert reason(rounds.set_lock, room.pk, bo, True) == "not_allowed"
    assert reason(rounds.configure, room.pk, bo, passes=1) == "not_allowed"
    assert reason(rounds.begin, room.pk, bo, rounds.Draw(1, 3)) == "not_allowed"
    assert reason(seats.remove, room.pk, bo, seat_of("Cy").pk) == "not_allowed"


def test_the_role_passes_on_for_good_when_the_host_leaves(room, ada):
    seats.leave(room.pk, ada.pk)
    upkeep.mark_present([seats.join(room.pk, ada).pk])
    assert state.load(room.pk).host.name == "Bo"


def test_a_host_who_is_away_has_a_stand_in_who_cannot_remove_them(room, ada, clock):
    clock.advance(seconds=10)
    upkeep.mark_present([seat_of("Bo").pk])
    upkeep.mark_absent()
    assert state.load(room.pk).host.name == "Bo"
    assert reason(seats.remove, room.pk, as_player("bo").pk, ada.seats.get().pk) == "not_allowed"
    upkeep.mark_present([ada.seats.get().pk])
    assert state.load(room.pk).host.name == "ada"


def test_a_seats_own_address_opens_for_nobody_else(room, ada):
    key = room_links.key_of(seat_of("Bo"))
    assert room_links.find(key, as_player("bo").pk, "").room == room
    for other in (as_player("cy"), ada, as_player("")):
        assert reason(room_links.find, key, other, "") == "no_such_room"


def test_guessing_shuts_the_short_codes_to_one_network_but_not_the_links(room):
    def find(key, address="2001:db8::1"):
        return room_links.find(key, as_player("new").pk, address)

    assert find(f"{room.code[:3]} {room.code[3:]}".lower()).room == room
    for number in range(60):
        assert reason(find, new_code(), f"2001:db8::{number}") == "no_such_room"
    assert reason(find, room.code) == reason(find, new_code()) == "rate_limited"
    assert find(room.invite_key).room == find(room.code, "2001:db8:1::1").room == room


def test_strangers_who_ask_together_meet_in_one_room(transactional_db):
    def ask(number):
        try:
            return quick.join(as_player(f"cookie {number}"))
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as together:
        taken = list(together.map(ask, range(6)))
    assert {seat.room_id for seat in taken} == {Room.objects.get().pk}
    assert len({seat.name for seat in taken}) == 6


def test_a_quick_race_leaves_an_expired_room_behind(db, clock):
    first = quick.join(as_player("bo")).room
    clock.advance(days=2)
    assert quick.join(as_player("bo")).room != first


def test_someone_who_gave_up_waiting_for_a_quick_race_frees_their_nickname(db, clock):
    quick.join(as_player("one"), "Bo")
    clock.advance(minutes=3)
    assert quick.join(as_player("another"), "Bo") == Seat.objects.get()
