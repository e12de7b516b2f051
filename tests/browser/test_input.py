"""Playing by mouse, keyboard and screen reader."""

from playwright.sync_api import expect

from game.engine import Game, Position
from game.engine.moves import cards_of
from tests.browser import table
from tests.harness.players import make_player
from tests.vectors import WINNABLE_DEAL, WINNING_LINE


def test_a_mouse_drags_cards_from_the_pyramid_and_the_waste(page):
    for move in WINNING_LINE[:12]:
        first, *second = table.controls_for(page, move)
        if second:
            first.drag_to(second[0])
        else:
            first.click()
    table.expect_left(page, Game.from_deal(WINNABLE_DEAL).replay(WINNING_LINE[:12]).position.left)


def test_a_game_is_begun_and_won_by_keyboard_and_told_to_a_screen_reader(site, open_page):
    page = open_page(site)

    def reach(key, selector):
        for _ in range(20):
            if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                return page.keyboard.press("Enter")
            page.keyboard.press(key)
        raise AssertionError(f"{key} never reaches {selector}")

    def press(moves):
        for move in moves:
            if move == "turn":
                page.keyboard.press("Space")
            for name in cards_of(move):
                reach("ArrowRight", f'[data-card="{name}"]')

    expect(table.cover(page, "start")).to_be_visible()
    reach("Tab", "[data-action=start]")
    expect(table.stock(page)).to_be_focused()
    expect(table.card(page, "Jh")).to_have_accessible_name("Jack of hearts, row 1, place 1, covered")
    expect(table.card(page, "6s")).to_have_accessible_name("6 of spades, row 7, place 4, free")
    for _ in range(7):
        page.keyboard.press("ArrowUp")
    expect(table.card(page, "Jh")).to_be_focused()
    press(WINNING_LINE[:1])
    told = "Removed 6 of spades and 7 of spades. 26 cards left. Now free: King of diamonds."
    expect(table.part(page, "speech")).to_have_text(told)
    press(WINNING_LINE[1:12])
    table.play_quickly(page, WINNING_LINE[12:-3])
    press(WINNING_LINE[-3:])
    table.expect_win(page)
    expect(table.cover(page, "result")).to_be_focused()
    assert page.locator("[data-race] :is([aria-live], [role=status], [role=alert])").count() == 0


def test_a_wrong_pair_and_a_covered_card_say_why(page):
    table.play(page, ["6s+8d"])
    expect(table.part(page, "notice")).to_contain_text("6 + 8 = 14")
    table.card(page, "Jh").click()
    expect(table.part(page, "notice")).to_contain_text("Jack of hearts is still covered")
    table.expect_left(page, 28)


def test_the_browser_keeps_its_shortcuts_and_a_field_its_letters(site, open_page):
    page = open_page(site, "/deal/7/")
    table.play(page, ["turn", "turn", "undo"])
    page.evaluate("kept = []; addEventListener('keydown', (event) => kept.push(!event.defaultPrevented))")
    for modifier in ("Control", "Meta"):
        for key in "rfhnz":
            page.keyboard.press(f"{modifier}+{key}")
    assert page.evaluate("kept") == [True] * 20
    page.get_by_label("Replay a deal").press_sequentially("run fun")
    expect(page.get_by_label("Replay a deal")).to_have_value("run fun")
    expect(table.stock(page)).to_have_accessible_name("Stock, 23 cards")
    assert page.locator("dialog[open], :fullscreen, [data-mark]").count() == 0


def test_the_keys_work_on_any_layout(page):
    table.play(page, WINNING_LINE[:2])
    keyboard = page.context.new_cdp_session(page)
    for key, code, left in (("г", "KeyU", 26), ("z", "KeyY", 28), ("r", "KeyR", 26)):
        # Playwright's keyboard knows only the American layout.
        for kind in ("keyDown", "keyUp"):
            keyboard.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})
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


def test_rank_keys_alone_win_the_daily(site, open_page):
    page = open_page(site, player=make_player("ada"))
    table.start(page)
    position = Position.from_deal(WINNABLE_DEAL)
    for move in WINNING_LINE:
        names = cards_of(move)
        for place, name in enumerate(names):
            is_ambiguous = sum(card[0] == name[0] for card in position.free_cards) > 1
            page.keyboard.press(name[0].lower())
            if is_ambiguous and name[0] != "K":
                chosen = page.locator(".table [data-mark=next]" if place else ".table [aria-pressed=true]")
                while chosen.get_attribute("data-card") != name:
                    page.keyboard.press(name[0].lower())
        if not names:
            page.keyboard.press("Space")
        position = position.play(move)
    table.expect_win(page)


def test_a_wrong_pair_keeps_its_second_card_and_keys_go_back_and_retry(site, open_page):
    page = open_page(site, f"/deal/{WINNABLE_DEAL + 1}/?passes=3")
    first, *others = (card for card in Position.from_deal(WINNABLE_DEAL + 1).free_cards if card[0] != "K")
    wrong = next(
        card
        for card in others
        if not any(
            {first, card} == {*cards_of(move)} for move in Position.from_deal(WINNABLE_DEAL + 1).legal_moves()
        )
    )
    for name in (first, wrong):
        table.card(page, name).click()
    expect(table.card(page, wrong)).to_have_attribute("aria-pressed", "true")

    table.play_quickly(page, ["turn"] * 5)
    page.keyboard.press("b")
    expect(table.stock(page)).to_have_accessible_name("Stock, 24 cards")
    table.play_quickly(page, ["turn"])
    page.keyboard.press("g")
    table.expect_figures(page, played=1)
    expect(table.stock(page)).to_have_accessible_name("Stock, 24 cards")
