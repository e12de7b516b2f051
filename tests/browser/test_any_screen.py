"""Every page and mode on small, sideways, enlarged, recoloured and translated screens."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.models import Room
from game.services.clubs import owning
from game.services.rooms import seats
from tests.browser import table
from tests.browser.rooms import dealt, give_up, press
from tests.harness import clubs
from tests.harness.players import make_player, record
from tests.harness.records import play_daily
from tests.harness.rooms import as_player
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

FLAWS = f"(() => {{ {Path(__file__).with_name('flaws.js').read_text()}; return flaws(); }})()"
# Width, height and the browser's default font size.
SCREENS = [
    (320, 568, 16),
    (568, 280, 16),
    (740, 320, 16),
    (360, 640, 24),
    (360, 640, 32),
    (1000, 700, 16),
    (1280, 720, 32),
]
# The narrowest, the largest text on a phone, and a desktop.
SCREENS_FOR_READING = [SCREENS[0], SCREENS[4], SCREENS[5]]
OFF_SCREEN = """[...document.querySelectorAll(".table :is([data-card], [data-pile])")]
  .map((control) => control.getBoundingClientRect())
  .filter((box) => box.top < 0 || box.bottom > innerHeight + 1 || box.right > innerWidth + 1).length"""


class Inspector:
    """Looks at a page on each screen in turn, and gathers what is wrong."""

    def __init__(self):
        self.flaws = []

    def look(self, page, name=None, *, is_playing=False, screens=SCREENS):
        browser = page.context.new_cdp_session(page)
        for width, height, font in screens:
            browser.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
            found = page.evaluate(FLAWS) + ["A card is off the screen"] * bool(
                is_playing and page.evaluate(OFF_SCREEN)
            )
            self.flaws += [f"{name or page.url} at {width}x{height}, {font} px: {flaw}" for flaw in found]
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
        browser.detach()


@pytest.fixture
def inspector():
    yield (inspector := Inspector())
    assert not inspector.flaws, "\n".join(inspector.flaws)


def test_the_pages_to_read_fit(site, open_page, inspector, clock, daily):
    ada = make_player("adalovelace")
    club = owning.create(ada.pk, "Year 9 maths")
    clubs.join(club, "Bo")
    for number, seconds in enumerate((50, 4000, 9000, 15000, 30000)):
        record(make_player(f"rival{number}"), WINNABLE_DEAL, WINNING_LINE, seconds)
    won = play_daily(clock, ada, seconds=754)
    at_club = f"/clubs/{club.invite_key}/"
    for player, paths in {
        None: [
            "/how-to-play/",
            "/fair-play/",
            "/race/",
            "/embed/",
            "/offline/",
            "/guest/",
            "/stats/",
            "/nowhere/",
            at_club,
        ],
        "": ["/accounts/login/", "/accounts/signup/"],
        ada: [
            *(
                "/",
                "/daily/",
                f"/daily/{daily.date:%Y/%m/%d}/",
                f"/daily/{daily.date:%Y/%m}/table/",
                "/stats/",
            ),
            *(
                "/players/rival1/",
                f"{at_club}report/",
                "/leaderboards/",
                "/live/",
                f"/replay/{won.pk}/",
                f"/review/{won.pk}/",
                "/accounts/",
            ),
            *("/clubs/", at_club, f"{at_club}manage/", f"{at_club}grid/", f"{at_club}projector/"),
        ],
    }.items():
        page = open_page(site, None, player)
        for path in paths:
            page.goto(path, wait_until="networkidle" if "review" in path else "load")
            inspector.look(page, path, screens=SCREENS_FOR_READING)


def test_the_tables_fit_and_every_card_is_on_the_screen(site, open_page, inspector, clock):
    page = open_page(site)
    inspector.look(page, "the Start card")
    table.start(page)
    inspector.look(page, "the daily", is_playing=True)
    clock.advance(minutes=1)
    table.play_quickly(page, WINNING_LINE)
    table.expect_win(page)
    inspector.look(page, "the result")
    for path in ("/deal/4294967295/", "/learn/", "/embed/pyramid-solitaire?deal=7&standings=1"):
        page.goto(path)
        table.wait_for_cards(page)
        inspector.look(page, path, is_playing=True)
    table.tool(page, "options").click()
    inspector.look(page, "the options")


def test_a_room_fits_from_its_lobby_to_its_podium(site, open_page, inspector, clock):
    page = open_page(site, "/race/", make_player("ada"))
    press(page, "Make a room")
    expect(page.locator("[data-code]")).to_have_attribute("translate", "no")
    seats.join(Room.objects.get().pk, as_player("bo"), "bo")
    inspector.look(page, "the lobby")
    page.locator('[data-do="begin"]').click()
    dealt(clock, 1, page)
    inspector.look(page, "the round", is_playing=True)
    give_up(page)
    clock.advance(minutes=30)
    expect(page.locator(".room")).to_have_attribute("data-view", "podium")
    inspector.look(page, "the podium")


def test_a_clock_that_starts_brings_the_table_into_view(site, open_page):
    page = open_page(site, "/deal/", viewport={"width": 568, "height": 280})
    table.wait_for_cards(page)
    first = page.url
    page.locator("aside").get_by_label("Difficulty").select_option("easy")
    page.wait_for_url(lambda url: url != first)
    assert page.evaluate(OFF_SCREEN) == 0


@pytest.mark.parametrize(("width", "height"), [(320, 568), (412, 800), (568, 280), (480, 480), (1280, 720)])
def test_a_notice_leaves_the_clock_in_view(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.context.set_offline(True)
    table.give_up(page)
    table.confirm(page)
    expect(notice := table.part(page, "notice").locator("p")).to_contain_text("needs a connection")
    a, b = notice.bounding_box(), table.part(page, "clock").bounding_box()
    apart = [
        a[at] + a[size] <= b[at] or b[at] + b[size] <= a[at] for at, size in (("x", "width"), ("y", "height"))
    ]
    assert any(apart)


def test_in_forced_colours_whatever_lies_over_the_cards_is_opaque(site, open_page):
    page = open_page(site, forced_colors="active")
    colours = page.locator(".table-cover:not(noscript *)").evaluate_all(
        "(covers) => covers.map((cover) => getComputedStyle(cover).backgroundColor)"
    )
    assert colours and all(colour.startswith("rgb(") for colour in colours)


def test_translated_text_is_left_alone(page):
    expect(page.locator("[data-field]")).not_to_be_empty()
    translate = """() => {
      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      window.translated = [];
      while (texts.nextNode())
        if (/^[^\\d]*[a-z][^\\d]*$/.test(texts.currentNode.data)) translated.push(texts.currentNode);
      for (const text of translated) text.data = text.data.toUpperCase();
    }"""
    page.wait_for_timeout(1000)
    page.evaluate(translate)
    page.wait_for_timeout(1200)
    assert page.evaluate("translated.filter((text) => !text.isConnected).map((text) => text.data)") == []


def test_an_iphone_has_no_dead_control_and_gets_its_sound_back(site, open_page):
    page = open_page(site, None, **table.PHONE)
    page.add_init_script("""
      Object.defineProperty(document, "fullscreenEnabled", {value: undefined});
      localStorage["pyramid-race:options"] = '{"version": 1, "sound": true}';
      window.AudioContext = class extends AudioContext { constructor() { super(); window.audio = this; } };
    """)
    page.goto("/live/")
    expect(page.get_by_role("button", name=re.compile("full screen", re.IGNORECASE))).to_have_count(0)
    page.goto("/deal/7/")
    table.tap(page, ["turn"])
    expect(page.locator('[data-action="fullscreen"]')).to_be_hidden()
    page.evaluate("audio.suspend()")
    table.tap(page, ["turn"])
    page.wait_for_function("() => audio.state === 'running'")
