"""What every page shares, and the error pages."""

import re

import pytest
from django.contrib.staticfiles import finders
from django.http import Http404
from django.test import Client
from django.views.defaults import page_not_found, server_error
from pytest_django.asserts import assertContains

from tests.harness.players import make_player


@pytest.mark.parametrize("path", ["/how-to-play/", "/fair-play/", "/embed/", "/no-such-page/"])
def test_a_guest_gets_no_cookie_and_costs_no_query(client, path):
    assert not client.get(path).cookies


def test_title_and_description_feed_the_social_preview(client, settings):
    settings.PUBLIC_URL = "https://pyramid.example"
    page = client.get("/how-to-play/").text
    tags = dict(re.findall(r'<meta \w+="([\w:]+)" content="([^"]*)">', page))
    assert f"<title>{tags['og:title']} · Pyramid Race</title>" in page
    assert tags["description"] == tags["og:description"] != ""
    assert tags["og:url"] == "https://pyramid.example/how-to-play/"
    assert finders.find(tags["og:image"].removeprefix(settings.PUBLIC_URL + settings.STATIC_URL))


def test_the_manifest_names_icons_that_exist(client, settings):
    icons = client.get("/manifest.json").json()["icons"]
    assert [bool(finders.find(icon["src"].removeprefix(settings.STATIC_URL))) for icon in icons] == [True] * 3


def test_robots_leads_to_the_sitemap(client):
    sitemap = re.search(r"Sitemap: (\S+)", client.get("/robots.txt").text)[1]
    assertContains(client.get(sitemap), "<loc>http://testserver/how-to-play/</loc>")


def test_every_link_in_the_shell_the_text_pages_and_the_sitemap_leads_somewhere(client, daily):
    text = "".join(client.get(path).text for path in ("/how-to-play/", "/fair-play/", "/sitemap.xml"))
    links = set(re.findall(r'(?:<a [^>]*href="|<loc>)([^"<#]+)', text))
    assert {client.get(link, follow=True).status_code for link in links} == {200}


def test_a_name_stays_text_in_the_header(client, db):
    client.force_login(make_player('"><b>'))
    assertContains(client.get("/fair-play/"), "&quot;&gt;&lt;b&gt;", count=3)


@pytest.mark.parametrize(
    "path", ["/nowhere/", "/accounts/login/code/confirm/", "/%00", "/%ff/", "//[/", "/a?%ff"]
)
def test_a_bad_address_is_a_styled_404(client, path):
    assertContains(client.get("http://testserver" + path), "No such page", status_code=404)


@pytest.mark.parametrize(
    ("reason", "shown"),
    [
        ("That day is <still> to come.", "is &lt;still&gt; to"),
        ("No User matches the given query.", "nothing at"),
    ],
)
def test_a_404_gives_the_reason_if_it_was_worded_for_a_player(rf, reason, shown):
    assertContains(page_not_found(rf.get("/"), Http404(reason)), shown, status_code=404)


def test_an_unknown_host_is_a_styled_400(client):
    assertContains(
        client.get("/fair-play/", headers={"host": "unknown.example"}), "Error 400", status_code=400
    )


def test_a_stale_form_says_what_to_do():
    assertContains(
        Client(enforce_csrf_checks=True).post("/accounts/login/"), "reload the page", status_code=403
    )


def test_the_500_page_needs_no_database(rf):
    # Without the `db` fixture, any query would raise.
    assertContains(server_error(rf.get("/")), "Something went wrong", status_code=500)


def test_the_manifest_is_fetched_with_the_cookies_that_a_proxy_may_want(client, db):
    assert 'href="/manifest.json" crossorigin="use-credentials"' in client.get("/fair-play/").text
