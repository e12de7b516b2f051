"""Passkeys, a recovery code and an organisation's sign-in, on a site with no mail."""

import pytest
from oidc_provider_mock import run_server_in_thread
from playwright.sync_api import expect

from accounts.models import User
from game.models import Attempt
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


def test_a_winner_keeps_the_time_with_a_passkey_and_returns_with_it(device, clock):
    make_player("taken")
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
    device.goto("/accounts/passkeys/add/")
    device.get_by_role("button", name="Add a passkey").click()
    expect(device.get_by_text("This device has a passkey for your account already")).to_be_visible()


def test_a_forgotten_password_is_recovered_by_the_code(site, open_page):
    page = open_page(site, "/accounts/signup/?won=1", **table.PHONE)
    expect(page.locator("[data-passkey]")).to_be_hidden()  # The site is on an IP address.
    page.get_by_label("Name").fill("Ada")
    page.get_by_label("Password").fill("soon to be forgotten")
    press(page, "Sign up")
    press(page, "Make a recovery code")
    code = page.locator("[data-code]").inner_text()
    assert_accessible(page)
    press(page, "I have kept it")
    expect_player(page, "Ada")
    wait_until(lambda: "recovery_code" not in str(page.context.cookies()))
    page.context.clear_cookies()
    page.goto("/accounts/password/reset/")
    press(page, "Use a recovery code")
    page.get_by_label("Recovery code").fill(code.lower())
    accounts.fill_in(page, "Ada")


def test_a_pupil_leaves_for_the_school_and_comes_back_signed_in(start_site, daily, open_page):
    """Only a browser applies the content security policy and the cookies' rules to this journey."""
    with run_server_in_thread() as provider:
        site = start_site(
            PYRAMID_OIDC_URL=f"http://127.0.0.1:{provider.server_port}/", PYRAMID_OIDC_CLIENT_ID="pyramid",
            PYRAMID_OIDC_SECRET="a secret", PYRAMID_OIDC_LABEL="Giza School",
        )  # fmt: skip
        page = open_page(site, "/accounts/login/?next=/ladder/")
        page.route(lambda url: "127.0.0.1" not in url, lambda route: route.abort())  # Its style sheet.
        press(page, "Sign in with Giza School")
        page.locator("input[name=sub]").fill("mia@school.example")
        press(page, "Authorize")
        page.get_by_label("Name").fill("Mia M")
        press(page, "Sign up")
        expect_player(page, "Mia M")
    assert "Traceback" not in site.output
