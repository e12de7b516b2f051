"""Checks that no page slows a race, or grows with history. benchmarks/README.md has the method."""

import argparse

from benchmarks import baseline, startup

PARTS = ("baseline", "growth", "race")


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.costs", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--postgres", action="store_true", help="PostgreSQL and Redis, in place of SQLite")
    baseline.add_option(parser)
    parser.add_argument("--racers", nargs="+", type=int, default=[300, 1000], help="crowds, smallest first")
    parser.add_argument("--seconds", type=float, default=4, help="how long each costly visitor stays")
    parser.add_argument("--crowd", type=int, default=150, help="accounts that played on each day of history")
    parser.add_argument("--routes", default="", help="only the routes that match this regular expression")
    return parser.parse_args()


def main() -> None:
    options = read_options()
    startup.set_up(on_postgres=options.postgres)

    from benchmarks.costs import report

    report.run(options)


if __name__ == "__main__":
    main()
