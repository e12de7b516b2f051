"""Nobody is entered in a quick race, or rated on one, without having asked."""

import pytest

from game.models import Attempt, Rating, Round, RoundEntry, Seat
from game.services.rooms import kinds, quick, rounds, seats, state, upkeep
from tests.harness.players import make_player
from tests.vectors import WINNABLE_DEAL, WINNING_LINE


def test_whoever_hides_the_tab_through_the_countdown_is_not_rated_and_holds_nobody(site, enter, ada, clock):
    lin = make_player("lin")
    [room] = {quick.join(each).room for each in (ada, lin)}
    rival, hidden = (enter(site, room.invite_key, each).join() for each in (ada, lin))
    rival.until("room", lambda room: [seat["status"] for seat in room["seats"]] == ["present"] * 2)
    clock.advance(seconds=10)
    countdown = rival.in_phase("countdown")
    assert (countdown["kind"], len(countdown["racers"])) == ("quick", 2)
    rival.send("start")
    clock.move_to(Round.objects.get().starts_at)
    rival.receive("game")

    clock.advance(seconds=kinds.START_WAIT.seconds)
    assert hidden.until("room", lambda room: len(room["racers"]) == 1)["racers"][0]["name"] == "ada"
    assert hidden.refusal("start") == "no_game"
    rival.ask("give_up")
    rival.in_phase("finished")
    assert [attempt.player for attempt in Attempt.objects.all()] == [ada]
    assert not Rating.objects.filter(rounds__gt=0).exists()


@pytest.mark.parametrize(("seconds_away", "is_ready"), [(3, True), (60, False)])
def test_a_reload_keeps_the_wish_to_race_but_coming_back_later_does_not(ada, clock, seconds_away, is_ready):
    seat = quick.join(ada)
    upkeep.mark_present([seat.pk])
    upkeep.mark_gone(seat.pk)
    clock.advance(seconds=seconds_away)
    upkeep.mark_present([seat.pk])
    seats.join(seat.room_id, ada)
    assert bool(state.load(seat.room_id).due_at) == is_ready


def test_opening_a_quick_race_that_one_has_left_asks_for_nothing_and_a_press_does(ada, clock):
    room = quick.join(ada).room
    seats.leave(room.pk, ada.pk)
    upkeep.mark_present([seats.join(room.pk, ada).pk])
    assert state.load(room.pk).due_at is None
    quick.join(ada)
    assert state.load(room.pk).due_at == Seat.objects.get().ready_at + kinds.QUICK_WAIT


def test_losing_to_a_pacer_is_second_of_two_in_the_room_and_in_the_history(site, enter, ada, clock, client):
    seat = quick.join(ada)
    upkeep.mark_present([seat.pk])
    clock.advance(seconds=10)
    quick.begin_if_due(seat.room_id, rounds.Draw(WINNABLE_DEAL, 3, tuple(WINNING_LINE)))
    racer = enter(site, seat.room.invite_key, ada)
    clock.move_to(Round.objects.get().starts_at)
    racer.start()
    racer.play("turn")
    racer.ask("give_up")
    podium = racer.in_phase("finished")["racers"]
    assert [(row["kind"], row["place"], row["points"]) for row in podium] == [
        ("account", 2, 0),
        ("ghost", 1, 0),
    ]
    assert RoundEntry.objects.values_list("place", "field_size").get() == (2, 2)
    client.force_login(ada)
    assert "2nd of 2" in client.get("/stats/").text
