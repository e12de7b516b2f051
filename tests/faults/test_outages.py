import asyncio
import json
import signal

import pytest
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from tests.faults.conftest import RACERS
from tests.harness.crowd import Ledger, Watcher, running
from tests.harness.processes import wait_until


@pytest.mark.both_databases
def test_killed_workers_are_replaced_and_nothing_acked_is_lost(start_site, redis, crowd_on):
    site = start_site("--workers", "2", REDIS_URL=redis.url)
    crowd = crowd_on(site, size=12)
    # At 300 moves a second a worker always has a batch in hand.
    for worker in site.workers():
        worker.kill()
    crowd.plays_on()
    wait_until(lambda: site.workers_started == 4)
    assert crowd.ledger.reconnects >= 12
    crowd.audit()


def test_a_rolling_restart_replaces_every_worker_while_pages_and_play_go_on(start_site, redis, crowd_on):
    site = start_site("--workers", "2", REDIS_URL=redis.url)
    crowd = crowd_on(site)
    old = site.workers()
    site.process.send_signal(signal.SIGHUP)
    statuses = set()
    wait_until(lambda: statuses.add(site.get("/healthz").status) or not any(w.is_running() for w in old), 90)
    assert statuses == {200}
    crowd.plays_on()
    assert len(site.workers()) == 2
    crowd.audit()
    assert "Traceback" not in site.output


def test_workers_share_the_sockets_evenly_also_after_one_is_replaced(start_site, redis, daily):
    site = start_site("--workers", "2", REDIS_URL=redis.url)

    def is_even():
        counts = [
            sum(each.laddr.port == site.port and bool(each.raddr) for each in worker.net_connections())
            for worker in site.workers()
        ]
        return len(counts) == 2 and sum(counts) >= 100 and min(counts) >= 35

    async def watch():
        async with running([Watcher(site, Ledger()) for _ in range(100)], arriving_over=1):
            await asyncio.to_thread(wait_until, is_even)
            site.workers()[0].kill()
            await asyncio.to_thread(wait_until, lambda: site.workers_started == 3 and is_even(), 60)

    asyncio.run(watch())
    assert "Traceback" not in site.output


@pytest.mark.both_databases
def test_a_stopping_server_acks_all_that_it_stored_and_says_that_it_is_restarting(site, crowd_on):
    crowd = crowd_on(site)
    last_socket = crowd.racers[0].socket
    site.stop()
    assert (site.process.returncode, last_socket.close_code) == (0, 4012)
    site.start()
    crowd.plays_on()
    crowd.audit()


@pytest.mark.postgres
def test_play_and_pages_go_on_without_redis_and_standings_heal(start_site, redis, crowd_on):
    here, there = start_site(REDIS_URL=redis.url), start_site(REDIS_URL=redis.url)
    crowd = crowd_on(here, there)
    redis.kill()
    crowd.plays_on()
    assert here.get("/").status == 200
    assert json.loads(here.get("/healthz").text) == {"database": "ok", "redis": "down"}
    crowd.rest()
    wait_until(lambda: crowd.racing == RACERS // 2)
    redis.start()
    wait_until(lambda: crowd.racing == RACERS, seconds=5)
    assert crowd.ledger.reconnects == 0
    crowd.audit()
    assert "Traceback" not in here.output + there.output


@pytest.mark.postgres
def test_a_process_that_started_without_redis_joins_when_it_comes(start_site, redis, crowd_on):
    redis.kill()
    crowd = crowd_on(start_site(REDIS_URL=redis.url), start_site(REDIS_URL=redis.url))
    crowd.rest()
    redis.start()
    wait_until(lambda: crowd.racing == RACERS)
    crowd.audit()


@pytest.mark.postgres
def test_the_racers_of_a_dead_process_leave_the_live_list(start_site, redis, crowd_on):
    here, there = start_site(REDIS_URL=redis.url), start_site(REDIS_URL=redis.url)
    crowd = crowd_on(here, there)
    crowd.rest()
    wait_until(lambda: crowd.racing == RACERS)
    here.kill()
    wait_until(lambda: crowd.racing == RACERS // 2)
    assert {row["name"] for row in crowd.watcher.frame["live"]} == {each.name for each in crowd.racers[1::2]}
    here.start()
    wait_until(lambda: crowd.racing == RACERS)
    crowd.audit()


@pytest.mark.postgres
def test_nothing_is_acked_while_postgres_is_down_and_all_catches_up(site, postgres, crowd_on):
    crowd, earlier = crowd_on(site), len(site.output)
    with postgres.stopped():
        sent_in_time = [(racer.played, racer.attempt) for racer in crowd.racers]
        assert site.get("/healthz").status == 503
        page = site.get("/daily/", Cookie=f"sessionid={crowd.racers[0].session}")
        assert (page.status, "Try again" in page.text) == (503, True)
        wait_until(lambda: "commits lane cannot use the database" in site.output[earlier:])
        assert all(crowd.ledger.acked.get(attempt, 0) <= played for played, attempt in sent_in_time)
        assert any(racer.sent_at for racer in crowd.racers)
    crowd.plays_on()
    assert site.get("/healthz").status == 200
    assert crowd.ledger.reconnects == 0
    crowd.audit()


def test_a_release_that_changes_the_database_waits_for_a_restart_and_then_play_goes_on(
    start_site, redis, crowd_on
):
    site = start_site("--workers", "2", REDIS_URL=redis.url)
    crowd = crowd_on(site)
    MigrationRecorder(connection).record_unapplied("pyramid_site", "0001_cache_table")
    site.process.send_signal(signal.SIGHUP)
    wait_until(lambda: "stop the site, and start it" in site.output)
    assert crowd.ledger.reconnects == 0
    site.stop()
    site.start()
    crowd.plays_on()
    crowd.audit()
