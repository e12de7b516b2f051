"""The solver's CPU time for verdicts, par and reasons, as ratios to a baseline in the same run."""

import argparse
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from statistics import fmean

from game.engine import Game, Position, deal_cards
from game.solver import Verdict, shortest, solve
from game.solver.hints import plain_hint
from game.solver.review import Judge

ROUND = 100  # deals. The two take turns, so that a busy spell on the machine slows both.


def time_baseline(command: list[str], deals: range) -> list[tuple[bool, float]]:
    decks = "".join(" ".join(deal_cards(deal)) + "\n" for deal in deals)
    output = subprocess.run(command, input=decks, stdout=subprocess.PIPE, text=True, check=True).stdout
    return [(won == "1", float(ms)) for won, ms in map(str.split, output.splitlines())]


def time_ours(search: Callable[[Position], Verdict], deal: int) -> tuple[bool, float]:
    position = Position.from_deal(deal)
    began = time.process_time()
    verdict = search(position)
    return bool(verdict.winnable), (time.process_time() - began) * 1000


def time_reason(deal: int) -> tuple[float, float] | None:
    """Loses the deal by taking every pair in sight, then times the hint, and then its reason."""
    game = Game.from_deal(deal)
    while move := plain_hint(game.position):
        game = game.play(move)
    if not game.position.left:
        return None
    began, judge = time.process_time(), Judge()
    judge.settle(game.positions)
    judged = time.process_time()
    if still_winnable := sum(judge.winnable[position] for position in game.positions):
        why = judge.advice(game.positions[still_winnable - 1], game.line[still_winnable - 1])
    else:
        why = judge.why_lost(game.positions[0])
    assert why
    return (judged - began) * 1000, (time.process_time() - judged) * 1000


def report(title: str, times: Sequence[float]) -> float:
    print(f"{title:<9} {len(times):>5} deals   mean {fmean(times):7.2f} ms   worst {max(times):7.1f} ms")
    return fmean(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", metavar="PATH", help="a script that behaves as solver_baseline.py does")
    parser.add_argument(
        "--deals", type=int, help="how many, from deal 1 (default: 100, or 1000 with --baseline)"
    )
    parser.add_argument("--par-deals", type=int, default=100, help="par of the winnable deals up to this")
    parser.add_argument(
        "--lost-deals", type=int, default=1000, help="reasons for lost games at deals up to this"
    )
    options = parser.parse_args()
    script = [options.baseline] if options.baseline else ["-m", "benchmarks.solver_baseline"]

    deals = range(1, 1 + (options.deals or (1000 if options.baseline else 100)))  # the plain search is slow
    theirs, ours = [], []
    for start in range(0, len(deals), ROUND):
        theirs += time_baseline([sys.executable, *script], deals[start : start + ROUND])
        ours += [time_ours(solve, deal) for deal in deals[start : start + ROUND]]
    if differing := [deal for deal, a, b in zip(deals, theirs, ours, strict=True) if a[0] != b[0]]:
        sys.exit(f"The verdicts differ on deals {differing}.")
    pars = [time_ours(shortest, deal) for deal in deals[: options.par_deals] if ours[deal - 1][0]]

    hints, reasons = zip(*filter(None, map(time_reason, range(1, 1 + options.lost_deals))), strict=True)

    baseline = report("Baseline", [ms for _, ms in theirs])
    verdict, par = report("Verdict", [ms for _, ms in ours]), report("Par", [ms for _, ms in pars])
    hint, reason = report("Hint", hints), report("Reason", reasons)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"A verdict takes {verdict / baseline:.3f} of the baseline's time.")
    print(f"Par takes {par / baseline:.1f} baseline verdicts, and at most {peak / 1e6:.0f} MB.")
    print(f"In a lost game, the reason takes {reason / hint:.2f} of the time of the hint without it.")


if __name__ == "__main__":
    main()
