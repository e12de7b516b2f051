"""The admin's long lists, which are counted only a few pages ahead."""

import pytest
from pytest_django.asserts import assertContains

from accounts.admin import PlayerAdmin
from accounts.models import User
from tests.harness.players import make_player, record

pytestmark = pytest.mark.both_databases

PLAYERS = "/admin/accounts/user/"


@pytest.fixture
def short_pages(admin_client, monkeypatch):
    monkeypatch.setattr(PlayerAdmin, "list_per_page", 2)
    User.objects.bulk_create(User(username=f"player{number}") for number in range(12))


def test_a_count_that_stopped_early_says_so_and_every_page_can_be_reached(admin_client, short_pages):
    first = admin_client.get(PLAYERS)
    for words in ("10+ players", "Select all 10+ players", "All 10+ selected", "?p=5"):
        assertContains(first, words)
    assertContains(admin_client.get(PLAYERS, {"q": "player"}), "10+ results")
    assertContains(admin_client.get(PLAYERS, {"p": 5}), "Select all 13 players")
    assert [str(each) for each in admin_client.get(PLAYERS, {"p": 7}).context["cl"].result_list] == ["admin"]


def test_select_all_reaches_the_rows_that_were_not_counted(admin_client, short_pages):
    admin_client.post(PLAYERS, {"action": "suspend", "select_across": 1, "index": 0, "_selected_action": 1})
    assert User.objects.filter(is_active=False).count() == 12


def test_the_question_before_deleting_a_player_counts_their_games(admin_client):
    sam = make_player("Sam", is_proven=False)
    for deal in (5, 6):
        record(sam, deal, ["turn"])
    page = admin_client.get(f"{PLAYERS}{sam.pk}/delete/")
    assert dict(page.context["model_count"]) == {"players": 1, "attempts": 2}
