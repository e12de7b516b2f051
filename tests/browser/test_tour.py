"""One tour of every page and mode. Each stop must fit the screens, satisfy axe, and show no English.

The tour is in the pseudo-language, which is English with accents. The players' names are Greek, so that Latin
letters on a page are always the site's own.
"""

from functools import partial

import pytest
from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.account.utils import user_pk_to_url_str
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from game.models import Room
from game.services.clubs import owning
from game.services.rooms import seats
from tests.browser import table
from tests.browser.inspector import NARROWEST, SCREENS, SCREENS_FOR_READING, Inspector
from tests.browser.lesson import LESSON
from tests.browser.proofreader import Proofreader
from tests.browser.rooms import dealt, give_up
from tests.harness import clubs
from tests.harness.catalogues import PSEUDO, write_pseudo_language
from tests.harness.chromium import violations_in_both_themes
from tests.harness.players import make_player, record
from tests.harness.records import play_daily
from tests.harness.rooms import as_player
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

VISITORS_PAGES = """
    /how-to-play/ /fair-play/ /race/ /embed/?deal=number&number=0.5 /offline/ /guest/ /stats/ /nowhere/
    /daily/ /cup/ {club} /embed/pyramid-solitaire?view=standings&cup=1
    /accounts/signup/?won=1 /accounts/recover/ /accounts/inactive/ /accounts/confirm-email/old/
    /accounts/password/reset/ /accounts/password/reset/done/ /accounts/password/reset/key/1-old/
    /accounts/password/reset/key/done/ /accounts/login/
"""
PLAYERS_PAGES = """
    / /daily/ /daily/{date:%Y/%m/%d}/ /daily/{date:%Y/%m}/table/ /stats/ /leaderboards/ /ladder/ /live/
    /players/Νίκος1/ /replay/{win}/ /cup/new/ /cup/table/
    /clubs/ {club} {club}manage/ {club}grid/ {club}projector/ {club}report/
"""
ACCOUNT_PAGES = """
    /accounts/ /accounts/name/ /accounts/email/ /accounts/password/change/ /accounts/reauthenticate/
    /accounts/logout/ /accounts/delete/ /accounts/passkeys/add/ /accounts/confirm-email/{confirmation}/
    /accounts/password/reset/key/{reset}/
"""


class Tour:
    def __init__(self, open_page):
        self._open_page, self._inspector, self._proofreader = open_page, Inspector(), Proofreader()
        self._violations = []

    @property
    def faults(self):
        return [*sorted(self._proofreader.found), *self._inspector.flaws, *self._violations]

    def open(self, player=None):
        page = self._open_page(None, player, locale=PSEUDO)
        page.add_init_script(AXE_SCRIPT)  # This way the browser compiles it only once.
        self._proofreader.follow(page)
        return page

    def glance(self, page, name, screens=(NARROWEST,), is_playing=False):
        """Checks only the words and their fit, for a stop that differs from the last in nothing else."""
        self._inspector.look(page, name, screens=screens, is_playing=is_playing)
        self._proofreader.look(page, name)

    def stop(self, page, name, screens=SCREENS, is_playing=False):
        self.glance(page, name, screens, is_playing)
        self._violations += [f"{name}: {report}" for report in violations_in_both_themes(page)]

    def read(self, page, paths):
        for path in paths.split():
            page.goto(path)
            self.stop(page, path, SCREENS_FOR_READING)


@pytest.fixture(scope="session")
def pseudo_folder(tmp_path_factory):
    write_pseudo_language(folder := tmp_path_factory.mktemp("pseudo"))
    return folder


@pytest.fixture
def tour(start_site, daily, open_page, pseudo_folder):
    site = start_site(
        DJANGO_SETTINGS_MODULE="tests.harness.pseudo_settings",
        PSEUDO_FOLDER=str(pseudo_folder),
        EMAIL_URL="consolemail://",
    )
    yield (tour := Tour(partial(open_page, site)))
    if tour.faults:
        pytest.fail("\n".join(tour.faults))


