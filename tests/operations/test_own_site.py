"""A site under its operator's name, links and rule for sign-up."""

import re

import pytest
from django.core import mail
from django.utils.html import escape

from pyramid_site import environment

NAME = """St. Bede's <b>"Maths" & Co"""
PAGES = "/ /daily/ /deal/ /race/ /clubs/ /stats/ /live/ /live/?overlay=1 /fair-play/ /ladder/ /embed/"


@pytest.fixture
def pages(client, daily):
    return lambda: {
        path: client.get(path).text
        for path in [*PAGES.split(), "/accounts/login/", f"/daily/{daily.date:%Y/%m/%d}/"]
    }


def test_the_name_shows_everywhere_and_as_text(client, settings, pages):
    settings.SITE_NAME, settings.EMAIL_ENABLED = NAME, True
    framed = {"embed": client.get("/embed/pyramid-solitaire").text, "404": client.get("/nowhere/").text}
    for path, page in (pages() | framed).items():
        assert escape(NAME) in page and '<b>"' not in page and "Pyramid Race" not in page, path
    assert client.get("/manifest.json").json()["name"] == NAME
    preview = client.get("/oembed", {"url": "http://testserver/"}).json()
    assert preview["provider_name"] == NAME and escape(NAME) in preview["html"]
    client.post("/accounts/password/reset/", {"email": "nobody@example.com"})
    assert NAME in mail.outbox[0].body


def test_the_operators_links_stand_beside_the_sites_own_account(client, settings, db):
    settings.SITE_LINKS = {"Terms": "https://school.example/t?a&b", "Privacy": "https://school.example/p"}
    assert '<a href="https://school.example/t?a&amp;b">the terms</a>' in client.get("/accounts/signup/").text
    footer = client.get("/how-to-play/").text.partition("<footer")[2]
    assert re.findall(r'href="([^"]+)', footer)[-3::2] == ["/fair-play/", "https://school.example/p"]


@pytest.mark.parametrize("typed", [" a@b.example ", "mailto:a@b.example", "The Office <a@b.example>"])
def test_a_contact_address_is_read_however_it_is_typed(monkeypatch, typed):
    monkeypatch.setenv("PYRAMID_CONTACT", typed)
    assert environment.contact("PYRAMID_CONTACT") == "mailto:a@b.example"


@pytest.mark.parametrize("rule", ["closed", "invite"])
def test_without_open_sign_up_no_page_offers_it_and_guests_still_race(client, settings, pages, rule):
    settings.SIGNUP = rule
    for path, page in pages().items():
        assert not re.search(r"accounts/signup|sign up|create an account", page, re.IGNORECASE), path
    assert client.get("/accounts/signup/").status_code == 403
    assert client.post("/race/").status_code == 302
