import pytest

from game.engine import deal_cards
from game.models import Attempt
from game.services.attempts import attempts
from game.services.moderation import reviews
from tests.harness.players import make_player, record
from tests.harness.records import play_daily
from tests.harness.rooms import as_player


@pytest.fixture
def ada(db, clock):
    clock.move_to("2026-12-25 12:00")
    return make_player("ada")


def view(client, attempt):
    """`missing`, `closed`, or `open` if the page carries any card or move."""
    response = client.get(f"/replay/{attempt.pk}/")
    if response.status_code == 404:
        return "missing"
    return "open" if '"turn"' in response.text or '"Kd"' in response.text else "closed"


def test_a_replay_carries_the_cards_and_every_entry_with_its_stored_time(client, ada):
    attempt = record(ada, 7, ["turn", "undo", "redo"], seconds=3, passes=1)
    assert client.get(f"/replay/{attempt.pk}/").context["recording"] == {
        "deal": 7,
        "daily": None,
        "cards": deal_cards(7),
        "passes": 1,
        "entries": [("turn", 1000), ("undo", 2000), ("redo", 3000)],
    }


def test_todays_replays_open_to_a_player_once_they_have_cleared_the_deal(client, clock, ada):
    attempt = play_daily(clock, ada)
    client.force_login(lin := make_player("lin"))
    own_loss = play_daily(clock, lin, moves=5)
    assert (view(client, attempt), view(client, own_loss)) == ("closed", "open")
    play_daily(clock, lin)
    assert view(client, attempt) == "open"


def test_todays_replays_open_to_everyone_when_the_day_closes(client, clock, ada):
    attempt = play_daily(clock, ada)
    single_pass = record(ada, attempt.deal, ["turn"], passes=1)
    for moment, state in (("2026-12-26 00:59", "closed"), ("2026-12-26 01:01", "open")):
        clock.move_to(moment)
        assert view(client, attempt) == view(client, single_pass) == state


def test_an_open_attempt_has_no_replay(client, ada):
    client.force_login(ada)
    assert view(client, attempts.start(ada.pk, 7).attempt) == "missing"


@pytest.mark.parametrize("review", [Attempt.Review.HELD, Attempt.Review.HIDDEN])
def test_a_result_off_the_boards_replays_for_its_player_and_moderators_alone(client, ada, review):
    attempt = record(ada, 7, ["turn"])
    reviews.set_review(attempt.pk, review)
    assert view(client, attempt) == "missing"
    moderator = make_player("boss", is_staff=True, is_superuser=True)
    for viewer, state in ((make_player("lin", is_staff=True), "missing"), (ada, "open"), (moderator, "open")):
        client.force_login(viewer)
        assert view(client, attempt) == state


def test_a_suspended_players_replays_are_gone(client, ada):
    attempt = record(ada, 7, ["turn"])
    ada.is_active = False
    ada.save()
    assert view(client, attempt) == "missing"


def test_a_room_guests_attempt_belongs_to_no_other_guest(client, clock, ada):
    attempt = play_daily(clock, ada)
    room = Attempt.objects.filter(pk=attempt.pk)
    room.update(mode=Attempt.Mode.ROOM, player=as_player("bo"))
    as_player("cy")
    client.cookies["racer"] = "cy"
    assert view(client, attempt) == "missing"
    clock.advance(days=2)
    assert view(client, attempt) == "missing"
    client.cookies["racer"] = "bo"
    assert view(client, attempt) == "open"


def test_a_secret_attempt_shows_neither_cards_nor_deal_number(client, ada, monkeypatch):
    attempt = record(ada, 987654321, ["turn"])
    Attempt.objects.filter(pk=attempt.pk).update(mode=Attempt.Mode.ROOM)
    monkeypatch.setattr(attempts, "is_secret", lambda attempt: True)
    assert view(client, attempt) == "closed"
    assert "987654321" not in client.get(f"/replay/{attempt.pk}/").text
