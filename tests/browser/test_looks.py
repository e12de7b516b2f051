"""How the board is drawn: sharpness, motion, greyscale, options and screen sizes."""

from itertools import combinations, pairwise

import pytest
from playwright.sync_api import expect

from tests.browser import table
from tests.harness.pictures import share_unlike, view_in_greyscale
from tests.vectors import WINNING_LINE


@pytest.mark.parametrize("density", [1, 1.25])
def test_cards_are_as_sharp_in_layers_of_their_own_as_without(site, open_page, density):
    page = open_page(
        site, "/deal/1/", painted=True, device_scale_factor=density, **table.PHONE, **table.MOTION
    )
    table.tap(page, ["turn"])
    table.card(page, "7s").tap()
    expect(table.card(page, "7s")).to_have_attribute("aria-pressed", "true")
    page.wait_for_function("() => !document.getAnimations().length")
    table.part(page, "clock").evaluate("(clock) => clock.style.opacity = 0")
    layered = page.screenshot()
    page.locator(".board *").evaluate_all("(all) => all.forEach((each) => each.style.willChange = 'auto')")
    assert share_unlike(page, layered, page.screenshot()) < 0.0005


def test_reduced_motion_animates_nothing(site, open_page):
    page = open_page(site, painted=True, reduced_motion="reduce")
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    table.start(page)
    for moves in (WINNING_LINE[:6], WINNING_LINE[6:]):
        table.play_quickly(page, moves)
        assert page.evaluate("document.getAnimations().length") == 0


def test_one_card_looks_different_in_each_state_in_greyscale(site, open_page):
    page = open_page(site, painted=True, **table.PHONE)
    table.start(page)
    view_in_greyscale(page)
    five = table.card(page, "5h")
    # The strip that shows while it is covered, so that the cards on top of it make no difference.
    box = five.bounding_box()
    strip = {"x": box["x"] - 6, "y": box["y"] - 6, "width": box["width"] + 12, "height": box["height"]}
    looks = {"covered": page.screenshot(clip=strip)}
    table.play(page, ["6s+7s", "Kd", "3s+Ts"])
    expect(five).to_have_attribute("data-free", "")
    looks["free"] = page.screenshot(clip=strip)
    five.click()
    expect(five).to_have_attribute("aria-pressed", "true")
    looks["selected"] = page.screenshot(clip=strip)
    page.keyboard.press("Escape")
    page.keyboard.press("h")
    table.confirm(page)
    expect(five).to_have_attribute("data-mark", "hint")
    looks["hinted"] = page.screenshot(clip=strip)
    for one, other in combinations(looks, 2):
        assert share_unlike(page, looks[one], looks[other]) > 0.05, (one, other)


def test_options_change_the_board_and_are_remembered(page):
    def faces():
        return [
            page.locator(f'[data-face="{name}"] .board-face').evaluate("(face) => face.style.backgroundImage")
            for name in names
        ]

    names = ("Qs", "8d", "6s")  # changed by the values, by the four colours, and by neither
    right_handed, plain = table.centre(table.stock(page))["x"], faces()
    table.tool(page, "options").click()
    for label in ("Highlight partners", "Show J, Q and K values", "Four-colour", "Left-handed", "Sound"):
        page.get_by_label(label).check()
    page.get_by_role("dialog").get_by_label("Theme").select_option("Dark")
    page.reload()
    table.card(page, "6s").click()
    expect(page.locator(".board-partners [data-partner]")).to_have_attribute("data-card", "7s")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert [now != before for now, before in zip(faces(), plain, strict=True)] == [True, True, False]
    assert table.centre(table.stock(page))["x"] < right_handed / 2


def test_the_labels_of_the_tools_stand_apart_on_a_narrow_phone(site, open_page):
    page = open_page(site, "/deal/1/")
    table.wait_for_cards(page)
    tools = page.locator(".table-tools button:visible")
    for width in (320, 360):
        page.set_viewport_size({"width": width, "height": 640})
        labels = tools.evaluate_all("""(buttons) => buttons.map((button) => {
            const contents = new Range();
            contents.selectNodeContents(button);
            return contents.getBoundingClientRect().toJSON();
        })""")
        gaps = [after["left"] - before["right"] for before, after in pairwise(labels)]
        assert min(gaps) > max(gaps) / 2 > 0, width


def test_the_whole_table_fits_every_screen(page):
    for width, height in (
        (320, 480),
        (320, 568),
        (360, 640),
        (568, 320),
        (844, 390),
        (768, 1024),
        (1280, 720),
        (2560, 1440),
    ):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function("""() => document.documentElement.scrollWidth <= innerWidth && [
            ...document.querySelectorAll(".board-card, .table-top button:not([hidden] *), .table-counters dd")
        ].every((each) => {
            const box = each.getBoundingClientRect();
            return box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
        })""")
