import json
import re

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.utils import translation

from pyramid_site import environment
from pyramid_site.pages.queues import turn_away


def language_of(text):
    return re.search(r'<html lang="([\w-]+)"', text)[1]


@pytest.mark.parametrize(
    ("accepted", "cookie", "language"),
    [
        ("", "", "en"),
        ("es-MX,es;q=0.9,en;q=0.8", "", "es"),
        ("PT-br", "", "pt"),
        ("ru, de-CH;q=0.7, en;q=0.3", "", "de"),
        ("en;q=0.2, ja", "", "ja"),
        ("fr;q=0", "", "en"),
        ("zh-CN, *", "", "en"),
        ("es", "language=ar", "ar"),
        ("es", "language=en", "en"),
        ("es", "language=ru", "es"),
        (";;;=", "language=../..", "en"),
    ],
)
def test_a_choice_comes_before_the_browsers_languages(site, accepted, cookie, language):
    for path in ("/", "/accounts/login/", "/nowhere/"):
        page = site.get(path, Accept_Language=accepted, Cookie=cookie)
        assert language_of(page.text) == page.headers["content-language"] == language
        assert "Accept-Language" in page.headers["vary"]
        assert "private" in page.headers["cache-control"]


def test_within_one_second_each_reader_gets_a_shared_page_in_their_own_language(site):
    readers = ["es", "ar", "en", "es", "ja", "ar"]
    assert [language_of(site.get("/", Accept_Language=each).text) for each in readers] == readers
    manifests = [json.loads(site.get("/manifest.json", Accept_Language=each).text) for each in readers]
    assert [each["lang"] for each in manifests] == readers
    assert len({each["description"] for each in manifests}) == 4


def test_the_sites_fallback_is_for_readers_whose_language_it_lacks(client, db, settings):
    settings.FALLBACK_LANGUAGE = "fr"
    pages = [client.get("/learn/", headers={"Accept-Language": each}) for each in ("", "ru", "en-GB")]
    assert [language_of(page.text) for page in pages] == ["fr", "fr", "en"]


@pytest.mark.parametrize("typed", ["pt", " PT ", "pt-BR", "pt_BR.UTF-8"])
def test_the_fallback_is_read_as_people_type_it(monkeypatch, typed):
    monkeypatch.setenv("PYRAMID_LANGUAGE", typed)
    assert environment.language("PYRAMID_LANGUAGE", "en", "pt") == "pt"


def test_a_fallback_that_the_site_lacks_is_refused(monkeypatch):
    monkeypatch.setenv("PYRAMID_LANGUAGE", "Klingon")
    with pytest.raises(ImproperlyConfigured, match="PYRAMID_LANGUAGE must be one of en, pt"):
        environment.language("PYRAMID_LANGUAGE", "en", "pt")


def test_the_switch_returns_to_the_page_and_never_to_another_site(client, db):
    answer = client.post("/language/", {"language": "ja", "next": "/daily/?a=1"})
    assert (answer.url, answer.cookies["language"]["max-age"]) == ("/daily/?a=1", 365 * 24 * 3600)
    assert language_of(client.get("/learn/").text) == "ja"
    assert client.post("/language/", {"language": "es", "next": "https://elsewhere.example/"}).url == "/"


def test_the_admin_stays_in_english(admin_client):
    assert language_of(admin_client.get("/admin/", headers={"Accept-Language": "ar"}).text) == "en"


def test_an_embed_with_an_unknown_language_names_the_known_ones(client, daily):
    page = client.get("/embed/pyramid-solitaire?lang=xx", headers={"Accept-Language": "de"})
    assert language_of(page.text) == "de" and "en, es, pt, fr, de, ja, ar" in page.text


def test_the_builders_snippet_is_in_the_language_of_its_board(client, db):
    snippet = client.get("/embed/?lang=es").context["code"]
    with translation.override("es"):
        assert "lang=es" in snippet and f'title="{translation.gettext("Pyramid Solitaire")}"' in snippet


def test_each_socket_hears_the_same_code_in_its_own_language(site, connect):
    errors = []
    for query in ("", "?lang=es", "?lang=ar"):
        socket = connect(site, path=f"/ws/v1/play{query}")
        socket.start(deal=1)
        socket.send("move", seq=1, move="Kc")
        errors.append(socket.receive("error"))
        socket.send("start", daily="1999-01-01")
        errors.append(socket.receive("error"))
    assert [error["code"] for error in errors] == ["illegal_move", "no_such_deal"] * 3
    assert errors[0]["message"] == "Kc is not free."
    assert len({error["message"] for error in errors}) == 6


async def test_a_busy_site_turns_each_reader_away_in_their_own_language():
    async def turned_away(language):
        events, headers = [], [(b"accept-language", language.encode())]

        async def keep(event):
            events.append(event)

        await turn_away({"path": "/", "method": "POST", "headers": headers}, keep)
        return language_of(events[1]["body"].decode())

    assert [await turned_away(each) for each in ("ja", "en", "ja")] == ["ja", "en", "ja"]
