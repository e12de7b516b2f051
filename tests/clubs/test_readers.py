"""Who an embedded club takes its reader for."""

import pytest

from accounts.models import User
from game.services.clubs import owning
from game.services.players.guests import merge
from tests.harness.browsers import browser_of
from tests.harness.clubs import finish, join, names_on
from tests.harness.players import make_player
from tests.harness.records import play_daily
from tests.harness.rooms import as_player
from tests.vectors import WINNING_LINE


@pytest.fixture
def club(daily):
    return owning.create(make_player("blogger").pk, "Readers")


def ask(club, secret="first", **wish):
    wish = {"secret": secret, "spare_secret": "spare"} | wish
    return browser_of().post(f"/clubs/{club.embed_key}/reader", wish, "application/json").json()


def test_the_reader_after_one_who_left_starts_with_nothing(club, clock):
    ask(club, nickname="Ann")
    play_daily(clock, as_player("first"))
    assert ask(club, leave=True)["has_other_clubs"] is False
    second = ask(club, nickname="Bob")
    assert [second[field] for field in ("name", "secret", "you", "streak_dates")] == [
        "Bob",
        "spare",
        None,
        [],
    ]


def test_another_clubs_reader_is_replaced_only_after_a_yes(club):
    ask(owning.create(club.owner_id, "Other"), nickname="Ann")
    assert "Ann is the guest in this browser" in ask(club, nickname="Bob")["question"]["text"]
    assert club.members.count() == 1
    assert ask(club, nickname="Bob", yes=True)["secret"] == "spare"
    assert ask(club, nickname=" ann ")["secret"] == "first"


def test_a_removed_reader_cannot_start_afresh(club):
    ask(club, nickname="Ann")
    owning.remove_member(club.pk, club.owner_id, club.members.get(nickname="Ann").pk)
    assert ask(club, nickname="Bob")["code"] == "removed"
    merge(as_player("first"), make_player("Annie"))
    assert ask(club, nickname="Bob")["code"] == "removed"


@pytest.mark.parametrize("way", ["signs up", "merges"])
def test_a_reader_who_gets_an_account_stays_that_reader(site, connect, club, clock, daily, way):
    ask(club, nickname="Ann")
    if way == "signs up":
        browser_of("first").post(
            "/accounts/signup/?won=1", {"username": "Annie", "password1": "a walk to Giza"}
        )
    else:
        merge(as_player("first"), make_player("Annie"))
    receipt = finish(connect(site), clock, WINNING_LINE, 90)["receipt"]
    answer = ask(club, receipts=[receipt])
    assert (answer["name"], answer["link"], names_on(club, daily.date)) == ("Ann", None, ["Ann"])
    assert User.objects.get(username="Annie").attempts.count() == 1
    # The secret opens nothing else of the account's.
    assert browser_of("first").get("/stats/").templates[0].name == "game/stats_visitor.html"


def test_a_return_code_asks_first_and_brings_the_streak(club, clock, daily):
    play_daily(clock, (ann := join(club, "Ann")).player)
    code = owning.make_return_code(club.pk, club.owner_id, ann.pk)
    assert ask(club, nickname=code)["question"]["title"] == "Are you Ann?"
    assert ask(club, "Ann")["name"] == "Ann"
    for _ in range(2):
        answer = ask(club, nickname=code, yes=True)
        assert (answer["name"], answer["secret"], answer["streak_dates"]) == (
            "Ann",
            "spare",
            [str(daily.date)],
        )
    assert "has moved to another computer" in ask(club, "Ann")["note"]


@pytest.mark.parametrize(
    "typed",
    [
        "BCDF-GHJK",
        "bcdfghjk",
        "BCDF GHJK",
        "BCDF-GHJ",
        "BCDF-GHJ0",
        "BCDF-GHJO",
        "BCDFF-GHJK",
        "BCDFGHJ0",
        "bcdf ghjs",
    ],
)
def test_a_wrong_code_becomes_no_nickname(club, typed):
    assert ask(club, nickname=typed)["message"].startswith("That code does not work.")
    assert club.members.count() == 1


@pytest.mark.parametrize("name", ["Frank99", "Schwartz", "Mary-Jane", "Rick-2024", "Matt 999", "Brynn"])
def test_a_nickname_is_not_taken_for_a_code(club, name):
    assert ask(club, nickname=name)["name"] == name


def test_a_used_return_code_does_not_work_for_the_next_reader(club):
    code = owning.make_return_code(club.pk, club.owner_id, join(club, "Ann").pk)
    assert ask(club, nickname=code, yes=True)["name"] == "Ann"
    refusal = ask(club, "second", spare_secret="another", nickname=code, yes=True)
    assert refusal["message"].startswith("That code does not work.")
    assert club.members.count() == 2


def test_another_clubs_return_code_does_not_work(club):
    other = owning.create(club.owner_id, "Other")
    code = owning.make_return_code(other.pk, other.owner_id, join(other, "Ann").pk)
    assert ask(club, nickname=code, yes=True)["code"] == "no_such_club"


def test_a_readers_secret_reopens_their_result_until_they_have_an_account(club, clock):
    def reopened_by(secret):
        wanted = {"day": "today", "member": secret}
        return browser_of().post("/play/win", wanted, "application/json").json().get("result")

    ask(club, nickname="Ann")
    play_daily(clock, as_player("first"))
    assert reopened_by("first")["club_places"] == [["Readers", 1, 1]]
    assert (reopened_by("another"), reopened_by("")) == (None, None)
    merge(as_player("first"), make_player("ann"))
    assert reopened_by("first") is None
