"""The game in Firefox and in WebKit. All other browser tests use Chromium."""

import pytest
from selenium.webdriver.common.by import By

from game.engine import Position
from game.engine.moves import cards_of
from game.models import Attempt, Room, Round
from game.services.rooms import seats
from game.solver import solve
from tests.harness import engines
from tests.harness.blog import blog
from tests.harness.players import make_player, sign_in
from tests.harness.processes import wait_until
from tests.harness.rooms import as_player
from tests.vectors import WINNING_LINE

REAL_CLICKS = 3


def shown(driver, selector, text=""):
    def find():
        found = driver.find_elements(By.CSS_SELECTOR, selector)
        # WebKit's driver leaves out of `text` whatever could be clipped.
        displayed = (each for each in found if each.is_displayed())
        return next((each for each in displayed if text in each.get_property("innerText")), None)

    return wait_until(find)


def win(driver, line, clock):
    """The first moves by mouse, and the rest from inside the page, which is far quicker."""
    controls = [
        selector
        for move in line
        for selector in [f'.table [data-card="{name}"]' for name in cards_of(move)]
        or ['.table [data-pile="stock"]']
    ]
    shown(driver, '.table [data-pile="stock"]')
    for selector in controls[:REAL_CLICKS]:
        shown(driver, selector).click()
    clock.advance(seconds=7)
    driver.execute_script("dispatchEvent(new Event('keydown'))")
    driver.execute_script(
        "for (const at of arguments[0]) document.querySelector(at).click()", controls[REAL_CLICKS:]
    )


@pytest.mark.parametrize("engine", [engines.firefox, engines.webkit])
def test_a_daily_a_rooms_round_and_a_sandboxed_embed_are_won(engine, site, clock):
    ada = make_player("ada")
    with engine() as driver:
        driver.set_window_size(1200, 800)
        driver.get(f"{site.url}/robots.txt")
        driver.add_cookie({"name": "sessionid", "value": sign_in(ada), "path": "/"})

        driver.get(site.url)
        shown(driver, '[data-cover="start"] [data-action="start"]').click()
        shown(driver, '.table [data-pile="stock"]')
        clock.advance(minutes=1)
        win(driver, WINNING_LINE, clock)
        shown(driver, '[data-cover="result"]', "First try: 1st of 1")
        shown(driver, "[data-best]", "ada")
        assert "too old" not in driver.find_element(By.TAG_NAME, "body").text

        driver.get(f"{site.url}/race/")
        shown(driver, "button", "Make a room").click()
        seats.join(wait_until(Room.objects.first).pk, as_player("bo"), "bo")
        shown(driver, '[data-do="begin"]').click()
        begun = wait_until(Round.objects.first)
        clock.move_to(max(clock.now(), begun.starts_at))
        win(driver, solve(Position.from_deal(begun.deal, begun.passes)).line, clock)
        wait_until(Attempt.objects.filter(player=ada, mode="room", status="won").exists)

        with blog(site) as address:
            driver.get(address("deal=daily", attributes='sandbox="allow-scripts"'))
            driver.switch_to.frame(shown(driver, "iframe"))
            shown(driver, '[data-cover="start"] [data-action="start"]').click()
            win(driver, WINNING_LINE, clock)
            shown(driver, '[data-cover="result"][data-outcome="won"]', "Pyramid cleared")
