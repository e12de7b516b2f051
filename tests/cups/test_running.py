import datetime as dt

import pytest

from accounts.models import User
from game.models import Attempt, Cup, CupEntry, ProvenPace, Rating, Room, Round, Seat
from game.refusal import Refusal
from game.services.attempts import attempts
from game.services.cups import heats, running, scoring, timetable
from game.services.leaderboards import months
from game.services.moderation import reviews
from game.services.players.export import export
from game.services.players.guests import merge
from game.services.ratings import skill
from game.services.rooms import room_links, upkeep
from tests.harness import cups
from tests.harness.players import make_player, play_all_but_the_win
from tests.harness.rooms import as_player
from tests.vectors import WINNING_LINE

pytestmark = pytest.mark.both_databases


def standings(cup):
    return [(entry.rank, entry.name, entry.left, entry.time_ms) for entry in cup.entries.ranked()]


def accounts(count):
    return [make_player(f"p{number}") for number in range(count)]


def scores():
    return dict(Rating.objects.filter(rounds__gt=0).values_list("player__username", "score"))


def test_everyone_is_ranked_by_cards_left_and_then_time_and_a_late_arrival_joins_the_next_round(clock):
    cup = [cups.enter(who) for who in ("Fast", "Slow", "Stuck", "Absent")][-1]
    cup = cups.play_round(cup, clock, {"Fast": 40, "Slow": 90, "Stuck": WINNING_LINE[:1]})
    cups.enter("Late")
    assert abs(cup.round_starts_at - clock.now() - dt.timedelta(seconds=20)) < dt.timedelta(seconds=2)
    for _ in range(2):
        cup = cups.play_round(cup, clock, {"Fast": 40, "Slow": 50, "Stuck": 30, "Late": 20})
    assert standings(cup) == [
        (1, "Fast", 0, 120_000),
        (2, "Slow", 0, 190_000),
        (3, "Stuck", 26, 240_000),
        (4, "Late", 28, 220_000),
    ]
    assert standings(cup) == cups.standings_from_logs(cup)
    assert (cup.phase, as_player("Absent").attempts.count()) == ("finished", 0)


def test_a_win_in_a_public_cup_proves_its_pace_when_the_round_ends(clock):
    cup = cups.deal([cups.enter(who) for who in ("Bo", "Cy")][-1], clock)
    attempts.win([play_all_but_the_win(as_player("Bo").attempts.get().pk, 40_000)])
    clock.move_to(cup.cap_at + 2 * running.CAP_GRACE)
    cups.take_steps()
    won = as_player("Bo").attempts.get()
    assert ProvenPace.objects.values_list("player", "ms_a_move").get() == (
        won.player_id,
        pytest.approx(won.time_ms / won.moves),
    )


def test_each_step_is_taken_once_however_many_processes_try_it(clock):
    cup = cups.enter("Bo")
    clock.move_to(cup.due_at - running.COUNTDOWN)
    [seen] = running.due()
    for _ in range(2):
        running.deal(seen, cups.DRAW)
    assert [each.starts_at for each in Round.objects.all()] == [cup.due_at]
    clock.advance(seconds=190)
    [seen] = running.due()
    for _ in range(2):
        running.end_round(seen)
    assert (running.due(), Cup.objects.get().round_number) == ([], 1)


def test_heats_are_small_even_and_grouped_by_rating_and_only_a_small_field_has_a_pacer(clock):
    for number, player in enumerate(accounts(25)):
        Rating.objects.create(player=player, mu=25, sigma=5, score=1000 + number * 7 % 25)
        cup = cups.enter(player)
        heats.seat_arrivals([(cup.pk, player.pk)])
    cups.deal(cup, clock)
    ratings = [
        sorted(each.entries.values_list("seat__player__rating__score", flat=True))
        for each in Round.objects.all()
    ]
    assert sorted(ratings) == [list(range(1000, 1008)), list(range(1008, 1016)), list(range(1016, 1025))]
    assert set(Round.objects.values_list("deal", "starts_at")) == {(cups.DRAW.deal, cup.due_at)}
    assert not any(each.pacer for each in Round.objects.all())


def test_whoever_enters_during_the_countdown_races_that_round(clock):
    cup = cups.deal([cups.enter(each) for each in accounts(heats.HEAT_SIZE)][-1], clock)
    cups.enter("Bo")
    heats.seat_arrivals([(cup.pk, as_player("Bo").pk)])
    assert as_player("Bo").attempts.get().started_at == cup.due_at


def test_no_heat_ends_or_shows_its_deal_while_another_races(clock, client):
    cup = cups.deal([cups.enter(each) for each in accounts(13)][-1], clock)
    clock.advance(seconds=30)
    *finished, racing = Attempt.objects.order_by("round_entry__round")
    attempts.stop_together([each.pk for each in finished], clock.now())
    clock.advance(seconds=60)
    assert cups.take_steps().phase == "round"
    assert "recording" not in client.get(f"/replay/{finished[0].pk}/").context
    for key in Room.objects.values_list("code", "invite_key", "watch_key").last():
        with pytest.raises(Refusal):
            room_links.find(key, None, "127.0.0.1")
    upkeep.mark_gone(racing.round_entry.seat_id)
    clock.advance(seconds=16)
    assert (cups.take_steps().phase, cup.heats.filter(rounds__ended_at=None, rounds__number=1).count()) == (
        "break",
        0,
    )


