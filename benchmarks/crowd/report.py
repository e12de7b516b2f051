"""Runs each part of the benchmark and prints what it found."""

from argparse import Namespace

from benchmarks.crowd import measures
from benchmarks.crowd.measures import percentile_ms
from benchmarks.crowd.stage import Stage


def capacity(stage: Stage, options: Namespace) -> None:
    echo = measures.echo(stage, options.racers[0], min(10, options.seconds))
    print(f"echo     {echo.cpu_us_a_move:.0f} µs CPU a message", flush=True)
    textbook_holds = site_holds = 0
    for racers in options.textbook:
        load = measures.steady(stage, stage.baseline("textbook"), racers, options.seconds, watchers=0)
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


def rush(stage: Stage, options: Namespace) -> None:
    ledger = measures.rush(stage, options.racers[0])
    print(
        f"rush     {len(ledger.deal_seconds)} of {options.racers[0]} got their cards, "
        f"in p99 {percentile_ms(ledger.deal_seconds, 0.99):.0f} ms from connecting; "
        f"ack p99 meanwhile {percentile_ms(ledger.ack_seconds, 0.99):.0f} ms"
    )


def processes(stage: Stage, options: Namespace) -> None:
    if not options.postgres:
        print("Two processes need --postgres.")
        return
    own = options.racers[0] // 4
    for others in (own // 2, own * 3):
        print(f"beside {others:4} {measures.beside(stage, own, others, options.seconds)}", flush=True)


def nuisance(stage: Stage, options: Namespace) -> None:
    racers, seconds = options.racers[0], options.seconds
    usual = measures.steady(stage, stage.site(), racers, seconds)
    print(f"usual    {usual}", flush=True)
    for name in (*measures.LONG_LOGS, "pestered"):
        load = measures.pestered(stage, racers, seconds, name)
        print(f"{name} {load}, ack p99 {load.ack_p99_ms / usual.ack_p99_ms:.1f} times the usual", flush=True)


def clubs(stage: Stage, options: Namespace) -> None:
    racers = options.racers[0]
    usual = measures.steady(stage, stage.site(), racers, options.seconds)
    with stage.in_clubs(racers, clubs=100):
        load = measures.steady(stage, stage.site(), racers, options.seconds)
    print(
        f"no clubs {usual}\n100 clubs{load}, CPU {load.cpu_us_a_move / usual.cpu_us_a_move:.2f} times",
        flush=True,
    )


def churn(stage: Stage, options: Namespace) -> None:
    samples = measures.churn(stage, options.racers[0], options.minutes)
    print("churn    MB after each minute:", *(f"{megabytes:.0f}" for megabytes in samples))
