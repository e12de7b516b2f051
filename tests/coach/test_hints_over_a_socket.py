"""The coach over a real socket."""

import psutil
import pytest

from game.engine import TURN, UNDO, Game
from game.solver.casual import win_share
from game.solver.draws import difficulty_of
from game.solver.pool import JOBS_PER_WORKER
from tests.harness.players import make_player
from tests.solver.games import TRICKY_DEAL, UNWINNABLE_DEAL, losing_index, play_greedily


def advice(socket):
    hint = socket.ask("hint")
    assert hint["type"] == "hint", hint
    return hint["move"], hint["winnable"], hint["undo"]


def test_a_hint_in_a_dead_position_says_so_and_offers_the_way_back(site, connect):
    game = play_greedily(TRICKY_DEAL)
    dead = game.line[: losing_index(game) + 3]
    socket = connect(site, make_player("ada"))
    socket.start(deal=TRICKY_DEAL)
    assert socket.play(*dead)["status"] == "playing"
    assert advice(socket) == (None, False, 3)
    socket.play(*[UNDO] * 3)
    move, winnable, _ = advice(socket)
    assert winnable
    assert move != dead[-3]


def test_a_hint_says_why_in_the_sockets_language(site, connect):
    game = play_greedily(TRICKY_DEAL)
    socket = connect(site, path="/ws/v1/play?lang=de")
    socket.start(deal=TRICKY_DEAL, log=game.log)
    hint = socket.ask("hint")
    why = hint["why"]
    assert (why["move"], why["better"]) == (game.line[losing_index(game)], TURN)
    assert (why["kind"], why["cards"], why["aim"]) == ("passes", ["Jd", "2c"], ["Jd", "2c"])
    assert why["message"].startswith("Mit dem Paar aus 6♣ und 7♠")
    # Back in that position, the hint passes up the same pair for the same reason.
    socket.play(*[UNDO] * hint["undo"])
    passed_up = socket.ask("hint")
    assert (passed_up["move"], passed_up["why"]["cards"]) == (TURN, why["cards"])


def test_a_hint_never_sends_the_player_round_the_stock_for_nothing(site, connect):
    socket = connect(site)
    socket.start(deal=UNWINNABLE_DEAL)
    assert advice(socket) == (None, False, 0)


@pytest.mark.parametrize(("deal", "passes"), [(TRICKY_DEAL, 3), (577, 1)])
def test_following_only_hints_wins(site, connect, deal, passes):
    game = Game.from_deal(deal, passes)
    ack = {"status": "playing"}
    while ack["status"] == "playing":
        if len(game.log) % 25 == 0:  # A new socket has a new allowance of hints, so nothing need wait.
            socket = connect(site)
            socket.start(deal=deal, passes=passes, log=game.log)
        move, winnable, _ = advice(socket)
        assert winnable
        game, ack = game.play(move), socket.play(move)
    assert ack["status"] == "won"


def test_a_flood_of_hints_is_refused_while_moves_are_acked_and_a_dead_worker_is_replaced(server, connect):
    player = connect(server, make_player("ada"))
    player.start(deal=TRICKY_DEAL)
    advice(player)
    workers = [
        child
        for child in psutil.Process(server.process.pid).children(recursive=True)
        if "game.solver.worker" in child.cmdline()
    ]
    for worker in workers:
        worker.suspend()
    try:
        flood = [connect(server) for _ in range(JOBS_PER_WORKER)]
        for deal, socket in enumerate(flood, 1000):
            socket.start(deal=deal)
            socket.send("hint")
            assert socket.ask("ping")["type"] == "pong"
        assert player.play(TURN)["seq"] == 1
        refusal = player.ask("hint")
        assert (refusal["code"], refusal["message"]) == (
            "unavailable",
            "The solver is busy. Try again in a moment.",
        )
    finally:
        for worker in workers:
            worker.kill()
    assert all(socket.receive("hint")["winnable"] is not None for socket in flood)


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_a_practice_deal_has_the_difficulty_that_was_asked_for(site, connect, difficulty):
    socket = connect(site)
    deal = socket.start(random="winnable", difficulty=difficulty)["deal"]
    assert difficulty_of(win_share(deal)).lower() == difficulty
    assert socket.ask("start", random="any", difficulty=difficulty)["code"] == "bad_message"
