import pytest
from django.contrib.auth import get_user
from django.test import Client
from pytest_django.asserts import assertContains

from accounts import guests
from accounts.models import User
from tests.accounts import authenticator
from tests.accounts.authenticator import field
from tests.accounts.conftest import PASSWORD, grow_stale
from tests.harness.players import make_player

ADD, SIGN_IN, CONFIRM = (f"/accounts/passkeys/{step}/" for step in ("add", "login", "confirm"))


def signs_in(passkey):
    client = Client()
    client.post(SIGN_IN, field(authenticator.to_sign_in(client, passkey)))
    return get_user(client)


def test_two_tabs_each_add_a_passkey(client, sam, log_in):
    log_in("Sam")
    passkeys = [authenticator.to_add(client) for _ in range(2)]
    for passkey in passkeys:
        assert client.post(ADD, field(passkey.made)).url == "/accounts/"
    assert [signs_in(passkey) for passkey in passkeys] == [sam, sam]


def test_a_second_tab_does_not_void_a_sign_in_or_a_confirmation(client, sam, log_in):
    log_in("Sam")
    passkey = authenticator.add(client)
    client.logout()
    first, _second = (authenticator.to_sign_in(client, passkey) for _ in range(2))
    assert client.post(SIGN_IN, field(first) | {"next": "/ladder/"}).url == "/ladder/"
    grow_stale(client)
    first, _second = (authenticator.to_confirm(client, passkey) for _ in range(2))
    client.post(CONFIRM, field(first))
    assert client.get(ADD).status_code == 200


def test_a_challenge_is_answered_only_once(client, sam, log_in):
    log_in("Sam")
    shown = field(authenticator.to_confirm(client, authenticator.add(client)))
    answers = [client.post(f"{CONFIRM}?next=/ladder/", shown).url for _ in range(2)]
    assert answers == ["/ladder/", "/accounts/login/"]


@pytest.mark.parametrize("is_guest", [False, True])
def test_an_account_is_made_with_the_first_of_two_tabs_passkeys(client, db, is_guest):
    if is_guest:
        with guests.enrolling("secret") as guest:
            client.cookies[guests.COOKIE] = "secret"
    passkey, _second = (authenticator.to_sign_up(client, name) for name in ("Ada", "Bo"))
    client.post("/accounts/signup/", field(passkey.made) | {"username": "Ada"})
    ada = User.objects.get()
    assert signs_in(passkey) == ada and not ada.has_usable_password()
    assert not is_guest or ada.pk == guest.pk


def test_a_removed_passkey_signs_nobody_in(client, sam, log_in):
    log_in("Sam")
    passkey = authenticator.add(client)
    client.post(f"/accounts/passkeys/{sam.authenticator_set.get().pk}/remove/")
    client.logout()
    refused = client.post(SIGN_IN, field(authenticator.to_sign_in(client, passkey)), follow=True)
    assertContains(refused, "does not open an account here")


def test_nobody_else_can_remove_a_passkey(client, sam, log_in):
    log_in("Sam")
    passkey = authenticator.add(client)
    client.logout()
    make_player("Mia", password=PASSWORD)
    assert log_in("Mia").status_code == 302
    client.post(f"/accounts/passkeys/{sam.authenticator_set.get().pk}/remove/")
    assert signs_in(passkey) == sam


def test_a_passkey_with_most_of_its_parts_missing_is_refused(client, db):
    assertContains(client.post(SIGN_IN, field({"id": "AAAA"}), follow=True), "does not open an account here")


def test_a_page_that_was_opened_for_one_account_does_not_delete_another(client, sam):
    client.post(
        "/accounts/signup/", field(authenticator.to_sign_up(client, "Ada").made) | {"username": "Ada"}
    )
    assertContains(client.post("/accounts/delete/", {"player": sam.pk}), "Ada")
    assert User.objects.count() == 2
