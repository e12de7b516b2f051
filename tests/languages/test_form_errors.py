"""A form that is refused, in each language and after a change of language."""

import re

import pytest
from django.conf import settings

from game.services.clubs import owning
from game.services.cups import timetable
from game.services.rooms import seats
from tests.harness.players import make_player, sign_in
from tests.harness.routes import page_routes

BROWSER = {"Accept": "text/html"}
MISTAKES = [
    {"username": "Sam", "password1": "k9!x", "password2": "k9!y"},
    {"username": "", "email": "sam@", "password1": "password1", "password2": ""},
    {"username": "S" * 31, "email": "a\0@example.com", "password1": ""},
]


@pytest.mark.parametrize("language", [code for code, _ in settings.LANGUAGES if code != "en"])
def test_no_error_in_signing_up_is_left_in_english(client, db, language):
    def errors(fields, language):
        page = client.post("/accounts/signup/", fields, headers={"Accept-Language": language})
        lists = re.findall('<ul class="errorlist.*?</ul>', page.text, re.DOTALL)
        return set(re.findall("<li>(.*?)</li>", "".join(lists)))

    for fields in MISTAKES:
        english, translated = errors(fields, "en"), errors(fields, language)
        assert english and len(translated) == len(english) and not english & translated


def test_a_language_tag_with_an_underscore_is_understood(client, db):
    assert client.get("/learn/", headers={"Accept-Language": "pt_BR,en;q=0.5"})["Content-Language"] == "pt"


def test_a_change_of_language_after_a_wrong_code_shows_the_form_again(client, db):
    assert "does not work" in client.post("/clubs/code/", {"code": "BBBBBB"}).text
    page = client.post("/language/", {"language": "fr", "next": "/clubs/code/"}, headers=BROWSER, follow=True)
    assert page["Content-Language"] == "fr" and 'action="/clubs/code/"' in page.text


def test_a_browser_that_opens_a_forms_own_url_gets_the_page_above_it(client, db):
    client.force_login(owner := make_player("Owner"))
    club = f"/clubs/{owning.create(owner.pk, 'Year 9').invite_key}/"
    pages = {f"{club}race/": club, f"{club}leave/": club, "/follow/1/": "/", "/language/": "/"}
    pages |= {
        f"/accounts/{form}/": "/accounts/" for form in ("export", "devices/sign-out", "passkeys/1/remove")
    }
    assert {path: client.get(path, headers=BROWSER).url for path in pages} == pages
    assert client.get("/play/claim").status_code == 405


def test_no_route_shows_a_browser_the_405_page(site, caplog):
    caplog.set_level("ERROR", "django.request")  # Django logs a 403 as a warning with a traceback.
    owner = make_player("Owner")
    cookie = f"sessionid={sign_in(owner)}"
    club, room = owning.create(owner.pk, "Year 9"), seats.open_room(owner).room
    values = {"key": [club.invite_key], "code": [room.invite_key], "slug": [timetable.current().slug]}
    paths = [path for route in page_routes() if not route.is_for_staff for path in route.paths(values)]
    forms = [path for path in paths if site.get(path, cookie=cookie).status == 405]
    assert f"/clubs/{club.invite_key}/leave/" in forms
    assert [path for path in forms if site.get(path, cookie=cookie, **BROWSER).status != 302] == []
