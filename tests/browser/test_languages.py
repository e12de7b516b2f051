import re
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import table, tour
from tests.browser.inspector import SCREENS, Inspector
from tests.browser.test_offline import STORED, WITH_WORKER
from tests.harness.catalogues import PSEUDO, write_pseudo_language
from tests.harness.chromium import assert_accessible
from tests.harness.players import make_player
from tests.harness.processes import wait_until

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
# These are the same in every language: names of languages, keys and products, addresses, zones and codes.
NOT_WORDS = re.compile(
    r"^[A-Z]\w+/.*|English|Español|Português|Français|Deutsch|Chrome|Edge|Firefox|Safari|Linux|"
    r"\S*[/@]\S*|\w*\d\w*|\b[A-Z]{6}\b|Pyramid Race|Enter|UTC|CSV|JSON|oEmbed"
)
LATIN = re.compile("[A-Za-z]{2}")
COMMON_ENGLISH = re.compile(
    r"\b(the|you|your|and|of|to|is|in|for|with|left|cards?|round|cup|guest|computer|\d+(st|nd|rd|th))\b", re.I
)


class Proofreader:
    """Opens pages in one language, and gathers each text on them in which `english` finds a match."""

    def __init__(self, open_page, english, **options):
        self._open_page, self._english = partial(open_page, **options), english
        self.found = set()

    def open(self, path, player=None):
        page = self._open_page(None, player)
        page.add_init_script(path=Path(__file__).with_name("words.js"))
        if path:
            page.goto(path)
        return page

    def look(self, page, name, **_):
        self.read(name, *page.evaluate("takeWords()"))

    def read(self, name, *texts):
        self.found |= {f"{name}: {text}" for text in texts if self._english.search(NOT_WORDS.sub("", text))}


@pytest.fixture
def pseudo(start_site, daily, open_page, tmp_path):
    """A way to open pages in the pseudo-language, and a `look` that finds English and clipped text."""
    write_pseudo_language(tmp_path)
    site = start_site(DJANGO_SETTINGS_MODULE="tests.harness.pseudo_settings", PSEUDO_FOLDER=str(tmp_path))
    reader, inspector = Proofreader(partial(open_page, site), LATIN, locale=PSEUDO), Inspector()

    def look(page, name, **how):
        inspector.look(page, name, screens=SCREENS[:1], **how)
        reader.look(page, name)

    yield reader.open, look
    assert not (faults := [*sorted(reader.found), *inspector.flaws]), "\n".join(faults)


def test_longer_words_fit_the_pages_to_read_and_none_is_english(pseudo, clock, daily):
    tour.pages_to_read(*pseudo, clock, daily)


def test_longer_words_fit_the_tables_and_none_is_english(pseudo, clock):
    open_page, look = pseudo
    tour.tables(open_page, look, clock)
    tour.lesson(open_page(None), look)
    tour.room(open_page, look, clock)


def test_a_spanish_phone_and_an_arabic_desktop_race_a_cup_with_no_english(site, open_page, clock):
    spanish = Proofreader(
        partial(open_page, site), COMMON_ENGLISH, locale="es-MX", **table.PHONE, **CLIPBOARD
    )
    arabic = Proofreader(partial(open_page, site), LATIN, locale="ar-EG", **CLIPBOARD)
    phone, desktop = spanish.open(None), arabic.open(None, make_player("ليلى"))
    readers, inspector = {phone: spanish, desktop: arabic}, Inspector()

    def look(page, name):
        size = page.viewport_size
        inspector.look(page, name, screens=[(size["width"], size["height"], 16)])
        readers[page].look(page, name)

    for page in readers:
        tour.lesson(page, look)
    tour.cup(list(readers), look, clock)
    for page, reader in readers.items():
        page.evaluate("navigator.clipboard.writeText('')")
        page.locator('[data-do="share-cup"]').click()
        shared = wait_until(partial(page.evaluate, "navigator.clipboard.readText()"))
        assert "/cup/" in shared
        reader.read("the share", shared)
        look(page, "after sharing")
    assert_accessible(desktop)
    assert not (faults := [*spanish.found, *arabic.found, *inspector.flaws]), "\n".join(faults)


def test_arabic_turns_the_page_round_and_leaves_the_cards_as_they_are(site, open_page):
    def seen_in(locale):
        page = open_page(site, "/deal/7/", locale=locale, **table.PHONE)
        table.wait_for_cards(page)
        cards = page.locator(".table [data-card]").evaluate_all(
            "(cards) => cards.map((card) => [card.dataset.card, card.getBoundingClientRect().x])"
        )
        return page.locator(".brand").bounding_box()["x"], cards

    (english_brand, english_cards), (arabic_brand, arabic_cards) = seen_in("en"), seen_in("ar")
    assert english_brand < 50 < arabic_brand
    assert arabic_cards == english_cards != []


def test_the_footers_choice_is_remembered_and_the_offline_pages_follow_it(start_site, daily, open_page):
    site = start_site()
    page = open_page(site, "/how-to-play/#main", locale="de-AT", **WITH_WORKER)
    wait_until(lambda: page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    assert '<html lang="de"' in page.evaluate(STORED)[1]

    page.locator(".site-languages summary").click()
    page.get_by_role("button", name="Français").click()
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    assert page.url == f"{site.url}/how-to-play/#main"
    assert '<html lang="de"' not in page.evaluate(STORED)[1]
    wait_until(lambda: page.evaluate("navigator.serviceWorker.controller?.scriptURL.endsWith('=fr')"))
    site.stop()

    page.goto("/deal/7/")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    table.wait_for_cards(page)
    expect(page.locator(".table [data-card]").first).to_have_attribute(
        "aria-label", re.compile(" de (cœur|carreau|trèfle|pique)")
    )


@pytest.mark.parametrize(("locale", "wanted"), [("en-US", []), ("ja", ["ja.js"])])
def test_a_page_downloads_only_its_own_language(site, open_page, locale, wanted):
    page = open_page(site, locale=locale)
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert [each.partition("/messages/")[2] for each in loaded if "/messages/" in each] == wanted


def test_an_embed_speaks_the_language_that_its_host_chose_and_sets_no_cookie(site, open_page, embed):
    page = open_page(site, None, locale="de")
    with page.expect_websocket() as opened:
        frame = embed(page, "deal=7&lang=pt-BR")
    table.wait_for_cards(frame)
    expect(frame.locator("html")).to_have_attribute("lang", "pt")
    assert "lang=pt" in opened.value.url
    assert page.context.cookies() == []
