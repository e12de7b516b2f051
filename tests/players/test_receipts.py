"""A visitor's record passing to a player."""

import datetime as dt
import secrets
from unittest.mock import patch

import pytest

from game.models import Attempt, BoardEntry, CarriedRecord, Leaderboard, SigningKey
from game.services import signing_keys
from game.services.attempts import receipts, results
from game.services.clubs import owning
from game.services.leaderboards import clubs
from game.services.players import calendar, stats
from game.times import epoch_ms
from tests.harness.players import make_player, record
from tests.harness.records import daily_on, line_of, result_of
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

OLD_RECORD = {
    "tallies": {"3": {"played": 4, "won": 3, "streak": 1, "bestStreak": 2, "bestTimeMs": 31_234}},
    "days": {
        "2026-12-20": {"state": "late", "bestTimeMs": None},
        "2026-12-24": {"state": "cleared", "bestTimeMs": 31_234},
        "2027-01-01": {"state": "cleared", "bestTimeMs": 1},
    },
    "counted": ["k3j9x0a1"],
}

pytestmark = pytest.mark.both_databases


@pytest.fixture
def ada(db, clock, client):
    clock.move_to("2026-12-25 12:00")
    daily = daily_on(clock.now().date())
    daily.deal = WINNABLE_DEAL
    daily.save()
    client.force_login(ada := make_player("ada"))
    return ada


@pytest.fixture
def claim(client, ada):
    def claim(*texts, player=ada, **more):
        body = {"player": player.pk, "receipts": texts, **more}
        return client.post("/play/claim", body, content_type="application/json")

    return claim


def receipt(started="2026-12-25 11:00", gap=1000, moves=None, assisted=False):
    started_at = dt.datetime.fromisoformat(started).replace(tzinfo=dt.UTC)
    deal = daily_on(started_at.date()).deal
    log = line_of(deal)[:moves]
    fields = deal, 3, epoch_ms(started_at), gap * len(log), " ".join(log), [gap] * len(log), assisted
    return receipts.sign(receipts.Receipt(secrets.token_hex(8), *fields))


def entries():
    return {entry.board: result_of(entry) for entry in BoardEntry.objects.all()}


def test_a_claimed_win_ranks_and_has_its_streak_stats_and_replay(claim, ada, client):
    assert claim(receipt()).json() == {"added": 1, "refused": []}
    assert entries() == {"best": 63_000, "first": 63_000}
    assert (calendar.streak(ada.pk), stats.figures(ada.pk)) == ((1, 1), stats.Figures(1, 1, 1, 1, 1, 63_000))
    replay = client.get(f"/replay/{Attempt.objects.get().pk}/")
    assert replay.context["recording"]["entries"][1] == (WINNING_LINE[1], 2000)


def test_the_earliest_game_is_the_first_try_in_whatever_order_they_come(claim):
    claim(receipt(), receipt("2026-12-25 10:00", moves=0))
    assert entries() == {"best": 63_000, "first": "28 left"}


@pytest.mark.parametrize("how", [{"assisted": True}, {"gap": 10}])
def test_a_hinted_or_held_win_keeps_the_streak_and_does_not_rank(claim, ada, how):
    claim(receipt(**how))
    assert (entries(), calendar.streak(ada.pk).current) == ({}, 1)


@pytest.mark.parametrize(("moment", "ranks"), [("2026-12-26 00:59", True), ("2026-12-26 01:01", False)])
def test_a_win_ranks_only_if_it_is_claimed_before_its_day_closes(claim, ada, clock, moment, ranks):
    clock.move_to(moment)
    claim(receipt())
    ada.save()  # Which works the leaderboards out afresh.
    assert (bool(entries()), calendar.streak(ada.pk).current) == (ranks, 1)


def test_a_claim_replaces_no_better_result(claim, ada, clock):
    clock.move_to("2026-12-25 10:00")
    record(ada, WINNABLE_DEAL, WINNING_LINE, seconds=50)
    clock.advance(hours=2)
    claim(receipt(), records=[OLD_RECORD | {"days": {"2026-12-25": {"state": "tried", "bestTimeMs": None}}}])
    assert entries() == {"best": 50_000, "first": 50_000}
    [today] = calendar.days(ada.pk, *[dt.date(2026, 12, 25)] * 2)
    assert (today.time_ms, today.rank, stats.figures(ada.pk).played) == (50_000, 1, 6)


