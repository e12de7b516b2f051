"""Whole requests for the boards, the calendar and the stats, against the same at a tenth of the data."""

import argparse
import datetime as dt
import os
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from statistics import median

import django
from django.core.management import call_command
from django.db import connection
from django.test import Client

from tests.harness.stores import Postgres

RESULTS = 100_000
OWN_ATTEMPTS = 5_000
FOLLOWED = 50
ROUNDS = 31
MOST_SECONDS_A_PAGE = 2.0


def pages(date: dt.date, results: int) -> dict[str, str]:
    from game.views.shared.paging import page_holding

    day, month = f"/daily/{date:%Y/%m/%d}/", f"/daily/{date:%Y/%m}/"
    return {
        "Best times, with own rank": day,
        "Best times, middle page": f"{day}?page={page_holding(results // 2)}",
        "First tries, last page": f"{day}?board=first&page={page_holding(results)}",
        "Best times, following": f"{day}?following=1",
        "First tries, following": f"{day}?board=first&following=1",
        "Calendar": month,
        "Ghosts": f"/api/v1/daily/{date}/ghosts",
        "Stats": "/stats/",
        "Monthly table": f"{month}table/",
    }


def median_ms(client: Client, paths: dict[str, str]) -> dict[str, float]:
    """The pages take turns, so that a busy spell on the machine does not fall on one of them."""
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")  # What autovacuum does by itself on a running site.
    times: dict[str, list[float]] = {title: [] for title in paths}
    for _ in range(ROUNDS):
        for title, path in paths.items():
            if sum(times[title]) < MOST_SECONDS_A_PAGE:
                began = time.perf_counter()
                status = client.get(path).status_code
                times[title].append(time.perf_counter() - began)
                assert status == 200, (path, status)
    return {title: 1000 * median(seconds) for title, seconds in times.items()}


def measure() -> None:
    from benchmarks.records_data import Records
    from game.services.daily import dailies

    # The end of last month, so that the calendar is full whenever this runs.
    records = Records(dailies.today().replace(day=1) - dt.timedelta(days=1))
    client = Client(headers={"host": "localhost"})
    client.force_login(records.regular)
    runs = []
    for share in (10, 1):
        records.grow_to(RESULTS // share, OWN_ATTEMPTS // share, FOLLOWED)
        runs.append(median_ms(client, pages(records.date, RESULTS // share)))
    tenth, full = runs
    print(f"{connection.display_name:<28}{'a tenth':>10}{'full':>10}{'ratio':>7}")
    for title in full:
        print(f"{title:<28}{tenth[title]:7.1f} ms{full[title]:7.1f} ms{full[title] / tenth[title]:7.2f}")


def on_a_fresh_database(measure: Callable[[], None], description: str) -> None:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--postgres", action="store_true", help="start a PostgreSQL server and use that")
    on_postgres = parser.parse_args().postgres
    with ExitStack() as running:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="pyramid_site.settings",
            PYRAMID_DATA_DIR=running.enter_context(tempfile.TemporaryDirectory()),
            PYRAMID_URL="",
            DATABASE_URL=running.enter_context(Postgres()).url() if on_postgres else "",
        )
        django.setup()
        call_command("migrate", verbosity=0)
        measure()


if __name__ == "__main__":
    on_a_fresh_database(measure, __doc__)
