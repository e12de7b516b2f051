"""Each form of an account, sent twice by a browser that never heard the first answer."""

import copy
from concurrent.futures import ThreadPoolExecutor

import pytest
from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.account.utils import user_pk_to_url_str
from django.contrib.admin.models import LogEntry
from django.contrib.auth import get_user
from django.core.cache import cache
from django.db import connection
from django.test import Client

from accounts.models import Invite, User
from tests.accounts import authenticator
from tests.accounts.conftest import NEW_PASSWORD, PASSWORD, make_code
from tests.harness.stored_text import database_text

SIGN_UP = {"username": "Mia", "email": "mia@example.com", "password1": PASSWORD, "password2": PASSWORD}
TOKEN = {"csrfmiddlewaretoken": "t" * 32}


@pytest.fixture(autouse=True)
def mail_is_on(settings):
    settings.EMAIL_ENABLED = True


def press(client, path, fields, cookies=None):
    """Posts with these cookies, or else with the client's own."""
    client.cookies = copy.deepcopy(cookies or client.cookies)
    client.cookies["csrftoken"] = "t" * 32
    return client.post(path, fields | TOKEN)


def twice(client, path, fields):
    """Returns where each press led."""
    cookies = copy.deepcopy(client.cookies)
    cookies["csrftoken"] = "t" * 32
    return [press(client, path, fields, cookies).get("Location") for _ in range(2)]


@pytest.fixture
def invited(db, settings):
    settings.SIGNUP = "invite"
    return f"/accounts/signup/?invite={Invite.objects.create().key}"


@pytest.mark.parametrize("way", ["password", "passkey"])
def test_signing_up_makes_one_account_and_signs_in_to_it(client, invited, mailoutbox, way):
    client.get(invited)
    fields = SIGN_UP
    if way == "passkey":
        fields = SIGN_UP | authenticator.field(authenticator.to_sign_up(client, "Mia").made)
    assert twice(client, invited, fields) == ["/accounts/recovery-code/?next=%2F"] * 2
    assert get_user(client) == User.objects.get() and client.session["signed_up_here"]
    assert Invite.objects.get().uses == len(mailoutbox) == 1
    assert PASSWORD not in database_text()


def test_a_classmate_with_the_same_name_and_password_is_not_given_the_account(client, db):
    press(client, "/accounts/signup/", SIGN_UP)
    classmate = Client()
    classmate.cookies["csrftoken"] = "u" * 32
    assert "is taken" in classmate.post("/accounts/signup/", SIGN_UP | TOKEN).text


@pytest.mark.both_databases
def test_sign_ups_that_overtake_each_other_all_reach_the_one_account(transactional_db, invited):
    def sign_up(_):
        try:
            press(client := Client(), invited, SIGN_UP)
            return get_user(client).pk
        finally:
            connection.close()

    with ThreadPoolExecutor(3) as presses:
        players = list(presses.map(sign_up, range(3)))
    cache.clear()
    assert players == [User.objects.get().pk] * 3 and Invite.objects.get().uses == 1


def test_a_recovery_code_is_not_replaced_by_a_repeat_or_an_old_tab(client, sam, log_in):
    log_in("Sam")
    code = make_code(client)
    assert client.post("/accounts/recovery-code/", {"replaces": ""}, follow=True).context["code"] == code


def test_using_a_recovery_code_signs_in(client, sam, log_in):
    log_in("Sam")
    fields = {"username": "Sam", "code": make_code(client), **NEW_PASSWORD}
    locked_out = Client()
    assert twice(locked_out, "/accounts/recover/", fields) == ["/accounts/other-ways-in/"] * 2
    assert get_user(locked_out) == sam


def test_a_changed_password_is_not_called_wrong(client, sam, log_in):
    log_in("Sam")
    fields = {"oldpassword": PASSWORD, **NEW_PASSWORD}
    assert [press(client, "/accounts/password/change/", fields).url for _ in range(2)] == ["/accounts/"] * 2
    assert get_user(client).check_password(NEW_PASSWORD["password1"])


def test_a_used_reset_link_says_that_the_password_is_set(client, sam):
    key = f"{user_pk_to_url_str(sam)}-{default_token_generator.make_token(sam)}"
    page = client.get(f"/accounts/password/reset/key/{key}/").url
    assert twice(client, page, NEW_PASSWORD) == ["/accounts/password/reset/key/done/"] * 2


@pytest.mark.parametrize(
    ("page", "button"), [("password/reset/", "go"), ("email/", "action_send"), ("email/", "action_add")]
)
def test_one_mail_is_sent(client, sam, log_in, mailoutbox, page, button):
    log_in("Sam")
    if button != "action_add":
        EmailAddress.objects.create(user=sam, email="sam@example.com")
    twice(client, f"/accounts/{page}", {"email": "sam@example.com", button: ""})
    assert len(mailoutbox) == EmailAddress.objects.count() == 1


def test_a_confirmed_address_is_not_called_unknown(client, sam, log_in):
    log_in("Sam")
    key = EmailConfirmationHMAC(EmailAddress.objects.create(user=sam, email="sam@example.com")).key
    assert twice(client, f"/accounts/confirm-email/{key}/", {}) == ["/accounts/"] * 2


@pytest.mark.both_databases
def test_one_passkey_is_added_and_one_removed(client, sam, log_in):
    log_in("Sam")
    authenticator.add(client)
    made = authenticator.field(authenticator.to_add(client).made)
    assert twice(client, "/accounts/passkeys/add/", made) == ["/accounts/"] * 2
    _first, second = sam.authenticator_set.all()
    assert twice(client, f"/accounts/passkeys/{second.pk}/remove/", {}) == ["/accounts/"] * 2
    assert sam.authenticator_set.count() == 1


def test_a_deleted_account_leaves_its_browser_signed_out(client, sam, log_in):
    log_in("Sam")
    first, second = twice(client, "/accounts/delete/", {"password": PASSWORD})
    assert first == "/" and second.startswith("/accounts/login/") and not User.objects.exists()


def test_staff_make_one_invitation_and_each_decision_is_logged_once(admin_client, sam):
    invites = "/admin/accounts/invite/"
    fields = {"most_uses": 1, "expires_at_0": "2099-01-01", "expires_at_1": "00:00"}
    assert twice(admin_client, f"{invites}add/", fields) == [invites] * 2
    twice(admin_client, invites, {"action": "revoke", "_selected_action": Invite.objects.get().pk})
    twice(admin_client, "/admin/accounts/user/", {"action": "suspend", "_selected_action": sam.pk})
    assert LogEntry.objects.count() == 3
