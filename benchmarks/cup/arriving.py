"""Measures the CPU for a returning player's arrival at the daily, from the home page to the cards."""

import asyncio

import uvloop

from benchmarks.crowd.stage import Stage
from benchmarks.crowd.visits import Arrival, Visit
from benchmarks.cup.meter import Meter
from tests.harness.chromium import chromium
from tests.harness.crowd import Ledger

PLAYERS = 200
WARMING_UP = 10
ARRIVALS_A_SECOND = 40


def measure(stage: Stage, meter: Meter) -> dict[str, float]:
    """Chromium visits as the first player, and the others make the same requests with the files cached."""
    observed, *sessions = (session for _, session in stage.players[:PLAYERS])
    with chromium() as browser:
        visit = Visit.observe(browser, meter.site, observed).with_warm_cache()
    crowd = [Arrival(meter.site, Ledger(), session, visit) for session in sessions]
    first, rest = crowd[:WARMING_UP], crowd[WARMING_UP:]
    uvloop.run(_arrive(first))
    with meter.profile("arrival"), meter.reading() as spent:
        uvloop.run(_arrive(rest))
    return {"arrival": 1000 * spent.cpu_seconds / len(rest)}


async def _arrive(crowd: list[Arrival]) -> None:
    for arrival in crowd:
        arrival.stays = False
    await asyncio.gather(*(each.run(delay=place / ARRIVALS_A_SECOND) for place, each in enumerate(crowd)))
    assert all(each.wait_seconds for each in crowd), "An arrival never had its cards."
