"""Merging or erasing a player changes who is named in a race, and never a place or a score."""

import pytest

from accounts.models import User
from game.models import Attempt, Cup, CupEntry, Rating, Report, Round, Seat
from game.realtime.rooms import news
from game.services.attempts import attempts
from game.services.clubs import owning
from game.services.cups import timetable
from game.services.leaderboards import months
from game.services.moderation import queue, reviews
from game.services.players import stand_ins, summary, trophies
from game.services.players.guests import merge
from game.services.rooms import quick, rounds, seats, state, upkeep
from tests.harness import cups
from tests.harness.browsers import browser_of
from tests.harness.clubs import join, names_on
from tests.harness.players import make_player, record
from tests.harness.records import play_daily
from tests.harness.rooms import as_player, play_round
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

pytestmark = pytest.mark.both_databases


@pytest.fixture(autouse=True)
def morning(db, clock):
    clock.move_to("2027-03-10 00:30")


@pytest.fixture
def room(ada, clock):
    """A finished series of one round, which the guest Mia won, ahead of bo and then ada."""
    room = seats.open_room(ada).room
    seats.join(room.pk, as_player("Mia"), "Mia")
    seats.join(room.pk, make_player("bo"))
    upkeep.mark_present(room.seats.values_list("pk", flat=True))
    rounds.configure(room.pk, ada.pk, round_count=1)
    play_round(room, ada, clock, {"Mia": WINNING_LINE, "bo": WINNING_LINE[:20], "ada": WINNING_LINE[:1]})
    return room


def podium(room):
    racers = news.shared_part(state.load(room.pk)).racers
    return sorted((racer.place, racer.name, racer.points) for racer in racers)


def ranks(cup):
    return [(entry.rank, entry.name, entry.points) for entry in cup.entries.ranked()]


def erase(cookie):
    browser_of(cookie).post("/guest/", {"do": "erase"})


def review_again(player):
    """Has staff hide one of the player's wins and release it, so that its race is worked out afresh."""
    win = player.attempts.order_by("pk").first()
    for review in (Attempt.Review.HIDDEN, Attempt.Review.CLEAR):
        reviews.set_review(win.pk, review)


def test_a_series_stands_when_two_of_its_racers_merge_and_when_they_are_then_erased(room, ada):
    before, scores = podium(room), state.load(room.pk).scores
    merge(as_player("Mia"), ada)
    assert (podium(room), ada.attempts.count()) == (before, 2)
    User.objects.get(pk=ada.pk).delete()
    assert podium(room) == [(1, "Guest", 3), (2, "bo", 1), (3, "Guest", 0)]
    assert state.load(room.pk).scores == scores


def test_an_erased_winner_keeps_their_place_with_no_name_or_moves_until_the_room_expires(room, ada, clock):
    win = as_player("Mia").attempts.get()
    erase("Mia")
    assert podium(room) == [(1, "Guest", 3), (2, "bo", 1), (3, "ada", 0)]
    win.refresh_from_db()
    assert (win.log, win.times, browser_of(ada).get(f"/replay/{win.pk}/").status_code) == ("", [], 404)
    assert not stand_ins.idle().exists()
    clock.advance(days=2)
    upkeep.prune()
    stand_ins.idle().delete()
    assert (User.objects.guests().count(), Attempt.objects.count()) == (0, 2)


def test_a_racer_who_is_erased_in_mid_round_stays_where_they_had_got_to(room, ada, clock):
    upkeep.mark_present(room.seats.values_list("pk", flat=True))
    rounds.begin(room.pk, ada.pk, cups.DRAW)
    clock.advance(seconds=20)
    game, log = as_player("Mia").attempts.latest("pk"), enumerate(WINNING_LINE[:20], 1)
    attempts.append([attempts.Entry(game.pk, 1, seq, move, seq * 900) for seq, move in log])
    erase("Mia")
    rounds.end_early(room.pk, ada.pk)
    assert podium(room) == [(1, "Guest", 2), (2, "ada", 0), (2, "bo", 0)]


def test_a_race_against_a_recording_stands_when_the_recorded_player_is_erased(ada, clock):
    record(recorded := make_player("bo"), WINNABLE_DEAL, WINNING_LINE, seconds=170)
    seat = quick.join(ada)
    clock.advance(seconds=11)
    upkeep.mark_present([seat.pk])
    quick.begin_if_due(seat.room_id, cups.DRAW)
    attempts.append([attempts.Entry(ada.attempts.get().pk, 1, 1, "turn", 900)])
    recorded.delete()
    clock.advance(minutes=6)
    rounds.end(Round.objects.get())
    assert [racer[:2] for racer in podium(seat.room)] == [(1, "Guest"), (2, "ada")]


