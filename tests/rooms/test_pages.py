import pytest
from django.test import Client

from accounts import guests
from game.models import Attempt, Room, Seat
from game.services.attempts import attempts
from game.services.rooms import rounds, seats, upkeep
from tests.harness.rooms import as_player, play_round
from tests.vectors import WINNABLE_DEAL, WINNING_LINE


@pytest.fixture
def room(ada, clock):
    room = seats.open_room(ada).room
    upkeep.mark_present([ada.seats.get().pk, seats.join(room.pk, as_player("bo"), "Bo").pk])
    return room


def test_one_post_makes_a_room_with_a_link_a_code_and_a_qr_code(client, db):
    assert guests.COOKIE not in client.get("/race/").cookies
    page = client.post("/race/", follow=True)
    room = Room.objects.get()
    assert page.redirect_chain == [(f"/race/{room.invite_key}/", 302)]
    assert f'data-code="{room.code}"' in page.text
    assert 'src="data:image/svg+xml' in page.text
    cookie = client.cookies[guests.COOKIE]
    assert cookie["httponly"]
    assert guests.find(cookie.value) == Seat.objects.get().player


def test_a_bad_nickname_is_explained_and_makes_no_room(client, ada):
    page = client.post("/race/", {"nickname": '"><Ada'})
    assert "Use only letters" in page.text
    assert 'value="&quot;&gt;&lt;Ada"' in page.text
    assert "Sign in, or pick another" in client.post("/race/", {"nickname": "Ada", "quick": ""}).text
    assert not Room.objects.exists()


def test_a_code_leads_to_the_link_however_it_is_typed(client, room):
    link = f"/race/{room.invite_key}/"
    assert client.get(f"/race/{room.code}/").url == link
    for typed in (f" {room.code[:3]}-{room.code[3:].lower()} ", f"https://example.org{link}"):
        assert client.get("/race/", {"code": typed}).url == link
    assert client.get("/race/", {"code": room.watch_key}).url == f"/race/{room.watch_key}/"


@pytest.mark.parametrize("key", ["AAAAAA", "a" * 20, "%00", "seat-1", "seat-" + "9" * 40, "ß" * 500])
def test_an_unknown_room_says_so(client, db, key):
    for page in (client.get(f"/race/{key}/"), client.get(f"/race/?code={key}")):
        assert page.status_code == 404
        assert "invite" in page.text


def test_an_expired_room_says_so(client, room, clock):
    link = f"/race/{room.invite_key}/"
    clock.advance(days=2)
    upkeep.prune()
    assert (client.get(link).status_code, "This room has expired" in client.get(link).text) == (410, True)


def test_the_watch_page_and_a_streamers_page_hold_no_invite(client, ada):
    client.force_login(ada)
    streaming = client.post("/race/", {"streaming": "on"}, follow=True)
    room = Room.objects.get()
    for page in (streaming, client.get(f"/race/{room.watch_key}/")):
        shown = page.text + page.request["PATH_INFO"]
        assert page.status_code == 200
        assert not any(secret in shown for secret in (room.code, room.invite_key, "QR code"))


def test_making_rooms_is_limited_for_each_address(client, db):
    statuses = [client.post("/race/").status_code for _ in range(20 + 1)]
    assert statuses == [302] * 20 + [429]
    assert client.post("/race/", REMOTE_ADDR="192.0.2.1").status_code == 302


def test_replays_reviews_and_histories_keep_a_running_round_secret(client, room, ada):
    rounds.begin(room.pk, ada.pk, rounds.Draw(3_141_592_653, 3))
    own = ada.attempts.get()
    attempts.append([attempts.Entry(own.pk, own.lease, 1, "turn", 1000)])
    attempts.finish(own.pk)
    client.force_login(ada)
    for viewer in (client, Client()):
        for path in (f"/replay/{own.pk}/", f"/review/{own.pk}/", "/stats/", "/players/ada/"):
            page = viewer.get(path, follow=True)
            assert page.status_code < 500
            assert "3141592653" not in page.text.replace(",", ""), path
            assert '"cards"' not in page.text, path


def test_a_race_shows_in_the_history_with_its_place_and_a_guests_replay_with_their_nickname(
    client, room, ada, clock, django_assert_num_queries
):
    client.force_login(ada)
    play_round(room, ada, clock, {"Bo": WINNING_LINE, "ada": WINNING_LINE[:1]})
    bos = Attempt.objects.get(player__username=None, deal=WINNABLE_DEAL)
    assert '<bdi translate="no">Bo</bdi>' in client.get(f"/replay/{bos.pk}/").text
    assert client.get(f"/review/{bos.pk}/").status_code == 200
    with django_assert_num_queries(100, exact=False) as queries:
        assert "2nd of 2" in client.get("/stats/").text
    play_round(room, ada, clock, {"ada": WINNING_LINE})
    with django_assert_num_queries(len(queries)):
        assert "1st of 2" in client.get("/stats/").text
