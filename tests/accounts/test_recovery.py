import datetime as dt
import re

import pytest
from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress
from allauth.account.utils import user_pk_to_url_str
from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialAccount
from allauth.usersessions.models import UserSession
from django.core.management import call_command
from django.test import Client

from accounts import codes
from accounts.models import User
from tests.accounts import authenticator
from tests.accounts.conftest import NEW_PASSWORD, PASSWORD, make_code
from tests.harness.players import make_player, staff_with
from tests.harness.records import play_daily


def code_of(name):
    browser = Client()
    browser.post("/accounts/login/", {"login": name, "password": PASSWORD})
    return make_code(browser)


def recovers(name, code):
    return (
        Client().post("/accounts/recover/", {"username": name, "code": code, **NEW_PASSWORD}).status_code
        == 302
    )


@pytest.mark.parametrize(
    "typed", ["bcdf-2346", " BCDF 2346\n", "Your code is BCDF–2346.", "ＢＣＤＦ２３４６"]
)
def test_a_code_is_found_however_it_is_typed(typed):
    assert (codes.find(typed, 8), codes.find(f"{typed[:4]}?", 8)) == ("BCDF2346", "")


def test_only_a_players_own_latest_code_works_and_only_once(sam):
    make_player("Bo", password=PASSWORD)
    replaced, code, others = code_of("Sam"), code_of("Sam"), code_of("Bo")
    assert code.replace("-", "") not in str(User.objects.values_list())
    assert not any(recovers("Sam", wrong) for wrong in (replaced, others, "B" * 20, ""))
    assert recovers(" sam", code) and not recovers("Sam", code)
    assert User.objects.get(pk=sam.pk).check_password(NEW_PASSWORD["password1"])


@pytest.mark.parametrize("how", ["change", "reset", "admin", "command"])
def test_a_new_password_voids_the_code(client, admin_client, sam, log_in, monkeypatch, how):
    code = code_of("Sam")
    if how == "change":
        log_in("Sam")
        page = client.post(
            "/accounts/password/change/", {"oldpassword": PASSWORD, **NEW_PASSWORD}, follow=True
        )
        assert "old recovery code no longer works" in page.text
    elif how == "reset":
        key = f"{user_pk_to_url_str(sam)}-{default_token_generator.make_token(User.objects.get(pk=sam.pk))}"
        page = client.post(client.get(f"/accounts/password/reset/key/{key}/").url, NEW_PASSWORD, follow=True)
        assert "old recovery code no longer works" in page.text and "other-ways-in" in page.text
    elif how == "admin":
        admin_client.post(f"/admin/accounts/user/{sam.pk}/password/", NEW_PASSWORD)
    else:
        monkeypatch.setattr("getpass.getpass", lambda prompt: "set by the operator")
        call_command("changepassword", "Sam")
    assert not recovers("Sam", code)


def test_a_stronger_hash_of_the_same_password_keeps_the_code(sam, log_in, settings):
    code = code_of("Sam")
    settings.PASSWORD_HASHERS = settings.PASSWORD_HASHERS[::-1]
    log_in("Sam")
    assert User.objects.get().password.startswith("argon2") and recovers("Sam", code)


def test_a_suspended_player_keeps_their_code(client, sam):
    code = code_of("Sam")
    User.objects.update(is_active=False)
    assert (
        client.post("/accounts/recover/", {"username": "Sam", "code": code, **NEW_PASSWORD}).url
        == "/accounts/inactive/"
    )
    User.objects.update(is_active=True)
    assert User.objects.get().check_password(PASSWORD) and recovers("Sam", code)


def test_a_recovery_offers_to_remove_every_other_way_in(client, sam, log_in):
    log_in("Sam")
    authenticator.add(client)
    SocialAccount.objects.create(user=sam, provider="organisation", uid="an intruder")
    EmailAddress.objects.create(user=sam, email="eve@example.com", verified=True).set_as_primary()
    owner = Client()
    offer = owner.post(
        "/accounts/recover/", {"username": "Sam", "code": make_code(client), **NEW_PASSWORD}, follow=True
    )
    assert all(way in offer.text for way in ("Passkey, added", "your organisation", "eve@example.com"))
    assert owner.post("/accounts/other-ways-in/").url == "/accounts/recovery-code/"
    assert not any(model.objects.exists() for model in (Authenticator, SocialAccount, EmailAddress))
    assert User.objects.get().email == "" and client.get("/accounts/").status_code == 302


def test_a_player_with_no_password_cannot_remove_every_other_way_in(client, db):
    client.post(
        "/accounts/signup/",
        authenticator.field(authenticator.to_sign_up(client, "Ada").made) | {"username": "Ada"},
    )
    client.post("/accounts/other-ways-in/")
    assert Authenticator.objects.exists()


def test_guessing_is_throttled(sam):
    code = code_of("Sam")
    assert not any(recovers("SAM", "B" * 20) for _ in range(10))
    assert not recovers("Sam", code)


@pytest.mark.parametrize(
    "page",
    ["recovery-code/", "password/set/", "passkeys/add/", "delete/", "passkeys/1/remove/", "other-ways-in/"],
)
def test_a_session_that_was_left_open_cannot_change_the_ways_in(client, db, page):
    ada = make_player("ada")
    ada.set_unusable_password()
    ada.save()
    Authenticator.objects.create(user=ada, type="webauthn", data={})
    client.force_login(ada)
    assert client.post(f"/accounts/{page}", NEW_PASSWORD).url.startswith("/accounts/passkeys/confirm/")


def test_the_last_way_in_stays(client, sam, log_in):
    passkey = Authenticator.objects.create(user=sam, type="webauthn", data={"name": "A phone"})
    sam.set_unusable_password()
    sam.save()
    client.force_login(sam)
    session = client.session
    session["signed_in_at"] = dt.datetime.now(dt.UTC).timestamp()
    session.save()
    assert "only way to sign in" in client.post(f"/accounts/passkeys/{passkey.pk}/remove/", follow=True).text
    client.post("/accounts/email/", {"action_add": "", "email": "sam@example.com"})
    assert (Authenticator.objects.count(), sam.emailaddress_set.count()) == (1, 1)


def test_staff_make_a_link_that_works_once_but_not_for_other_staff(client, sam):
    def link_for(player):
        action = {"action": "make_reset_link", "_selected_action": player.pk}
        found = re.search(
            r"<code>(.*?)</code>", client.post("/admin/accounts/user/", action, follow=True).text
        )
        return found and found[1]

    staff_with(client, "change_user")
    assert not link_for(make_player("Head", is_superuser=True))
    link, browser = link_for(sam), Client()
    browser.post(browser.get(link).url, NEW_PASSWORD)
    assert User.objects.get(pk=sam.pk).check_password(NEW_PASSWORD["password1"])
    assert "no longer works" in Client().get(link, follow=True).text


def test_a_streak_with_no_way_back_in_is_mentioned_once(client, sam, clock, daily):
    client.force_login(sam)
    told = []
    for days in range(4):
        play_daily(clock, sam, f"{daily.date + dt.timedelta(days=days)} 12:00")
        told.append("Make a recovery code" in client.get("/play/me?day=today").json()["parts"])
    assert told == [False, False, True, False]


def test_a_device_is_listed_by_its_browser_and_no_address_is_kept(client, sam):
    agent = "Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:130.0) Gecko/20100101 Firefox/130.0"
    client.post("/accounts/login/", {"login": "Sam", "password": PASSWORD}, headers={"User-Agent": agent})
    assert "Firefox on Windows" in client.get("/accounts/").text
    assert UserSession.objects.get().ip == "::"