@pytest.mark.parametrize("change", ["merges", "signs up", "is erased", "sees ada erased"])
def test_a_cups_ranks_and_ratings_stand_even_if_staff_look_at_it_later(ada, clock, client, change):
    bo, cy = make_player("bo"), make_player("cy")
    cup = cups.hold(clock, {"Mia": 60, ada: 70, bo: 80, cy: 90})
    queue.report(None, cup.entries.get(nickname="Mia"), "name", "")
    rivals = Rating.objects.filter(player__in=[bo, cy]).order_by("pk").values_list("score", "rounds")
    points, ratings, mia = [each[2] for each in ranks(cup)], list(rivals), as_player("Mia")
    names = ["Mia", "ada", "bo", "cy"]
    if change == "merges":
        merge(mia, ada)
    elif change == "signs up":
        mia.username, mia.guest_key = "Mia", None
        mia.save()
    elif change == "is erased":
        erase("Mia")
        names[0] = "Guest"
        assert not Report.objects.exists()
    else:
        User.objects.filter(pk=ada.pk).delete()
        names[1] = "Guest"
    review_again(bo)
    assert ranks(cup) == list(zip([1, 2, 3, 4], names, points, strict=True))
    assert list(rivals.all()) == ratings
    assert not Rating.objects.filter(player__guest_key__isnull=False).exists()
    for path in (f"/cup/{cup.slug}/", f"/api/v1/cups/{cup.slug}"):
        assert ("Mia" in client.get(path).text) == ("Mia" in names)


def test_a_guests_result_takes_the_place_of_an_entry_that_the_account_never_raced(ada, clock):
    clock.move_to(timetable.current().opens_at)
    cups.enter(ada)
    cup = cups.hold(clock, {"Mia": 60, make_player("bo"): 70})
    merge(as_player("Mia"), ada)
    assert [each[:2] for each in ranks(cup)] == [(1, "ada"), (2, "bo")]
    assert (CupEntry.objects.count(), Seat.objects.count(), User.objects.guests().count()) == (2, 2, 0)


def test_cups_won_on_one_day_as_an_account_and_as_a_guest_count_once_after_a_merge(ada, clock):
    first, second = cups.hold(clock, {ada: 60}), cups.hold(clock, {"Mia": 60})
    assert first.due_at.date() == second.due_at.date()
    merge(as_player("Mia"), ada)
    [row] = months.cup_table(first.due_at.date())[:]
    assert (row.name, row.days, row.points) == ("ada", 1, 50)


def test_entrants_who_remove_no_card_get_no_rank_points_or_trophy(clock):
    players = [make_player(f"p{number}") for number in range(5)]
    clock.move_to(timetable.current().opens_at)
    for player in players:
        cup = cups.enter(player)
    for _ in range(3):
        cups.play_round(cup, clock, {str(player): ["turn"] for player in players})
    assert list(Cup.objects.get().entries.values_list("rank", "points")) == [(None, 0)] * 5
    assert [trophies.of_player(player.pk) for player in players] == [[]] * 5


def test_the_home_page_follows_the_release_of_a_held_and_a_hidden_result_together(ada, clock, monkeypatch):
    def own_week():
        return browser_of(ada).get("/play/me", {"day": "today"}).json()["page"]["week"]

    monkeypatch.setattr(summary, "STORED_EVERY", 1)
    held, other = (play_daily(clock, ada, seconds=seconds) for seconds in (1, 60))
    reviews.set_review(other.pk, Attempt.Review.HIDDEN)
    before = own_week()
    for game in (held, other):
        reviews.set_review(game.pk, Attempt.Review.CLEAR)
    assert (before["standing"]["best"], own_week()["standing"]["best"]["time_ms"]) == (None, 1000)
    assert own_week()["days"]["2027-03-10"]["time_ms"] == 1000
    assert summary.record_of(ada.pk, public=True).totals.tally(3).won == 2


def test_a_result_that_is_hidden_while_its_member_is_removed_is_gone_when_they_are_let_back(ada, clock):
    club = owning.create(ada.pk, "7B")
    member = join(club, "Mia")
    win = play_daily(clock, member.player)
    clock.advance(days=2)
    owning.remove_member(club.pk, ada.pk, member.pk)
    reviews.set_review(win.pk, Attempt.Review.HIDDEN)
    owning.let_back(club.pk, ada.pk, member.pk)
    assert names_on(club, win.daily_id) == []


def test_an_account_that_is_deleted_before_it_sees_a_quick_races_cards_gives_nobody_a_rating(ada, clock):
    seated = [quick.join(player) for player in (ada, make_player("bo"))]
    clock.advance(seconds=11)
    upkeep.mark_present([seat.pk for seat in seated])
    quick.begin_if_due(seated[0].room_id, cups.DRAW)
    attempts.append([attempts.Entry(ada.attempts.get().pk, 1, 1, "turn", 900)])
    seated[1].player.delete()
    clock.advance(minutes=6)
    rounds.end(Round.objects.get())
    assert (podium(seated[0].room), Rating.objects.count()) == ([(1, "ada", 0)], 0)
