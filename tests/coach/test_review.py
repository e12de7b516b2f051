import asyncio
import json

import pytest

from game.engine import TURN, Game
from game.services import solving
from game.services.attempts import attempts
from game.services.coach import coach
from game.solver.pool import SolverBusy
from pyramid_site.pages.handler import Handler, Request
from tests.harness.players import make_player, record
from tests.solver.games import TRICKY_DEAL, losing_index, play_greedily
from tests.solver.jobs import wait_for
from tests.vectors import SOLVED, WINNABLE_DEAL, WINNING_LINE

pytestmark = pytest.mark.django_db


def verdicts(client, deal, log, **fields):
    return client.post("/review/verdicts", {"deal": deal, "log": " ".join(log), **fields})


def test_a_lost_game_gets_a_verdict_for_each_position_and_its_losing_move(client):
    game = play_greedily(TRICKY_DEAL)
    lost_at = losing_index(game)
    answer = verdicts(client, TRICKY_DEAL, game.log).json()
    assert answer["cards"] == list(game.position.cards)
    assert answer["winnable"] == [index <= lost_at for index in range(len(game.positions))]
    assert [slip["index"] for slip in answer["slips"]] == [lost_at]
    assert answer["slips"][0]["why"]["message"].startswith("Pairing 6♣ with 7♠ loses the game. The passes")


def test_the_number_of_passes_decides_the_verdict(client):
    answer = verdicts(client, TRICKY_DEAL, [], passes=1).json()
    assert (answer["winnable"], answer["why"]["move"], answer["why"]["kind"]) == ([False], None, "passes")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "needs a deal number"),
        ({"deal": "-1"}, "needs a deal number"),
        ({"deal": "9" * 5000}, "needs a deal number"),
        ({"deal": 1, "passes": 2}, "three passes or one"),
        ({"deal": 1, "log": "turn <b>"}, "Move 2 cannot be played. A move is written like"),
        ({"deal": 1, "log": "undo"}, "Move 1 cannot be played. There is nothing to undo."),
        ({"deal": 1, "log": "turn undo " * 1001}, "at most 2,000 moves"),
    ],
)
def test_a_bad_link_is_explained(client, fields, message):
    response = client.post("/review/verdicts", fields)
    assert response.status_code == 400
    assert message in response.json()["message"]


def test_the_longest_log_is_reviewed(client):
    assert verdicts(client, 1, [TURN, "undo"] * 1000).json()["winnable"] == [True] * 2001


@pytest.mark.parametrize("passes", [3, 1])
def test_todays_deal_is_closed_under_its_number_too(client, daily, passes):
    response = verdicts(client, daily.deal, [TURN], passes=passes)
    assert (response.status_code, response.json().keys()) == (403, {"type", "code", "message", "date"})


def test_a_winning_log_opens_todays_deal_to_a_guest(client, daily):
    assert all(verdicts(client, daily.deal, WINNING_LINE).json()["winnable"])


def test_a_players_lost_attempt_at_todays_deal_is_free_to_review_once_they_clear_it(client, daily):
    client.force_login(ada := make_player("ada"))
    address = f"/review/{record(ada, daily.deal, [TURN]).pk}/"
    assert "data-review" in client.get(address).text
    assert verdicts(client, daily.deal, [TURN]).status_code == 403
    record(ada, daily.deal, WINNING_LINE)
    assert verdicts(client, daily.deal, [TURN]).status_code == 200


def test_anothers_win_of_todays_deal_waits_until_the_day_has_closed(client, daily, clock):
    address = f"/review/{record(make_player('ada'), daily.deal, WINNING_LINE).pk}/"
    assert "No spoilers" in client.get(address).text
    assert "data-game" not in client.get(address).text
    clock.advance(hours=25)
    assert [move for move, _ in client.get(address).context["recording"]["entries"]] == WINNING_LINE


def test_an_attempt_that_others_are_still_racing_is_not_shown(client, monkeypatch):
    attempt = record(make_player("ada"), WINNABLE_DEAL, WINNING_LINE)
    monkeypatch.setattr(attempts, "is_secret", lambda attempt: True)
    page = client.get(f"/review/{attempt.pk}/").text
    assert "still racing" in page
    assert "data-game" not in page


def test_an_open_or_unknown_attempt_has_no_review(client):
    client.force_login(ada := make_player("ada"))
    for attempt_id in (attempts.start(ada.pk, TRICKY_DEAL).attempt.pk, 10**30):
        assert client.get(f"/review/{attempt_id}/").status_code == 404


def test_par_is_the_dailys_own_or_else_is_worked_out(client, daily):
    pars = [client.get("/review/par", {"deal": deal}).json()["par"] for deal in (daily.deal, 24, 2)]
    assert pars == [daily.par, SOLVED["par"]["24"], None]


@pytest.mark.django_db(transaction=True)
async def test_a_flood_of_reviews_is_refused_and_leaves_room_for_hints(tmp_path):
    def request(method, path, body=b""):
        headers = [(b"host", b"localhost"), (b"content-type", b"application/x-www-form-urlencoded")]
        return pages.answer(Request({"method": method, "path": path, "headers": headers}, body, notice=""))

    def ask(deal):
        return request("POST", "/review/verdicts", b"deal=%d" % deal)

    solving.pool().submit(wait_for, gate := tmp_path / "gate")
    try:
        pages = Handler(ask_worker=None)
        flood = [asyncio.ensure_future(ask(deal)) for deal in range(5000, 5030)]
        answers = asyncio.as_completed(flood, timeout=30)
        refused = [await next(answers) for _ in range(26)]
        assert {(each.status, dict(each.headers)[b"Retry-After"]) for each in refused} == {(429, b"2")}
        assert json.loads(refused[0].body)["message"] == str(SolverBusy())
        assert (await request("GET", "/review/")).status == 200  # No page waits for the solver.
        hint = asyncio.ensure_future(coach.hint(Game.from_deal(3).play(TURN)))
        await asyncio.sleep(0)
    finally:
        gate.touch()
    assert (await hint).winnable
    assert [(await answer).status for answer in answers] == [200] * 4
