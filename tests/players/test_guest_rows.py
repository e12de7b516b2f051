"""A guest's row: signing up names it, signing in leaves it, and its owner can erase it."""

import pytest

from accounts import guests
from accounts.models import User
from game.models import Attempt, BoardEntry, Leaderboard, Member, Seat
from game.services.attempts import attempts
from game.services.clubs import owning
from tests.harness.clubs import names_on
from tests.harness.players import make_player
from tests.harness.records import play_daily

PASSWORD = "a long walk to Giza"

pytestmark = pytest.mark.both_databases


@pytest.fixture
def club(daily):
    return owning.create(make_player("Teacher", password=PASSWORD).pk, "7B")


@pytest.fixture
def mia(client, club):
    client.post(f"/clubs/{club.invite_key}/", {"nickname": "Mia"})
    return club.members.get(nickname="Mia").player


def sign_up(client, name):
    client.post("/accounts/signup/?won=1", {"username": name, "password1": PASSWORD})
    return User.objects.get(username=name)


def test_a_visitor_who_is_refused_a_place_gets_no_row(client, club):
    for path in ("/", "/stats/", "/guest/", "/race/", f"/clubs/{club.invite_key}/"):
        client.get(path)
    client.post(f"/clubs/{club.invite_key}/", {"nickname": "<i>"})
    assert User.objects.count() == 1


def test_signing_in_moves_nothing_and_the_guest_is_there_after_signing_out(client, club, mia, clock, daily):
    play_daily(clock, mia)
    client.post("/accounts/login/", {"login": "Teacher", "password": PASSWORD})
    assert f'data-guest="{mia.pk}"' in client.get("/play/me").json()["parts"]
    assert (names_on(club, daily.date), BoardEntry.objects.count()) == (["Mia"], 0)
    client.post("/accounts/logout/")
    assert client.get(f"/clubs/{club.invite_key}/").context["member"].player == mia


def test_a_yes_merges_only_the_guest_whose_cookie_the_browser_holds(client, club, mia):
    client.force_login(club.owner)
    client.cookies[guests.COOKIE] = "another"
    client.post("/play/claim", {"player": club.owner_id, "guest": mia.pk}, "application/json")
    assert mia.memberships.exists()


def test_signing_up_keeps_every_result_the_open_game_the_seat_and_the_owners_rename(
    client, club, mia, clock, daily
):
    client.post("/race/")
    owning.rename_member(club.pk, club.owner_id, mia.memberships.get().pk, "Mia B")
    play_daily(clock, mia, moves=9)
    play_daily(clock, mia)
    begun = attempts.start(mia.pk, daily.deal).attempt
    before = set(Attempt.objects.values_list("pk", "player", "status"))
    assert sign_up(client, "Amelia") == mia == Seat.objects.get().player
    assert set(Attempt.objects.values_list("pk", "player", "status")) == before
    assert attempts.open_id(mia.pk, daily.deal, 3) == begun.pk
    assert names_on(club, daily.date, Leaderboard.FIRST) == ["Mia B"]
    assert sorted(mia.board_entries.values_list("board", flat=True)) == ["best", "first"]


def test_the_next_person_can_step_in_without_deleting_the_guest_who_can_come_back(client, club, mia):
    client.post("/guest/", {"do": "step_aside", "next": "https://elsewhere.example/"}, follow=True)
    assert sign_up(client, "Noor") != mia
    client.post("/accounts/logout/")
    [(secret, name)] = client.get("/guest/").context["earlier"]
    assert (name, client.post(f"/clubs/place/{secret}/", follow=True).context["member"].player) == (
        "Mia",
        mia,
    )


def test_a_pasted_link_leads_to_its_question(client, mia):
    link = client.get("/guest/").context["private_link"]
    client.cookies.clear()
    assert client.post("/guest/", {"link": f" my link: {link}). "}).context["guest"] == mia


def test_a_guest_has_stats_and_an_export_but_no_profile_and_can_erase_it_all(client, mia, clock):
    play_daily(clock, mia)
    assert client.get("/stats/").context["figures"].won == 1
    assert len(client.post("/accounts/export/").json()["game.attempt"]) == 1
    assert client.get("/players/Mia/").status_code == 404
    client.post("/guest/", {"do": "erase"})
    assert (User.objects.count(), Member.objects.count(), Attempt.objects.count()) == (1, 1, 0)
