"""Signing in through an OpenID Connect provider, which runs in a thread."""

import time
from urllib.parse import parse_qs, urlsplit

import pytest
import requests
import time_machine
from allauth.socialaccount.models import SocialAccount
from django.contrib.auth import get_user
from django.test import Client
from oidc_provider_mock import run_server_in_thread
from pytest_django.asserts import assertContains

from accounts import guests
from accounts.models import Invite, User
from tests.accounts import authenticator
from tests.accounts.conftest import PASSWORD, grow_stale
from tests.harness.processes import free_port

START, NAME_PAGE, DELETE = "/accounts/organisation/", "/accounts/organisation/signup/", "/accounts/delete/"


@pytest.fixture(scope="module")
def provider():
    with run_server_in_thread() as server:
        yield f"http://127.0.0.1:{server.server_port}"


@pytest.fixture(autouse=True)
def school(provider, configure, db):
    configure(PYRAMID_OIDC_URL=provider, PYRAMID_OIDC_CLIENT_ID="pyramid", PYRAMID_OIDC_SECRET="a secret")


def leave(client, start=START, **fields):
    return client.post(start, fields).context["address"]


def answer(address, subject, **claims):
    """Signs in at the provider, and returns the callback's address."""
    provider = urlsplit(address)._replace(path="", query="").geturl()
    requests.put(f"{provider}/users/{subject}", json=claims)
    return requests.post(address, {"sub": subject}, allow_redirects=False).headers["Location"]


def visit(client, subject, start=START, **claims):
    return client.get(answer(leave(client, start), subject, **claims))


def join(client, name):
    visit(client, name.lower())
    client.post(NAME_PAGE, {"username": name})
    return get_user(client)


def confirm_for(client, page, subject, **claims):
    return visit(client, subject, client.get(page).url, **claims)


def test_the_provider_is_asked_for_a_choice_of_account_and_for_no_name(client):
    asked = parse_qs(urlsplit(leave(client, f"{START}?scope=email&auth_params=prompt%3Dnone")).query)
    assert (asked["scope"], asked["prompt"], asked["max_age"]) == (["openid"], ["select_account"], ["0"])
    assert "auth_time" in asked["claims"][0]


def test_a_first_sign_in_waits_five_minutes_for_its_name_and_holds_no_token(client):
    waiting = visit(client, "mia@school.example", email="mia@school.example", login="Mia Meier")
    assert waiting.url == NAME_PAGE and not waiting.cookies["sessionid"]["max-age"]
    held = str(dict(client.session))
    assert not any(private in held for private in ("token", "verifier", "school.example", "Meier"))
    with time_machine.travel(time.time() + 301):
        assertContains(client.post(NAME_PAGE, {"username": "Next"}, follow=True), "has expired")
    assert not User.objects.exists()


@pytest.mark.parametrize("stays", ["", "on"])
def test_a_pupil_returns_to_the_page_and_stays_signed_in_only_if_asked(client, stays):
    mia = join(Client(), "Mia")
    back = client.get(answer(leave(client, next="/ladder/", remember=stays), "mia"))
    assert (back.url, get_user(client)) == ("/ladder/", mia)
    assert bool(back.cookies["sessionid"]["max-age"]) == bool(stays)


@pytest.mark.parametrize("other", ["bo", "a stranger"])
def test_only_the_accounts_own_identity_confirms_it(client, other):
    join(Client(), "Bo")
    mia = join(client, "Mia")
    grow_stale(client)
    assertContains(confirm_for(client, DELETE, other), "is not connected to this one", status_code=403)
    assert get_user(client) == mia and client.post(DELETE).url.startswith(START)
    assert User.objects.count() == 2


def test_a_confirmed_player_sees_which_account_they_are_deleting(client):
    join(client, "Mia")
    grow_stale(client)
    assert confirm_for(client, DELETE, "mia").url == DELETE
    assert "Mia" in client.get(DELETE).text.partition("<main")[2]
    client.post(DELETE)
    assert not User.objects.exists()


def test_a_confirmation_that_outlasts_its_account_signs_nobody_else_in(client):
    join(Client(), "Bo")
    mia = join(client, "Mia")
    callback = answer(leave(client, f"{START}?next={DELETE}"), "bo")
    User.objects.filter(pk=mia.pk).update(is_active=False)
    assert client.get(callback).status_code == 401 and not get_user(client).is_authenticated


def test_a_form_that_waited_for_the_confirmation_is_carried_out(client):
    mia = join(client, "Mia")
    grow_stale(client)
    visit(client, "mia", client.post("/accounts/recovery-code/").url)
    assert User.objects.get(pk=mia.pk).recovery_secret


@pytest.mark.parametrize("claim", [time.time() - 6 * 3600, None, "now"], ids=["old", "missing", "odd"])
def test_a_session_that_the_provider_remembered_is_not_fresh(client, claim):
    mia = join(Client(), "Mia")
    visit(client, "mia", auth_time=claim)
    assert get_user(client) == mia
    assertContains(confirm_for(client, DELETE, "mia", auth_time=claim), "an earlier sign-in", status_code=403)
    assert client.get(DELETE).status_code == 302


