"""How long a session lasts, and what the database holds of it."""

import importlib
import re

import pytest
from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from allauth.usersessions.models import UserSession
from django.apps import apps
from django.contrib.sessions.backends import db as plain
from django.contrib.sessions.models import Session
from django.test import Client

from accounts import session_store
from accounts.session_store import SessionStore
from tests.accounts import authenticator
from tests.accounts.conftest import NEW_PASSWORD, PASSWORD, grow_stale, make_code
from tests.harness.processes import wait_until
from tests.harness.stored_text import database_text

pytestmark = pytest.mark.both_databases


def is_signed_in(client):
    return client.get("/accounts/").status_code == 200


def device_of(name, **fields):
    client = Client()
    client.post("/accounts/login/", {"login": name, "password": PASSWORD, **fields})
    return client


def devices_shown(client):
    return re.findall("data-device>", client.get("/accounts/").text)


def test_a_session_that_is_not_to_stay_ends_after_four_idle_hours(sam, clock):
    used, idle, staying = device_of("Sam"), device_of("Sam"), device_of("Sam", remember="on")
    for _ in range(3):
        clock.advance(hours=3, minutes=40)
        assert is_signed_in(used)
    assert not is_signed_in(idle) and len(devices_shown(used)) == 2
    clock.advance(hours=4, minutes=1)
    assert not is_signed_in(used)
    clock.advance(days=170)
    assert is_signed_in(staying)
    SessionStore.clear_expired()
    assert Session.objects.count() == UserSession.objects.count() == 1


def test_playing_keeps_a_session_and_an_idle_socket_does_not(site, sam, clock, connect):
    cookies = [device_of("Sam").session.session_key for _ in range(2)]
    idle, playing = (connect(site, session=cookie) for cookie in cookies)

    def hours_left(cookie):
        ends_at = Session.objects.get(pk=session_store.row_key(cookie)).expire_date
        return (ends_at - clock.now()).total_seconds() / 3600

    idle.start(deal=1)
    for deal in (2, 3):
        playing.start(deal=deal)
        clock.advance(hours=1)
        idle.send("ping")
        playing.start(deal=deal + 10)
        wait_until(lambda: hours_left(cookies[1]) > 3.5)
    clock.advance(hours=3, minutes=30)
    assert "signed out" in idle.receive("error")["message"]
    assert playing.start(deal=4)["deal"] == 4


def test_the_list_of_devices_follows_a_new_password_and_signing_out(sam):
    here, other = device_of("Sam"), device_of("Sam")
    here.post("/accounts/password/change/", {"oldpassword": PASSWORD, **NEW_PASSWORD})
    assert len(devices_shown(here)) == 1 and "this device" in here.get("/accounts/").text
    other = device_of("Sam", password=NEW_PASSWORD["password1"])
    other.post("/accounts/devices/sign-out/")
    assert not is_signed_in(here) and is_signed_in(other)
    other.post("/accounts/logout/")
    assert not Session.objects.exists() and not UserSession.objects.exists()


def test_a_copy_of_the_database_holds_no_secret_and_opens_no_session(client, sam):
    reset_key = default_token_generator.make_token(sam)
    locked_out = Client()
    opened = locked_out.get(f"/accounts/password/reset/key/{user_pk_to_url_str(sam)}-{reset_key}/")
    assert not opened.cookies["sessionid"]["max-age"]
    client.post(
        "/accounts/signup/",
        {"username": "Ada", **authenticator.field(authenticator.to_sign_up(client, "Ada").made)},
    )
    code = make_code(client).replace("-", "")
    grow_stale(client)
    client.post("/accounts/password/set/", {"password1": "unspoken", "password2": "unspoken"})
    assert "unspoken" in str(dict(client.session))

    stored = database_text()
    for secret in (reset_key, code, "unspoken", client.session.session_key, locked_out.session.session_key):
        assert secret not in stored
    for row_key in Session.objects.values_list("pk", flat=True):
        assert not dict(SessionStore(row_key))


def test_the_sessions_of_an_earlier_release_keep_working_and_get_the_idle_limit(sam, clock):
    browsers = [device_of("Sam"), device_of("Sam", remember="on")]
    for browser in browsers:
        earlier = plain.SessionStore()
        earlier.update(dict(browser.session))
        earlier.create()
        browser.logout()
        browser.cookies["sessionid"] = earlier.session_key
        UserSession.objects.create(user=sam, session_key=earlier.session_key, ip="::")
    UserSession.objects.create(user=sam, session_key="ended long ago", ip="::")

    importlib.import_module("accounts.migrations.0008_seal_sessions").seal_sessions(apps, None)

    assert not any(browser.cookies["sessionid"].value in database_text() for browser in browsers)
    assert [len(devices_shown(browser)) for browser in browsers] == [
        2,
        2,
    ] and UserSession.objects.count() == 2
    clock.advance(hours=5)
    assert [is_signed_in(browser) for browser in browsers] == [False, True]
