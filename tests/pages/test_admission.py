import asyncio
import json
import re
import unicodedata
from unittest.mock import patch

from accounts.names import LONGEST_TYPED
from game.realtime.protocol import limits
from pyramid_site.pages.queues import AT_ONCE_FROM_ONE_NETWORK, Queue, visitors_network
from tests.harness.players import make_player
from tests.vectors import WINNING_LINE


def test_past_its_capacity_a_process_sends_a_page_that_retries_and_games_go_on(site, connect):
    racer = connect(site, make_player("ada"))
    racer.start(daily="today")
    site.admission.queues["pages"] = Queue(at_once=0, longest=1, wait_seconds=0.01, turn_seconds=1)

    page = site.get("/stats/")
    assert page.status == 503 and len(page.text) < 1000
    assert re.search(r'"refresh" content="(\d)"', page.text)[1] == page.headers["retry-after"]
    assert json.loads(site.get("/play/me").text)["code"] == "unavailable"
    assert site.get("/healthz").status == 200
    assert racer.play(*WINNING_LINE)["status"] == "won"


async def test_one_network_cannot_keep_another_out_of_a_queue():
    async def visit(network):
        async def answer():
            await asyncio.sleep(0)
            served.append(network)

        visitors_network.set(network)
        return await queue.serve(answer)

    queue, served = Queue(at_once=1, longest=20, wait_seconds=30, turn_seconds=30), []
    *flood, other = await asyncio.gather(*map(visit, ["flood"] * 50 + ["other"]))
    assert (other, flood.count(True)) == (True, 21)
    assert served.index("other") == AT_ONCE_FROM_ONE_NETWORK


def test_a_form_that_is_too_large_is_refused_and_a_long_name_is_never_normalised(site, client):
    response = client.post("/race/", {"nickname": "a" + "\u0301\u0316" * 60_000})
    assert (response.status_code, "up to 16 KB" in response.text) == (413, True)
    with patch("unicodedata.normalize", wraps=unicodedata.normalize) as normalize:
        name = "a" + "\u0301\u0316" * 1000
        assert "at most 30 characters" in client.post("/race/", {"nickname": name}).text
        assert client.get(f"/players/{name}/").status_code == 404
    assert max(len(call.args[1]) for call in normalize.call_args_list) <= LONGEST_TYPED


def test_beside_a_crowd_a_networks_requests_are_spaced_out_and_anothers_are_not(monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: 0)
    addresses = limits.IpLimits()
    delays = [addresses.delay_for("192.0.2.1", is_socket=False) for _ in range(2000)]
    assert (delays[29], delays[329], delays[-1]) == (0, 1, limits.LONGEST_DELAY_SECONDS)
    assert [addresses.delay_for("192.0.2.2", is_socket=True) for _ in range(11)] == [0] * 10 + [0.01]
