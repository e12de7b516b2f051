"""Each deadline is marked up for the reader's own time, and each page's links and times are valid."""

import re

import pytest

from tests.harness.players import make_player
from tests.harness.records import play_daily

LOCAL_TIME = re.compile(r"<time [^>]*data-local[^>]*>.*?</time>")


@pytest.mark.parametrize(
    ("path", "moments"),
    [
        ("/?day=2026-03-09", ["2026-03-10T01:00", "2026-03-11T00:00"]),
        ("/how-to-play/", ["2026-03-11T00:00", "2026-03-11T01:00"]),
        ("/daily/", ["2026-03-11T00:00"]),
    ],
)
def test_a_deadline_is_a_moment_that_the_browser_can_localise(db, client, clock, path, moments):
    clock.move_to("2026-03-10T00:30")
    page = client.get(path).text
    assert re.findall(r'<time datetime="(.*?):00\+00:00" data-local', page) == moments
    assert "UTC" not in LOCAL_TIME.sub("", page)


def test_a_time_for_machines_has_no_microseconds(db, client, clock):
    client.force_login(ann := make_player("Ann"))
    play_daily(clock, ann, "2026-03-10T09:00:00.123456")
    [moment] = re.findall(r'datetime="(.*?)"', client.get("/stats/").text)
    assert re.fullmatch(r"2026-03-10T09:01:\d\d\+00:00", moment)


def test_the_home_page_has_five_menu_items_and_no_link_without_an_address(client, daily):
    page = client.get("/").text
    menu = re.search(r'<nav class="site-menu".*?</nav>', page, re.DOTALL)[0]
    assert re.findall(r">(\w+)</a>", menu) == ["Today", "Calendar", "Race", "Leaderboards", "Me"]
    assert [link for link in re.findall(r"<a\b[^>]*>", page) if "href=" not in link] == []


def test_no_heading_of_the_live_page_holds_a_status(client, daily):
    headings = re.findall(r"<h\d.*?</h\d>", client.get("/live/").text, re.DOTALL)
    assert len(headings) > 2
    assert [heading for heading in headings if 'role="status"' in heading] == []
