import datetime as dt

import pytest
from django.apps import apps

from game.engine import Position, deal_cards
from game.models import Attempt, DailyDeal, JournalEntry, SigningKey
from game.services.players import stats
from game.solver import solve
from tests.harness.local_site import LocalSite
from tests.harness.processes import wait_until
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

pytestmark = pytest.mark.both_databases


def test_a_win_is_timed_by_the_server_ranked_and_kept_through_a_restart(site, connect, ada, clock, daily):
    socket = connect(site, ada)
    game = socket.start(daily="today")
    assert (game["deal"], game["daily"], game["log"]) == (WINNABLE_DEAL, str(daily.date), [])
    assert tuple(game["cards"]) == deal_cards(WINNABLE_DEAL)
    assert socket.play(WINNING_LINE[0]) == {"type": "ack", "seq": 1, "left": 26, "status": "playing"}
    assert JournalEntry.objects.get().move == WINNING_LINE[0]

    clock.advance(minutes=5)
    won = socket.play(*WINNING_LINE[1:])
    assert (won["status"], won["ranked"], won["rank"], won["moves"]) == ("won", True, 1, len(WINNING_LINE))
    assert 300_000 <= won["time_ms"] < 360_000
    assert not JournalEntry.objects.exists()

    site.kill()
    site.start()
    [row] = connect(site, path="/ws/v1/standings/today").receive("standings")["best"]
    assert (row["name"], row["time_ms"], row["attempt"]) == ("ada", won["time_ms"], game["id"])


def test_an_attempt_comes_back_with_its_clock_and_history_after_a_restart(site, connect, ada, clock):
    socket = connect(site, ada)
    first = socket.start(daily="today")
    socket.play("turn", "7s+6s", "undo")
    site.kill()
    clock.advance(minutes=1)
    socket = connect(site.start(), ada)
    again = socket.start(daily="today")
    assert (again["id"], again["log"]) == (first["id"], ["turn", "6s+7s", "undo"])
    assert again["elapsed_ms"] >= 60_000
    assert socket.play("redo")["left"] == 26


def test_a_client_that_missed_its_winning_ack_is_shown_that_win(site, connect, ada):
    socket = connect(site, ada)
    game = socket.start(daily="today")
    won = socket.play(*WINNING_LINE)
    assert (won["ranked"], won["unranked"]) == (False, "held")

    socket = connect(site, ada)
    again = socket.start(daily="today", resume=game["id"])
    assert (again["id"], again["status"], again["time_ms"]) == (game["id"], "won", won["time_ms"])
    assert socket.ask("move", seq=len(WINNING_LINE), move=WINNING_LINE[-1]) == won
    assert Attempt.objects.count() == 1


def test_nobody_resumes_another_players_attempt(site, connect, ada, django_user_model):
    theirs = connect(site, ada).start(daily="today")["id"]
    lin = django_user_model.objects.create_user("lin")
    assert connect(site, lin).start(daily="today", resume=theirs)["id"] != theirs


def test_a_second_tab_takes_the_attempt_over_until_the_first_starts_again(site, connect, ada):
    older, newer = connect(site, ada), connect(site, ada)
    game = older.start(daily="today")
    older.play("turn")
    assert newer.start(deal=WINNABLE_DEAL)["id"] == game["id"]
    assert older.receive()["code"] == "taken_over"
    assert older.ask("move", seq=2, move="turn")["code"] == "taken_over"
    newer.play("6s+7s")
    assert older.start(daily="today")["log"] == ["turn", "6s+7s"]
    assert newer.receive()["code"] == "taken_over"


def test_the_lease_settles_two_tabs_on_processes_that_cannot_hear_each_other(site, connect, ada):
    with LocalSite() as elsewhere:
        older, newer = connect(site, ada), connect(elsewhere, ada)
        older.start(daily="today")
        newer.start(daily="today")
        assert older.ask("move", seq=1, move="turn")["code"] == "taken_over"
        newer.play("6s+7s")
    assert Attempt.objects.get().game().log == ("6s+7s",)