def test_the_pages_to_read(tour, clock, daily):
    owner = make_player("Αλεξάνδρεια")
    club = owning.create(owner.pk, "Τάξη 9 Άλγεβρα")
    clubs.join(club, "Ζωή")
    for number, seconds in enumerate((50, 4000, 9000, 15000, 30000)):
        record(make_player(f"Νίκος{number}"), WINNABLE_DEAL, WINNING_LINE, seconds)
    win = play_daily(clock, owner, seconds=754).pk
    places = {"club": f"/clubs/{club.invite_key}/", "date": daily.date, "win": win}

    page = tour.open()
    tour.read(page, VISITORS_PAGES.format(**places))
    page.fill("[name=login]", "Κανείς")
    page.fill("[name=password]", "λάθος")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_be_visible()
    tour.stop(page, "a refused sign-in", (NARROWEST,))
    page.locator(".site-menu-button").click()
    tour.stop(page, "the menu", screens=[])

    page = tour.open(owner)
    tour.read(page, PLAYERS_PAGES.format(**places))
    page.goto(f"/review/{win}/", wait_until="networkidle")
    tour.stop(page, "a review", SCREENS_FOR_READING)

    player = make_player("Ψ" * 30, password="a long way from home")
    address = EmailAddress.objects.create(user=player, email=f"{'w' * 50}@example.com", primary=True)
    page = tour.open(player)
    player.refresh_from_db()  # The token depends on when they last signed in.
    reset = f"{user_pk_to_url_str(player)}-{default_token_generator.make_token(player)}"
    tour.read(page, ACCOUNT_PAGES.format(confirmation=EmailConfirmationHMAC(address).key, reset=reset))
    expect(page.locator("[name=password1]")).to_be_visible()


def test_the_tables_the_lesson_and_a_room(tour, clock):
    visit_the_tables(tour, clock)
    visit_the_lesson(tour)
    visit_a_room(tour, clock)


def visit_the_tables(tour, clock):
    page = tour.open()
    page.goto("/")
    tour.stop(page, "the Start card")
    table.start(page)
    tour.glance(page, "the daily", SCREENS, is_playing=True)
    table.play(page, ["6s+8d"])
    tour.stop(page, "a notice", screens=[])
    page.keyboard.press("Escape")
    clock.advance(minutes=1)
    table.play_quickly(page, WINNING_LINE)
    table.expect_win(page)
    tour.stop(page, "the result")
    for path in ("/deal/4294967295/", "/embed/pyramid-solitaire?deal=7&standings=1"):
        page.goto(path)
        table.wait_for_cards(page)
        tour.stop(page, path, is_playing=True)
    table.tool(page, "options").click()
    tour.stop(page, "the options")
    page.keyboard.press("Escape")
    page.keyboard.press("?")
    expect(page.locator("dialog[open] kbd").first).to_be_visible()
    tour.stop(page, "the keys", (NARROWEST,))


def visit_the_lesson(tour):
    page = tour.open()
    page.goto("/learn/")
    table.wait_for_cards(page)
    tour.stop(page, "the lesson", is_playing=True)
    for move in [*LESSON, "2h+Js", "2c+Jd"]:
        table.play_quickly(page, [move])
        tour.glance(page, f"the lesson after {move}")
    expect(table.cover(page, "learned")).to_be_visible()
    tour.glance(page, "the lesson's end")
    page.goto("/learn/habits/")
    table.wait_for_cards(page)
    tour.stop(page, "the lesson on habits", is_playing=True)


def visit_a_room(tour, clock):
    page = tour.open(make_player("Ελένη"))
    page.goto("/race/")
    page.locator("[aria-describedby=make-help]").click()
    expect(page.locator("[data-code]")).to_have_attribute("translate", "no")
    seats.join(Room.objects.get().pk, as_player("Ζωή"), "Ζωή")
    tour.stop(page, "the lobby")
    page.locator('[data-do="begin"]').click()
    dealt(clock, 1, page)
    tour.stop(page, "the round", is_playing=True)
    give_up(page)
    clock.advance(minutes=30)
    expect(page.locator(".room")).to_have_attribute("data-view", "podium")
    tour.stop(page, "the podium")
