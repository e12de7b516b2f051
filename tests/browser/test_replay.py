import re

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


def expect_step(page, step):
    left = Game.from_deal(WINNABLE_DEAL).replay(LOG[:step]).position.left
    expect(page.locator("[data-place]")).to_contain_text(f"Move {step} of {len(LOG)}")
    expect(page.locator(".board")).to_have_attribute("data-left", str(left))
    expect(page.locator("[data-clock]")).to_have_text(f"{step // 60}:{step % 60:02}.0")


def test_a_replay_steps_and_scrubs_through_the_log(site, ada, replay, open_page):
    page = open_page(site, replay, ada)
    expect_step(page, 0)
    page.keyboard.press("ArrowRight")
    page.get_by_label("Step forward").click()
    expect_step(page, 2)
    expect(page.locator("[data-move]")).to_have_text("undo")
    page.get_by_role("slider").fill("40")
    page.keyboard.press("ArrowRight")
    expect_step(page, 41)
    page.get_by_label("Step back").click()
    expect_step(page, 40)
    assert_accessible(page)


def test_a_replay_plays_pauses_and_speeds_up_to_the_win(site, ada, replay, open_page):
    page = open_page(site, None, ada)
    page.clock.install(time=0)
    page.goto(replay)
    expect_step(page, 0)
    page.clock.pause_at(600)
    count = page.locator("[data-place]")
    page.get_by_role("button", name="Play").click()
    page.clock.run_for(2500)
    page.get_by_role("button", name="Pause").click()
    page.clock.run_for(2000)
    expect(count).to_have_text(re.compile("^Move 2 of"))
    page.get_by_label("Speed").select_option("8")
    page.get_by_role("button", name="Play").click()
    page.clock.run_for(1000)
    expect(count).to_have_text(re.compile("^Move 10 of"))
    page.clock.run_for(8000)
    expect_step(page, len(LOG))
    page.get_by_role("button", name="Play again").click()
    expect_step(page, 0)


def test_board_and_controls_fit_a_phone(site, ada, replay, open_page):
    page = open_page(site, replay, ada, viewport={"width": 360, "height": 640})
    expect_step(page, 0)
    for part in (".board", ".replay-controls"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_an_attempt_without_a_move_shows_its_deal(site, ada, open_page):
    page = open_page(site, f"/replay/{record(ada, 7, []).pk}/")
    page.get_by_role("button", name="Play").click()
    expect(page.locator("[data-move]")).to_have_text("No move was made")
    expect(page.locator(".board")).to_have_attribute("data-left", "28")


def test_todays_replay_is_closed_until_the_day_is(site, replay, daily, clock, open_page):
    page = open_page(site, f"/daily/{daily.date:%Y/%m/%d}/")
    page.get_by_role("link", name="1:05.0").click()
    expect(page.get_by_role("heading", name="No spoilers")).to_be_visible()
    assert_accessible(page)
    clock.advance(days=1)
    page.reload()
    expect_step(page, 0)
