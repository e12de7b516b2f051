import pytest

from game.models import Attempt, BoardEntry, MonthTotal
from game.services import attempts, proof
from game.services.clubs import owning
from game.services.players import calendar, wins
from game.services.rivals import ghosts
from game.services.rooms import quick, rounds, seats, state, upkeep
from tests.harness import cups
from tests.harness.clubs import names_on
from tests.harness.players import make_player, record
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

MOVES = len(WINNING_LINE)


@pytest.fixture
def ada(daily):
    return make_player("ada", is_proven=False)


def win_daily(player, pace):
    return record(player, WINNABLE_DEAL, WINNING_LINE, seconds=pace * MOVES)


def win_room(room_id, pace):
    [entry] = state.load(room_id).entries.values()
    log = enumerate(WINNING_LINE, 1)
    attempts.append([attempts.Entry(entry.pk, 1, seq, move, int(seq * pace * 1000)) for seq, move in log])
    return attempts.finish(entry.pk)


def win_quick_race(player, pace, clock):
    seat = quick.join(player)
    upkeep.mark_present([seat.pk])
    clock.advance(seconds=11)
    quick.begin_if_due(seat.room_id, cups.DRAW)
    return win_room(seat.room_id, pace)


def boards():
    return sorted(BoardEntry.objects.values_list("board", flat=True))


def test_the_solvers_line_at_six_moves_a_second_tops_nothing_but_counts_for_the_streak_and_the_club(
    ada, daily, admin_client
):
    club = owning.create(ada.pk, "Friends")
    win = win_daily(ada, 1 / 6)
    assert (boards(), MonthTotal.objects.count(), ghosts.for_day(daily.date, None)) == ([], 0, [])
    assert (calendar.streak(ada.pk).current, names_on(club, daily.date)) == (1, ["ada"])
    standing = wins.standing_of(win, has_account=True)
    assert (standing.unranked, standing.needs_proof) == ("unproven", True)
    assert admin_client.get("/admin/").context["unproven"] == 1


@pytest.mark.parametrize(
    ("pace", "before", "proven", "after"),
    [
        (1.01, ["best", "first"], 9, ["best", "first"]),
        (0.8, ["best"], 1.19, ["best", "first"]),
        (0.8, ["best"], 1.21, ["best"]),
        (0.3, [], 1.19, ["best"]),
        (0.3, [], 1.21, []),
        (0.3, [], 0.44, ["best", "first"]),
    ],
)
def test_one_quick_race_ranks_a_win_that_is_near_its_pace(ada, clock, pace, before, proven, after):
    win_daily(ada, pace)
    assert boards() == before
    win_quick_race(ada, proven, clock)
    assert boards() == after


def test_a_cup_is_proof_and_a_private_room_is_not(ada, clock):
    win_daily(ada, 0.8)
    seat = seats.open_room(ada)
    upkeep.mark_present([seat.pk])
    rounds.begin(seat.room_id, ada.pk, cups.DRAW)
    win_room(seat.room_id, 0.8)
    assert boards() == ["best"]
    cups.hold(clock, {ada: MOVES})
    assert boards() == ["best", "first"]


def test_proof_lasts_comes_too_late_for_a_closed_day_and_goes_when_it_is_hidden(ada, clock, daily):
    shown = win_quick_race(ada, 0.8, clock)
    win_daily(ada, 0.8)
    assert boards() == ["best", "first"]
    attempts.set_review(shown.pk, Attempt.Review.HIDDEN)
    assert boards() == ["best"]
    clock.advance(days=1)
    win_quick_race(ada, 0.8, clock)
    assert (boards(), proof.waiting().count()) == (["best"], 0)


def test_a_second_try_is_not_asked_to_prove_a_first_and_results_that_ranked_before_stay(ada, clock):
    win_daily(ada, 2)
    assert not wins.standing_of(win_daily(ada, 0.8), has_account=True).needs_proof
    Attempt.objects.update(unproven=None)
    win_quick_race(ada, 9, clock)
    assert boards() == ["best", "first"]


def test_first_tries_lead_the_days_page_and_give_a_newcomer_their_ghosts(ada, client, daily):
    for pace in (3, 1.5):
        win_daily(ada, pace)
    [first], [best] = (ghosts.for_day(daily.date, who) for who in (None, ada.pk))
    assert (first.time_ms, best.time_ms) == (3000 * MOVES, 1500 * MOVES)
    page = f"/daily/{daily.date:%Y/%m/%d}/"
    assert client.get(page).context["board"] == "first"
    assert client.get(f"{page}?board=best").context["tries"] == {ada.pk: 2}