def test_a_sign_in_that_the_provider_has_just_checked_is_fresh(client):
    join(Client(), "Mia")
    visit(client, "mia")
    assert client.get(DELETE).status_code == 200


def test_back_after_signing_in_is_no_error(client):
    callback = answer(leave(client), "mia")
    assert client.get(callback).url == client.get(callback).url == NAME_PAGE
    client.post(NAME_PAGE, {"username": "Mia"})
    assert client.get(callback).url == "/"


@pytest.mark.both_databases
def test_after_a_change_of_provider_a_player_connects_again(client, sam, log_in, configure, provider):
    log_in("Sam")
    visit(client, "sam", f"{START}?process=connect")
    assertContains(client.get("/accounts/"), "<strong>Connected")
    configure(PYRAMID_OIDC_URL=provider.replace("127.0.0.1", "localhost"))
    assertContains(client.get("/accounts/"), "Not connected")
    visit(client, "sam", f"{START}?process=connect")
    visit(other_device := Client(), "sam")
    assert get_user(other_device) == SocialAccount.objects.get().user == sam


def test_a_link_to_another_provider_is_no_spare_way_in(client, configure, provider):
    mia = join(client, "Mia")
    authenticator.add(client)
    configure(PYRAMID_OIDC_URL=provider.replace("127.0.0.1", "localhost"))
    removal = f"/accounts/passkeys/{mia.authenticator_set.get().pk}/remove/"
    assertContains(client.post(removal, follow=True), "only way to sign in")


@pytest.mark.parametrize("is_the_same", [False, True])
def test_a_provider_that_moves_opens_the_same_accounts_only_if_the_operator_says_so(
    client, configure, provider, is_the_same
):
    mia = join(Client(), "Mia")
    moved = provider.replace("127.0.0.1", "localhost")
    configure(PYRAMID_OIDC_URL=moved, PYRAMID_OIDC_EARLIER_ISSUER=provider if is_the_same else "")
    visit(client, "mia")
    assert (get_user(client) == mia) == is_the_same


def test_connecting_takes_a_fresh_sign_in_and_an_identity_that_is_free(client, sam, log_in):
    join(Client(), "Bo")
    log_in("Sam")
    grow_stale(client)
    start = client.post(client.post(f"{START}?process=connect").url, {"password": PASSWORD}).url
    assertContains(client.get(visit(client, "bo", start).url), "opens another account")
    assert not sam.socialaccount_set.exists()


def test_a_provider_that_takes_only_basic_authentication_gets_its_cure_named(
    client, configure, provider, caplog
):
    registration = {"redirect_uris": [f"http://testserver{START}callback/"]}
    registered = requests.post(f"{provider}/oauth2/clients", json=registration).json()
    configure(PYRAMID_OIDC_CLIENT_ID=registered["client_id"], PYRAMID_OIDC_SECRET=registered["client_secret"])
    assertContains(visit(client, "mia"), "its log says what to change", status_code=401)
    assert "set PYRAMID_OIDC_AUTH_METHOD" in caplog.text
    configure(PYRAMID_OIDC_AUTH_METHOD=" Client_Secret_Basic ")
    assert join(client, "Mia").is_authenticated


def test_a_provider_that_publishes_a_placeholder_issuer_gets_its_cure_named(client, provider, caplog):
    refused = visit(client, "mia", iss=f"{provider}/a-tenant/v2.0")
    assertContains(refused, "its log says what to change", status_code=401)
    assert "your tenant's id" in caplog.text


def test_a_refusal_and_a_provider_that_is_down_are_each_named(client, configure):
    denied = requests.post(leave(client), {"action": "deny"}, allow_redirects=False).headers["Location"]
    state = parse_qs(urlsplit(leave(client)).query)["state"][0]
    refused = client.get(f"{denied}&state={state}", follow=True)
    assertContains(refused, "cancelled or refused", status_code=401)
    configure(PYRAMID_OIDC_URL=f"http://127.0.0.1:{free_port()}", PYRAMID_OIDC_LABEL="Giza School")
    assertContains(client.post(START), "could not reach Giza School", status_code=502)


def test_a_guest_who_signs_up_keeps_their_row(client):
    with guests.enrolling("secret") as guest:
        client.cookies[guests.COOKIE] = "secret"
    assert join(client, "Mia").pk == guest.pk


def test_an_invited_person_may_go_by_way_of_the_sign_in_page(client, settings):
    settings.SIGNUP = "invite"
    assertContains(visit(client, "mia"), "Accounts are by invitation")
    client.get(f"/accounts/signup/?invite={Invite.objects.create().key}")
    assertContains(client.get("/accounts/login/"), "Create an account")
    assert (join(client, "Mia").email, Invite.objects.get().uses) == ("", 1)
