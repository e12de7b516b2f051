import pytest
from playwright.sync_api import expect

from game.engine import Game
from tests.harness.chromium import assert_accessible
from tests.harness.players import make_player, record
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

LOG = ["turn", "undo", *WINNING_LINE]


@pytest.fixture
def ada(site):
    return make_player("ada")


@pytest.fixture
def replay(ada):
    """A move a second."""
    return f"/replay/{record(ada, WINNABLE_DEAL, LOG, seconds=len(LOG)).pk}/"


def expect_step(page, step, clock=None):
    left = Game.from_deal(WINNABLE_DEAL).replay(LOG[:step]).position.left
    expect(page.get_by_role("slider")).to_have_value(str(step))
    expect(page.locator(".board")).to_have_attribute("data-left", str(left))
    expect(page.locator("[data-clock]")).to_have_text(clock or f"{step // 60}:{step % 60:02}.0")


def test_a_replay_steps_and_scrubs_through_the_log_on_a_phone(site, ada, replay, open_page):
    page = open_page(site, replay, ada, viewport={"width": 360, "height": 640})
    expect_step(page, 0)
    for part in (".board", ".review-playback"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    page.keyboard.press("ArrowRight")
    page.get_by_label("One move on").click()
    expect_step(page, 2)
    page.get_by_role("slider").fill("40")
    page.get_by_label("One move back").click()
    expect_step(page, 39)
    assert_accessible(page)


def test_a_replay_plays_pauses_and_speeds_up_to_the_win(site, ada, replay, open_page):
    page = open_page(site, None, ada)
    page.clock.install(time=0)
    page.goto(replay)
    expect_step(page, 0)
    page.clock.pause_at(600)
    play = page.locator("[data-play]")
    play.click()
    page.clock.run_for(2500)
    shown = page.locator("[data-clock]").inner_text()
    play.click()
    page.clock.run_for(2000)
    assert shown > "0:02.0"
    expect_step(page, 2, clock=shown)
    page.get_by_label("Speed").select_option("8")
    play.click()
    page.clock.run_for(9000)
    expect_step(page, len(LOG))


def test_ones_own_lost_daily_can_be_watched_without_paying_for_its_review(site, ada, open_page):
    page = open_page(site, f"/replay/{record(ada, WINNABLE_DEAL, LOG[:5], seconds=5).pk}/", ada)
    expect(page.get_by_role("button", name="Open the review")).to_be_visible()
    page.get_by_label("One move on").click()
    expect_step(page, 1)


def test_todays_replay_is_closed_until_the_day_is(site, replay, daily, clock, open_page):
    page = open_page(site, f"/daily/{daily.date:%Y/%m/%d}/")
    page.get_by_role("link", name="1:05.0").click()
    expect(page.get_by_role("heading", name="No spoilers")).to_be_visible()
    assert_accessible(page)
    clock.advance(days=1)
    page.reload()
    expect_step(page, 0)
