"""Runs each part of the benchmark and prints what it found."""

from argparse import Namespace

from benchmarks.crowd import measures, midnight
from benchmarks.crowd.stage import Stage

MIDNIGHT_ROWS = {
    "arrivals": ("Arrivals held in ten seconds", "5 or more"),
    "guest": ("Home pages a second, for a guest", "10 or more"),
    "player": ("The same, signed in", "3 or more"),
    "standings": ("/api/v1/daily/today, a second", "10 or more"),
    "ghosts": ("Its ghosts, a second", "10 or more"),
    "files": ("CPU for a first visit's files, ms", "0.25 or less"),
    "bytes": ("Bytes sent to a racer, a second", "0.25 or less"),
    "move": ("CPU a move, µs", "1 or less"),
}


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
    with stage.release(options.release) as released:
        servers = [midnight.Server.observe(stage, start) for start in (released, stage.site)]
        figures = [midnight.costs(stage, server, options.seconds / 10) for server in servers]
        for server, found in zip(servers, figures, strict=True):
            path = server.player.play_socket
            load = measures.steady(stage, server.start(), options.racers[0], options.seconds, path=path)
            found |= {"bytes": load.bytes_a_racer, "move": load.cpu_us_a_move, "arrivals": 0}
        # Today's code begins at the last crowd that the release held.
        crowds = options.arrivals
        for name, server, found in zip((options.release, "now"), servers, figures, strict=True):
            visit = server.guest
            print(f"{name}:", ", ".join(f"{len(asked)} {kind}" for kind, asked in vars(visit).items()))
            for arrivals in crowds:
                outcome = midnight.rush(stage, server, arrivals)
                print(outcome, flush=True)
                if not outcome.holds:
                    break
                found["arrivals"] = arrivals
            crowds = [arrivals for arrivals in crowds if arrivals >= found["arrivals"]]
    print(f"{'':36}{options.release:>10}{'now':>10}{'ratio':>8}  target")
    for key, (measure, target) in MIDNIGHT_ROWS.items():
        then, now = (found[key] for found in figures)
        print(f"{measure:36}{then:10.1f}{now:10.1f}{f'{now / then:.2f}' if then else '-':>8}  {target}")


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
