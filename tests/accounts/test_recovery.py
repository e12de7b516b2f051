import datetime as dt
import re

import pytest
from allauth.mfa.models import Authenticator
from allauth.usersessions.models import UserSession
from django.test import Client

from accounts import codes
from accounts.models import User
from tests.accounts.conftest import PASSWORD
from tests.harness.players import make_player, staff_with
from tests.harness.records import play_daily

NEW = {"password1": "a new way home", "password2": "a new way home"}


def code_of(name):
    browser = Client()
    browser.post("/accounts/login/", {"login": name, "password": PASSWORD})
    return browser.post("/accounts/recovery-code/", follow=True).context["code"]


def recovers(name, code):
    return Client().post("/accounts/recover/", {"username": name, "code": code, **NEW}).status_code == 302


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
    assert User.objects.get(pk=sam.pk).check_password(NEW["password1"])


def test_guessing_is_throttled(sam):
    code = code_of("Sam")
    assert not any(recovers("SAM", "B" * 20) for _ in range(10))
    assert not recovers("Sam", code)


@pytest.mark.parametrize(
    "page", ["recovery-code/", "password/set/", "passkeys/add/", "delete/", "passkeys/1/remove/"]
)
def test_a_session_that_was_left_open_cannot_change_the_ways_in(client, db, page):
    ada = make_player("ada")
    ada.set_unusable_password()
    ada.save()
    Authenticator.objects.create(user=ada, type="webauthn", data={})
    client.force_login(ada)
    assert client.post(f"/accounts/{page}", NEW).url.startswith("/accounts/passkeys/confirm/")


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
    browser.post(browser.get(link).url, NEW)
    assert User.objects.get(pk=sam.pk).check_password(NEW["password1"])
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
