"""How many rewinds a casual player needs on the hardest dailies, and what each habit is worth."""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from statistics import fmean, median

from game.engine import LAST_DEAL, UNDO, Game, Position
from game.engine.rules import ROWS
from game.solver import solve
from game.solver.casual import Habits, win_share
from game.solver.draws import DRAW_BUDGETS, rewards_the_habits, weekday_of
from game.solver.hints import exact_hint
from tests.coach.follower import Follower, View

PLACES = [(row, column) for row in range(ROWS) for column in range(row + 1)]
WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]


def winnable_deals(seed: int) -> Iterator[int]:
    """As the site draws them, but the same each time."""
    chance = random.Random(seed)
    while True:
        deal = chance.randint(0, LAST_DEAL)
        if solve(Position.from_deal(deal), DRAW_BUDGETS[3]).winnable:
            yield deal


def dailies(weekdays: list[int], each: int, seed: int) -> dict[int, list[int]]:
    found: dict[int, list[int]] = {weekday: [] for weekday in weekdays}
    deals = winnable_deals(seed)
    while any(len(day) < each for day in found.values()):
        deal = next(deals)
        day = found.get(weekday_of(win_share(deal)))
        if day is not None and len(day) < each and rewards_the_habits(deal):
            day.append(deal)
    return found


def view_of(position: Position) -> View:
    places = {position.cards[place]: at for place, at in enumerate(PLACES) if position.pyramid >> place & 1}
    return View(places, position.waste[-1] if position.waste else None, position.legal_moves())


def rewinds_at(deal: int) -> list[str]:
    """Plays until the deal is cleared, and returns the kind of each Rewind's reason."""
    player, game = Follower(seed=deal), Game.from_deal(deal)
    kinds: list[str] = []
    while game.position.left:
        if game.position.status == "playing":
            game = game.play(player.choose(view_of(game.position)))
            continue
        hint = exact_hint(game)
        why = hint.why
        assert hint.undo and why
        kinds.append(why.reason.kind)
        aim = (why.aim.card, why.aim.partner) if why.aim else ()
        game = game.replay([UNDO] * hint.undo).play(player.hear(why.move, why.better, aim))
    return kinds


def report_rewinds(deals: int, seed: int) -> None:
    games = [rewinds_at(deal) for day in dailies([5, 6], deals // 2, seed).values() for deal in day]
    counts = [len(kinds) for kinds in games]
    print(
        f"Rewinds at {len(games)} Saturday and Sunday deals: median {median(counts):g}, most {max(counts)}."
    )
    print("Deals by rewinds:", dict(sorted(Counter(counts).items())))
    print("Reasons:", dict(Counter(kind for kinds in games for kind in kinds).most_common()))


def report_habits(deals: int, seed: int) -> None:
    sample = list(islice(winnable_deals(seed), deals))
    for habits in (Habits.NONE, Habits.COUNT_PARTNERS, Habits.FREE_THE_MOST, Habits.BOTH):
        share = fmean(win_share(deal, habits=habits) for deal in sample)
        print(f"{habits.name:<15} wins {share:.1%} of its games at {deals:,} winnable deals.")


def report_week(deals: int, seed: int) -> None:
    for weekday, day in dailies(list(range(7)), deals // 7, seed).items():
        casual = fmean(map(win_share, day))
        taught = [win_share(deal, habits=Habits.BOTH) for deal in day]
        with_both = f"both habits {fmean(taught):4.0%}, least {min(taught):.0%}"
        print(f"{WEEKDAYS[weekday]}  casual {casual:4.0%}  {with_both}")


def main() -> None:
    reports = {"rewinds": report_rewinds, "habits": report_habits, "week": report_week}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", choices=reports)
    parser.add_argument("--deals", type=int, default=100, help="how many (default: 100)")
    parser.add_argument("--seed", type=int, default=2027, help="which deals are drawn")
    options = parser.parse_args()
    reports[options.report](options.deals, options.seed)


if __name__ == "__main__":
    main()
