"""The shell, the account pages, the text pages and the admin, as a visitor meets them."""

import json
import re

import pytest
from django.template.loader import render_to_string
from playwright.sync_api import expect
from websockets import ConnectionClosed

from game.models import BoardEntry
from tests.accounts.conftest import PASSWORD
from tests.harness.chromium import violations_in_both_themes
from tests.harness.players import make_player, record
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

PHONE = {"width": 320, "height": 640}


def test_the_error_pages_are_accessible(site, open_page):
    page = open_page(site, "/fair-play/", viewport=PHONE)
    for status in ("400", "403", "403_csrf", "429", "500", "503"):
        page.set_content(render_to_string(f"{status}.html"))
        assert page.evaluate("[...document.querySelectorAll('[rel=stylesheet]')].every((link) => link.sheet)")
        assert violations_in_both_themes(page) == [], status
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], status


def test_the_admin_is_accessible(site, open_page):
    staff = make_player("Mod", is_staff=True, is_superuser=True)
    win = record(staff, WINNABLE_DEAL, WINNING_LINE)
    # axe inlines the stylesheets that the admin imports, which the policy forbids.
    page = open_page(site, None, staff, bypass_csp=True)
    for path in (
        "",
        "game/attempt/",
        f"game/attempt/{win.pk}/",
        "game/cupchange/",
        "game/notice/add/",
        "accounts/user/",
        f"accounts/user/{staff.pk}/",
    ):
        assert page.goto(f"/admin/{path}").ok
        assert violations_in_both_themes(page) == [], path


def test_no_words_above_the_board_are_cut_short_on_a_small_phone(site, open_page):
    page = open_page(site, None, viewport=PHONE)
    for path in ("/", "/deal/1/"):
        page.goto(path)
        cut_short = page.locator(".site-header > a:not(.skip-link), .table-title > *").evaluate_all(
            "(all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.innerText)"
        )
        assert cut_short == []


def test_the_menu_opens_on_a_phone_without_scripts(site, open_page):
    page = open_page(site, "/fair-play/", viewport=PHONE, java_script_enabled=False)
    expect(page.get_by_role("link", name="Leaderboards")).to_be_hidden()
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Leaderboards").click()
    expect(page).to_have_url("/leaderboards/")


@pytest.mark.parametrize("storage_works", [True, False])
def test_a_chosen_theme_applies_and_is_kept_where_storage_allows(site, open_page, storage_works):
    page = open_page(site, None)
    if not storage_works:
        page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error() }})")
    page.goto("/fair-play/")
    page.get_by_label("Theme").select_option("dark")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.reload()
    expect(page.get_by_label("Theme")).to_have_value("dark" if storage_works else "")


def test_a_player_signs_up_downloads_their_data_and_leaves(site, open_page):
    make_player("Sam")
    page = open_page(site, "/fair-play/")
    page.get_by_role("link", name="Sign in").click()
    page.get_by_role("link", name="Create an account").click()
    for name in ("sam", "سارة"):
        page.get_by_label("Name").fill(name)
        page.get_by_label("Password").fill(PASSWORD)
        page.get_by_label("The same again").fill(PASSWORD)
        with page.expect_navigation():
            page.get_by_role("button", name="Sign up").click()
        if name == "sam":
            expect(page.get_by_label("Name")).to_have_accessible_description(re.compile("is taken"))
    page.get_by_role("link", name="Not now").click()
    expect(page).to_have_url("/fair-play/")

    page.get_by_role("link", name="سارة").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert json.loads(download.value.path().read_bytes())["account"]["username"] == "سارة"

    page.get_by_role("link", name="Delete account").click()
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Delete my account").click()
    expect(page.get_by_text("Your account is deleted")).to_be_visible()


def test_the_builder_updates_its_preview_and_copies_the_snippet(site, open_page):
    page = open_page(site, "/embed/", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_label("Deal", exact=True).select_option("number")
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_text("no snippet to copy")).to_be_visible()
    expect(page.get_by_text("4,294,967,295")).to_be_hidden()
    page.get_by_label("Deal number").fill("seven")
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_text("no snippet to copy")).to_be_visible()
    expect(page.get_by_text("4,294,967,295")).to_be_visible()
    page.get_by_label("Deal number").fill("#20,260,726")
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    expect(page.get_by_text("4,294,967,295")).to_be_hidden()
    assert f'src="{site.url}/embed/pyramid-solitaire?deal=20260726"' in page.evaluate(
        "navigator.clipboard.readText()"
    )
    expect(page.locator("iframe")).to_have_attribute("src", "/embed/pyramid-solitaire?deal=20260726")
    expect(page.frame_locator("iframe").locator("[data-pile=stock]")).to_be_visible()


def test_staff_release_a_win_and_suspend_a_player_in_mid_game(site, open_page, connect):
    make_player("Mod", password=PASSWORD, is_staff=True, is_superuser=True)
    sam = make_player("Sam")
    held = record(sam, WINNABLE_DEAL, WINNING_LINE, seconds=1)
    socket = connect(site, sam)
    socket.start(deal=5)
    page = open_page(site, "/admin/game/attempt/")
    page.get_by_label("Name or email").fill("mod")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")

    def act(action, row, done):
        page.locator(f"[name=_selected_action][value='{row.pk}']").check()
        page.get_by_label("Action:").select_option(action)
        page.get_by_role("button", name="Go").click()
        expect(page.get_by_text(done)).to_be_visible()

    act("release", held, "Released: 1.")
    assert BoardEntry.objects.exists()
    # These are opened so that a breach of the content security policy would fail the test.
    for path in (
        "",
        f"game/attempt/{held.pk}/",
        f"accounts/user/{sam.pk}/",
        "accounts/user/add/",
        "accounts/user/",
    ):
        assert page.goto(f"/admin/{path}").ok
    act("suspend", sam, "Suspended: 1.")
    with pytest.raises(ConnectionClosed) as closed:
        socket.receive("nothing")
    assert closed.value.rcvd.code == 4001
    assert not BoardEntry.objects.exists()
