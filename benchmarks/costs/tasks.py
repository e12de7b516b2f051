"""Times each periodic task, in this process and on its database."""

import time
from collections.abc import Awaitable, Callable

import uvloop
from channels.layers import InMemoryChannelLayer

from game.realtime.runtime import Runtime
from tests.harness import periodic
from tests.harness.runtimes import discard

TRIES = 9


def seconds_of_each() -> dict[str, float]:
    async def seconds_of(chore: Callable[[], Awaitable[object]]) -> float:
        began = time.perf_counter()
        await chore()
        return time.perf_counter() - began

    async def measure() -> dict[str, float]:
        runtime = Runtime(InMemoryChannelLayer())
        chores = periodic.hold_back(runtime)
        runtime.start()
        tries = [{name: await seconds_of(chore) for name, chore in chores.items()} for _ in range(TRIES)]
        await discard(runtime)
        return {name: min(each[name] for each in tries) for name in chores}

    return uvloop.run(measure())
