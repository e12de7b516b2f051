"""A page says what is true now: after a sleep, at midnight, offline, and beside another tab."""

import datetime as dt
import re

from playwright.sync_api import expect

from game.models import Attempt, DailyDeal
from tests.browser import table
from tests.harness.players import make_player
from tests.harness.records import daily_on
from tests.vectors import WINNING_LINE


def wake(page):
    """The page asks the time, as it does when its network returns."""
    page.context.set_offline(True)
    page.context.set_offline(False)


def test_a_game_knows_its_days_last_hour_and_its_close(site, open_page, clock, daily):
    tomorrow = daily_on(daily.date + dt.timedelta(days=1)).date
    page = open_page(site, player=make_player("ada"), timezone_id="UTC", locale="en-GB")
    table.start(page)
    clock.move_to(f"{tomorrow} 00:05")
    wake(page)
    expect(table.part(page, "notice")).to_contain_text(re.compile("until 0?1:00 to finish"))
    table.tool(page, "hint").click()
    expect(page.get_by_role("dialog")).to_contain_text("give up your rank")
    expect(page.get_by_role("button", name="Keep playing")).to_be_focused()
    page.keyboard.press("Enter")
    clock.move_to(f"{tomorrow} 08:00")
    wake(page)
    expect(table.part(page, "notice")).to_contain_text("day is over")
    expect(page.locator("h1")).to_have_text(re.compile(rf"^{daily.date.day} \w+ {daily.date.year}$"))


def test_a_guests_other_tab_shows_the_result_and_the_next_visit_the_time(page, clock):
    table.play(page, WINNING_LINE[:1])
    second = page.context.new_page()
    second.goto("/")
    expect(table.cover(page, "elsewhere")).to_be_visible()
    clock.advance(minutes=1)
    table.play_quickly(second, WINNING_LINE[1:])
    table.expect_win(page)
    table.expect_figures(page, played=1, won=1)
    page.reload()
    expect(table.cover(page, "start")).to_contain_text(
        re.compile(r"Cleared in 1:.*Next deal in.*1 day streak", re.S)
    )


def test_start_pressed_offline_says_so_and_waits_for_another_press(site, open_page):
    page = open_page(site, None, make_player("ada"))
    wire = table.Wire(page)
    wire.is_up = False
    page.goto("/")
    page.get_by_role("button", name="Start", exact=True).click()
    expect(table.part(page, "notice")).to_contain_text("Press Start when you are back online")
    wire.is_up = True
    expect(table.part(page, "link")).to_be_empty()
    assert [message for message in wire.sent if message["type"] == "start"] == []
    table.start(page)
    assert Attempt.objects.count() == 1


def test_an_earlier_day_is_drawn_when_it_is_started(site, open_page, daily):
    page = open_page(site, f"/?day={daily.date - dt.timedelta(days=6)}")
    expect(table.cover(page, "start")).to_be_visible()
    assert DailyDeal.objects.count() == 1
    table.start(page)
    table.play(page, ["turn"])
    expect(page.locator("[data-strip] li")).to_have_count(4)
    page.reload()
    expect(table.stock(page)).to_have_accessible_name("Stock, 23 cards")


def test_a_win_after_midnight_offers_no_day_that_cannot_be_caught_up(site, open_page, clock, daily):
    daily_on(daily.date + dt.timedelta(days=1))
    page = open_page(site, player=make_player("ada", date_joined=clock.now() - dt.timedelta(days=9)))
    expect(table.cover(page, "start").get_by_role("link", name="Catch up")).to_be_visible()
    table.start(page)
    table.play_quickly(page, WINNING_LINE[:-1])
    clock.move_to(f"{daily.date + dt.timedelta(days=1)} 00:05")
    table.play_quickly(page, WINNING_LINE[-1:])
    table.expect_win(page)
    expect(table.cover(page, "result").get_by_role("link", name="Catch up")).to_be_hidden()
