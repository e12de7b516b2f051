"""Every form, sent twice by a browser that never heard the first answer."""

import copy
import datetime as dt
import re
from concurrent.futures import ThreadPoolExecutor
from html.parser import HTMLParser
from urllib.parse import urlencode, urljoin

import pytest
from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.account.utils import user_pk_to_url_str
from django.apps import apps
from django.core import mail
from django.db import connection, transaction
from django.test import Client

from accounts import guests
from accounts.adapter import AccountAdapter
from accounts.models import Invite, User
from game.models import Room
from game.services.clubs import owning
from game.services.moderation import queue
from game.services.rooms import quick
from tests.harness import clubs
from tests.harness.players import make_player
from tests.harness.processes import ROOT

PASSWORD = "seven rows of cards"
TYPED = {"login": "ada", "password": PASSWORD, "oldpassword": PASSWORD, "email": "new@example.com"}
TYPED |= {"password1": "a new long password", "password2": "a new long password", "reason": "name"}
TYPED |= {"username": "Newcomer", "nickname": "Nick", "name": "Renamed", "title": "Fridays", "time": "12:00"}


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
    browser = Client(enforce_csrf_checks=True, headers={"Accept": "text/html"})
    if isinstance(who, str):
        browser.cookies[guests.COOKIE] = who
    elif who:
        browser.force_login(who)
    return browser


def press(browser, address, fields):
    return browser.post(address, urlencode(fields), "application/x-www-form-urlencoded")


def everything_stored():
    rows = {model: list(model._base_manager.order_by("pk").values_list()) for model in apps.get_models()}
    return rows, len(mail.outbox)


@pytest.fixture
def pages(daily, settings, clock, monkeypatch):
    """Each page that has a form, with who opens it."""
    clock.move_to(f"{daily.date} 17:50")
    TYPED["date"] = str(daily.date + dt.timedelta(days=2))
    settings.EMAIL_ENABLED, settings.SIGNUP = True, "invite"
    monkeypatch.setattr(AccountAdapter, "is_reauthentication_required", lambda *_, **__: False)
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    ada = make_player("ada", password=PASSWORD, is_staff=True, is_superuser=True)
    lin, bo = make_player("lin"), make_player("bo", password=PASSWORD)
    club = owning.create(ada.pk, "Year 9")
    for who in (lin, "Mia"):
        clubs.join(club, who)
    owning.remove_member(club.pk, ada.pk, clubs.join(club, "Gone").pk)
    TYPED["code"] = club.code
    queue.report(None, lin, "name", "")
    address = EmailAddress.objects.create(user=ada, email="ada@example.com")
    reset = f"{user_pk_to_url_str(bo)}-{default_token_generator.make_token(bo)}"
    in_club = f"/clubs/{club.invite_key}/"
    opened = {
        None: [
            *("/race/", in_club, "/guest/", "/clubs/place/Mia/", "/ladder/", "/accounts/login/"),
            *(f"/accounts/signup/?invite={Invite.objects.create().key}", "/accounts/password/reset/"),
            f"/accounts/password/reset/key/{reset}/",
        ],
        "Mia": ["/guest/", in_club, "/cup/"],
        lin: ["/accounts/password/set/", f"/race/{quick.join(lin).room.invite_key}/", "/ladder/"],
        ada: [
            *(
                "/cup/new/",
                "/clubs/",
                f"{in_club}manage/",
                "/players/lin/",
                "/players/lin/report/",
                "/admin/",
            ),
            *(f"/accounts/{page}" for page in ("", "name/", "email/", "logout/", "delete/")),
            *("/accounts/password/change/", "/accounts/reauthenticate/", "/accounts/recovery-code/"),
            f"/accounts/confirm-email/{EmailConfirmationHMAC(address).key}/",
        ],
    }
    return [(who, path) for who, paths in opened.items() for path in paths]


def outcome(response):
    return response.get("Location"), {name: cookie.value for name, cookie in response.cookies.items()}


def test_a_second_press_of_any_form_changes_nothing_and_ends_where_the_first_did(pages):
    seen = set()
    for who, path in pages:
        browser = browser_of(who)
        page = browser.get(path, follow=True)
        seen |= {template.name for template in page.templates}
        here = page.redirect_chain[-1][0] if page.redirect_chain else path
        for action, fields, button in Forms(page.text).presses:
            with transaction.atomic():
                before, sent = copy.deepcopy(browser.cookies), (urljoin(here, action), fields | button)
                first, stored = press(browser, *sent), everything_stored()
                assert first.status_code == 302 or "export" in action, (path, button)
                for cookies in (copy.deepcopy(browser.cookies), copy.deepcopy(before)):
                    browser.cookies = cookies
                    second = press(browser, *sent)
                    assert outcome(second) == outcome(first)
                    assert everything_stored() == stored, (path, button)
                browser.cookies = before
                transaction.set_rollback(True)

    templates = ROOT / "templates"
    with_forms = [each for each in templates.rglob("*.html") if 'method="post"' in each.read_text()]
    # These need a secret from outside the page. The browser tests fill them in.
    elsewhere = ("mfa/", "socialaccount/", "account/recover.html")
    unseen = {str(each.relative_to(templates)) for each in with_forms} - seen
    assert {name for name in unseen if not name.startswith(elsewhere)} == set()


def form_at(browser, path):
    action, fields, _ = Forms(browser.get(path).text).presses[0]
    return urljoin(path, action), fields


def test_a_press_that_overtakes_the_first_waits_for_its_answer(transactional_db):
    browser = browser_of()
    sent = form_at(browser, "/race/")

    def press_in_parallel(cookies):
        tab = browser_of()
        tab.cookies = cookies
        try:
            return press(tab, *sent).url
        finally:
            connection.close()

    with ThreadPoolExecutor(3) as presses:
        [address] = set(presses.map(press_in_parallel, [copy.deepcopy(browser.cookies) for _ in range(3)]))
    assert address == f"/race/{Room.objects.get().invite_key}/"


def test_another_browser_is_never_given_the_answer(db):
    first, other = browser_of(), browser_of()
    sent = form_at(first, "/accounts/signup/")
    assert press(first, *sent).status_code == 302
    other.get("/accounts/signup/")
    assert press(other, *sent).status_code == 403


def test_a_new_copy_of_the_page_is_a_new_press(db):
    browser = browser_of(make_player("ada"))
    assert len({press(browser, *form_at(browser, "/race/")).url for _ in range(2)}) == 2
    assert User.objects.count() == 1


@pytest.mark.parametrize("stray", [").", "%E2%80%8B", "!", "%22,"])
@pytest.mark.parametrize("path", ["/stats/", "/deal/101/", "/ladder/", "/?day=today"])
def test_any_address_opens_with_a_chats_punctuation_on_its_end(client, daily, path, stray):
    response = client.get(path + stray, follow=True)
    assert (response.status_code, response.redirect_chain[-1][0]) == (200, path)


def test_trimming_leads_to_no_other_site(client, db):
    assert not re.match("//", client.get("/%2Fexample.com/).").url)
