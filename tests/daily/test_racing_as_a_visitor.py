"""Guests in the race, what they are told of a win, and whose game a `start` is."""

import datetime as dt

import pytest
from django.core import signing

from game.models import Attempt
from game.services.attempts import receipts
from game.times import epoch_ms
from tests.harness.players import make_player, record
from tests.harness.records import daily_on, line_of
from tests.solver.games import UNWINNABLE_DEAL, play_greedily
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

TODAY = "/ws/v1/standings/today"


def begun(socket, moves=0, **fields):
    socket.game = socket.start(daily="today", **fields)
    if moves:
        socket.play(*WINNING_LINE[:moves])
    return socket


def test_guests_are_listed_and_have_a_place_among_everyone(site, connect, ada):
    watcher, player = connect(site, path=TODAY), begun(connect(site, ada), 2)
    ahead, behind = begun(connect(site), 3), begun(connect(site), 1)
    begun(connect(site), unranked=True)
    frame = watcher.receive("standings", lambda frame: frame["guests"] == 2 and frame["racing"])
    assert (frame["racing"], [row["name"] for row in frame["live"]]) == (1, ["Guest", "ada", "Guest"])
    you = behind.receive("standings", lambda frame: frame["you"]["place"] == 3)["you"]
    assert [(row["name"], row["left"], row["place"]) for row in you["near"]] == [
        ("ada", 24, 2),
        (None, 22, 1),
    ]
    assert player.receive("standings", lambda frame: frame["you"]["place"] == 2)
    ahead.ask("give_up")
    behind.close()
    assert watcher.receive("standings", lambda frame: not frame["guests"])["racing"] == 1


def test_a_guest_with_two_tabs_is_one_guest(site, connect):
    first = begun(connect(site), 1)
    second = begun(connect(site), log=WINNING_LINE[:1], clock=first.game["clock"])
    second.play(WINNING_LINE[1])
    begun(connect(site))
    frame = second.receive("standings", lambda frame: any(row["left"] == 28 for row in frame["you"]["near"]))
    assert (frame["guests"], len(frame["you"]["near"])) == (2, 1)


def test_those_who_are_idle_or_stuck_drop_behind_those_who_are_playing(site, connect, ada, clock, daily):
    daily.deal = UNWINNABLE_DEAL
    daily.save()
    line = play_greedily(UNWINNABLE_DEAL).line
    watcher, stuck, idle = connect(site, path=TODAY), connect(site, ada), connect(site, make_player("lin"))
    begun(stuck).play(*line)
    begun(idle).play(*line[:-1])

    def order(*names):
        return watcher.receive("standings", lambda frame: [row["name"] for row in frame["live"]] == [*names])

    order("lin", "ada")
    clock.advance(minutes=2)
    begun(connect(site, make_player("new")))
    assert order("new", "ada", "lin")["racing"] == 3


def test_every_finish_shows_among_the_latest(site, connect, ada):
    record(ada, WINNABLE_DEAL, WINNING_LINE, seconds=50)
    watcher = connect(site, path=TODAY)
    watcher.receive("standings")
    record(ada, WINNABLE_DEAL, WINNING_LINE, seconds=70)
    frame = watcher.receive("standings", lambda frame: len(frame["recent"]) == 2)
    assert [(row["rank"], row["time_ms"]) for row in frame["recent"]] == [(1, 70_000), (1, 50_000)]


def test_a_win_comes_with_the_rank_that_it_would_take_and_a_receipt(site, connect, clock):
    for name, seconds in (("quick", 40), ("slow", 500)):
        record(make_player(name), WINNABLE_DEAL, WINNING_LINE, seconds)
    socket = begun(connect(site))
    clock.advance(minutes=1)
    won = socket.play(*WINNING_LINE)
    assert (won["would_rank"], won["would_be_unranked"], won["rank"]) == (2, None, None)
    receipt = receipts.read(won["receipt"])
    assert (receipt.log.split(), sum(receipt.gaps), receipt.assisted) == (WINNING_LINE, won["time_ms"], False)