def test_a_cup_in_which_nobody_races_leaves_no_trace(clock):
    clock.advance(hours=1)
    assert cups.take_steps() is None
    clock.move_to(timetable.current().opens_at)
    cup = cups.enter("Absent")
    for _ in range(3):
        cup = cups.play_round(cup, clock, {})
    upkeep.prune()
    assert (cup, Attempt.objects.count(), Seat.objects.count()) == (None, 0, 0)


@pytest.mark.parametrize(
    ("minutes_down", "phase", "words"), [(2, "finished", "ran late"), (30, "called_off", "called off")]
)
def test_after_an_outage_a_cup_runs_late_or_is_called_off_and_nobody_is_rated(
    clock, client, minutes_down, phase, words
):
    cup = [cups.enter(each) for each in accounts(2)][-1]
    clock.move_to(cup.due_at + dt.timedelta(minutes=minutes_down))
    cup = cups.take_steps()
    while not cup.is_over:
        assert cup.starts_at > cup.due_at + dt.timedelta(minutes=minutes_down)
        cup = cups.play_round(cup, clock, {"p0": 40, "p1": 50})
    assert (cup.phase, scores()) == (phase, {})
    assert words in client.get(f"/cup/{cup.slug}/").text


@pytest.mark.parametrize("size", [3, 30])
def test_accounts_are_rated_once_in_order_with_a_bounded_number_of_duels(clock, size, monkeypatch):
    duels, after = [], skill.after
    monkeypatch.setattr(skill, "after", lambda skills, some: duels.extend(some) or after(skills, some))
    cup = cups.hold(clock, {each: 40 + number for number, each in enumerate(accounts(size))} | {"Guest": 30})
    rated = scores()
    assert len(duels) <= 3 * size
    in_order = [rated[f"p{number}"] for number in range(size)]
    assert in_order == sorted(in_order, reverse=True) and in_order[0] > in_order[-1]
    scoring.rank_entries(cup)
    assert (scores(), set(Rating.objects.values_list("rounds", flat=True))) == (rated, {1})


def test_a_held_time_a_hidden_one_and_a_suspension_take_no_rank_trophy_or_rating(clock):
    people = accounts(6)
    cup = cups.hold(clock, dict(zip(people, (1, 41, 42, 43, 44, 45), strict=True)))

    def trophies():
        return [entry.name for entry in CupEntry.objects.trophies().order_by("rank")]

    assert (trophies(), "p0" in scores()) == (["p1", "p2", "p3"], False)
    without_the_cheat = scores()
    for attempt in people[0].attempts.all():
        reviews.set_review(attempt.pk, Attempt.Review.CLEAR)
    assert (trophies(), "p0" in scores()) == (["p0", "p1", "p2"], True)
    people[0].is_active = False
    people[0].save()
    assert (trophies(), scores()) == (["p1", "p2", "p3"], without_the_cheat)
    reviews.set_review(people[1].attempts.first().pk, Attempt.Review.HIDDEN)
    assert (trophies(), Cup.objects.get(pk=cup.pk).field_size) == (["p2", "p3", "p4"], 4)


def test_results_outlast_the_heats_and_show_on_the_profile_the_calendar_and_the_month(clock, client):
    clock.move_to(clock.now().replace(day=10, hour=1))
    ada, *others = accounts(5)
    first = cups.hold(clock, {ada: 30} | dict.fromkeys(others, 50))
    cups.hold(clock, {ada: 60, others[0]: 40})
    clock.advance(days=1)
    cups.hold(clock, {ada: 60, others[0]: 40})
    clock.advance(days=2)
    upkeep.prune()
    table = months.cup_table(first.due_at.date())
    assert [(row.rank, row.player_id, row.name, row.points, row.days) for row in table[:2]] == [
        (1, others[0].pk, "p1", 134, 2),
        (2, ada.pk, "p0", 116, 2),
    ]
    assert table.row_of(ada.pk).rank == 2

    client.force_login(ada)
    assert "1st of 5" in client.get("/players/p0/").text
    assert client.get("/daily/").text.count("A cup trophy") == 1
    assert "116" in client.get("/cup/table/").text
    replay = f"/replay/{ada.attempts.first().pk}/"
    assert replay in client.get(f"/race/{first.room_key}/", follow=True).text
    assert "recording" in client.get(replay).context
    assert len(export(ada)["game.cupentry"]) == 3


def test_a_guests_result_follows_them_into_an_account_and_loses_its_name_when_that_is_deleted(clock):
    cup = cups.hold(clock, {"Bo": 40, "Cy": 50})
    merge(as_player("Bo"), make_player("ada"))
    assert [row[1] for row in standings(cup)] == ["ada", "Cy"]
    User.objects.get(username="ada").delete()
    assert [row[1] for row in standings(cup)] == ["Guest", "Cy"]
