"""Measures a cup on one process, beside a baseline, on loopback. benchmarks/README.md has the method."""

import argparse
import os
from pathlib import Path

from benchmarks import baseline, startup

PARTS = {
    "arrival": "returning players arrive at the daily",
    "entering": "a cup fills, which `round` measures too",
    "round": "a cup fills and races one round",
    "daily": "as many racers play the daily",
    "double": "twice as many race one round",
}
TABLE = ["arrival", "round", "daily", "double"]


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.cup", description=__doc__)
    meanings = "; ".join(f"{part}: {meaning}" for part, meaning in PARTS.items())
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=TABLE, help=meanings)
    baseline.add_option(parser)
    parser.add_argument(
        "--compared", nargs="*", choices=PARTS, default=PARTS, help="the parts that the baseline runs too"
    )
    parser.add_argument("--postgres", action="store_true", help="PostgreSQL and Redis, in place of SQLite")
    parser.add_argument("--racers", type=int, default=1000)
    parser.add_argument("--viewers", type=int, default=200, help="how many watch /live/")
    parser.add_argument("--pace", type=float, default=1, help="a cup racer's seconds a move, on average")
    parser.add_argument("--profiles", type=Path, help="a folder for py-spy's stacks of each measured stretch")
    parser.add_argument(
        "--audit",
        action="store_true",
        help="in place of the parts, check a whole cup on two processes, of which one dies, and then Redis",
    )
    return parser.parse_args()


def main() -> None:
    options = read_options()
    startup.set_up(on_postgres=options.postgres or options.audit)
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

    from benchmarks.cup import audit, report

    if options.audit:
        audit.run(options.racers, options.pace)
    else:
        report.run(options)


main()