def test_each_counts_once_and_for_one_account(claim, client, ada):
    text = receipt()
    assert [claim(text, text, records=[OLD_RECORD]).json()["added"] for _ in range(2)] == [2, 0]
    client.force_login(lin := make_player("lin"))
    assert claim(text, records=[OLD_RECORD], player=lin).json()["added"] == 0
    assert (Attempt.objects.get().player, CarriedRecord.objects.get().player) == (ada, ada)


def test_a_forged_or_altered_receipt_harms_no_other(claim):
    forged = receipt()
    SigningKey.objects.all().delete()
    signing_keys.load.cache_clear()
    good = receipt()
    altered = receipt(gap=300).partition(":")[0] + ":" + good.partition(":")[2]
    assert claim(forged, good, altered, "", "é:é:é").json() == {"added": 1, "refused": [0, 2, 3, 4]}
    assert entries()["best"] == 63_000


def test_a_record_without_a_receipt_joins_the_calendar_streak_and_totals_and_no_leaderboard(
    claim, ada, client
):
    claim(receipt(), records=[OLD_RECORD])
    assert stats.figures(ada.pk) == stats.Figures(5, 4, 0.8, 2, 2, 31_234)
    assert (calendar.streak(ada.pk), calendar.streak(ada.pk, public=True)) == ((2, 2), (1, 1))
    assert (stats.figures(ada.pk, public=True).best_time_ms, entries()["best"]) == (63_000, 63_000)
    assert client.get("/daily/").context["cleared"] == 3
    assert "You cleared it late" in client.get("/daily/2026/12/20/").text
    assert len(client.post("/accounts/export/").json()["game.carriedrecord"]) == 1


def test_a_claim_is_for_the_account_that_the_page_asked(claim, client):
    assert claim(receipt(), player=make_player("lin")).status_code == 403
    client.logout()
    assert claim(receipt()).json()["code"] == "wrong_owner"
    assert not Attempt.objects.exists()


@pytest.mark.parametrize(
    "more",
    [
        {"receipts": [1]},
        {"receipts": ["x"] * 201},
        {"records": [OLD_RECORD | {"days": {"soon": {}}}]},
        {"records": [OLD_RECORD | {"tallies": {"3": OLD_RECORD["tallies"]["3"] | {"won": 9}}}]},
    ],
)
def test_an_unreadable_claim_says_why(claim, more):
    response = claim(**more)
    assert (response.status_code, "cannot be read" in response.json()["message"]) == (400, True)


def test_a_receipt_is_judged_once_however_often_it_is_sent(claim):
    with patch.object(results, "judge", wraps=results.judge) as judge:
        text = receipt()
        assert [claim(*[text] * 200).json()["added"] for _ in range(2)] == [1, 0]
    assert judge.call_count == 1


def test_a_day_that_the_site_never_had_is_left_out_and_one_that_was_stored_does_no_harm(claim, ada, client):
    impossible = {"0001-01-01": {"state": "cleared", "bestTimeMs": 1}}
    claim(records=[OLD_RECORD | {"days": OLD_RECORD["days"] | impossible}])
    assert list(CarriedRecord.objects.get().days) == ["2026-12-20", "2026-12-24"]
    CarriedRecord.objects.update(days={"0001-01-01": {"state": "cleared", "best_time_ms": 1}})
    assert {client.get(path).status_code for path in ("/", "/stats/", "/daily/")} == {200}


def test_the_site_and_a_club_agree_on_which_try_came_first(claim, ada, clock):
    club = owning.create(ada.pk, "Club")
    record(ada, WINNABLE_DEAL, WINNING_LINE[:1])
    claim(receipt())
    [row] = clubs.times(club.pk, clock.now().date(), Leaderboard.FIRST)[:]
    assert entries()["first"] == row.time_ms == 63_000
