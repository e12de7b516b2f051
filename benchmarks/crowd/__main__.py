"""Signed-in racers play the daily at one move a second, on loopback. docs/performance.md has the method."""

import argparse
import gc
import os
import resource

import django

PARTS = ("capacity", "rush", "viewers", "processes", "nuisance", "clubs", "languages", "churn")


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.crowd", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--postgres", action="store_true", help="PostgreSQL and Redis, in place of SQLite")
    parser.add_argument(
        "--racers", nargs="+", type=int, default=[1000, 1250, 1500, 2000], help="crowds to try"
    )
    parser.add_argument("--textbook", nargs="*", type=int, default=[30, 40, 50, 60, 80, 100])
    parser.add_argument(
        "--arrivals", nargs="+", type=int, default=[10, 25, 50, 75, 100, 150, 250, 375, 500, 750, 1000]
    )
    parser.add_argument("--field", type=int, default=1000, help="how many racers start together")
    parser.add_argument("--nuisances", nargs="+", help="only those with these names")
    parser.add_argument("--release", default="9682abd", help="the commit that a rush is compared with")
    parser.add_argument("--seconds", type=int, default=60, help="how long each crowd is measured")
    parser.add_argument("--minutes", type=int, default=10, help="how long the churn lasts")
    return parser.parse_args()


def main() -> None:
    options = read_options()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ["TEST_DATABASE"] = "postgres" if options.postgres else "sqlite"
    django.setup()
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 16_384), hard))
    # The generator's own pauses would be charged to the server.
    gc.freeze()
    gc.set_threshold(50_000, 50, 1000)

    from benchmarks.crowd import report
    from benchmarks.crowd.stage import set_stage

    with set_stage(max(*options.racers, *options.arrivals, 400), with_redis=options.postgres) as stage:
        for part in options.parts:
            getattr(report, part)(stage, options)


main()
