"""A round in a room of 100, against one in a room of 10: how evenly it starts, and how fresh it stays."""

import argparse
import asyncio
import json
import random
import tempfile
from contextlib import AsyncExitStack, ExitStack
from itertools import accumulate
from statistics import median, quantiles
from time import perf_counter
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

from game.engine import Position
from game.solver import solve
from tests.harness.site import Site
from tests.harness.stores import Postgres, Redis

SIZES = (10, 100)
MOVES_A_SECOND = 4
PING_EVERY = 50
LONGEST_ROUND_SECONDS = 90


class Racer:
    """Keeps each frame with its time of arrival. Most are decoded only afterwards, to stay out of the way."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.frames: list[tuple[float, str]] = []
        self.removals: list[tuple[float, int]] = []  # when each was sent, and the cards that it left
        self.seat = 0

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send(json.dumps({"type": kind, **fields}))

    async def until(self, text: str) -> str:
        while True:
            frame = str(await self.socket.recv())
            self.frames.append((perf_counter(), frame))
            if len(self.frames) % PING_EVERY == 0:
                await self.send("ping", seen=len(self.frames))
            assert not frame.startswith('{"type":"error"'), frame
            if text in frame:
                return frame

    async def join(self) -> None:
        await self.send("join")
        while not self.seat:
            self.seat = json.loads(await self.until('"type":"room"'))["you"]["seat"]

    async def wait_for_cards(self) -> float:
        await self.until('"phase":"countdown"')
        await self.send("start")
        await self.until('"type":"game"')
        return self.frames[-1][0]

    async def play(self, steps: list[tuple[str, int]], chance: random.Random) -> None:
        before = 28
        for seq, (move, left) in enumerate(steps, 1):
            await asyncio.sleep(chance.uniform(0, 2 / MOVES_A_SECOND))
            if left < before:
                self.removals.append((perf_counter(), before := left))
            await self.send("move", seq=seq, move=move)


def winning_steps(game: dict[str, Any]) -> list[tuple[str, int]]:
    first = Position.from_cards(game["cards"], game["passes"])
    line = solve(first).line
    _, *positions = accumulate(line, Position.play, initial=first)
    return [(move, position.left) for move, position in zip(line, positions, strict=True)]


def progress_ages(racers: list[Racer]) -> list[float]:
    """From the sending of each removal to the first frame that shows it, for every racer's screen."""
    ages = []
    for viewer in racers:
        unseen = {racer.seat: racer.removals[::-1] for racer in racers}
        for arrived_at, frame in viewer.frames:
            for seat, _, left in json.loads(frame)["racers"] if '"type":"progress"' in frame else ():
                while unseen[seat] and unseen[seat][-1][1] >= left:
                    ages.append(arrived_at - unseen[seat].pop()[0])
        assert not any(unseen.values()), "A racer never saw a rival's removal."
    return ages


async def race(sites: list[Site], size: int) -> dict[str, float]:
    made = sites[0].post("/race/")
    key = made.headers["Location"].split("/")[-2]
    async with AsyncExitStack() as sockets, asyncio.timeout(LONGEST_ROUND_SECONDS):
        racers = []
        for number in range(size):
            site = sites[number % len(sites)]
            cookie = f"racer=number{number}" if number else made.headers["Set-Cookie"].split(";")[0]
            opening = connect(
                f"ws://127.0.0.1:{site.port}/ws/v1/room/{key}",
                origin=Origin(site.url),
                additional_headers={"Cookie": cookie},
                proxy=None,
                max_queue=None,
            )
            racers.append(Racer(await sockets.enter_async_context(opening)))
            await racers[-1].join()
        await racers[0].send("begin")
        dealt_at = await asyncio.gather(*(racer.wait_for_cards() for racer in racers))
        steps, chance = winning_steps(json.loads(racers[0].frames[-1][1])), random.Random(1)
        # Long enough for the last progress, which may come after the round's end.
        reading = [asyncio.create_task(racer.until("no frame says this")) for racer in racers]
        await asyncio.gather(*(racer.play(steps, chance) for racer in racers))
        await asyncio.sleep(2)
        for task in reading:
            assert task.cancel(), task.exception()
    assert all(any('"phase":"results"' in frame for _, frame in racer.frames) for racer in racers)
    ages = progress_ages(racers)
    return {
        "Cards, first to last": max(dealt_at) - min(dealt_at),
        "Age of progress, median": median(ages),
        "Age of progress, p99": quantiles(ages, n=100)[-1],
        "Age of progress, worst": max(ages),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cluster", action="store_true", help="two processes, on PostgreSQL and Redis")
    is_cluster = parser.parse_args().cluster
    with ExitStack() as running:
        settings = {
            "PYRAMID_DATA_DIR": running.enter_context(tempfile.TemporaryDirectory()),
            "PYRAMID_URL": "",
            "DATABASE_URL": running.enter_context(Postgres()).url() if is_cluster else "",
            "REDIS_URL": running.enter_context(Redis()).url if is_cluster else "",
        }
        sites = [running.enter_context(Site(**settings)) for _ in range(2 if is_cluster else 1)]
        small, full = (asyncio.run(race(sites, size)) for size in SIZES)
        assert not any("Traceback" in site.output for site in sites), [site.output for site in sites]
    print(f"{'Racers':<26}{SIZES[0]:>9}{SIZES[1]:>9}{'ratio':>7}")
    for title, seconds in full.items():
        print(
            f"{title:<26}{small[title] * 1000:6.0f} ms{seconds * 1000:6.0f} ms{seconds / small[title]:7.1f}"
        )


if __name__ == "__main__":
    main()
