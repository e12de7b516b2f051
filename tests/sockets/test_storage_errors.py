"""An error in storing a move is told as what it is, and the game can be finished afterwards."""

import pytest

from game.models import Attempt
from game.services.attempts import attempts
from tests.harness.players import make_player
from tests.vectors import WINNING_LINE


@pytest.mark.parametrize(("service", "stored"), [("append", 3), ("win", len(WINNING_LINE) - 1)])
def test_it_is_no_takeover_and_leaves_no_gap_in_the_log(site, connect, monkeypatch, caplog, service, stored):
    socket = connect(site, make_player("ada"))
    game = socket.start(daily="today")
    socket.play(*WINNING_LINE[:stored])
    store = getattr(attempts, service)

    def fail_once(entries):
        monkeypatch.setattr(attempts, service, store)
        if service == "append":  # The next move arrives while this one is failing.
            socket.send("move", seq=stored + 2, move=WINNING_LINE[stored + 1])
        raise ValueError("The row does not fit")

    monkeypatch.setattr(attempts, service, fail_once)
    error = socket.ask("move", seq=stored + 1, move=WINNING_LINE[stored])
    assert error["code"] == "not_stored"
    assert "could not save your last move" in error["message"]
    socket.send("start", daily="today", resume=game["id"])
    assert socket.receive("game")["log"] == list(WINNING_LINE[:stored])
    socket.seq = stored
    assert socket.play(*WINNING_LINE[stored:])["status"] == Attempt.objects.get().status == "won"
    assert "could not be stored" in caplog.text
    caplog.clear()
