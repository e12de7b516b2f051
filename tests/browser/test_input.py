"""Every way of playing, on every size of screen."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from game.engine.moves import cards_of
from tests.browser import table
from tests.harness.chromium import assert_accessible
from tests.vectors import WINNING_LINE


@pytest.fixture
def page(site, open_page):
    page = open_page(site, reduced_motion="reduce")
    table.start(page)
    return page


def centre(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_game_is_won_by_touch(site, open_page):
    page = open_page(site, **table.PHONE)
    page.get_by_role("button", name="Start", exact=True).tap()
    table.tap(page, WINNING_LINE)
    table.expect_win(page)


def test_a_game_is_won_by_dragging(page):
    for move in WINNING_LINE:
        first, *second = table.controls_for(page, move)
        if second:
            first.drag_to(second[0])
        else:
            first.click()
    table.expect_win(page)


def test_a_finger_drags_a_card_and_a_miss_puts_it_back(site, open_page):
    page = open_page(site, **table.PHONE)
    table.start(page)
    screen = page.context.new_cdp_session(page)
    scrolled = page.evaluate("scrollY")
    six, seven = (centre(table.card(page, name)) for name in ("6s", "7s"))
    for path, left in (([six, (30, 250), (30, 200)], 28), ([six, (30, 250), seven], 26)):
        for kind, (x, y) in zip(["touchStart", "touchMove", "touchMove"], path, strict=True):
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        expect(page.locator("[data-state=selected]")).to_have_count(0)
        table.expect_left(page, left)
    assert page.evaluate("scrollY") == scrolled


def test_a_game_is_won_by_keyboard_alone_and_told_to_a_screen_reader(site, open_page):
    page = open_page(site, reduced_motion="reduce")

    def reach(key, selector):
        for _ in range(20):
            if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                return page.keyboard.press("Enter")
            page.keyboard.press(key)
        raise AssertionError(f"{key} never reaches {selector}")

    expect(table.cover(page, "start")).to_be_visible()
    reach("Tab", "[data-action=start]")
    expect(table.stock(page)).to_be_focused()
    expect(table.card(page, "Jh")).to_have_accessible_name("Jack of hearts, row 1, place 1, covered")
    expect(table.card(page, "6s")).to_have_accessible_name("6 of spades, row 7, place 4, free")
    for _ in range(7):
        page.keyboard.press("ArrowUp")
    expect(table.card(page, "Jh")).to_be_focused()
    for move in WINNING_LINE:
        if move == "turn":
            page.keyboard.press("Space")
        for name in cards_of(move):
            reach("ArrowRight", f'[data-card="{name}"]')
        if move == "6s+7s":
            told = "Removed 6 of spades and 7 of spades. 26 cards left. Now free: King of diamonds."
            expect(table.part(page, "speech")).to_have_text(told)
    table.expect_win(page)
    expect(table.cover(page, "result")).to_be_focused()
    assert page.locator("[data-race] :is([aria-live], [role=status], [role=alert])").count() == 0


def test_a_wrong_pair_and_a_covered_card_say_why(page):
    table.play(page, ["6s+8d"])
    expect(table.part(page, "notice")).to_contain_text("6 + 8 = 14")
    table.card(page, "Jh").click()
    expect(table.part(page, "notice")).to_contain_text("Jack of hearts is still covered")
    table.expect_left(page, 28)


def test_ten_quick_taps_turn_ten_cards_while_they_fly(site, open_page):
    page = open_page(site, **table.PHONE)
    table.start(page)
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0.01})
    spot = centre(table.stock(page))
    for _ in range(10):
        page.touchscreen.tap(*spot)
    expect(table.stock(page)).to_have_accessible_name("Stock, 14 cards")
    assert page.evaluate("document.getAnimations().length") > 0
    assert page.evaluate("visualViewport.scale") == 1
    assert "scal" not in page.get_attribute("meta[name=viewport]", "content").replace("initial-scale", "")
    expect(table.stock(page)).to_have_css("touch-action", "manipulation")
    expect(table.card(page, "6s")).to_have_css("touch-action", "pinch-zoom")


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
    page.touchscreen.tap(*centre(page.get_by_role("button", name="Undo", disabled=True)))
    expect(page.locator(".board-card[data-state=gone]")).to_have_count(0)


def test_a_move_is_kept_though_the_page_closes_before_it_is_painted(before_paint):
    before_paint.reload()
    table.expect_left(before_paint, 26)


SHARE_UNLIKE = """async (pictures) => {
    const [one, other] = await Promise.all(pictures.map(async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
        canvas.drawImage(image, 0, 0);
        return canvas.getImageData(0, 0, image.width, image.height).data;
    }));
    return one.filter((value, index) => Math.abs(value - other[index]) > 30).length / one.length;
}"""


@pytest.mark.parametrize("density", [1, 1.25])
def test_cards_are_as_sharp_in_layers_of_their_own_as_without(site, open_page, density):
    page = open_page(site, "/deal/1/", device_scale_factor=density, **table.PHONE)
    table.tap(page, ["turn"])
    table.card(page, "7s").tap()
    expect(table.card(page, "7s")).to_have_attribute("aria-pressed", "true")
    page.wait_for_function("() => !document.getAnimations().length")
    table.part(page, "clock").evaluate("(clock) => clock.style.opacity = 0")
    layered = page.screenshot()
    page.locator(".board *").evaluate_all("(all) => all.forEach((each) => each.style.willChange = 'auto')")
    assert page.evaluate(SHARE_UNLIKE, [list(layered), list(page.screenshot())]) < 0.0005


def test_reduced_motion_animates_nothing(site, open_page):
    page = open_page(site, reduced_motion="reduce")
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    table.start(page)
    for moves in (WINNING_LINE[:6], WINNING_LINE[6:]):
        table.play_quickly(page, moves)
        assert page.evaluate("document.getAnimations().length") == 0


def test_the_browser_keeps_its_shortcuts_and_a_field_its_letters(site, open_page):
    page = open_page(site, "/deal/7/")
    table.play(page, ["turn", "turn", "undo"])
    for modifier in ("ctrlKey", "metaKey"):
        for key in "rfhnz":
            press = "(init) => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', init))"
            assert page.evaluate(press, {"key": key, modifier: True, "bubbles": True, "cancelable": True})
    page.get_by_label("Replay a deal").press_sequentially("run fun")
    expect(page.get_by_label("Replay a deal")).to_have_value("run fun")
    expect(table.stock(page)).to_have_accessible_name("Stock, 23 cards")
    assert page.locator("dialog[open], :fullscreen, [data-mark]").count() == 0


def test_the_keys_work_on_any_layout(page):
    table.play(page, WINNING_LINE[:2])
    for key, code, left in (("г", "KeyU", 26), ("z", "KeyY", 28), ("r", "KeyR", 26)):
        table.stock(page).dispatch_event("keydown", {"key": key, "code": code})
        table.expect_left(page, left)
    page.keyboard.press("f")
    expect(page.locator(".table:fullscreen")).to_be_visible()
    table.card(page, "8d").click()
    page.keyboard.press("Escape")
    expect(table.card(page, "8d")).to_have_attribute("aria-pressed", "false")
    page.keyboard.press("Escape")
    expect(page.locator(":fullscreen")).to_have_count(0)
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_be_visible()


def test_the_states_of_a_card_differ_without_colour(page):
    table.card(page, "6s").click()
    page.keyboard.press("h")
    expect(page.locator("[data-mark=hint]")).to_have_count(2)
    hinted = {each.get_attribute("data-card") for each in page.locator("[data-mark=hint]").all()}
    look = """(name) => {
        const card = document.querySelector(`[data-face="${name}"]`);
        return [
            getComputedStyle(card.querySelector(".board-coat")).backgroundColor,
            card.getBoundingClientRect().width,
            getComputedStyle(document.querySelector(`[data-card="${name}"]`)).outlineStyle,
        ];
    }"""
    looks = [page.evaluate(look, name) for name in ("6s", min(hinted - {"6s"}), "Jh", "Qs")]
    assert all(one != other for one, other in combinations(looks, 2))


def test_options_change_the_board_and_are_remembered(page):
    def faces():
        return [
            page.locator(f'[data-face="{name}"] .board-face').evaluate("(face) => face.style.backgroundImage")
            for name in names
        ]

    names = ("Qs", "8d", "6s")  # changed by the values, by the four colours, and by neither
    right_handed, plain = centre(table.stock(page))[0], faces()
    table.tool(page, "options").click()
    for label in ("Highlight partners", "Show J, Q and K values", "Four-colour", "Left-handed", "Sound"):
        page.get_by_label(label).check()
    page.get_by_role("dialog").get_by_label("Theme").select_option("Dark")
    page.reload()
    table.card(page, "6s").click()
    expect(page.locator(".board-partners [data-partner]")).to_have_attribute("data-card", "7s")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert [now != before for now, before in zip(faces(), plain, strict=True)] == [True, True, False]
    assert centre(table.stock(page))[0] < right_handed / 2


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


@pytest.mark.parametrize(("scheme", "screen"), [("light", {}), ("dark", table.PHONE)])
def test_axe_finds_nothing_at_any_stage(site, open_page, scheme, screen):
    page = open_page(site, color_scheme=scheme, reduced_motion="reduce", **screen)
    expect(page.locator("[data-best-empty]")).to_be_visible()
    assert_accessible(page)
    table.start(page)
    table.play(page, ["6s+8d"])
    assert_accessible(page)
    table.tool(page, "options").click()
    assert_accessible(page)
    page.get_by_role("button", name="Keys").click()
    assert_accessible(page)
    page.reload()
    table.play_quickly(page, WINNING_LINE)
    table.expect_win(page)
    assert_accessible(page)
    page.goto("/deal/?number=x")
    expect(page).to_have_url(re.compile(r"/deal/\d+/"))
    assert_accessible(page)
