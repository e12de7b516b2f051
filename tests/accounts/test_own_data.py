import pytest
from django.apps import apps
from django.contrib.auth import get_user
from pytest_django.asserts import assertContains

from accounts.models import User
from game.models import Attempt, BoardEntry, BoardTally, Follow
from game.services.attempts import attempts
from game.services.rooms import rounds, seats, upkeep
from tests.accounts.conftest import PASSWORD
from tests.harness.players import make_player, record
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

pytestmark = pytest.mark.both_databases


@pytest.fixture(autouse=True)
def _signed_in(client, sam):
    client.force_login(sam)


@pytest.mark.parametrize("name", ["سارة", "SAM"])
def test_a_player_changes_name_and_stays_signed_in(client, name):
    assertContains(client.post("/accounts/name/", {"username": name}, follow=True), f'data-player="{name}"')
    assert User.objects.named(name).get() == get_user(client)


@pytest.mark.parametrize(
    ("name", "reason"), [("kim", "is taken"), ("K\u202eim", "invisible"), ("", "required")]
)
def test_a_refused_name_changes_nothing(client, name, reason):
    make_player("Kim")
    page = client.post("/accounts/name/", {"username": name})
    assertContains(page, reason)
    assertContains(page, 'data-player="Sam"')


@pytest.mark.parametrize(("path", "allowed"), [("/accounts/name/", 302), ("/accounts/export/", 200)])
def test_renaming_and_exporting_are_limited(client, path, allowed):
    assert [client.post(path, {"username": f"Sam {n}"}).status_code for n in range(11)] == [allowed] * 10 + [
        429
    ]


def test_the_export_holds_all_of_a_players_data_and_nobody_elses(client, sam, daily):
    kim, lee = make_player("Kim", email="kim@example.com"), make_player("Lee")
    Follow.objects.bulk_create([Follow(follower=sam, followed=kim), Follow(follower=lee, followed=sam)])
    for player in (sam, kim):
        record(player, WINNABLE_DEAL, WINNING_LINE)
        playing = attempts.start(player.pk, 5).attempt
        attempts.append([attempts.Entry(playing.pk, playing.lease, 1, "turn", 900)])

    answer = client.post("/accounts/export/")

    data = answer.json()
    assert answer["Content-Disposition"].startswith("attachment")
    assert data["account"]["username"] == "Sam"
    assert [(row["status"], row["log"].split()) for row in data["game.attempt"]] == [
        ("won", [*WINNING_LINE]),
        ("open", []),
    ]
    assert [row["move"] for row in data["game.journalentry"]] == ["turn"]
    assert [row["score"] for row in data["game.boardentry"]] == [60_000, 60_000]
    assert [row["followed"] for row in data["game.follow"]] == ["Kim"]
    for private in (sam.password, client.session.session_key, kim.email, "Lee"):
        assert private not in answer.text


def test_the_export_holds_a_room_race_back_until_its_round_ends(client, sam):
    room = seats.open_room(sam).room
    upkeep.mark_present([room.seats.get().pk])
    rounds.begin(room.pk, sam.pk, rounds.Draw(987654321, 3))
    seats.leave(room.pk, sam.pk)
    assert "987654321" not in client.post("/accounts/export/").text
    rounds.end(room.rounds.get())
    assert "987654321" in client.post("/accounts/export/").text


def test_the_export_covers_every_model_that_points_at_a_player(client):
    pointing = {
        model._meta.label_lower
        for model in apps.get_models()
        if any(field.related_model is User for field in model._meta.fields)
    }
    assert pointing <= client.post("/accounts/export/").json().keys()


def test_deleting_an_account_clears_the_boards_and_frees_the_name(client, sam, daily, sign_up):
    kim = make_player("Kim")
    for player in (sam, kim):
        record(player, WINNABLE_DEAL, WINNING_LINE)
    attempts.start(sam.pk, 5)

    client.post("/accounts/delete/", {"password": PASSWORD})

    assert not get_user(client).is_authenticated
    assert {row.player for row in [*BoardEntry.objects.all(), *Attempt.objects.all()]} == {kim}
    assert [tally.count for tally in BoardTally.objects.all()] == [1, 1]
    assert sign_up("Sam").status_code == 302


def test_deleting_takes_the_password(client, sam):
    assertContains(client.post("/accounts/delete/", {"password": "wrong"}), "Incorrect password")
    assert get_user(client) == sam


@pytest.mark.parametrize("page", ["", "name/", "email/", "export/", "delete/", "password/change/"])
def test_a_guest_is_sent_to_sign_in(client, page):
    client.logout()
    assert client.post(f"/accounts/{page}").url == f"/accounts/login/?next=/accounts/{page}"
