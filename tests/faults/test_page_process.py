"""The page process dies and hangs beside a crowd at play."""

import json
from contextlib import closing

import psutil
import pytest

from game.services.clubs import owning
from tests.harness.players import sign_in
from tests.harness.processes import wait_until
from tests.harness.serve import FREEZE_IN_A_TRANSACTION
from tests.vectors import SOLVED


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def audit(site, crowd):
    crowd.plays_on()
    wait_until(lambda: site.get("/healthz").status == 200)
    assert (crowd.ledger.reconnects, crowd.ledger.errors) == (0, {})
    crowd.audit()
    assert site.output.count("will be replaced") == 1
    assert "Traceback" not in site.output


@pytest.mark.both_databases
def test_a_race_goes_on_while_the_page_process_is_frozen_and_then_killed(start_site, crowd_on):
    site = start_site()
    crowd = crowd_on(site)
    frozen = site.page_process()
    frozen.suspend()
    with closing(site.connection()) as page, closing(site.connection()) as api:
        page.request("GET", "/")
        api.request("GET", "/healthz")
        acked = sum(crowd.ledger.acked.values())
        wait_until(lambda: sum(crowd.ledger.acked.values()) > acked + 100)
        assert frozen.status() == psutil.STATUS_STOPPED  # So those moves did not wait for it.
        frozen.kill()
        answers = [page.getresponse(), api.getresponse()]
        assert {(each.status, each.headers["Cache-Control"]) for each in answers} == {(503, "no-store")}
        assert b"could not finish its answer" in answers[0].read()
        assert json.load(answers[1])["code"] == "unavailable"
    audit(site, crowd)
    assert site.get("/").status == site.get("/api/v1/daily/today").status == 200

    successor = site.page_process()
    site.kill()
    wait_until(lambda: is_gone(successor))


def test_a_page_process_that_freezes_with_the_write_lock_is_killed(start_site, crowd_on):
    site = start_site()
    crowd = crowd_on(site)
    frozen = site.page_process()
    frozen.send_signal(FREEZE_IN_A_TRANSACTION)
    wait_until(lambda: is_gone(frozen))
    assert "does not answer" in site.output
    audit(site, crowd)


def test_pages_reach_their_workers_standings_and_solver(site, connect, ada):
    player = connect(site, ada)
    player.start(daily="today")
    player.play("turn")
    club = owning.create(ada.pk, "Chess club")
    wait_until(lambda: json.loads(site.get("/api/v1/daily/today").text)["racing"] == 1)
    assert json.loads(site.get(f"/api/v1/clubs/{club.invite_key}/daily/today").text)["name"] == "Chess club"
    tomorrow = site.get("/api/v1/daily/2999-01-01")
    assert (tomorrow.status, json.loads(tomorrow.text)["code"]) == (404, "no_such_deal")
    assert json.loads(site.get("/review/par?deal=24").text) == {"par": SOLVED["par"]["24"]}
    assert site.page_process().children() == []


def test_a_sign_out_reaches_the_workers_sockets_before_any_periodic_check(start_site, connect, ada):
    site = start_site(TEST_TIME_SCALE="100")
    site.forget()  # This applies the scale, so the next check is a quarter of an hour away.
    session = sign_in(ada)
    player = connect(site, session=session)
    player.start(deal=1)
    assert site.post("/accounts/logout/", session=session).status == 302
    assert "signed out" in player.receive("error")["message"]
