"""A very fast first try waits, and a quick race confirms it."""

from playwright.sync_api import expect

from tests.browser import rooms, table
from tests.harness.chromium import assert_accessible
from tests.harness.players import make_player
from tests.vectors import WINNING_LINE


def test_a_fast_player_is_ranked_by_winning_one_quick_race(site, daily, clock, open_page):
    page = open_page(site, player=make_player("ada", is_proven=False))
    table.start(page)
    clock.advance(seconds=45)
    table.play_quickly(page, WINNING_LINE)
    expect(table.cover(page, "result")).to_contain_text(
        "First try: waiting to be confirmed. It would be 1st of 1."
    )
    expect(page.locator("[data-best] [data-status=unlisted]")).to_contain_text("(1)You · Waiting")
    page.reload()
    expect(table.cover(page, "start")).to_contain_text("A time this fast ranks once it is confirmed.")
    page.get_by_role("button", name="See and share your result").click()
    expect(page.get_by_role("dialog")).to_contain_text("Clear a quick race now")
    assert_accessible(page)
    page.get_by_role("dialog").get_by_role("link", name="Confirm it in a quick race").click()
    expect(page.locator("[data-proof]:visible")).to_contain_text("clear this race, averaging 1.")
    expect(page.get_by_role("heading", name="Looking for rivals")).to_be_visible()
    clock.advance(seconds=10)
    line, _ = rooms.dealt(clock, 1, page)
    clock.advance(seconds=len(line) / 2)
    table.play_quickly(page, line)
    expect(page.locator("[data-proof]:visible")).to_contain_text(
        "Your time is confirmed! First try: 1st of 1."
    )
