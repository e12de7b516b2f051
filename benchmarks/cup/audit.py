"""A whole cup: 1,000 socket racers and two browsers on two processes, of which one dies, and then Redis."""

import argparse
import os
import resource
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import quantiles
from typing import Any

import django

PHONE: Any = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.cup", description=__doc__)
    parser.add_argument("--racers", type=int, default=1000)
    count = parser.parse_args().racers
    os.environ |= {"DJANGO_SETTINGS_MODULE": "tests.settings", "TEST_DATABASE": "postgres"}
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
    django.setup()
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 16_384), hard))

    from django.conf import settings
    from django.core.management import call_command
    from django.utils import timezone
    from playwright.sync_api import expect

    from tests.browser.cup_run import race_a_cup
    from tests.harness.chromium import chromium
    from tests.harness.movable_clock import Clock
    from tests.harness.site import Site
    from tests.harness.stores import Postgres, Redis

    with ExitStack() as running:
        database: Any = settings.DATABASES["default"]
        running.enter_context(Postgres(database["PORT"])).client("createdb", database["NAME"])
        call_command("migrate", verbosity=0)
        clock = Clock(Path(running.enter_context(tempfile.TemporaryDirectory()), "clock"))
        timezone.now = clock.now
        redis = running.enter_context(Redis())
        sites = [running.enter_context(Site(clock=clock, REDIS_URL=redis.url)) for _ in range(2)]
        browser = running.enter_context(chromium())
        expect.set_options(timeout=60_000)
        screens: list[Any] = [{}, PHONE]
        pages = [
            browser.new_page(base_url=sites[0].url, reduced_motion="reduce", **screen) for screen in screens
        ]
        ledger = race_a_cup(sites, redis, clock, pages, count, seconds_a_move=1)
        assert "Traceback" not in sites[0].output, sites[0].output

    print("No acked move was lost, the standings equal those from the logs, and each account was rated once.")
    median, p99 = (1000 * quantiles(ledger.ack_seconds, n=100)[place] for place in (49, 98))
    print(f"{len(ledger.ack_seconds):,} acks: median {median:.0f} ms, p99 {p99:.0f} ms, faults included.")


if __name__ == "__main__":
    main()
