"""Plays on a page's table as a person would."""

import json
from collections import deque

from playwright.sync_api import expect

from game.engine.moves import cards_of

MOTION = {"reduced_motion": "no-preference"}
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def card(page, name):
    """The control over a card that is in the pyramid or on top of the waste."""
    return page.locator(f'.table [data-card="{name}"]')


def stock(page):
    return page.locator('.table [data-pile="stock"]')


def tool(page, action):
    return page.locator(f'.table-tools [data-action="{action}"]')


def part(page, name):
    """`clock`, `left`, `pass`, `notice`, `link`, `speech` or `board`."""
    return page.locator(f'.table [data-part="{name}"]')


def cover(page, name):
    return page.locator(f'[data-cover="{name}"]')


def centre(control):
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def controls_for(page, move):
    if move in ("undo", "redo"):
        return [tool(page, move)]
    return [card(page, name) for name in cards_of(move)] or [stock(page)]


def wait_for_cards(page):
    expect(stock(page)).to_be_visible()


def start(page):
    page.locator('[data-cover="start"] [data-action="start"]').click()
    wait_for_cards(page)


def play(page, moves):
    for move in moves:
        for control in controls_for(page, move):
            control.click()


def tap(page, moves):
    for move in moves:
        for control in controls_for(page, move):
            control.tap()


def play_quickly(page, moves):
    """Clicks from inside the page, for tests in which the clicking is not the point."""
    wait_for_cards(page)
    selectors = [
        selector
        for move in moves
        for selector in [f'[data-card="{name}"]' for name in cards_of(move)]
        or ['[data-pile="stock"]' if move == "turn" else f'.table-tools [data-action="{move}"]']
    ]
    page.evaluate(
        """(all) => {
            const table = document.querySelector('.table [data-part="board"]').closest(".table");
            dispatchEvent(new Event("keydown")); // Ends the wait that follows a real click.
            all.forEach((each) => table.querySelector(each).click());
        }""",
        selectors,
    )


def use_tool(page, action):
    """A narrow table has its rarer tools in its Options."""
    if tool(page, action).is_visible():
        tool(page, action).click()
    else:
        tool(page, "options").click()
        page.locator(f'dialog[open] [data-action="{action}"]').click()


def give_up(page):
    use_tool(page, "give-up")


def confirm(page):
    page.locator('dialog[open] [value="yes"]').click()


def expect_left(page, count):
    expect(part(page, "left")).to_have_text(str(count))


def expect_new_game(page):
    """The count of cards says 28 once a game is asked for. Restart is enabled only when its cards come."""
    expect_left(page, 28)
    expect(tool(page, "restart")).not_to_have_attribute("aria-disabled", "true")


def expect_win(page):
    """Waits until the server has confirmed the win."""
    expect(cover(page, "result")).to_have_attribute("data-outcome", "won")
    expect(cover(page, "result")).to_be_visible()


def expect_figures(page, **figures):
    for name, text in figures.items():
        expect(page.locator(f'[data-figure="{name}"]')).to_have_text(str(text))


def finish_animations(page):
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")


class Wire:
    """Stands between a page and its play socket, to cut it or to hold the server's messages back."""

    def __init__(self, page_or_context):
        self.is_up, self.is_holding = True, False
        self.sent, self._held, self._ends = [], deque(), []
        page_or_context.route_web_socket("**/ws/v1/play*", self._connect)

    def _connect(self, browser_end):
        if not self.is_up:
            browser_end.close()
            return
        server_end = browser_end.connect_to_server()
        self._ends += [browser_end, server_end]

        def from_browser(message):
            self.sent.append(json.loads(message))
            server_end.send(message)

        def from_server(message):
            self._held.append((browser_end, message))
            if not self.is_holding:
                self.release()

        browser_end.on_message(from_browser)
        server_end.on_message(from_server)

    def release(self):
        self.is_holding = False
        while self._held:
            browser_end, message = self._held.popleft()
            browser_end.send(message)

    def cut(self):
        self.is_up = False
        self._held.clear()
        while self._ends:
            self._ends.pop().close()
