from unittest.mock import patch

import pytest
from django.db.models import F

from benchmarks.ratings import simulate
from game.models import Attempt, Rating, Round, RoundEntry, Seat, sql
from game.services.attempts import attempts
from game.services.moderation import reviews
from game.services.players.export import export
from game.services.ratings import ladder, settling
from game.services.rooms import quick, rounds, seats, state, upkeep
from tests.harness.players import make_player
from tests.harness.rooms import as_player, play_round
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

pytestmark = pytest.mark.both_databases


@pytest.fixture
def lin(db):
    return make_player("lin")


@pytest.fixture
def race(clock):
    """A quick race that each wins in their seconds. `meanwhile` gets the room's id."""

    def race(seconds, meanwhile=lambda room_id: None):
        taken = {who: quick.join(as_player(who)) for who in seconds}
        room_id = next(iter(taken.values())).room_id
        upkeep.mark_present([seat.pk for seat in taken.values()])
        clock.advance(seconds=11)
        quick.begin_if_due(room_id, rounds.Draw(WINNABLE_DEAL, 3, tuple(WINNING_LINE)))
        now = state.load(room_id)
        for who, total in seconds.items():
            line = WINNING_LINE if total else WINNING_LINE[:20]
            step_ms = (total or 10) * 1000 // len(line)
            pk = now.entries[taken[who].pk].pk
            attempts.append([attempts.Entry(pk, 1, n, move, n * step_ms) for n, move in enumerate(line, 1)])
        clock.advance(seconds=200)
        meanwhile(room_id)
        rounds.end(now.round)
        return now.round

    return race


def scores():
    return dict(Rating.objects.filter(rounds__gt=0).values_list("player__username", "score"))


def test_a_round_is_rated_once_however_often_it_is_ended(race, ada, lin):
    ended = race({ada: 60, lin: 70, "a guest": 50})
    once = scores()
    assert once["ada"] > 1000 > once["lin"]
    rounds.end(ended)
    settling.settle(ended.pk)
    assert (scores(), ladder.rating_of(ada.pk).rounds) == (once, 1)


def test_a_process_that_dies_while_rating_leaves_the_round_to_the_next(race, ada, lin):
    dying = die_on_ratings(sql.save_all)
    with patch.object(sql, "save_all", dying), pytest.raises(ZeroDivisionError):
        race({ada: 60, lin: 70})
    assert scores() == {}
    rounds.end(Round.objects.get(ended_at=None))
    assert list(Rating.objects.values_list("rounds", flat=True)) == [1, 1]


def die_on_ratings(bulk_update):
    return lambda entries, fields: 1 / 0 if "rating" in fields else bulk_update(entries, fields)


def test_guests_pacers_and_private_rooms_move_nothing(race, room, ada, lin, clock):
    race({ada: 60, "a guest": 70})
    assert race({lin: 60}).pacer
    upkeep.mark_present([seats.join(room.pk, lin).pk])
    play_round(room, ada, clock, {"ada": WINNING_LINE})
    assert not Rating.objects.exists()


@pytest.mark.parametrize("how", ["leave", "close the tab"])
def test_walking_out_is_a_loss_even_from_the_lead(race, ada, lin, how):
    def walk_out(room_id):
        own = RoundEntry.objects.get(attempt__player=ada).pk
        attempts.append([attempts.Entry(own, 1, n, move, 0) for n, move in enumerate(WINNING_LINE[:50], 1)])
        if how == "leave":
            seats.leave(room_id, ada.pk)
        Seat.objects.filter(player=ada).update(is_present=False)

    race({ada: None, lin: None}, walk_out)
    assert scores()["lin"] > 1000 > scores()["ada"]


def test_a_held_win_moves_nothing_until_it_is_released_even_after_the_room_has_gone(race, ada, lin, clock):
    race({ada: 2, lin: 70, make_player("kit"): 80})
    before = scores()
    assert before.keys() == {"lin", "kit"}
    clock.advance(days=2)
    upkeep.prune()
    for _ in range(2):
        reviews.set_review(Attempt.objects.get(player=ada).pk, Attempt.Review.CLEAR)
    assert scores()["ada"] > before["lin"] > scores()["lin"]
    assert list(Rating.objects.values_list("rounds", flat=True)) == [1, 1, 1]


def test_the_same_rival_earns_less_each_time(race, ada, lin):
    for _ in range(4):
        race({ada: 60, lin: 70})
    latest, *_, second, first = gains = [entry.rating_change for entry in ladder.history_of(ada.pk)]
    assert gains == sorted(set(gains))
    assert 0 < latest < second <= first / 2


def test_the_ladder_takes_five_rounds_and_drops_the_idle_and_the_suspended(race, ada, lin, clock, client):
    def listed():
        return [row.name for row in client.get("/ladder/").context["rows"]]

    client.force_login(lin)
    for _ in range(5):
        assert listed() == []
        race({ada: 60, lin: 70})
    assert listed() == ["ada", "lin"]
    assert f"Rating {scores()['ada']}</h2>" in client.get("/players/ada/").text
    assert export(ada)["game.rating"][0]["score"] == scores()["ada"]
    ada.is_active = False
    ada.save()
    assert listed() == ["lin"]
    ada.delete()
    clock.advance(days=31)
    client.force_login(lin)
    assert (listed(), Rating.objects.count()) == ([], 1)
    assert "you will be listed again" in client.get("/ladder/").text


def test_the_ladder_pins_the_viewers_row(ada, clock, client):
    for score, player in enumerate([ada, *(make_player(f"p{number}") for number in range(30))]):
        Rating.objects.create(player=player, mu=0, sigma=0, score=score // 2, rounds=5, raced_at=clock.now())
    client.force_login(ada)
    pinned = client.get("/ladder/").context["pinned"]
    assert pinned.rank == 30
    assert pinned in client.get("/ladder/?page=2").context["rows"]


def test_the_rating_finds_the_true_order_and_a_fed_account_is_not_on_top():
    outcome = simulate(seed=1, players=40, rounds=600)
    assert outcome.rank_correlation > 0.9
    assert outcome.fed_rank > 4


@pytest.mark.parametrize("is_from_an_earlier_release", [False, True])
def test_hiding_a_result_takes_back_what_it_did_and_releasing_does_it_again(
    race, ada, lin, is_from_an_earlier_release
):
    race({ada: 60, lin: 70})
    before = scores()
    cheated = race({make_player("cheat"): 30, lin: 70})
    rated, entries = scores(), cheated.entries.all()
    if is_from_an_earlier_release:
        entries.update(mu_before=None, sigma_before=None, sigma_factor=1, mu_change=F("rating_change") / 40.0)
    cheat = entries.get(place=1).pk
    reviews.set_review(cheat, Attempt.Review.HIDDEN)
    assert scores() == before != rated
    assert len(ladder.history_of(lin.pk)) == 1
    reviews.set_review(cheat, Attempt.Review.CLEAR)
    assert scores() == pytest.approx(rated, abs=15 if is_from_an_earlier_release else 0)
