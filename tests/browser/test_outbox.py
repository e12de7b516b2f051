"""Games that end away from the server reach it, and the right person."""

import pytest
from playwright.sync_api import expect

from game.models import Attempt, BoardEntry
from game.services.players import stats
from tests.browser import accounts, table
from tests.browser.rooms import give_up
from tests.harness.players import make_player
from tests.harness.processes import wait_until
from tests.vectors import WINNING_LINE

IPHONE = "Object.defineProperty(navigator, 'standalone', { value: false })"


@pytest.mark.parametrize(("hours", "ranks"), [(0, True), (25, False)])
def test_any_page_sends_a_daily_that_was_won_offline(site, open_page, clock, hours, ranks):
    page = open_page(site, player=(ada := make_player("ada")))
    table.start(page)
    page.context.set_offline(True)
    table.play_quickly(page, WINNING_LINE)
    expect(table.cover(page, "result")).to_contain_text("Not saved yet")
    page.goto("about:blank")
    page.context.set_offline(False)
    clock.advance(hours=hours, minutes=1)
    page.goto("/stats/")
    table.expect_figures(page, played=1, won=1)
    assert (stats.history(ada.pk).get().log.split(), BoardEntry.objects.exists()) == (WINNING_LINE, ranks)


def test_after_a_session_has_ended_with_the_browser_an_offline_game_is_a_visitors(site, open_page):
    make_player("ada", password=accounts.PASSWORD)
    page = open_page(site, None, service_workers="allow")
    accounts.sign_in(page, "ada")
    wait_until(lambda: page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    for cookie in page.context.cookies():
        if cookie["expires"] < 0:
            page.context.clear_cookies(name=cookie["name"])
    site.stop()
    page.goto("/deal/7/")
    table.play_quickly(page, ["turn"])
    give_up(page)
    table.expect_figures(page, played=1)
    site.start()
    accounts.sign_in(page, "ada")
    expect(page.get_by_role("dialog")).to_contain_text("1 game")
    assert not Attempt.objects.exists()
    table.confirm(page)
    assert wait_until(Attempt.objects.first).log == "turn"


def test_a_win_that_storage_has_no_room_for_says_so(site, open_page, clock):
    page = open_page(site)
    page.evaluate(
        """() => {
          for (let [size, key] = [2 ** 22, 0]; size > 50; key++)
            try { localStorage[key] = "x".repeat(size); } catch { size /= 2; }
        }"""
    )
    table.start(page)
    clock.advance(minutes=1)
    table.play_quickly(page, WINNING_LINE)
    table.expect_win(page)
    expect(page.locator('[data-result="unkept"]')).to_be_visible()


def test_installing_on_an_iphone_first_moves_the_record_to_the_site(site, open_page, clock):
    page = open_page(site, None, **table.PHONE)
    page.add_init_script(IPHONE)
    page.goto("/")
    table.start(page)
    clock.advance(minutes=1)
    table.play_quickly(page, WINNING_LINE)
    table.expect_win(page)
    table.tool(page, "options").click()
    page.get_by_role("button", name="Install").click()
    page.get_by_role("button", name="Keep my games on the site").click()
    expect(page.get_by_text("Now tap Share")).to_be_visible()
    wait_until(Attempt.objects.exists)
    # The installed app has the cookies, and no storage.
    app = open_page(site, None)
    app.context.add_cookies(page.context.cookies())
    app.goto("/stats/")
    table.expect_figures(app, played=1, won=1)
