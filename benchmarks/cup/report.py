"""Runs each part on the baseline and then on this checkout, and prints one table."""

import asyncio
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import uvloop

from benchmarks.baseline import Baseline
from benchmarks.crowd import measures
from benchmarks.crowd.stage import Stage, set_stage
from benchmarks.cup import arriving, entering, racing
from benchmarks.cup.meter import Meter

DAILY_SECONDS = 15
LONGEST_CUP_SECONDS = 400
COST_ROWS = {
    "entrant": "CPU for one entrant, from the first page to the socket, ms",
    "arrival": "CPU for a returning player's arrival at the daily, ms",
    "daily": "CPU a move in the daily, µs",
    "move_ratio": "CPU a move over a whole round, against the daily's",
    "cards_ratio": "First racer's cards to the last, at twice the racers against once",
}
ROUND_ROWS = {
    "finish": "CPU for one finish, ms",
    "move": "CPU a move over the whole round, µs",
    "ack_before": "Ack p99 before the first win, ms",
    "ack_finishing": "Ack p99 while they finish, ms",
    "cards": "First racer's cards to the last, ms",
    "stamp": "A winning move's stamp after it was sent, p99, ms",
    "winners": "Winners",
    "reordered": "Winners whose order in their heat that delay changed",
    "overturned": "Widest lead in the cup that late cards or stamps overturned, ms",
    "standings": "From the last finish until all have the standings, s",
    "live_pause": "Longest pause on /live/, s",
}


@dataclass
class Checkout:
    """The baseline or this checkout, and what has been measured of it."""

    name: str
    baseline: Baseline | None
    stage: Stage
    options: Namespace
    figures: dict[str, float] = field(default_factory=dict)
    rounds: dict[int, dict[str, float]] = field(default_factory=dict)  # By the number of racers.

    @contextmanager
    def serving(self, label: str) -> Iterator[Meter]:
        with self.stage.site(self.baseline) as site:
            profiles = self.options.profiles
            yield Meter(site, profiles / f"{self.name}-{label}" if profiles else None)
            assert "Traceback" not in site.output, site.output

    def arrival(self) -> None:
        self.stage.scatter(0, with_history=arriving.PLAYERS)
        with self.serving("daily") as meter:
            self.figures |= arriving.measure(self.stage, meter)

    def daily(self) -> None:
        load = measures.steady(self.stage, self.stage.site(self.baseline), self.options.racers, DAILY_SECONDS)
        self.figures["daily"] = load.cpu_us_a_move

    def entering(self) -> None:
        self._hold_cup(self.options.racers, with_sample=True, with_round=False)

    def round(self) -> None:
        self._hold_cup(self.options.racers, with_sample=True, with_round=True)

    def double(self) -> None:
        self._hold_cup(2 * self.options.racers, with_sample=False, with_round=True)

    def _hold_cup(self, racers: int, *, with_sample: bool, with_round: bool) -> None:
        async def hold(meter: Meter) -> None:
            async with asyncio.timeout(LONGEST_CUP_SECONDS), entering.filled(cup, meter) as (lobby, figures):
                self.figures |= figures
                if with_round:
                    options = self.options
                    self.rounds[racers] = await racing.measure(lobby, meter, options.viewers, options.pace)

        cup = entering.store_field(self.stage, racers, with_sample=with_sample)
        with self.serving(str(racers)) as meter:
            uvloop.run(hold(meter))
        entering.forget_cups()

    def with_ratios(self) -> dict[str, float]:
        figures = dict(self.figures)
        once, twice = (self.rounds.get(times * self.options.racers) for times in (1, 2))
        if once and "daily" in figures:
            figures["move_ratio"] = once["move"] / figures["daily"]
        if once and twice:
            figures["cards_ratio"] = twice["cards"] / once["cards"]
        return figures


def run(options: Namespace) -> None:
    # Half of a cup's entrants are accounts, and the largest cup has twice the racers and some no-shows.
    largest_cup = int(2 * options.racers * (1 + entering.NO_SHOW_SHARE))
    accounts = max(largest_cup // 2 + 1, arriving.PLAYERS)
    with (
        set_stage(accounts, with_redis=options.postgres) as stage,
        Baseline.open(options.baseline) as baseline,
    ):
        stage.environment |= {"PYRAMID_CUP_CAPACITY": str(largest_cup)}
        then, now = Checkout("baseline", baseline, stage, options), Checkout("now", None, stage, options)
        try:
            for part in options.parts:
                for checkout in (then, now) if part in options.compared else (now,):
                    print(f"Measuring: {part}, {checkout.name}", flush=True)
                    getattr(checkout, part)()
        finally:
            _print_rows("", COST_ROWS, then.with_ratios(), now.with_ratios())
            for racers in sorted(then.rounds.keys() | now.rounds.keys()):
                rounds = (checkout.rounds.get(racers, {}) for checkout in (then, now))
                _print_rows(f"A round of {racers:,} racers", ROUND_ROWS, *rounds)


def _print_rows(heading: str, rows: dict[str, str], then: dict[str, float], now: dict[str, float]) -> None:
    print(f"\n{heading:68}{'baseline':>10}{'now':>10}{'ratio':>8}")
    for key, measure in rows.items():
        if key in then or key in now:
            ratio = now[key] / then[key] if then.get(key) and key in now else None
            cells = f"{_shown(then.get(key)):>10}{_shown(now.get(key)):>10}{_shown(ratio):>8}"
            print(f"{measure:68}{cells}", flush=True)


def _shown(figure: float | None) -> str:
    if figure is None:
        return "-"
    return f"{figure:,.0f}" if figure >= 100 or isinstance(figure, int) else f"{figure:.2f}"
