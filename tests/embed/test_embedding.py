import datetime as dt
import html
import re

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from game.services.clubs import owning
from tests.harness.players import make_player
from tests.harness.records import daily_on

SITE = "http://testserver"
BOARD = f"{SITE}/embed/pyramid-solitaire"


def source_of(snippet):
    return html.unescape(re.search(r'<iframe src="([^"]*)"', snippet)[1])


@pytest.mark.parametrize(
    ("choices", "options"),
    [
        ("", "?deal=daily"),
        (
            "deal=&felt=%231A3C6E&accent=red&share=blog.example/a%23b",
            "?felt=1a3c6e&share=https%3A%2F%2Fblog.example%2Fa",
        ),
        ("view=standings&cup=1&share=javascript://x", "?view=standings&cup=1"),
        ("deal=daily&theme=dark&standings=on&number=7", "?deal=daily&theme=dark&standings=1"),
        ("deal=number&number=%2320,260,726+", "?deal=20260726"),
        ("deal=number&number=0", "?deal=0"),
        ("deal=%22%3E&theme=pink", ""),
    ],
)
def test_the_builder_writes_the_chosen_options(client, choices, options):
    assert source_of(client.get(f"/embed/?{choices}").context["code"]) == BOARD + options


def test_the_snippet_has_a_title_lazy_loading_full_screen_and_a_credit(client):
    code = client.get("/embed/").context["code"]
    for part in (
        'title="Pyramid Solitaire"',
        'width="100%" height="620"',
        'loading="lazy"',
        'allow="fullscreen; clipboard-write"',
    ):
        assert part in code
    assert f'<a href="{SITE}/">' in code


@pytest.mark.parametrize("number", ["-1", "4294967296", "seven", "9" * 5000])
def test_a_bad_deal_number_names_the_range(client, number):
    assertContains(client.get("/embed/", {"deal": "number", "number": number}), "0 to 4,294,967,295")


@pytest.mark.parametrize(
    ("page", "options"),
    [
        ("/", "?deal=daily"),
        ("/deal/", ""),
        ("/deal/7/", "?deal=7"),
        ("/deal/7/?passes=1", "?deal=7&passes=1"),
        ("/deal/?passes=1", "?passes=1"),
        ("/?day=2026-12-20", "?deal=daily&day=2026-12-20"),
        ("/embed/?deal=number&number=7&theme=dark", "?deal=7&theme=dark"),
        ("/embed/pyramid-solitaire?deal=7&theme=dark&standings=1", "?deal=7&theme=dark&standings=1"),
        ("/embed/pyramid-solitaire?passes=3&standings=1&board=best", "?passes=3&standings=1&board=best"),
        ('/embed/pyramid-solitaire?deal="><b>&theme=pink', ""),
    ],
)
def test_oembed_answers_for_each_page_with_a_board(client, page, options):
    answer = client.get("/oembed", {"url": SITE + page}).json()
    assert (answer["version"], answer["type"], answer["height"]) == ("1.0", "rich", 620)
    assert source_of(answer["html"]) == BOARD + options


def test_oembed_keeps_within_the_asked_size(client):
    answer = client.get("/oembed", {"url": SITE, "maxwidth": 400, "maxheight": 5000}).json()
    assert (answer["width"], answer["height"]) == (400, 620)
    assert 'width="400" height="620"' in answer["html"]


@pytest.mark.parametrize(
    ("query", "status"),
    [
        ({}, 400),
        ({"url": "http://["}, 400),
        ({"url": SITE, "maxwidth": "wide"}, 400),
        ({"url": SITE, "maxheight": "0"}, 400),
        ({"url": SITE, "format": "xml"}, 501),
        ({"url": SITE, "maxwidth": 100}, 501),
        ({"url": f"{SITE}/deal/7/?from=turn"}, 404),
        ({"url": "https://example.com/deal/7/"}, 404),
        ({"url": f"{SITE}/accounts/"}, 404),
        ({"url": f"{SITE}/deal/4294967296/"}, 404),
    ],
)
def test_oembed_refuses_with_the_status_that_its_standard_names(client, query, status):
    assert client.get("/oembed", query).status_code == status


@pytest.mark.parametrize(
    ("page", "options"),
    [
        ("/", "?deal=daily"),
        ("/deal/5/", "?deal=5"),
        ("/embed/", "?deal=daily"),
        ("/embed/pyramid-solitaire?deal=5", "?deal=5"),
    ],
)
def test_a_discovery_link_leads_to_the_snippet(client, daily, page, options):
    link = re.search(r'type="application/json\+oembed" href="([^"]*)"', client.get(page).text)[1]
    assert source_of(client.get(html.unescape(link)).json()["html"]) == BOARD + options
    assertNotContains(client.get("/fair-play/"), "oembed")


def test_the_frame_plays_the_day_and_the_passes_that_it_is_given(client, daily):
    assert client.get(BOARD, {"deal": 7, "passes": 1}).context["page"]["passes"] == 1
    earlier = daily_on(daily.date - dt.timedelta(days=2))
    assert client.get(BOARD, {"deal": "daily", "day": earlier.date}).context["page"]["deal"] == earlier.deal
    assertContains(client.get(BOARD, {"day": "2999-01-01"}), "has not begun yet")


def test_oembed_keeps_the_club(client, daily):
    key = owning.create(make_player("ada").pk, "Readers").embed_key
    answer = client.get("/oembed", {"url": f"{SITE}/embed/?deal=daily&club={key}"}).json()
    assert f"club={key}" in source_of(answer["html"])


def test_the_email_snippet_is_a_picture_and_a_link_whose_addresses_last(client):
    options = {"view": "email", "deal": "number", "share": "blog.example/play?a=1&b=2"}
    page = client.get("/embed/", options)
    code = page.context["code"]
    assert page.context["form"].is_complete and not page.context["form"].errors
    assert set(re.findall(r"<(\w+)", code)) == {"p", "a", "img", "br"}
    assert set(re.findall(r'href="([^"]*)"', code)) == {"https://blog.example/play?a=1&amp;b=2"}
    picture = client.get(re.search(rf'src="({SITE}/embed/[^"]*)"', code)[1])
    assert (picture["Content-Type"], picture.content[:2], picture.cookies) == ("image/jpeg", b"\xff\xd8", {})
    assert f'href="{SITE}/"' in client.get("/embed/?view=email").context["code"]
