"""Races a cup's first round, and measures what it costs and how fair it is."""

import asyncio
import datetime as dt
import random
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import pairwise
from time import monotonic
from typing import Any
from urllib.parse import urlsplit

from django.db import connection
from django.utils import timezone

from benchmarks.crowd.measures import percentile_ms
from benchmarks.cup import fairness
from benchmarks.cup.clients import Racer, Viewer
from benchmarks.cup.entering import Lobby
from benchmarks.cup.meter import Meter
from game.engine import Position
from game.services.cups.running import COUNTDOWN
from game.services.rooms.kinds import WATCH_DELAY
from game.solver import shortest
from tests.harness.crowd import running

# Each deal's shortest win is padded to this length, so that every run has as many moves for each finish.
MOVES = 62
PASSES = 3
GIVING_UP_SHARE = 0.25
PONDERING_SHARE = 0.2
FINISHES_A_SECOND = 30
IDLE_SECONDS = 3
SETTLING_SECONDS = 1


@dataclass(frozen=True)
class Plan:
    """How one racer plays. One who ponders stops just short of their finish, until the others are done."""

    racer: Racer
    moves: Sequence[str]
    winning_move: str | None  # None for one who gives up.
    seconds_a_move: float
    ponders: bool

    async def play(self) -> None:
        await self.racer.has_cards.wait()
        await self.racer.play(self.moves, self.seconds_a_move)
        if not self.ponders:
            await self.finish(after=self.seconds_a_move)

    async def finish(self, after: float = 0) -> None:
        await asyncio.sleep(after)
        await (self.racer.move(self.winning_move) if self.winning_move else self.racer.send("give_up"))
        await self.racer.has_finished.wait()


async def measure(lobby: Lobby, meter: Meter, viewers: int, pace: float) -> dict[str, float]:
    racers, audience = lobby.racers, [Viewer(lobby.site, lobby.ledger) for _ in range(viewers)]
    async with running(audience, arriving_over=1):
        await asyncio.sleep(1)
        with meter.reading() as whole_round:
            with meter.profile("start"):
                starts_at = _start_soon(lobby)
                plans = _plan(racers, await _winning_line(lobby.site), pace)
                playing = asyncio.gather(*(plan.play() for plan in plans))
                await _all(racer.has_cards for racer in racers)
            with meter.profile("play"):
                await playing
            played_until = monotonic()
            # The last of them keeps the round open, since ending it is no part of a finish.
            last, *pondering = (plan for plan in plans if plan.ponders)
            finish_ms = await _cpu_ms_a_finish(pondering, meter)
            with meter.profile("end"):
                await last.finish()
                finished_at = monotonic()
                await _all(racer.has_standings for racer in racers)
                standings_seconds = monotonic() - finished_at
    faults = lobby.ledger.errors, lobby.ledger.reconnects
    assert not any(faults), f"Errors and reconnections: {faults}"

    acks = [ack for racer in racers for ack in racer.acks]
    first_win_at = min(racer.last_sent_at for racer in racers if racer.time_ms)
    finishing = [seconds for sent_at, seconds in acks if first_win_at <= sent_at <= played_until]
    on_air_at = starts_at + WATCH_DELAY.total_seconds()
    return {
        "finish": finish_ms,
        "move": 1e6 * whole_round.cpu_seconds / len(acks),
        "ack_before": percentile_ms([seconds for sent_at, seconds in acks if sent_at < first_win_at], 0.99),
        "ack_finishing": percentile_ms(finishing, 0.99),
        "standings": standings_seconds,
        **fairness.measure(racers, starts_at),
        **_longest_pause(audience, on_air_at, finished_at),
    }


async def _all(events: Iterable[asyncio.Event]) -> None:
    for event in events:
        await event.wait()


def _query(site: Any, statement: str, *values: object) -> list[tuple[Any, ...]]:
    """Runs a statement on that site's database. A baseline has one of its own, beside this process's."""
    database = connection.copy()
    if url := site.environment.get("DATABASE_URL"):
        database.settings_dict["NAME"] = urlsplit(url).path.removeprefix("/")
    database.settings_dict["OPTIONS"].pop("pool", None)
    with closing(database), database.cursor() as cursor:
        cursor.execute(statement, values)  # type: ignore[arg-type]
        return list(cursor.fetchall())


def _start_soon(lobby: Lobby) -> float:
    """Brings the start forward to just before its countdown, and returns it on the monotonic clock."""
    wait = COUNTDOWN + dt.timedelta(seconds=0.5)
    start, starts_at = timezone.now() + wait, monotonic() + wait.total_seconds()
    statement = """
        UPDATE game_cup SET starts_at = %s, round_starts_at = %s, revision = revision + 1 RETURNING id
    """
    _query(lobby.site, statement, *[connection.ops.adapt_datetimefield_value(start)] * 2)
    return starts_at


async def _winning_line(site: Any) -> tuple[str, ...]:
    """Solves the deal during the countdown, so that no racer is kept from hearing their cards."""
    while not (dealt := _query(site, "SELECT deal FROM game_round LIMIT 1")):  # noqa: ASYNC110
        await asyncio.sleep(0.3)
    line = (await asyncio.to_thread(shortest, Position.from_deal(dealt[0][0], PASSES))).line
    return ("turn", "undo") * ((MOVES - len(line)) // 2) + line


def _plan(racers: list[Racer], line: Sequence[str], pace: float) -> list[Plan]:
    chance, plans = random.Random(1), []
    for number, racer in enumerate(racers):
        gives_up = chance.random() < GIVING_UP_SHARE
        moves = line[: chance.randrange(len(line) // 2, len(line))] if gives_up else line[:-1]
        ponders = number % round(1 / PONDERING_SHARE) == 0
        plans.append(
            Plan(racer, moves, None if gives_up else line[-1], pace * chance.uniform(0.8, 1.1), ponders)
        )
    return plans


async def _cpu_ms_a_finish(plans: list[Plan], meter: Meter) -> float:
    """Has these racers finish while nobody else moves, and leaves out what the site spends when idle."""
    await asyncio.sleep(SETTLING_SECONDS)
    with meter.reading() as idle:
        await asyncio.sleep(IDLE_SECONDS)
    with meter.profile("finishes"), meter.reading() as busy:
        await asyncio.gather(*(plan.finish(place / FINISHES_A_SECOND) for place, plan in enumerate(plans)))
        await asyncio.sleep(SETTLING_SECONDS)
    return 1000 * (busy.cpu_seconds - idle.cpu_seconds * busy.seconds / idle.seconds) / len(plans)


def _longest_pause(audience: list[Viewer], since: float, until: float) -> dict[str, float]:
    """Returns the longest that any viewer waited for news, if the round lasted long enough to be shown."""
    pauses = []
    for viewer in audience if since < until else ():
        moments = [since, *(at for at in viewer.news_at if since < at < until), until]
        pauses += [later - earlier for earlier, later in pairwise(moments)]
    return {"live_pause": max(pauses)} if pauses else {}
