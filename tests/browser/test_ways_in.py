"""Passkeys, a recovery code and an organisation's sign-in, on a site with no mail."""

import re

import pytest
from oidc_provider_mock import run_server_in_thread
from playwright.sync_api import expect

from accounts.models import Invite, User
from game.models import Attempt
from game.services.clubs import owning
from tests.browser import accounts, table
from tests.harness.chromium import assert_accessible
from tests.harness.players import make_player
from tests.harness.processes import wait_until
from tests.vectors import WINNING_LINE

AUTHENTICATOR = {"protocol": "ctap2", "transport": "internal"}
AUTHENTICATOR |= dict.fromkeys(["hasResidentKey", "hasUserVerification", "isUserVerified"], True)


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def expect_player(page, name):
    expect(page.locator("body")).to_have_attribute("data-player", name)


@pytest.fixture
def device(site, open_page):
    """A browser that can hold passkeys, on an address that has a name."""
    page = open_page(site, None, base_url=site.url.replace("127.0.0.1", "localhost"))
    devtools = page.context.new_cdp_session(page)
    devtools.send("WebAuthn.enable")
    devtools.send("WebAuthn.addVirtualAuthenticator", {"options": AUTHENTICATOR})
    return page


@pytest.mark.parametrize("is_guest", [False, True])
def test_a_winner_keeps_the_time_with_a_passkey_returns_and_deletes_the_account(device, clock, is_guest):
    make_player("taken")
    if is_guest:
        device.goto("/guest/")
        press(device, "Keep my games")
    device.goto("/")
    table.start(device)
    clock.advance(seconds=90)
    table.play_quickly(device, WINNING_LINE)
    table.cover(device, "result").get_by_role("link", name="Keep this time").click()
    device.get_by_label("Name").fill("Taken")
    press(device, "Use a passkey")
    expect(device.get_by_role("alert")).to_contain_text("That name is taken")
    assert_accessible(device)
    device.get_by_label("Name").fill("Ada")
    press(device, "Use a passkey")
    accounts.skip_recovery_code(device)
    wait_until(Attempt.objects.filter(player__username="Ada", status="won").exists)
    assert not User.objects.get(username="Ada").has_usable_password() and User.objects.count() == 2

    accounts.sign_out(device)
    device.goto("/accounts/login/?next=/accounts/")
    press(device, "Sign in with a passkey")
    expect(device.get_by_text("Passkey, added")).to_be_visible()
    expect(device.get_by_role("button", name="Remove this passkey")).to_be_hidden()
    press(device, "Delete account")
    press(device, "Delete my account")
    expect(device.get_by_text("Your account is deleted")).to_be_visible()
    device.goto("/accounts/login/")
    press(device, "Sign in with a passkey")
    expect(device.get_by_text("That passkey does not open an account here")).to_be_visible()


def test_a_passkey_is_added_beside_a_password_and_removed(device, site, open_page):
    accounts.sign_up(device, "Ada", "/accounts/")
    press(device, "Add a passkey")
    device.get_by_role("button", name="Add a passkey").click()
    expect(device.get_by_text("Your passkey is added")).to_be_visible()
    other = open_page(site, "/accounts/login/")
    expect(
        other.get_by_role("button", name="Sign in with a passkey")
    ).to_be_hidden()  # This is an IP address.
    accounts.sign_in(other, "Ada")
    press(device, "Remove this passkey")
    expect(device.get_by_text("Passkey, added")).to_be_hidden()
    expect(device.locator("[data-device]")).to_have_count(2)
    press(device, "Sign the others out")
    expect(device.locator("[data-device]")).to_have_count(1)
    other.goto("/accounts/")
    expect(other).to_have_url(re.compile("/login/"))


def test_a_forgotten_password_is_recovered_by_the_code(site, open_page):
    old = open_page(site, "/accounts/signup/?won=1", **table.PHONE)
    old.get_by_label("Name").fill("Ada")
    old.get_by_label("Password").fill("soon to be forgotten")
    press(old, "Sign up")
    press(old, "Make a recovery code")
    code = old.locator("[data-code]").inner_text()
    assert_accessible(old)
    press(old, "I have kept it")
    expect_player(old, "Ada")
    wait_until(lambda: "recovery_code" not in str(old.context.cookies()))
    new = open_page(site, "/accounts/login/")
    press(new, "Forgot your password?")
    press(new, "Use a recovery code")
    new.get_by_label("Recovery code").fill(code.lower())
    accounts.fill_in(new, "Ada")
    old.goto("/accounts/")
    expect(old).to_have_url(re.compile("/login/"))


@pytest.fixture
def provider():
    with run_server_in_thread() as server:
        yield server


def test_a_pupil_signs_in_through_the_school(start_site, daily, provider, open_page):
    def through_the_school(path, subject, answer="Authorize"):
        page.goto(path)
        press(page, "Sign in with Giza School")
        page.locator("input[name=sub]").fill(subject)
        press(page, answer)

    site = start_site(
        PYRAMID_OIDC_URL=f"http://127.0.0.1:{provider.server_port}/", PYRAMID_OIDC_CLIENT_ID="pyramid",
        PYRAMID_OIDC_SECRET="a secret", PYRAMID_OIDC_LABEL="Giza School", PYRAMID_SIGNUP="invite",
    )  # fmt: skip
    club = owning.create(make_player("Teacher", email="mia@school.example").pk, "Year 9")
    page = open_page(site, f"/clubs/{club.invite_key}/")
    page.route(lambda url: "127.0.0.1" not in url, lambda route: route.abort())  # The provider's style sheet.
    page.get_by_label("Your nickname").fill("Mia")
    press(page, "Join the club")
    through_the_school("/accounts/login/", "mia@school.example", "Deny")
    expect(page.get_by_text("cancelled or refused")).to_be_visible()
    through_the_school("/accounts/login/", "mia@school.example")
    expect(page.locator("main")).to_contain_text("invit")
    through_the_school(f"/accounts/signup/?invite={Invite.objects.create().key}", "mia@school.example")
    page.get_by_label("Name").fill("Mia M")
    press(page, "Sign up")
    expect_player(page, "Mia M")
    mia = User.objects.get(username="Mia M")
    assert (mia.email, mia.memberships.count(), Invite.objects.get().uses) == ("", 1, 1)

    accounts.sign_out(page)
    through_the_school("/accounts/login/?next=/accounts/", "mia@school.example")
    expect(page.get_by_text("Connected", exact=True)).to_be_visible()
    accounts.sign_out(page)
    provider.shutdown()
    provider.server_close()
    page.goto("/accounts/login/")
    press(page, "Sign in with Giza School")
    expect(page.get_by_text("could not reach Giza School")).to_be_visible()
    assert "Traceback" not in site.output
