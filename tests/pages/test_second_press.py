"""The game's forms, sent twice by a browser that never heard the first answer."""

import copy
import datetime as dt
import re
import secrets
from concurrent.futures import ThreadPoolExecutor
from html.parser import HTMLParser
from urllib.parse import urlencode, urljoin

import pytest
from django.apps import apps
from django.db import connection, transaction

from accounts import guests
from game.models import Club, RequestCount, Room, Seat
from game.services.clubs import owning
from game.services.moderation import queue
from game.services.rooms import quick
from tests.harness import browsers, clubs
from tests.harness.players import make_player
from tests.harness.processes import ROOT
from tests.harness.stored_text import database_text

TYPED = {"reason": "name", "nickname": "Nick", "name": "Renamed", "title": "Fridays", "time": "12:00"}
TYPED |= {"link": "Mia"}


class Forms(HTMLParser):
    """`presses` has the address and the fields that each button of a page would post."""

    def __init__(self, page):
        super().__init__()
        self.presses, self.form = [], None
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        name, value = found.get("name"), found.get("value") or ""
        if tag == "form":
            self.form = (found.get("action", ""), {}) if found.get("method") == "post" else None
        elif self.form and tag == "input" and name and found.get("type") != "checkbox":
            self.form[1][name] = value if found.get("type") == "hidden" else TYPED.get(name, value)
        elif self.form and name == "zone":
            self.form[1][name] = "UTC"
        elif self.form and tag == "button" and found.get("type") != "button":
            action, fields = self.form
            self.presses.append((found.get("formaction", action), fields, {name: value} if name else {}))

    def handle_endtag(self, tag):
        if tag == "form":
            self.form = None


def browser_of(who=None):
    return browsers.browser_of(who, enforce_csrf_checks=True)


def press(browser, address, fields):
    return browser.post(address, urlencode(fields), "application/x-www-form-urlencoded")


def rows_stored():
    """Counts the rows of each model, but for those that a second press may add with no harm."""
    # A room that nobody enters expires by itself.
    harmless = (RequestCount, Room, Seat)
    models = [model for model in apps.get_models() if model._meta.app_label != "sessions"]
    return {model: model._base_manager.count() for model in models if model not in harmless}


@pytest.fixture
def pages(daily, clock):
    """Each page that has a form, with who opens it."""
    clock.move_to(f"{daily.date} 17:50")
    TYPED["date"] = str(daily.date + dt.timedelta(days=2))
    ada, lin = make_player("ada", is_staff=True, is_superuser=True), make_player("lin")
    club = owning.create(ada.pk, "Year 9")
    for who in (lin, "Mia"):
        clubs.join(club, who)
    owning.remove_member(club.pk, ada.pk, clubs.join(club, "Gone").pk)
    TYPED["code"] = club.code
    queue.report(None, lin, "name", "")
    in_club = f"/clubs/{club.invite_key}/"
    opened = {
        None: ["/race/", in_club, "/guest/", "/clubs/place/Mia/", "/ladder/", "/cup/"],
        "Mia": ["/guest/", in_club, "/cup/", "/accounts/signup/"],
        lin: [f"/race/{quick.join(lin).room.invite_key}/", "/ladder/", "/clubs/place/Mia/"],
        ada: [
            "/cup/new/",
            "/clubs/",
            f"{in_club}manage/",
            "/players/lin/",
            "/players/lin/report/",
            "/admin/",
        ],
    }
    return [(who, path) for who, paths in opened.items() for path in paths]


def test_a_second_press_of_any_form_adds_nothing_and_gives_the_same_guest(pages):
    seen = set()
    for who, path in pages:
        browser = browser_of(who)
        page = browser.get(path, follow=True)
        seen |= {template.name for template in page.templates}
        here = page.redirect_chain[-1][0] if page.redirect_chain else path
        for action, fields, button in Forms(page.text).presses:
            with transaction.atomic():
                before = copy.deepcopy(browser.cookies)
                # static/js/presses.js adds this field.
                sent = urljoin(here, action), fields | button | {"press": secrets.token_hex(16)}
                first, stored, guest = press(browser, *sent), rows_stored(), browsers.guest_in(browser)
                assert first.status_code in (200, 302), (path, button)
                if guest and not who and (secret := browser.cookies[guests.COOKIE].value) != "Mia":
                    assert secret not in database_text()
                for cookies in (copy.deepcopy(browser.cookies), copy.deepcopy(before)):
                    browser.cookies = cookies
                    assert press(browser, *sent).status_code < 500
                    assert (rows_stored(), browsers.guest_in(browser)) == (stored, guest), (path, button)
                browser.cookies = before
                transaction.set_rollback(True)

    with_forms = [
        each for each in ROOT.glob("templates/game/**/*.html") if 'method="post"' in each.read_text()
    ]
    unseen = {str(each.relative_to(ROOT / "templates")) for each in with_forms} - seen
    assert unseen == {"game/clubs/returning.html"}  # tests/clubs/test_return_codes.py presses it twice.


@pytest.mark.both_databases
def test_presses_that_overtake_each_other_make_one_club(transactional_db):
    ada = make_player("ada")

    def press_in_parallel(tab):
        try:
            return tab.post("/clubs/", {"name": "7B"}).url
        finally:
            connection.close()

    with ThreadPoolExecutor(3) as presses:
        [address] = set(presses.map(press_in_parallel, [browsers.browser_of(ada) for _ in range(3)]))
    assert address == f"/clubs/{Club.objects.get().invite_key}/"


def test_two_people_who_press_in_turn_are_two_guests(db):
    first, second = browsers.browser_of(), browsers.browser_of()
    for browser in (first, second):
        browser.post("/guest/", {"do": "keep", "press": "short"})
    assert browsers.guest_in(first) != browsers.guest_in(second)


@pytest.mark.parametrize("stray", [").", "%E2%80%8B", "!", "%22,"])
@pytest.mark.parametrize("path", ["/stats/", "/deal/101/", "/ladder/", "/?day=today"])
def test_any_address_opens_with_a_chats_punctuation_on_its_end(client, daily, path, stray):
    response = client.get(path + stray, follow=True)
    assert (response.status_code, response.redirect_chain[-1][0]) == (200, path)


def test_trimming_leads_to_no_other_site(client, db):
    assert not re.match("//", client.get("/%2Fexample.com/).").url)
