"""Signed-in racers play the daily at one move a second, on loopback. benchmarks/README.md has the method."""

import argparse

from benchmarks import baseline, startup

PARTS = ("capacity", "rush", "processes", "nuisance", "clubs", "languages", "churn")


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
    parser.add_argument("--nuisances", nargs="+", help="only those with these names")
    baseline.add_option(parser)
    parser.add_argument("--seconds", type=int, default=60, help="how long each crowd is measured")
    parser.add_argument("--minutes", type=int, default=10, help="how long the churn lasts")
    return parser.parse_args()


def main() -> None:
    options = read_options()
    startup.set_up(on_postgres=options.postgres)

    from benchmarks.crowd import report
    from benchmarks.crowd.stage import set_stage

    with set_stage(max(*options.racers, *options.arrivals, 400), with_redis=options.postgres) as stage:
        for part in options.parts:
            getattr(report, part)(stage, options)


main()
