import datetime as dt
import re
from urllib.parse import urlencode

import pytest

from game.models import DailyDeal
from tests.harness.players import make_player, record
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

pytestmark = pytest.mark.usefixtures("daily")
FRAME = "/embed/pyramid-solitaire"


@pytest.mark.parametrize(
    "address",
    [
        "/?day=2999-01-01",
        "/?day=2001-01-01",
        "/?day=2026-02-30",
        "/?day=",
        "/deal/4294967296/",
        "/deal/-1/",
        "/deal/7/?passes=2",
        "/deal/7/?from=Kd+nonsense",
        "/deal/7/?from=undo",
        "/deal/7/?from=" + "turn+undo+" * 501,
        f"/deal/{WINNABLE_DEAL}/?" + urlencode({"from": " ".join(WINNING_LINE)}),
    ],
    ids=lambda address: address[:30],
)
def test_a_bad_address_is_a_styled_404(client, address):
    response = client.get(address)
    assert response.status_code == 404
    assert "site-header" in response.text


def test_tomorrows_number_is_an_ordinary_deal(client, daily):
    DailyDeal.objects.create(date=daily.date + dt.timedelta(days=1), deal=7, win_share=0.2)
    page = client.get("/deal/7/").context["page"]
    assert (page["daily"], page["price"]) == (None, "free")


def test_an_earlier_day_has_no_live_race(client, daily):
    earlier = DailyDeal.objects.create(date=daily.date - dt.timedelta(days=5), deal=7, win_share=0.2)
    response = client.get(f"/?day={earlier.date}")
    assert response.context["page"]["deal"] == 7
    assert "data-race" not in response.text


@pytest.mark.parametrize("moves", ["6s%2B7s%20turn%203s%2BTs", "7s+6s%20turn%203s+Ts"])
def test_play_goes_on_from_moves_whether_or_not_their_plus_is_escaped(client, moves):
    page = client.get(f"/deal/{WINNABLE_DEAL}/?from={moves}").context["page"]
    assert page["opening"] == ["6s+7s", "turn", "3s+Ts"]


@pytest.mark.parametrize(
    ("typed", "ticked", "path"),
    [
        ("https://example.test/deal/7/?passes=1", {}, "/deal/7/?passes=1"),
        ("https://example.test/deal/7/", {"passes": 1}, "/deal/7/"),
        (" #7 ", {"passes": 1}, "/deal/7/?passes=1"),
        ("example.test/deal/7/?from=turn&fbclid=x", {}, "/deal/7/?from=turn"),
        ("https://example.test/review/#deal=7&passes=1&log=turn", {}, "/deal/7/?passes=1"),
        ("https://example.test/?day=2026-12-20", {}, "/?day=2026-12-20"),
        (
            "Pyramid Race 2026-12-20 🔺 Cleared in 1:02.3 https://example.test/?day=2026-12-20",
            {},
            "/?day=2026-12-20",
        ),
        ("<https://example.test/daily/2026/12/5/>", {}, "/?day=2026-12-05"),
        ("https://example.test/", {}, "/"),
    ],
)
def test_a_pasted_link_means_its_own_game(client, typed, ticked, path):
    assert client.get("/deal/", {"number": typed, **ticked}).url == path


def test_figures_are_the_players_own_for_each_variant(client):
    assert client.get("/play/me?only=page").json() == {}
    player = make_player("ada")
    record(player, WINNABLE_DEAL, WINNING_LINE, seconds=70)
    client.force_login(player)
    assert client.get("/play/me?only=page").json()["page"]["figures"]["best_time_ms"] == 70_000
    assert client.get("/play/me?only=page&passes=1").json()["page"]["figures"]["played"] == 0


def test_only_the_framed_board_may_be_framed(client):
    for address in ("/", "/deal/", "/deal/7/"):
        headers = client.get(address).headers
        assert headers["X-Frame-Options"] == "DENY"
        assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    headers = client.get(FRAME).headers
    assert "X-Frame-Options" not in headers
    assert "frame-ancestors" not in headers["Content-Security-Policy"]
    sources = re.search("default-src ([^;]*)", headers["Content-Security-Policy"])[1]
    assert set(sources.split()) == {"'self'", "http://testserver", "ws://testserver"}


def test_the_framed_board_ignores_the_session(client):
    client.force_login(make_player("Zebedee"))
    response = client.get(FRAME, {"deal": "daily", "standings": "1"})
    assert not response.cookies
    assert "Cookie" not in response.headers.get("Vary", "")
    assert "Zebedee" not in response.text
    assert re.findall(r"/accounts/\w*", response.text) == ["/accounts/signup"]  # For "Keep this time".
