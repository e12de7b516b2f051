import datetime as dt
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.models import Attempt, DailyDeal, Room, Round, Seat
from game.refusal import Refusal
from game.services.attempts import attempts
from game.services.rooms import quick, rounds, seats, state, upkeep
from tests.harness.players import make_player, record
from tests.harness.rooms import as_player, play_round
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

pytestmark = pytest.mark.both_databases


def test_a_series_adds_up_its_rounds_and_a_rematch_starts_from_nothing(room, ada, clock):
    def scores():
        now = state.load(room.pk)
        return now.phase, {now.seats[seat].name: points for seat, points in now.scores.items()}

    rounds.configure(room.pk, ada.pk, round_count=2)
    play_round(room, ada, clock, {"Bo": WINNING_LINE, "ada": WINNING_LINE[:1]})
    assert scores() == ("results", {"Bo": 3, "ada": 1, "Cy": 0})
    with pytest.raises(Refusal, match="until the series ends"):
        rounds.configure(room.pk, ada.pk, round_count=5)
    play_round(room, ada, clock, {"ada": WINNING_LINE})
    assert scores() == ("finished", {"Bo": 3, "ada": 4, "Cy": 0})
    play_round(room, ada, clock, {"Cy": WINNING_LINE})
    assert scores() == ("results", {"Bo": 0, "ada": 0, "Cy": 3})


def test_revising_locks_rows_in_order_and_raises_each_once_however_they_were_found(room, ada):
    other = seats.open_room(ada).room
    before = dict(Room.objects.values_list("pk", "revision"))
    with CaptureQueriesContext(connection) as queries:
        Room.objects.filter(seats__player__username=None).revise(is_locked=True)
    after = {each.pk: (each.revision - before[each.pk], each.is_locked) for each in Room.objects.all()}
    assert after == {room.pk: (1, True), other.pk: (0, False)}
    if connection.features.has_select_for_update:
        assert re.search(r"ORDER BY \S+ ASC FOR NO KEY UPDATE", queries[-1]["sql"])


def test_a_seats_presence_changes_only_after_its_room_is_locked(room):
    with CaptureQueriesContext(connection) as queries:
        upkeep.mark_gone(Seat.objects.first().pk)
    changed = [query["sql"].split()[1] for query in queries if query["sql"].startswith("UPDATE")]
    assert changed == ['"game_room"', '"game_seat"']


def test_a_second_press_of_start_begins_nothing(room, ada):
    for deal in (1, 2):
        rounds.begin(room.pk, ada.pk, rounds.Draw(deal, 3))
    assert set(Attempt.objects.values_list("deal", flat=True)) == {1}


def test_those_who_are_away_are_not_dealt_in(room, ada):
    Seat.objects.filter(nickname="Cy").update(is_present=False)
    rounds.begin(room.pk, ada.pk, rounds.Draw(1, 3))
    assert {entry.seat.name for entry in Round.objects.get().entries.all()} == {"ada", "Bo"}


def test_a_round_that_all_have_left_keeps_its_secret_until_the_start(room, ada, clock):
    rounds.begin(room.pk, ada.pk, rounds.Draw(1, 3))
    for who in (ada, "bo", "cy"):
        seats.leave(room.pk, as_player(who).pk)
    assert not state.load(room.pk).is_due_to_end
    assert [attempts.is_secret(attempt) for attempt in Attempt.objects.all()] == [True] * 3
    clock.advance(seconds=5)
    assert state.load(room.pk).is_due_to_end


def test_pruning_empties_a_room_and_every_player_keeps_their_game_and_place(room, ada, clock):
    play_round(room, ada, clock, {"Bo": WINNING_LINE, "ada": WINNING_LINE[:1]})
    clock.advance(hours=23)
    upkeep.prune()
    assert Attempt.objects.count() == 3
    clock.advance(hours=2)
    upkeep.prune()
    kept = ada.attempts.get()
    assert (kept.player, kept.round_entry.place, kept.round_entry.field_size) == (ada, 2, 3)
    assert (Seat.objects.count(), Round.objects.count(), Room.objects.get().is_expired) == (0, 0, True)
    clock.advance(days=30)
    upkeep.prune()
    assert (Room.objects.count(), Attempt.objects.count()) == (0, 3)


@pytest.fixture
def run(db, clock):
    return record(make_player("lin"), WINNABLE_DEAL, WINNING_LINE, seconds=quick.NEWCOMER_MS / 1000)


@pytest.fixture
def ghost_for(clock):
    def ghost_for(who):
        seat = quick.join(as_player(who))
        upkeep.mark_present([seat.pk])
        clock.advance(seconds=11)
        quick.begin_if_due(seat.room_id, rounds.Draw(1, 3))
        return seat.room.rounds.get().ghost

    return ghost_for


@pytest.mark.parametrize(
    "flaw", [{"assisted": True}, {"review": "held"}, {"review": "hidden"}, {"status": "lost"}], ids=str
)
def test_a_ghost_is_a_fair_win(run, ghost_for, flaw):
    Attempt.objects.update(**flaw)
    assert ghost_for("bo") is None


@pytest.mark.parametrize(("days_ago", "is_offered"), [(0, False), (1, False), (2, True)])
def test_a_ghost_gives_no_live_daily_away(run, ghost_for, ada, clock, days_ago, is_offered):
    DailyDeal.objects.create(date=clock.now().date() - dt.timedelta(days_ago), deal=run.deal, win_share=0.2)
    assert ghost_for(ada) == (run if is_offered else None)


def test_a_ghosts_deal_is_new_to_the_player(run, ghost_for, ada):
    assert [ghost_for(who) for who in (ada, "bo", ada, "bo")] == [run, run, None, None]


def test_a_guests_ghost_is_at_no_daily_since_only_their_browser_knows_which_they_have_seen(run, ghost_for):
    DailyDeal.objects.create(date=dt.date(2026, 1, 1), deal=run.deal, win_share=0.2)
    assert ghost_for("bo") is None
