import asyncio

import pytest

from game.engine import Game
from game.refusal import Refusal
from game.services import solving
from game.services.coach import coach
from game.solver.pool import JOBS_PER_WORKER
from tests.solver.jobs import wait_for


@pytest.fixture
def gate(tmp_path):
    """Holds the solver up until it is touched."""
    held = solving.pool().submit(wait_for, gate := tmp_path / "gate")
    yield gate
    gate.touch()
    held.result(60)


async def test_those_who_ask_one_question_share_a_job_though_one_of_them_leaves(gate):
    leaving, staying = (asyncio.ensure_future(coach.review(1, 3, "turn", wins_only=False)) for _ in range(2))
    while solving.pool().backlog < 2:  # noqa: ASYNC110
        await asyncio.sleep(0)
    assert solving.pool().backlog == 2
    leaving.cancel()
    gate.touch()
    assert await staying is await coach.review(1, 3, "turn", wins_only=False)


async def test_a_refusal_is_not_remembered(gate):
    queued = [solving.pool().submit(abs, 1) for _ in range(JOBS_PER_WORKER - 1)]
    with pytest.raises(Refusal, match="The solver is busy"):
        await coach.hint(Game.from_deal(1))
    gate.touch()
    queued[-1].result(60)
    assert (await coach.hint(Game.from_deal(1))).winnable
