import pytest
from django.contrib.auth import get_user
from pytest_django.asserts import assertContains, assertNotContains

from accounts.adapter import AccountAdapter
from accounts.models import User
from tests.accounts.conftest import PASSWORD
from tests.harness.players import make_player


def test_signing_up_needs_no_email_and_leads_back_to_the_page(client, sign_up):
    assert sign_up(" Ｚoë ", path="/accounts/signup/?next=/deal/7/").url == "/deal/7/"
    assert get_user(client).username == "Zoë"


@pytest.mark.parametrize(
    ("name", "reason"), [("sam", "is taken"), ("Sam\u200b", "invisible"), ("Sаm", "one alphabet")]
)
def test_a_name_that_passes_for_another_is_refused_with_the_reason(sam, sign_up, name, reason):
    assertContains(sign_up(name), reason)
    assert User.objects.count() == 1


def test_a_name_that_goes_during_the_sign_up_is_refused(transactional_db, sign_up, monkeypatch):
    monkeypatch.setattr(AccountAdapter, "new_user", lambda *_: make_player("SAM") and User())
    assertContains(sign_up("Sam"), "is taken")


@pytest.mark.parametrize(("password", "reason"), [("k9!x", "too short"), ("password1", "too common")])
def test_a_weak_password_is_refused(sign_up, password, reason):
    assertContains(sign_up("Sam", password=password), reason)


def test_a_guest_who_has_just_won_is_told_that_it_was_not_ranked(client, sign_up):
    assertContains(client.get("/accounts/signup/?won=1"), "not ranked")
    assertNotContains(client.get("/accounts/signup/"), "not ranked")


@pytest.mark.parametrize("login", ["Émile", " e\u0301MILE ", "Emile@example.com"])
def test_a_player_signs_in_by_name_or_email_however_it_is_typed(client, log_in, login):
    player = make_player("Émile", email="emile@example.com", password=PASSWORD)
    log_in(login)
    assert get_user(client) == player


def test_signing_in_never_leads_to_another_site(sam, log_in):
    assert log_in("Sam", next="https://example.com/").url == "/"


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


def test_a_suspended_player_is_told_so(client, sam, log_in):
    User.objects.update(is_active=False)
    assertContains(client.get(log_in("Sam").url), "suspended")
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
