import asyncio
import threading
import time

import pytest

from game.realtime.process import lanes
from game.realtime.process.lanes import Lane, Unavailable


@pytest.fixture
def lane(monkeypatch):
    monkeypatch.setattr(lanes, "PATIENCE_SECONDS", 0.5)
    return Lane("test")


def test_a_queue_that_moves_is_waited_for_however_long_it_is(lane):
    async def crowd():
        return await asyncio.gather(*(lane.run(time.sleep, 0.01) for _ in range(80)))

    assert asyncio.run(crowd()) == [None] * 80
    assert lane.is_steady


def test_everyone_behind_a_stalled_job_is_told(lane):
    release = threading.Event()

    async def crowd():
        return await asyncio.gather(*(lane.run(release.wait, 30) for _ in range(3)), return_exceptions=True)

    answers = asyncio.run(crowd())
    release.set()
    assert [type(answer) for answer in answers] == [Unavailable] * 3
    assert not lane.is_steady
