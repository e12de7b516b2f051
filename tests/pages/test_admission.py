import json
import re

from pyramid_site.pages.admission import Queue
from tests.harness.players import make_player
from tests.vectors import WINNING_LINE


def test_past_its_capacity_a_process_sends_a_page_that_retries_and_games_go_on(site, connect):
    racer = connect(site, make_player("ada"))
    racer.start(daily="today")
    site.admission.pages = Queue(at_once=0, longest=1, wait_seconds=0.01, turn_seconds=1)

    page = site.get("/stats/")
    assert page.status == 503 and len(page.text) < 1000
    assert re.search(r'"refresh" content="(\d)"', page.text)[1] == page.headers["retry-after"]
    assert json.loads(site.get("/play/week").text)["code"] == "unavailable"
    assert site.get("/healthz").status == 200
    assert racer.play(*WINNING_LINE)["status"] == "won"
