"""What a game's end tells its player, and what they are told when they open it again."""

import pytest

from game.services.clubs import owning
from game.services.rivals import challenges
from tests.harness.clubs import finish, join
from tests.harness.players import make_player, record
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

pytestmark = pytest.mark.both_databases


def reopen(client, **wanted):
    return client.post("/play/win", wanted, "application/json")


def test_a_visitors_later_game_has_the_place_of_their_first(site, connect, clock, client):
    record(make_player("lin"), WINNABLE_DEAL, WINNING_LINE, seconds=200)
    socket = connect(site)
    lost, won = finish(socket, clock, WINNING_LINE[:3], 10), finish(socket, clock, WINNING_LINE, 90)
    assert socket.ask("give_up")["receipt"] == won["receipt"]
    answer = reopen(client, receipt=won["receipt"], others=[lost["receipt"], "damaged"])
    result = answer.json()["result"]
    assert result["day"]["first"] == lost["day"]["first"]
    assert (lost["day"]["first"]["rank"], result["day"]["best"]["rank"], result["would_rank"]) == (2, 1, 1)
    assert challenges.read(WINNABLE_DEAL, 3, result["challenge"]).time_ms == won["time_ms"]
    assert answer["Access-Control-Allow-Origin"] == "*", "A sandboxed frame asks too."

    clock.advance(days=1)
    closed = reopen(client, receipt=won["receipt"]).json()["result"]
    assert (closed["day"]["first"], closed["would_rank"]) == (None, None), "Signing up would not rank it now."


def test_a_day_without_a_win_opens_at_its_first_try_with_its_place_in_the_club(client, daily):
    club = owning.create(make_player("teacher").pk, "Year 9")
    record(join(club, "Mia").player, WINNABLE_DEAL, WINNING_LINE, seconds=70)
    first, _ = (record(club.owner, WINNABLE_DEAL, WINNING_LINE[:moves]) for moves in (3, 9))
    client.force_login(club.owner)
    game, result = reopen(client, day="today").json().values()
    assert (game["id"], result["status"], result["club_places"]) == (first.pk, "lost", [["Year 9", 2, 2]])

    record(club.owner, WINNABLE_DEAL, WINNING_LINE, seconds=60)
    result = reopen(client, day="today").json()["result"]
    assert (result["clubs"], result["club_places"]) == ([["Year 9", 1]], [["Year 9", 2, 2]])


def test_a_win_is_told_the_stored_best_that_it_has_to_beat(site, connect):
    ada = make_player("ada")
    for seconds, assisted in ((36, False), (49, False), (20, True)):
        record(ada, WINNABLE_DEAL, WINNING_LINE, seconds, assisted=assisted)
    socket = connect(site, ada)
    socket.start(deal=WINNABLE_DEAL)
    assert socket.play(*WINNING_LINE)["earlier_best_ms"] == 36_000


@pytest.mark.parametrize("wanted", [{"attempt": 1}, {"day": "today"}, {}, {"receipt": "forged"}])
def test_nobody_opens_anothers_game(client, daily, wanted):
    win = record(make_player("ada"), WINNABLE_DEAL, WINNING_LINE)
    client.force_login(make_player("lin"))
    assert reopen(client, **wanted | ({"attempt": win.pk} if "attempt" in wanted else {})).status_code == 404
