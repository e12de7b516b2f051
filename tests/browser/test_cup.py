import datetime as dt
import re

import pytest
from playwright.sync_api import expect

from game.models import CupSchedule
from game.services.cups import timetable
from game.services.cups.heats import HEAT_SIZE
from tests.browser import table, wake_lock
from tests.browser.cup_run import race_a_cup
from tests.browser.inspector import Inspector
from tests.browser.proofreader import Proofreader
from tests.harness.chromium import assert_accessible
from tests.harness.players import make_player
from tests.harness.processes import wait_until


@pytest.mark.postgres
def test_a_cup_in_english_and_arabic_survives_the_loss_of_a_process_and_of_redis(
    start_site, redis, clock, daily, open_page
):
    def look(moment):
        # The rivals in view differ from run to run, so the tour checks a round's fit.
        if not moment.startswith("round"):
            inspector.look(arabic, moment, screens=[(360, 640, 16)])
        proofreader.look(arabic, moment)

    def share(page):
        page.evaluate("navigator.clipboard.writeText('')")
        page.locator('[data-do="share-cup"]').click()
        return wait_until(lambda: page.evaluate("navigator.clipboard.readText()"))

    sites = [start_site(REDIS_URL=redis.url) for _ in range(2)]
    english = open_page(sites[0], None, **table.CLIPBOARD)
    arabic = open_page(sites[0], None, make_player("ليلى"), locale="ar-EG", **table.PHONE, **table.CLIPBOARD)
    inspector, proofreader = Inspector(), Proofreader()
    proofreader.follow(arabic)
    race_a_cup(sites, redis, clock, [english, arabic], count=HEAT_SIZE, seconds_a_move=0.04, look=look)
    expect(arabic.locator('[data-room="rating"]')).to_contain_text(re.compile(r"\d{3}"))
    assert_accessible(arabic)
    assert re.search(f"of {HEAT_SIZE + 2}.*/cup/", share(english), re.DOTALL)
    expect(english.get_by_role("button", name="Copied")).to_be_visible()
    proofreader.read("the share", share(arabic))
    look("after sharing")
    assert [*proofreader.found, *inspector.flaws] == []


def test_the_home_page_names_the_cup_in_local_time_and_a_waiting_tab_calls_back(site, open_page, clock):
    page = open_page(site, "/deal/7/", timezone_id="Asia/Tokyo", locale="en-GB")
    # Someone who has yet to play is told nothing of cups.
    table.play_quickly(page, ["turn"])
    table.expect_figures(page, played=1)
    page.goto("/")
    table.cover(page, "start").get_by_role("link", name=re.compile("Next cup: .* 3:00")).click()
    expect(page.get_by_text("Entries open 15 minutes")).to_be_visible()

    clock.move_to(timetable.current().due_at - dt.timedelta(seconds=90))
    page.add_init_script("""
        document.hasFocus = () => false;
        AudioContext = new Proxy(AudioContext, { construct: (real) => (window.sounded = new real()) });
    """)
    wake_lock.watch(page)
    page.reload()
    page.get_by_role("button", name="Enter the cup").click()
    expect(page.get_by_text("You are in.")).to_be_visible()
    wake_lock.expect_held(page)
    page.get_by_label("Call me back").check()
    clock.advance(seconds=50)
    wait_until(lambda: page.evaluate("document.title.includes('to the start') && Boolean(window.sounded)"))


def test_a_cup_is_scheduled_in_the_browsers_time_zone_and_moved_with_its_entrant(
    site, open_page, daily, clock
):
    page = open_page(site, "/cup/new/", make_player("ada"), timezone_id="America/New_York", locale="en-GB")
    page.get_by_label("Title").fill("Family cup")
    page.get_by_label("Date").fill(str(daily.date + dt.timedelta(days=3)))
    page.get_by_label("Time", exact=True).fill("19:30")
    page.get_by_role("button", name="Schedule it").click()
    expect(page.locator(".cup-hero time")).to_contain_text("19:30")
    assert CupSchedule.objects.get().zone == "America/New_York"

    clock.move_to(timetable.current(CupSchedule.objects.get()).opens_at)
    entrant = open_page(site, page.url, timezone_id="America/New_York", locale="en-GB")
    entrant.get_by_role("button", name="Enter the cup").click()
    expect(entrant.get_by_text("You are in.")).to_be_visible()
    page.get_by_role("link", name="Change its time").click()
    page.get_by_label("Time", exact=True).fill("19:25")
    page.get_by_role("button", name="Save").click()
    expect(entrant.get_by_text("You are still in it")).to_be_visible()
    expect(entrant.locator(".room-hall time")).to_contain_text("19:25")

    # An entrant who waits on the cup's page is taken to their heat before the start.
    entrant.clock.install()
    entrant.goto(page.url)
    expect(entrant.get_by_role("link", name="Go to your race")).to_be_visible()
    expect(entrant.get_by_role("button", name="Enter the cup")).to_be_hidden()
    entrant.clock.fast_forward("09:00")
    entrant.wait_for_url("**/race/cup-*/")