def test_a_win_that_could_not_rank_says_why(site, connect, daily):
    assert begun(connect(site)).play(*WINNING_LINE)["would_be_unranked"] == "held"
    earlier, socket = daily_on(daily.date - dt.timedelta(days=3)), connect(site)
    socket.start(daily=str(earlier.date))
    won = socket.play(*line_of(earlier.deal))
    assert (won["would_rank"], won["would_be_unranked"]) == (None, "late")


def test_a_loss_has_a_receipt_and_an_unranked_game_has_none(site, connect):
    assert receipts.read(begun(connect(site), 1).ask("give_up")["receipt"]).log == WINNING_LINE[0]
    assert "receipt" not in begun(connect(site), 1, unranked=True).ask("give_up")
    assert "receipt" not in begun(connect(site), unranked=True).play(*WINNING_LINE)


def test_a_hint_stays_with_the_game_over_a_reload(site, connect):
    again = begun(connect(site), clock=begun(connect(site)).ask("hint")["clock"])
    won = again.play(*WINNING_LINE)
    assert (again.game["assisted"], receipts.read(won["receipt"]).assisted, won["would_rank"]) == (
        True,
        True,
        None,
    )


@pytest.mark.parametrize("clock_text", [None, "1:forged"])
def test_moves_that_come_without_their_clock_can_never_rank(site, connect, clock, clock_text):
    first = begun(connect(site), log=WINNING_LINE[:-1], clock=clock_text)
    clock.advance(seconds=20)
    second = begun(connect(site), log=WINNING_LINE[:-1], clock=first.game["clock"])
    assert receipts.read(second.play(WINNING_LINE[-1])["receipt"]).assisted


def test_a_win_made_offline_is_timed_when_it_arrives_whatever_times_it_claims(site, connect, clock):
    sealed = begun(connect(site)).game["clock"]
    clock.advance(minutes=2)
    games = [
        connect(site).start(daily="today", log=WINNING_LINE, times=[-5, *range(62)], clock=sealed)
        for _ in "12"
    ]
    one, other = (receipts.read(game["receipt"]) for game in games)
    assert (one.token, one.gaps[:3]) == (other.token, [0, 0, 1])
    assert sum(one.gaps) == games[0]["time_ms"] >= 120_000


def test_a_clock_of_the_first_release_still_holds(site, connect, clock):
    old = signing.Signer(salt=f"guest-clock:{WINNABLE_DEAL}:3").sign(str(epoch_ms(clock.now()) - 60_000))
    won = begun(connect(site), log=WINNING_LINE[:-1], clock=old).play(WINNING_LINE[-1])
    assert (won["time_ms"] >= 60_000, won["would_be_unranked"]) == (True, None)


def test_a_guests_game_stays_a_guests_on_a_socket_that_is_signed_in(site, connect, ada):
    sealed = begun(connect(site), 2).game["clock"]
    socket = begun(connect(site, ada), log=WINNING_LINE[:2], clock=sealed, owner="guest")
    assert socket.play(*WINNING_LINE[2:])["unranked"] == "guest"
    assert not Attempt.objects.exists()


def test_an_accounts_game_waits_for_that_account(site, connect, ada):
    own = {"daily": "today", "resume": begun(connect(site, ada), 2).game["id"]}
    assert connect(site).ask("start", **own)["code"] == "no_game"
    for other in (None, make_player("lin")):
        assert connect(site, other).ask("start", **own, owner=ada.pk)["code"] == "wrong_owner"
    assert connect(site, ada).start(**own, owner=ada.pk)["log"] == WINNING_LINE[:2]
    type(ada).objects.update(is_active=False)
    assert connect(site).ask("start", **own, owner=ada.pk)["code"] == "suspended"
