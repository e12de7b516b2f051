"""The coach on today's deal, and what it costs."""

import pytest

from game.engine import TURN
from game.models import BoardEntry, CoachedDay
from game.services.attempts import intake
from game.services.players import calendar
from tests.harness.players import make_player, record
from tests.solver.games import TRICKY_DEAL, losing_index, play_greedily
from tests.vectors import WINNING_LINE

pytestmark = pytest.mark.both_databases


@pytest.fixture
def ada(site):
    return make_player("ada")


def win(socket, clock, **start):
    socket.start(daily="today", fresh=True, **start)
    clock.advance(seconds=60)
    return socket.play(*WINNING_LINE)


def call_the_coach(socket):
    socket.start(daily="today", fresh=True)
    return socket.ask("hint")


def test_a_hint_costs_the_days_rank_on_every_socket_but_keeps_the_streak(site, connect, clock, ada):
    assert call_the_coach(connect(site, ada))["winnable"] is True
    for _ in range(2):
        assert win(connect(site, ada), clock)["unranked"] == "assisted"
    assert (BoardEntry.objects.count(), calendar.streak(ada.pk)) == (0, (1, 1))


def test_it_counts_the_way_back_from_a_lost_position(site, connect, daily):
    daily.deal = TRICKY_DEAL
    daily.save()
    lost = play_greedily(daily.deal)
    socket = connect(site)
    socket.start(daily="today", log=lost.log)
    assert socket.ask("hint")["undo"] == len(lost.line) - losing_index(lost)


@pytest.mark.parametrize("side_door", [{"passes": 1}, {"unranked": True}, {"owner": "guest"}])
def test_it_costs_the_same_by_a_side_door_and_reaches_a_game_in_another_tab(
    site, connect, clock, daily, ada, side_door
):
    racing, peeking = connect(site, ada), connect(site, ada)
    racing.start(daily="today")
    peeking.start(deal=daily.deal, **side_door)
    peeking.ask("hint")
    clock.advance(seconds=60)
    assert racing.play(*WINNING_LINE)["unranked"] == "assisted"


@pytest.mark.parametrize(("first_win_assisted", "later"), [(False, None), (True, "assisted")])
def test_only_an_unaided_win_makes_it_free(site, connect, clock, daily, ada, first_win_assisted, later):
    record(ada, daily.deal, WINNING_LINE, assisted=first_win_assisted)
    call_the_coach(socket := connect(site, ada))
    assert win(socket, clock)["unranked"] == later


def test_an_unaided_first_try_keeps_its_place(site, connect, daily, ada):
    record(ada, daily.deal, WINNING_LINE[:9])
    call_the_coach(connect(site, ada))
    assert [entry.board for entry in BoardEntry.objects.all()] == ["first"]


def test_it_is_free_on_any_other_deal(site, connect, ada):
    socket = connect(site, ada)
    socket.start(deal=3)
    socket.ask("hint")
    assert not CoachedDay.objects.exists()


def test_a_guest_pays_for_later_games_and_the_account_that_claims_them_does_too(site, connect, clock, ada):
    call_the_coach(socket := connect(site))
    wins = [win(socket, clock), win(connect(site), clock, coached=True)]
    assert [(each["would_rank"], each["would_be_unranked"]) for each in wins] == [(None, "assisted")] * 2
    intake.take_receipts(ada.pk, [wins[1]["receipt"]])
    assert win(connect(site, ada), clock)["unranked"] == "assisted"
    assert (BoardEntry.objects.count(), calendar.streak(ada.pk)) == (0, (1, 1))


def test_a_guest_who_cleared_it_unaided_pays_nothing(site, connect, clock):
    win(socket := connect(site), clock)
    call_the_coach(socket)
    assert win(socket, clock)["would_rank"] == 1


def test_a_coached_account_cannot_rank_by_playing_as_a_guest_afterwards(site, connect, clock, ada):
    call_the_coach(connect(site, ada))
    assert intake.take_receipts(ada.pk, [win(connect(site), clock)["receipt"]]) == (1, [])
    assert not BoardEntry.objects.exists()


def test_a_review_of_a_loss_is_refused_until_it_is_paid_for(site, connect, client, clock, daily, ada):
    game = {"deal": daily.deal, "log": TURN, "coached": 1}
    assert client.post("/review/verdicts", game).status_code == 200
    client.force_login(ada)
    assert client.post("/review/verdicts", game).json()["date"] == str(daily.date)
    client.post("/review/pay", game)
    assert client.post("/review/verdicts", game).json()["winnable"] == [True, True]
    assert win(connect(site, ada), clock)["unranked"] == "assisted"
