"""Runs each part of the benchmark and prints what it found."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial
from statistics import fmean

from benchmarks.baseline import Baseline
from benchmarks.crowd import measures, midnight
from benchmarks.crowd.languages import home_pages
from benchmarks.crowd.stage import Stage

RUSH_ROWS = {
    "arrival": "CPU for one arrival, ms",
    "arrivals": "Arrivals held in ten seconds",
    "guest": "Home pages a second, for a visitor",
    "player": "The same, signed in",
    "personal": "The same, with what is personal",
    "move": "CPU a move, µs",
    "bytes": "Bytes sent to a racer, a second",
    "weight": "A first visit, KB",
}


def languages(stage: Stage, options: Namespace) -> None:
    with Baseline.open(options.baseline) as baseline:
        rates = home_pages(stage, baseline, options.seconds)
    for name, rate in rates.items():
        print(f"{name:12} {rate:.0f} home pages a second, ratio {rate / rates['Baseline']:.2f}")


def capacity(stage: Stage, options: Namespace) -> None:
    echo = measures.echo(stage, options.racers[0], min(10, options.seconds))
    print(f"echo     {echo.cpu_us_a_move:.0f} µs CPU a message", flush=True)
    textbook_holds = site_holds = 0
    for racers in options.textbook:
        load = measures.steady(stage, stage.plain_server("textbook"), racers, options.seconds, watchers=0)
        print(f"textbook {load}", flush=True)
        if not load.holds:
            break
        textbook_holds = racers
    for racers in options.racers:
        load = measures.steady(stage, stage.site(), racers, options.seconds)
        print(f"site     {load}, {load.cpu_us_a_move / echo.cpu_us_a_move:.1f} times the echo", flush=True)
        if not load.holds:
            break
        site_holds = racers
    if textbook_holds:
        print(f"The site holds {site_holds / textbook_holds:.0f} times the textbook's racers.")


def _in_turn(*crowds: Callable[[], measures.Load]) -> list[tuple[float, float]]:
    """Each one's bytes a racer and CPU a move. They run forwards and then backwards, to cancel a drift."""
    there = [crowd() for crowd in crowds]
    back = [crowd() for crowd in reversed(crowds)][::-1]
    return [
        (fmean(load.bytes_a_racer for load in pair), fmean(load.cpu_us_a_move for load in pair))
        for pair in zip(there, back, strict=True)
    ]


def rush(stage: Stage, options: Namespace) -> None:
    def at_play(server: midnight.Server) -> measures.Load:
        return measures.steady(stage, server.start(), options.racers[0], options.seconds / 2)

    with Baseline.open(options.baseline) as baseline:
        starts = (partial(stage.site, baseline), stage.site)
        servers = [midnight.Server.observe(stage, start) for start in starts]
        figures = [midnight.costs(stage, server, options.seconds / 10) for server in servers]
        loads = _in_turn(*(partial(at_play, server) for server in servers))
        for found, (sent, cpu) in zip(figures, loads, strict=True):
            found |= {"bytes": sent, "move": cpu, "arrivals": 0}
        # This checkout begins at the last crowd that the baseline held.
        crowds = options.arrivals
        for name, server, found in zip(("baseline", "now"), servers, figures, strict=True):
            visit = server.guest
            print(f"{name}:", ", ".join(f"{len(asked)} {kind}" for kind, asked in vars(visit).items()))
            for arrivals in crowds:
                outcome = midnight.rush(stage, server, arrivals)
                print(outcome, flush=True)
                if not outcome.holds:
                    break
                found["arrivals"] = arrivals
            crowds = [arrivals for arrivals in crowds if arrivals >= found["arrivals"]]
    print(f"{'':36}{'baseline':>10}{'now':>10}{'ratio':>8}")
    for key, measure in RUSH_ROWS.items():
        then, now = (found[key] for found in figures)
        print(f"{measure:36}{then:10.1f}{now:10.1f}{f'{now / then:.2f}' if then else '-':>8}", flush=True)


def processes(stage: Stage, options: Namespace) -> None:
    if not options.postgres:
        print("Two processes need --postgres.")
        return
    own = options.racers[0] // 4
    for others in (own // 2, own * 3):
        print(f"beside {others:4} {measures.beside(stage, own, others, options.seconds)}", flush=True)


def nuisance(stage: Stage, options: Namespace) -> None:
    racers, seconds = options.racers[0], options.seconds
    kinds: dict[str, measures.Nuisance | None] = {**measures.LONG_LOGS, "sockets": None}
    usual = measures.steady(stage, stage.site(), racers, seconds)
    print(f"usual    {usual}", flush=True)
    for name in options.nuisances or kinds:
        load = measures.pestered(stage, racers, seconds, kinds[name])
        print(
            f"{name:8} {load}, ack p99 {load.ack_p99_ms / usual.ack_p99_ms:.1f} times the usual", flush=True
        )


def clubs(stage: Stage, options: Namespace) -> None:
    def alone() -> measures.Load:
        return measures.steady(stage, stage.site(), options.racers[0], options.seconds / 2)

    def in_clubs() -> measures.Load:
        with stage.in_clubs(options.racers[0], clubs=100):
            return alone()

    (_, usual), (_, cpu) = _in_turn(alone, in_clubs)
    print(
        f"clubs    {cpu:.0f} µs CPU a move against {usual:.0f} with none: {cpu / usual:.2f} times", flush=True
    )


def churn(stage: Stage, options: Namespace) -> None:
    samples = measures.churn(stage, options.racers[0], options.minutes)
    print("churn    MB after each minute:", *(f"{megabytes:.0f}" for megabytes in samples))
