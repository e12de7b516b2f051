import datetime as dt

import pytest
from playwright.sync_api import expect

from game.models import CupSchedule
from game.services.cups import timetable
from tests.browser import table
from tests.browser.cup_run import race_a_cup
from tests.harness.chromium import assert_accessible
from tests.harness.players import make_player
from tests.harness.processes import wait_until


@pytest.mark.postgres
def test_a_whole_cup_survives_the_loss_of_a_process_and_of_redis(start_site, redis, clock, daily, open_page):
    sites = [start_site(REDIS_URL=redis.url) for _ in range(2)]
    desktop = open_page(sites[0], None, make_player("ada"), permissions=["clipboard-read", "clipboard-write"])
    phone = open_page(sites[0], None, **table.PHONE)
    race_a_cup(sites, redis, clock, [desktop, phone], count=24, seconds_a_move=0.06)
    expect(desktop.locator('[data-room="rating"]')).to_contain_text("Rating")
    assert_accessible(phone)
    desktop.get_by_role("button", name="Share").click()
    expect(desktop.get_by_role("button", name="Copied")).to_be_visible()
    assert "of 26" in desktop.evaluate("navigator.clipboard.readText()")


def test_the_home_page_names_the_cup_in_local_time_and_a_waiting_tab_calls_back(site, open_page, clock):
    page = open_page(site, timezone_id="Asia/Tokyo", locale="en-GB")
    table.cover(page, "start").get_by_role("link", name="Next cup at 3:00").click()
    expect(page.get_by_text("Entries open 15 minutes")).to_be_visible()
    assert_accessible(page)

    clock.move_to(timetable.current().due_at - dt.timedelta(seconds=90))
    page.add_init_script("""
        document.hasFocus = () => false;
        AudioContext = new Proxy(AudioContext, { construct: (real) => (window.sounded = new real()) });
    """)
    page.reload()
    page.get_by_role("button", name="Enter the cup").click()
    page.get_by_label("Call me back").check()
    clock.advance(seconds=50)
    wait_until(lambda: page.evaluate("document.title.includes('to the start') && Boolean(window.sounded)"))


def test_a_cup_is_scheduled_in_the_browsers_time_zone(site, open_page, daily):
    page = open_page(site, "/cup/new/", make_player("ada"), timezone_id="America/New_York", locale="en-GB")
    page.get_by_label("Title").fill("Family cup")
    page.get_by_label("Date").fill(str(daily.date + dt.timedelta(days=3)))
    page.get_by_label("Time", exact=True).fill("19:30")
    assert_accessible(page)
    page.get_by_role("button", name="Schedule it").click()
    expect(page.locator(".cup-hero time")).to_contain_text("19:30")
    assert CupSchedule.objects.get().zone == "America/New_York"
