"""Small, sideways, recoloured and machine-translated screens, beyond what the tour checks."""

import re

from playwright.sync_api import expect

from tests.browser import table
from tests.browser.inspector import OFF_SCREEN


def test_a_clock_that_starts_brings_the_table_into_view(site, open_page):
    page = open_page(site, "/deal/", viewport={"width": 568, "height": 280})
    table.wait_for_cards(page)
    first = page.url
    page.locator("aside").get_by_label("Difficulty").select_option("easy")
    page.wait_for_url(lambda url: url != first)
    assert page.evaluate(OFF_SCREEN) == 0


def test_a_notice_leaves_the_clock_in_view(page):
    page.context.set_offline(True)
    table.give_up(page)
    table.confirm(page)
    expect(notice := table.part(page, "notice").locator("p")).to_contain_text("needs a connection")
    for width, height in ((320, 568), (412, 800), (568, 280), (480, 480), (1280, 720)):
        page.set_viewport_size({"width": width, "height": height})
        a, b = notice.bounding_box(), table.part(page, "clock").bounding_box()
        apart = [
            a[at] + a[size] <= b[at] or b[at] + b[size] <= a[at]
            for at, size in (("x", "width"), ("y", "height"))
        ]
        assert any(apart), (width, height)


def test_in_forced_colours_whatever_lies_over_the_cards_is_opaque(site, open_page):
    page = open_page(site, forced_colors="active")
    colours = page.locator(".table-cover:not(noscript *)").evaluate_all(
        "(covers) => covers.map((cover) => getComputedStyle(cover).backgroundColor)"
    )
    assert colours and all(colour.startswith("rgb(") for colour in colours)


def test_translated_text_is_left_alone(site, open_page):
    page = open_page(site, None)
    page.clock.install()
    page.goto("/")
    table.start(page)
    expect(page.locator("[data-field]")).not_to_be_empty()
    translate = """() => {
      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      window.translated = [];
      while (texts.nextNode())
        if (/^[^\\d]*[a-z][^\\d]*$/.test(texts.currentNode.data)) translated.push(texts.currentNode);
      for (const text of translated) text.data = text.data.toUpperCase();
    }"""
    expect(page.locator("[data-strip] li")).to_have_count(4)
    page.clock.run_for(1000)
    page.evaluate(translate)
    page.clock.run_for(1200)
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
