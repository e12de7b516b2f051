"""Pausing a practice game, which hands it over to the browser."""

import datetime as dt
import re

from playwright.sync_api import expect

from game.models import Attempt
from tests.browser import rooms, table
from tests.harness.chromium import assert_accessible
from tests.harness.players import make_player
from tests.harness.processes import wait_until
from tests.vectors import GAMES

DEAL, LINE = GAMES[2]["deal"], GAMES[2]["moves"].split()
MINUTE = dt.timedelta(minutes=1)


def test_a_pause_hides_the_cards_and_stops_the_clock_even_over_a_reload(site, open_page):
    page = open_page(site, None, make_player("ada"))
    page.clock.install()
    page.goto(f"/deal/{DEAL}/")
    table.play_quickly(page, LINE[:5])
    table.tool(page, "pause").click()
    expect(page.locator(".table :is([data-face], [data-card])")).to_have_count(0)
    page.clock.fast_forward("20:00")
    page.reload()
    expect(table.cover(page, "paused")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Resume").click()
    expect(table.part(page, "clock")).to_have_text(re.compile(r"^0:"))
    wait_until(lambda: table.tool(page, "hint").click() or "Hint:" in table.part(page, "notice").inner_text())
    table.play_quickly(page, LINE[5:])
    table.expect_win(page)
    table.expect_figures(page, played=1, won=1)


def test_a_new_deal_from_a_pause_leaves_no_game_behind(site, open_page):
    page = open_page(site, f"/deal/{DEAL}/")
    table.play_quickly(page, LINE[:5])
    for action in ("pause", "new"):
        table.tool(page, action).click()
    table.confirm(page)
    table.expect_new_game(page)
    table.wait_for_cards(page)
    page.reload()
    table.expect_figures(page, played=1, won=0)
    page.wait_for_function(f"() => !Object.keys(localStorage).join().includes(':{DEAL}:')")


def test_a_race_cannot_be_paused(page):
    page.keyboard.press("p")
    expect(table.tool(page, "pause")).to_have_count(0)
    page.goto("/embed/pyramid-solitaire?deal=daily")
    table.start(page)
    page.keyboard.press("p")
    expect(table.tool(page, "pause")).to_be_disabled()
    expect(table.cover(page, "paused")).to_be_hidden()


def test_restart_after_a_pause_with_no_move_starts_the_clock_afresh(site, open_page, clock):
    page = open_page(site, f"/deal/{DEAL}/", make_player("ada"))
    table.wait_for_cards(page)
    clock.advance(minutes=5)
    table.tool(page, "pause").click()
    rooms.press(page, "Resume")
    table.tool(page, "restart").click()
    wait_until(lambda: Attempt.objects.filter(status="open", started_at__gt=clock.now() - MINUTE).exists())
    expect(table.part(page, "clock")).to_have_text(re.compile("^0:0"))
