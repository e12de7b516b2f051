import re

from playwright.sync_api import expect

from tests.browser import table
from tests.browser.test_offline import STORED, WITH_WORKER
from tests.harness.processes import wait_until


def test_arabic_turns_the_page_round_leaves_the_cards_as_they_are_and_is_downloaded_alone(site, open_page):
    def seen_in(locale, catalogues):
        page = open_page(site, "/deal/7/", locale=locale, **table.PHONE)
        table.wait_for_cards(page)
        loaded = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
        assert [each.partition("/messages/")[2] for each in loaded if "/messages/" in each] == catalogues
        cards = page.locator(".table [data-card]").evaluate_all(
            "(cards) => cards.map((card) => [card.dataset.card, card.getBoundingClientRect().x])"
        )
        return page.locator(".brand").bounding_box()["x"], cards

    english_brand, english_cards = seen_in("en-US", [])
    arabic_brand, arabic_cards = seen_in("ar", ["ar.js"])
    assert english_brand < 50 < arabic_brand
    assert arabic_cards == english_cards != []


def test_the_footers_choice_is_remembered_and_the_offline_pages_follow_it(site, open_page):
    page = open_page(site, "/how-to-play/#main", locale="de-AT", **WITH_WORKER)
    wait_until(lambda: page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    assert '<html lang="de"' in page.evaluate(STORED)[1]

    page.locator(".site-languages summary").click()
    page.get_by_role("button", name="Français").click()
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    assert page.url == f"{site.url}/how-to-play/#main"
    assert '<html lang="de"' not in page.evaluate(STORED)[1]
    wait_until(lambda: page.evaluate("navigator.serviceWorker.controller?.scriptURL.endsWith('=fr')"))
    page.context.set_offline(True)

    page.goto("/deal/7/")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    table.wait_for_cards(page)
    expect(page.locator(".table [data-card]").first).to_have_attribute(
        "aria-label", re.compile(" de (cœur|carreau|trèfle|pique)")
    )


def test_an_embed_speaks_the_language_that_its_host_chose_and_sets_no_cookie(site, open_page, embed):
    page = open_page(site, None, locale="de")
    with page.expect_websocket() as opened:
        frame = embed(page, "deal=7&lang=pt-BR")
    table.wait_for_cards(frame)
    expect(frame.locator("html")).to_have_attribute("lang", "pt")
    assert "lang=pt" in opened.value.url
    assert page.context.cookies() == []