def test_undo_after_a_win_changes_nothing_and_an_abandoned_deal_is_a_loss(site, connect, ada):
    socket = connect(site, ada)
    socket.start(deal=WINNABLE_DEAL)
    won = socket.play(*WINNING_LINE)
    for move in ("undo", "redo"):
        assert socket.ask("move", seq=socket.seq + 1, move=move)["code"] == "illegal_move"
        assert socket.receive()["status"] == "won"
    socket.start(deal=1)
    socket.play("turn")
    assert socket.ask("give_up")["status"] == "lost"
    assert socket.ask("move", seq=2, move="turn")["code"] == "illegal_move"
    assert stats.figures(ada.pk) == stats.Figures(2, 1, 0.5, 0, 1, won["time_ms"])


def test_a_fresh_start_abandons_the_open_attempt(site, connect, ada):
    socket = connect(site, ada)
    first = socket.start(daily="today")
    socket.play("turn")
    assert socket.start(daily="today", fresh=True)["log"] == []
    assert socket.play("turn")["seq"] == 1
    assert Attempt.objects.get(pk=first["id"]).status == "lost"


def test_a_day_without_a_move_loses_the_attempt_even_on_an_open_socket(site, connect, ada, clock):
    socket = connect(site, ada)
    socket.start(deal=1)
    clock.advance(hours=24)
    assert socket.ask("move", seq=1, move="turn")["code"] == "illegal_move"
    assert socket.receive()["status"] == "lost"


def test_a_win_after_midnight_belongs_to_the_day_it_started(site, connect, ada, clock, daily):
    clock.move_to(f"{daily.date}T23:59:30")
    socket = connect(site, ada)
    socket.start(daily="today")
    clock.advance(seconds=90)
    assert socket.play(*WINNING_LINE)["ranked"]
    assert socket.receive("standings", lambda frame: frame["cleared"])["date"] == str(daily.date)
    new = socket.start(daily="today")
    assert (new["daily"], new["log"]) == (str(daily.date + dt.timedelta(days=1)), [])
    assert socket.receive("standings")["cleared"] == 0


def test_a_guest_is_refereed_resumes_from_their_log_and_stores_nothing(site, connect, clock):
    def rows():
        return {model: model.objects.count() for model in apps.get_models() if model is not SigningKey}

    before = rows()
    socket = connect(site)
    game = socket.start(daily="today")
    assert game["id"] is None
    socket.play(*WINNING_LINE[:5])
    clock.advance(minutes=2)
    socket = connect(site)
    assert socket.start(daily="today", log=WINNING_LINE[:5], clock=game["clock"])["elapsed_ms"] >= 120_000
    won = socket.play(*WINNING_LINE[5:])
    assert (won["status"], won["ranked"], won["unranked"]) == ("won", False, "guest")
    assert rows() == before

    refusal = socket.ask("start", daily="today", log=["turn", "Kc"])
    assert refusal["code"] == "illegal_move"
    assert "move 2" in refusal["message"]
    assert socket.start(deal=1, clock=game["clock"])["elapsed_ms"] < 120_000


def test_the_embeds_socket_and_an_unranked_start_store_nothing_for_a_player(site, connect, ada):
    assert connect(site, ada, "/ws/v1/play?guest=1").start(daily="today")["id"] is None
    socket = connect(site, ada)
    socket.start(deal=WINNABLE_DEAL, unranked=True, log=WINNING_LINE[:-1])
    assert socket.play(WINNING_LINE[-1])["unranked"] == "practice"
    assert not Attempt.objects.exists()


def test_a_random_deal_is_winnable_with_the_passes_asked_for(site, connect):
    game = connect(site).start(random="winnable", passes=1)
    assert game["passes"] == 1
    assert solve(Position.from_deal(game["deal"], 1)).winnable


def test_two_processes_that_draw_at_once_agree_on_a_winnable_deal_and_find_its_par(start_site, connect):
    sockets = [connect(start_site()) for _ in range(2)]
    for socket in sockets:
        socket.send("start", daily="today")
    [deal] = {socket.receive("game")["deal"] for socket in sockets}
    verdict = solve(Position.from_deal(deal))
    assert verdict.winnable
    assert DailyDeal.objects.get().deal == deal
    assert wait_until(lambda: DailyDeal.objects.get().par, seconds=120) <= len(verdict.line)
