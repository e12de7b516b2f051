"""A whole cup: socket racers and two browsers on two processes, of which one dies, and then Redis."""

import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.utils import timezone
from playwright.sync_api import expect

from benchmarks.crowd.measures import percentile_ms
from tests.browser.cup_run import race_a_cup
from tests.harness.chromium import chromium
from tests.harness.movable_clock import Clock
from tests.harness.site import Site
from tests.harness.stores import Postgres, Redis

PHONE: Any = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def run(racers: int, seconds_a_move: float) -> None:
    """The two browsers are among the racers."""
    with ExitStack() as running:
        database: Any = settings.DATABASES["default"]
        running.enter_context(Postgres(database["PORT"])).client("createdb", database["NAME"])
        call_command("migrate", verbosity=0)
        clock = Clock(Path(running.enter_context(tempfile.TemporaryDirectory()), "clock"))
        timezone.now = clock.now
        redis = running.enter_context(Redis())
        environment = {
            "REDIS_URL": redis.url,
            "PYRAMID_SOCKETS_PER_ADDRESS": "0",
            "PYRAMID_CUP_CAPACITY": str(racers),
        }
        sites = [running.enter_context(Site(clock=clock, **environment)) for _ in range(2)]
        browser = running.enter_context(chromium())
        expect.set_options(timeout=60_000)
        screens: list[Any] = [{}, PHONE]
        pages = [
            browser.new_page(base_url=sites[0].url, reduced_motion="reduce", **screen) for screen in screens
        ]
        ledger = race_a_cup(sites, redis, clock, pages, racers - len(pages), seconds_a_move)
        assert "Traceback" not in sites[0].output, sites[0].output

    print("No acked move was lost, the standings equal those from the logs, and each account was rated once.")
    median, p99 = (percentile_ms(ledger.ack_seconds, share) for share in (0.5, 0.99))
    print(f"{len(ledger.ack_seconds):,} acks: median {median:.0f} ms, p99 {p99:.0f} ms, faults included.")
