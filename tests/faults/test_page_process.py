"""The page process dies and hangs beside a crowd at play."""

import json
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tests.harness.processes import wait_until


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.both_databases
def test_a_frozen_or_killed_page_process_is_replaced_and_no_socket_notices(start_site, crowd_on):
    site = start_site()
    crowd = crowd_on(site)

    frozen = site.page_process()
    frozen.suspend()
    with ThreadPoolExecutor() as visitors:
        page, api = (visitors.submit(site.get, path) for path in ("/", "/api/v1/daily/today"))
        acked = sum(crowd.ledger.acked.values())
        wait_until(lambda: sum(crowd.ledger.acked.values()) > acked + 50)
        assert frozen.status() == psutil.STATUS_STOPPED  # So those moves were stored without it.
        page, api = page.result(), api.result()
    assert (page.status, page.headers["Cache-Control"]) == (503, "no-store")
    assert "could not finish its answer" in page.text
    assert (api.status, json.loads(api.text)["code"]) == (503, "unavailable")
    wait_until(lambda: is_gone(frozen) and site.get("/").status == 200)

    killed = site.page_process()
    killed.kill()
    crowd.plays_on()
    wait_until(lambda: site.get("/healthz").status == 200)
    assert (crowd.ledger.reconnects, crowd.ledger.errors) == (0, {})
    crowd.audit()
    assert site.output.count("will be replaced") == 2
    assert "Traceback" not in site.output

    last = site.page_process()
    site.kill()
    wait_until(lambda: is_gone(last))
