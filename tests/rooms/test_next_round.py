"""Whatever has happened in a room, its results stand, and whoever is there can reach its next round."""

from contextlib import suppress
from random import Random

import pytest

from accounts.models import User
from accounts.names import name_key
from game.models import Attempt, Rating, RoundEntry, Seat
from game.refusal import Refusal
from game.services.attempts import attempts
from game.services.rooms import kinds, quick, room_links, rounds, seats, state, upkeep
from tests.harness.players import make_player, play_all_but_the_win, record
from tests.harness.rooms import as_player, play_round
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

DRAW = rounds.Draw(WINNABLE_DEAL, 3, tuple(WINNING_LINE))


class Evening:
    """One room, its players, and the chores that a serving process would do."""

    def __init__(self, room_id, people, clock, chance):
        self.id, self.people, self.clock, self.chance = room_id, people, clock, chance
        self.connected, self.results, self.saw_countdown = set(people[:1]), {}, set()

    @property
    def now(self):
        return state.load(self.id)

    def wait(self, seconds):
        self.clock.advance(seconds=seconds)
        now = self.now
        upkeep.mark_present([seat.pk for who in self.connected if (seat := now.seat_of(who))])
        upkeep.mark_absent()
        if (now := self.now).is_due_to_end:
            rounds.end(now.round)
        elif now.is_due_to_begin:
            if now.room.is_quick and now.round:
                assert self.clock.now() >= now.round.ended_at + kinds.QUICK_WAIT, "No time to read the result"
            quick.begin_if_due(self.id, DRAW)
        self.look()

    def look(self):
        """Those who are connected see the room, and ask for their cards."""
        now = self.now
        for who in self.connected:
            if now.is_running and (entry := now.entry_of(who)):
                self.saw_countdown.add(attempts.pick_up(entry.pk).attempt.pk)
        assert (
            set(RoundEntry.objects.exclude(rated_at=None).values_list("pk", flat=True)) <= self.saw_countdown
        )
        if now.round and not now.is_running:
            places = {entry.pk: (entry.place, entry.points) for entry in now.entries.values()}
            result = (places, now.phase == "finished" and now.scores)
            assert self.results.setdefault(now.round.pk, result) == result

    def finish(self, who):
        if who in self.connected and (entry := self.now.entry_of(who)) and entry.attempt.is_open:
            if self.chance.random() < 0.3:
                attempts.win([play_all_but_the_win(entry.pk, 40_000, entry.attempt.lease)])
            attempts.finish(entry.pk, at=max(self.clock.now(), entry.attempt.started_at))

    def join(self, who):
        self.connected.add(who)
        seats.join(self.id, User.objects.get(pk=who), self.chance.choice(["", "Bo", "bo ", "Cy"]))

    def step(self):
        who, choose = self.chance.choice(self.people), self.chance.choice
        host = choose([who, self.people[0]])
        with suppress(Refusal):
            choose(
                [
                    *[
                        lambda: self.join(who),
                        lambda: self.finish(who),
                        lambda: rounds.get_ready(self.id, who),
                    ]
                    * 2,
                    lambda: seats.leave(self.id, who),
                    lambda: self.connected.discard(who),
                    lambda: rounds.set_lock(self.id, host, choose([True, False])),
                    lambda: seats.remove(self.id, host, choose([0, *self.now.seats])),
                    lambda: rounds.begin(self.id, host, DRAW),
                    lambda: rounds.end_early(self.id, host),
                ]
            )()
        self.wait(choose([0, 0, 1, 6, 11, 130]))
        names = [name_key(seat.name) for seat in self.now.seats.values()]
        assert len(names) == len(set(names))

    def race_again(self, who):
        """By pressing only what the page offers, and well inside the cap."""
        self.connected.add(who)
        seats.join(self.id, User.objects.get(pk=who))
        latest = self.now.round
        for _ in range(8):
            self.wait(11)
            now = self.now
            if now.round != latest and now.entry_of(who):
                return
            for each in self.connected:
                if now.is_running:
                    self.finish(each)
                elif (seat := now.seat_of(each)) and seat == now.host:
                    rounds.begin(self.id, each, DRAW)
                elif each == who:
                    rounds.get_ready(self.id, who)
        pytest.fail(f"Stranded in {self.now}")


@pytest.mark.parametrize("is_quick", [False, True])
@pytest.mark.parametrize("seed", range(2))
def test_every_room_can_reach_its_next_round(ada, clock, seed, is_quick):
    people = [as_player(who).pk for who in (ada, make_player("lin"), "one", "two")]
    room = (quick.join if is_quick else seats.open_room)(ada).room
    evening = Evening(room.pk, people, clock, Random(seed))
    for _ in range(4):
        for _ in range(15):
            evening.step()
        welcome = [who for who in people if not seats.obstacle_for(evening.now, who)]
        evening.race_again(evening.chance.choice(welcome))


def seat_of(name):
    return Seat.objects.get(nickname=name)


def test_a_round_ends_soon_after_those_present_finish_but_not_while_all_are_away(room, ada, clock):
    rounds.begin(room.pk, ada.pk, DRAW)
    clock.advance(seconds=60)
    upkeep.mark_absent()
    clock.advance(seconds=60)
    assert not state.load(room.pk).is_due_to_end
    upkeep.mark_present([ada.seats.get().pk])
    attempts.finish(ada.attempts.get().pk)
    assert not state.load(room.pk).is_due_to_end
    clock.advance(seconds=16)
    assert state.load(room.pk).is_due_to_end
    upkeep.mark_present([seat_of("Bo").pk])
    assert not state.load(room.pk).is_due_to_end


