"""The panel at the top of the stats: first tries week by week, and the commonest mistake."""

import datetime as dt
import re
from itertools import islice

import pytest
from django.utils.html import strip_tags

from game.engine import Game
from game.services.attempts import receipts
from game.services.players import progress
from game.services.players.progress import Comparison, Period
from game.solver.mistakes import kinds_of_mistake
from game.solver.reasons import reason_for
from game.solver.search import solve
from game.times import epoch_ms
from tests.harness.players import make_player, record
from tests.harness.records import daily_on, line_of, play_daily
from tests.vectors import WINNABLE_DEAL

pytestmark = pytest.mark.django_db(transaction=True)


def greedy_game(deal):
    game = Game.from_deal(deal)
    while game.position.status == "playing":
        game = game.play(game.position.legal_moves()[0])
    return game


def kind_that_lost(game):
    """Solves every position in turn, which the judge does not."""
    lost = next((position for position in game.positions if not solve(position).winnable), None)
    return reason_for(lost).kind if lost and lost is not game.positions[0] else None


@pytest.fixture(scope="module")
def partnerless():
    """Two deals that greedy play loses by leaving a card without a partner."""
    games = ((deal, greedy_game(deal)) for deal in range(100, 200))
    return list(islice(((deal, game.log) for deal, game in games if kind_that_lost(game) == "no_partner"), 2))


def words_of(response):
    return " ".join(strip_tags(response.json()["html"]).split())


def ask(client, games=()):
    return client.post("/stats/progress", {"games": list(games)}, content_type="application/json")


def kept(deal, log, started_at, seconds=60):
    receipt = receipts.Receipt("t", deal, 3, epoch_ms(started_at), seconds * 1000, " ".join(log), [], False)
    return {"receipt": receipts.sign(receipt), "is_won": log == line_of(deal)}


@pytest.mark.both_databases
def test_weeks_count_only_first_tries_that_were_cleared_unaided_on_their_day(client, clock):
    ann = make_player("Ann")
    for day in (1, 2, 3):
        play_daily(clock, ann, f"2026-03-0{day}T09:00", moves=3)
        play_daily(clock, ann, f"2026-03-0{day}T10:00")
    play_daily(clock, ann, "2026-03-08T09:00", assisted=True)
    paces = []
    for day, seconds in ((9, 100), (10, 300)):
        won = play_daily(clock, ann, f"2026-03-{day:02}T09:00", seconds=seconds)
        paces.append(seconds / won.moves)
    play_daily(clock, ann, "2026-03-12T09:00", day="2026-03-11")

    assert progress.weeks_in(progress.first_games_of(ann.pk)) == [
        Period(dt.date(2026, 2, 27), dt.date(2026, 3, 5), 3, []),
        Period(dt.date(2026, 3, 6), dt.date(2026, 3, 12), 3, pytest.approx(paces)),
    ]
    client.force_login(ann)
    page = client.get("/stats/").text
    assert "Yes. You now clear 67% of your first tries, up from 0%." in page
    assert page.index("Am I getting better?") < page.index('data-figure="played"')
    assert "Am I getting better?" not in client.get("/players/Ann/").text


@pytest.mark.parametrize(
    ("earlier", "later", "verdict"),
    [
        ([2] * 5, [2] * 6, "clears_more"),
        ([2] * 6, [1] * 5, "clears_fewer"),
        ([2] * 5, [1.8] * 5, "faster"),
        ([2] * 5, [1.9] * 5, "steady"),
        ([], [], "steady"),
    ],
)
def test_the_verdict_needs_a_real_change(earlier, later, verdict):
    assert Comparison(Period(None, None, 10, earlier), Period(None, None, 10, later)).verdict == verdict


def test_a_mistakes_kind_is_that_of_the_first_lost_position():
    games = {deal: greedy_game(deal) for deal in range(100, 108)}
    expected = [kind for game in games.values() if (kind := kind_that_lost(game))]
    assert len(expected) > 2
    assert kinds_of_mistake([(deal, " ".join(game.log)) for deal, game in games.items()]) == expected
    assert kinds_of_mistake([(WINNABLE_DEAL, " ".join(line_of(WINNABLE_DEAL)[:9]))]) == []


def test_the_commonest_mistake_links_to_its_lesson_once_it_has_lost_two_games(client, clock, partnerless):
    client.force_login(ann := make_player("Ann"))
    record(ann, *partnerless[0])
    assert words_of(ask(client)) == ""
    record(ann, *partnerless[1])
    answer = ask(client)
    assert "Your commonest mistake in recent losses (2 of 2) You took a pair that left" in words_of(answer)
    assert 'href="/learn/habits/"' in answer.json()["html"]


def test_a_deal_that_is_still_raced_gives_no_free_advice(client, clock, daily, partnerless):
    daily.deal = partnerless[0][0]
    daily.save()
    games = [kept(deal, log, clock.now()) for deal, log in partnerless]
    assert words_of(ask(client, games)) == ""
    clock.advance(days=2)
    assert "Your commonest mistake" in words_of(ask(client, games))


def test_a_visitor_gets_the_same_weeks_from_their_receipts(client, clock):
    games = []
    for day, moves in ((1, None), (2, 3)):
        clock.move_to(f"2026-03-0{day}T09:00")
        deal = daily_on(clock.now().date()).deal
        games.append(kept(deal, line_of(deal)[:moves], clock.now(), seconds=2 * len(line_of(deal))))
    words = words_of(ask(client, [*games, {"receipt": "damaged", "is_won": True}]))
    assert re.search(r"too early to say.* 2 Mar 1 of 2 2\.0$", words)


def test_too_many_games_are_refused(client):
    answer = ask(client, [{"receipt": "", "is_won": False}] * 69)
    assert (answer.status_code, answer.json()["code"]) == (400, "bad_message")


def test_panels_wait_until_they_have_something_to_say(client, clock):
    client.force_login(ann := make_player("Ann"))
    play_daily(clock, ann)
    page = client.get("/stats/").text
    assert page.count("data-figure=") == 6
    assert "data-variants hidden" in page
    for heading in ("Am I getting better?", "Winning times", "Activity", "Following"):
        assert heading not in page
    record(ann, WINNABLE_DEAL, line_of(WINNABLE_DEAL))
    record(ann, WINNABLE_DEAL, ["turn"], passes=1)
    page = client.get("/stats/").text
    assert "Winning times" in page
    assert "data-variants hidden" not in page
    for _ in range(6):
        clock.advance(days=1)
        record(ann, WINNABLE_DEAL, ["turn"])
    assert client.get("/stats/").text.count("data-level=") == 7
