"""Playing with fingers on a phone."""

import math
import re

import pytest
from playwright.sync_api import expect

from game.engine import deal_cards
from game.engine.moves import cards_of
from game.models import Attempt
from tests.browser import table
from tests.harness import fingers
from tests.harness.players import make_player
from tests.harness.processes import wait_until
from tests.vectors import WINNABLE_DEAL, WINNING_LINE


@pytest.fixture
def page(site, open_page):
    page = open_page(site, **table.PHONE)
    table.start(page)
    return page


def flying(page):
    """How many animations the board has. The race strip has its own, which begin whenever a rival moves."""
    return table.part(page, "board").evaluate("(board) => board.getAnimations({ subtree: true }).length")


def test_a_game_is_begun_and_won_by_touch(site, open_page):
    page = open_page(site, **table.PHONE, **table.MOTION)
    page.get_by_role("button", name="Start", exact=True).tap()
    table.tap(page, WINNING_LINE[:8])
    page.emulate_media(reduced_motion="reduce")
    table.play_quickly(page, WINNING_LINE[8:-2])
    page.emulate_media(**table.MOTION)
    table.tap(page, WINNING_LINE[-2:])
    table.expect_win(page)


def test_a_finger_drags_a_card_and_a_miss_puts_it_back(page):
    scrolled = page.evaluate("scrollY")
    six, seven = (table.centre(table.card(page, name)) for name in ("6s", "7s"))
    for end, left in (({"x": 30, "y": 200}, 28), (seven, 26)):
        fingers.touch(page, fingers.stroke(six, end))
        expect(page.locator("[data-state=selected]")).to_have_count(0)
        table.expect_left(page, left)
    assert page.evaluate("scrollY") == scrolled


def test_ten_taps_a_tenth_of_a_second_apart_turn_ten_cards_however_slowly_they_fly(page):
    page.emulate_media(**table.MOTION)
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0.01})
    fingers.touch(page, fingers.tap(table.centre(table.stock(page)), after_ms=60, for_ms=40) * 10)
    expect(table.stock(page)).to_have_accessible_name("Stock, 14 cards")
    assert flying(page) > 0
    assert page.evaluate("visualViewport.scale") == 1
    # Chromium never zooms a page of the device's width on a double tap. Safari has to be told.
    expect(table.stock(page)).to_have_css("touch-action", "manipulation")


def test_cards_fly_on_until_a_finger_comes_down_on_something_playable(page):
    page.emulate_media(**table.MOTION)
    wait_until(lambda: not flying(page))
    screen = page.context.new_cdp_session(page)
    screen.send("Animation.setPlaybackRate", {"playbackRate": 0.001})
    table.tap(page, ["6s+7s"])
    table.expect_left(page, 26)
    table.part(page, "board").tap(position={"x": 350, "y": 10})
    expect(page.locator("[data-leaving], .board-burst")).to_have_count(3)
    eight = table.card(page, "8d")
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [table.centre(eight)]})
    expect(page.locator("[data-leaving], .board-burst")).to_have_count(0)
    assert flying(page) == 0
    expect(eight).to_have_attribute("aria-pressed", "false")
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(eight).to_have_attribute("aria-pressed", "true")


def test_a_pinch_zooms_and_plays_nothing(page):
    table.tap(page, ["turn"])
    screen = page.context.new_cdp_session(page)
    for under_the_fingers in (
        ('[data-card="6s"]', '[data-card="7s"]'),
        ('[data-pile="stock"]', '[data-pile="waste"]'),
        ('[data-card="Jh"]', '[data-card="6s"]'),
    ):
        one, other = (table.centre(page.locator(f".table {each}")) for each in under_the_fingers)
        distance = math.dist(one.values(), other.values())
        apart = {axis: (one[axis] - other[axis]) / distance * 55 for axis in "xy"}
        fingers.touch(
            page,
            fingers.stroke(one, {axis: one[axis] + apart[axis] for axis in "xy"}),
            fingers.stroke(other, {axis: other[axis] - apart[axis] for axis in "xy"}),
        )
        page.wait_for_function("() => visualViewport.scale > 1.1")
        expect(page.locator(".board-card:is([data-state=selected], [data-state=gone])")).to_have_count(0)
        expect(page.locator(".board-card[data-state=down]")).to_have_count(23)
        expect(table.part(page, "notice")).to_be_empty()
        screen.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1})
        page.wait_for_function("() => visualViewport.scale === 1")


@pytest.fixture
def before_paint(site, open_page):
    """A page whose time stands still, between the tap that removes a pair and the work that waits for it."""
    page = open_page(site, None, **table.PHONE)
    page.clock.install()  # From the start, or a real timer left by the first tap would end the wait.
    page.goto("/")
    table.start(page)
    table.card(page, "6s").tap()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 3)
    table.card(page, "7s").tap()
    return page


def test_a_tap_moves_the_cards_in_its_own_frame_and_the_counters_after_it(before_paint):
    page = before_paint
    expect(page.locator(".board-card[data-state=gone]")).to_have_count(2)
    table.expect_left(page, 28)
    page.clock.run_for(50)
    table.expect_left(page, 26)
    expect(table.part(page, "speech")).to_contain_text("26 cards left")
    expect(table.card(page, "7s")).to_have_count(0)
    expect(table.card(page, "Kd")).to_have_accessible_name(re.compile(r"free$"))


def test_undo_works_before_its_button_has_caught_up_with_the_first_move(before_paint):
    page = before_paint
    page.touchscreen.tap(**table.centre(page.get_by_role("button", name="Undo", disabled=True)))
    expect(page.locator(".board-card[data-state=gone]")).to_have_count(0)


def test_a_key_brings_the_controls_up_to_date_for_clicks_that_come_with_no_pointer(before_paint):
    table.play_quickly(before_paint, ["turn", "turn", "turn", "4h+9c"])
    table.expect_left(before_paint, 25)


def test_a_move_is_kept_though_the_page_closes_before_it_is_painted(before_paint):
    before_paint.reload()
    before_paint.clock.resume()  # The new page sets itself up on timers.
    table.expect_left(before_paint, 26)


def test_the_winning_move_is_sent_without_waiting_for_its_paint(site, open_page):
    page = open_page(site, None, **table.PHONE)
    page.clock.install()
    page.goto("/")
    table.start(page)
    table.play_quickly(page, WINNING_LINE[:-1])
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 3)
    table.tap(page, WINNING_LINE[-1:])
    page.wait_for_function("() => Object.keys(localStorage).some((key) => key.includes('result:'))")


def test_every_one_of_many_overlapping_taps_is_played(site, open_page):
    moves = WINNING_LINE[:20]
    page = open_page(site, player=make_player("ada"), **table.PHONE)
    table.start(page)
    spots = {name: table.centre(table.card(page, name)) for name in deal_cards(WINNABLE_DEAL)[:28]}
    waste, stock = (table.centre(page.locator(f'[data-pile="{pile}"]')) for pile in ("waste", "stock"))
    taps = [spot for move in moves for spot in [spots.get(name, waste) for name in cards_of(move)] or [stock]]
    screen, down = page.context.new_cdp_session(page), []
    for number, spot in enumerate(taps):
        down.append({**spot, "id": number})
        screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": down})
        if len(down) > 1:
            screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [down.pop(0)]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    wait_until(Attempt.objects.filter(journal__seq=len(moves)).exists)
    assert Attempt.objects.get().game().log == tuple(moves)