@pytest.mark.parametrize(("length", "keeps_score"), [(1, True), (3, False)])
def test_removing_a_winner_changes_no_finished_result(room, ada, clock, length, keeps_score):
    rounds.configure(room.pk, ada.pk, round_count=length)
    play_round(room, ada, clock, {"Bo": WINNING_LINE, "Cy": WINNING_LINE[:1]})
    for _ in range(2):
        seats.remove(room.pk, ada.pk, seat_of("Bo").pk)
    now = state.load(room.pk)
    assert {entry.seat.name: entry.place for entry in now.entries.values()} == {"Bo": 1, "Cy": 2, "ada": 3}
    assert (seat_of("Bo").pk in now.scores) == keeps_score


@pytest.fixture
def duel(ada, clock):
    """A quick race between two accounts, before its countdown."""
    people = [ada, make_player("lin")]
    [room] = {quick.join(each).room for each in people}
    evening = Evening(room.pk, [each.pk for each in people], clock, Random(0))
    evening.connected = set(evening.people)
    evening.wait(0)
    return evening


@pytest.mark.parametrize("seconds_later", [0, 12, 28])
def test_two_people_who_both_ask_to_race_again_meet(duel, seconds_later):
    winner, loser = duel.people
    duel.wait(11)
    duel.wait(6)
    duel.finish(winner)
    rounds.get_ready(duel.id, winner)
    duel.wait(60)
    duel.finish(loser)
    for seconds in (0, seconds_later):
        duel.wait(seconds)
    rounds.get_ready(duel.id, loser)
    duel.wait(11)
    assert (duel.now.phase, len(duel.now.entries)) == ("countdown", 2)


def test_whoever_left_before_the_countdown_has_no_game_and_no_rating(duel):
    stayed, left = duel.people
    duel.wait(9)
    duel.connected.discard(left)
    for seconds in (2, 6):
        duel.wait(seconds)
    assert duel.now.entry_of(left)
    duel.finish(stayed)
    for seconds in (9, 16):
        duel.wait(seconds)
    assert [
        (entry.attempt.player_id, entry.place, entry.field_size) for entry in RoundEntry.objects.all()
    ] == [(stayed, 1, 1)]
    assert not Rating.objects.filter(rounds__gt=0).exists()


def test_a_host_who_locks_the_room_and_leaves_gets_back_in(room, ada):
    rounds.set_lock(room.pk, ada.pk, True)
    seats.leave(room.pk, ada.pk)
    assert seats.join(room.pk, ada).is_taken


def test_a_name_that_nobody_present_is_using_can_be_had(room, clock):
    clock.advance(minutes=10)
    upkeep.mark_absent()
    assert seats.join(room.pk, as_player("another browser"), "Bo").name == "Bo"
    assert seats.join(room.pk, as_player("bo")).name == "Guest 1"


@pytest.mark.parametrize(
    "pasted",
    [
        "https://example.com/race/{key}/?fbclid=IwAR0/x",
        "Race me (https://example.com/race/{key}).",
        "<example.com/race/{key}/#top>",
        "https://l.example.net/l.php?u=https%3A%2F%2Fexample.com%2Frace%2F{key}%2F&h=AT0",
        "HTTPS://EXAMPLE.COM/RACE/{KEY}/",
        "example.com/race/{code}?utm_source=chat",
        " {key}\u200b\n",
        "{code}.",
    ],
)
def test_an_invite_is_found_however_it_was_mangled(room, pasted):
    text = pasted.format(key=room.invite_key, KEY=room.invite_key.upper(), code=room.code)
    assert room_links.find(room_links.key_in(text), None, "127.0.0.1").room == room


@pytest.mark.parametrize("ending", [").", "/).", "/%E2%80%8B"])
def test_a_link_that_took_in_its_punctuation_opens_the_room(room, client, ending):
    response = client.get(f"/race/{room.invite_key}{ending}", follow=True)
    assert (response.status_code, response.redirect_chain[-1][0]) == (200, f"/race/{room.invite_key}/")


def lone_round(who, clock):
    seat = quick.join(as_player(who))
    upkeep.mark_present([seat.pk])
    clock.advance(seconds=10)
    quick.begin_if_due(seat.room_id, DRAW)
    return state.load(seat.room_id)


def test_a_lone_racer_meets_a_run_near_their_level_or_else_a_pacer_at_it(ada, clock):
    record(make_player("lin"), WINNABLE_DEAL, WINNING_LINE, seconds=170)
    assert lone_round("a newcomer", clock).recording.name == "lin"
    Attempt.objects.create(player=ada, deal=5, status="won", time_ms=70_000, started_at=clock.now())
    pacer = lone_round(ada, clock).recording
    assert (pacer.name, pacer.time_ms) == ("Falcon (computer)", pytest.approx(70_000, rel=0.06))


def test_a_new_nickname_does_not_ask_for_another_race(db, clock):
    now = lone_round("bo", clock)
    rounds.end(now.round)
    assert seats.join(now.room.pk, as_player("bo"), "Bob").ready_at is None


def test_a_name_that_is_carried_over_never_bars_the_next_race(db, client):
    quick.join(as_player("someone else"))
    assert client.post("/race/", {"again": "", "nickname": "Guest 1"}).status_code == 302
    assert sorted(seat.name for seat in Seat.objects.all()) == ["Guest 1", "Guest 2"]
