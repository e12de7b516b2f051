"""Codes and names, typed on another keyboard than the one that they were made on."""

import importlib

import pytest
from django.apps import apps

from accounts import codes
from accounts.models import User
from game.models import Club, Room
from game.services.clubs import owning
from game.services.rooms import seats
from tests.harness.clubs import join
from tests.harness.players import make_player, record


@pytest.mark.parametrize("typed", ["G٨٢٩٦Z", "g۸۲۹۶z", "G ८२ ९६ Z", "\u200fG٨٢٩٦Z\u200f"])
def test_a_code_is_read_in_any_digits(typed):
    assert codes.find(typed, 6) == "G8296Z"


def test_a_code_in_arabic_digits_opens_its_room_or_club(client, db):
    host = make_player("Host")
    seats.open_room(host)
    club = owning.create(host.pk, "Year 9")
    Room.objects.update(code="G8296Z")
    Club.objects.update(code="H8296Z")
    for typed in ("G٨٢٩٦Z", "https://example.test/race/G٨٢٩٦Z/"):
        page = client.get("/race/", {"code": typed}, follow=True)
        assert page.status_code == 200 and 'class="room' in page.text
    assert club.invite_key in client.post("/clubs/code/", {"code": "H٨٢٩٦Z"}).url


@pytest.mark.both_databases
@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("José García", "jose garcia"),
        ("Jose Garcia", " @JOSÉ-GARCÍA "),
        ("O'Neil", "oneil"),
        ("Søren Łoś", "soren los"),
        ("Straße_9", "strasse ٩"),
        ("أحمد", "احمد"),
        ("김민준", "민준"),
        ("Алёна", "алена"),
    ],
)
def test_a_search_ignores_accents_case_and_punctuation(db, name, typed):
    player, _other = make_player(name), make_player("Bo")
    assert list(User.objects.matching(typed)) == [player]


def test_every_search_box_finds_a_name_without_its_accents(client, db):
    owner, jose = make_player("Owner", is_staff=True, is_superuser=True), make_player("Pepe")
    jose.username = "José García"
    jose.save(update_fields=["username"])
    record(jose, 1, ["Kh"])
    club = owning.create(owner.pk, "Year 9")
    for who in (jose, "Zoë"):
        join(club, who)
    client.force_login(owner)
    manage = f"/clubs/{club.invite_key}/manage/"
    for path in (
        "/leaderboards/?find=",
        f"{manage}?find=",
        "/admin/accounts/user/?q=",
        "/admin/game/attempt/?q=",
    ):
        assert "José García" in client.get(f"{path}jose garcia").text
        assert "José García" not in client.get(f"{path}'!'").text
    assert [member.nickname for member in client.get(f"{manage}?find=zoe").context["page"]] == ["Zoë"]


@pytest.mark.both_databases
def test_the_names_of_an_earlier_release_can_be_found(db):
    jose = make_player("José")
    User.objects.update(search_key=None)
    importlib.import_module("accounts.migrations.0009_search_keys").fill_keys(apps, None)
    assert User.objects.matching("jose").get() == jose
