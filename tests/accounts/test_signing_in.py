import inspect

import pytest
from allauth.account.adapter import DefaultAccountAdapter
from django.contrib.auth import get_user
from django.db import connection
from pytest_django.asserts import assertContains

from accounts import limits
from accounts.adapter import AccountAdapter
from accounts.models import User
from tests.accounts.conftest import PASSWORD
from tests.harness.players import make_player


def test_signing_up_needs_no_email_and_leads_back_to_the_page(client, sign_up):
    assert (
        sign_up(" Ｚoë ", path="/accounts/signup/?next=/deal/7/").url
        == "/accounts/recovery-code/?next=%2Fdeal%2F7%2F"
    )
    assert get_user(client).username == "Zoë"


@pytest.mark.parametrize(
    ("name", "reason"), [("sam", "is taken"), ("Sam\u200b", "invisible"), ("Sаm", "one alphabet")]
)
def test_a_name_that_passes_for_another_is_refused_with_the_reason(sam, sign_up, name, reason):
    assertContains(sign_up(name, password="another long password"), reason)
    assert User.objects.count() == 1


def test_a_name_that_goes_during_the_sign_up_is_refused(transactional_db, sign_up, monkeypatch):
    monkeypatch.setattr(AccountAdapter, "new_user", lambda *_: make_player("SAM") and User())
    assertContains(sign_up("Sam"), "is taken")


@pytest.mark.parametrize(("password", "reason"), [("k9!x", "too short"), ("password1", "too common")])
def test_a_weak_password_is_refused(sign_up, password, reason):
    assertContains(sign_up("Sam", password=password), reason)


def test_a_guest_who_has_a_time_to_keep_gives_a_name_and_one_password(client, db):
    client.post("/accounts/signup/?won=1", {"username": "Sam", "password1": PASSWORD})
    assert get_user(client).check_password(PASSWORD)


@pytest.mark.parametrize("login", ["Émile", " e\u0301MILE ", "Emile@example.com"])
def test_a_player_signs_in_by_name_or_email_however_it_is_typed(client, log_in, login):
    player = make_player("Émile", email="emile@example.com", password=PASSWORD)
    log_in(login)
    assert get_user(client) == player


@pytest.mark.parametrize("target", ["https://example.com/", "http://["])
def test_signing_in_never_leads_to_another_site(client, sam, log_in, target):
    assert client.get("/accounts/login/", {"next": target}).status_code == 200
    assert log_in("Sam", next=target).url == "/"


def test_five_wrong_passwords_pause_an_account_however_its_name_is_spelled(client, sam, log_in):
    for spelling in ("Sam", "sam", "Ｓam", "Sam\u200b", "ЅАМ"):
        assertContains(log_in(spelling, "wrong"), "do not match")
    assertContains(log_in("Sam"), "Too many failed attempts")
    assert not get_user(client).is_authenticated


def test_sign_ups_are_limited_by_address(client, settings, db):
    settings.ACCOUNT_RATE_LIMITS = {"signup": "2/m/ip"}
    answers = [client.post("/accounts/signup/", REMOTE_ADDR=f"127.0.0.{host}") for host in (1, 1, 1, 2)]
    assert [answer.status_code for answer in answers] == [200, 200, 429, 200]
    assertContains(answers[2], "Too many tries", status_code=429)


@pytest.mark.parametrize("login", ["Sam", "sam@example.com"])
def test_a_suspended_player_is_told_so(client, sam, log_in, login):
    log_in("Sam")
    User.objects.update(is_active=False, email="sam@example.com")
    assertContains(client.get(log_in(login).url), "suspended")
    assert not get_user(client).is_authenticated


def test_signing_out_takes_a_post(client, sam, log_in):
    log_in("Sam")
    client.get("/accounts/logout/")
    assert get_user(client) == sam
    client.post("/accounts/logout/")
    assert not get_user(client).is_authenticated


def test_changing_the_password_keeps_this_device_and_signs_the_others_out(client, sam, log_in):
    other_device = type(client)()
    other_device.force_login(sam)
    log_in("Sam")
    new = "a different pyramid"
    client.post("/accounts/password/change/", {"oldpassword": PASSWORD, "password1": new, "password2": new})
    assert get_user(client).check_password(new)
    assert not get_user(other_device).is_authenticated


def test_a_password_manager_is_told_whose_password_is_changing(client, sam):
    client.force_login(sam)
    assertContains(client.get("/accounts/password/change/"), 'autocomplete="username" value="Sam"')


def test_a_form_in_another_charset_and_a_broken_cookie_are_no_error(client, db):
    kind = "application/x-www-form-urlencoded; charset=utf-16"
    assert client.generic("POST", "/accounts/login/", b"login=a", kind).status_code == 200
    assert client.get("/daily/", headers={"Cookie": 'sessionid="abcdefgh\\000"'}).status_code == 200


def test_limits_keep_no_address_and_are_pruned(log_in):
    log_in("Nobody")
    with connection.cursor() as cursor:
        cursor.execute("SELECT cache_key FROM cache")
        keys = str(cursor.fetchall())
        assert len(keys) > 64 and "127.0.0.1" not in keys
        cursor.execute("UPDATE cache SET expires = '2020-01-01'")
        limits.prune()
        cursor.execute("SELECT COUNT(*) FROM cache")
        assert cursor.fetchone() == (0,)


@pytest.mark.parametrize("path", ["/accounts/signup/", "/accounts/signup/?won=1"])
@pytest.mark.parametrize("stays", [False, True])
def test_a_new_account_stays_signed_in_only_if_it_asks_to(client, db, path, stays):
    assert '<input type="checkbox" name="remember">' in client.get(path).text
    form = {
        "username": "Mia",
        "password1": PASSWORD,
        "password2": PASSWORD,
        "remember": "on" if stays else "",
    }
    assert bool(client.post(path, form).cookies["sessionid"]["max-age"]) == stays


def test_allauth_still_has_the_private_method_that_keys_the_limit_on_guesses():
    assert "self._get_login_attempts_cache_key(" in inspect.getsource(DefaultAccountAdapter.pre_authenticate)


def test_a_classs_slips_shut_no_classmate_out(client, sign_up, log_in, sam):
    for pupil in range(45):
        assert sign_up(f"Pupil {pupil}", password="short").status_code == 200
        assert "do not match" in log_in(f"Pupil {pupil}", "mistyped").text
    assert log_in("Sam").status_code == 302
    client.logout()
    assert sign_up("Pupil 1").status_code == 302


def test_an_invitation_that_is_opened_while_signed_in_says_so(client, sam):
    client.force_login(sam)
    assert "invitation is unused" in client.get("/accounts/signup/?invite=abc", follow=True).text


def test_a_reset_for_an_unconfirmed_address_says_to_confirm_it(client, sign_up, settings, mailoutbox):
    settings.EMAIL_ENABLED = True
    sign_up("Lin", "lin@example.com")
    client.logout()
    client.post("/accounts/password/reset/", {"email": "lin@example.com"})
    assert "confirm it first" in mailoutbox[-1].body
