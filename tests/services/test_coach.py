import asyncio

import pytest

from game.services.answers import Answers
from tests.solver.jobs import stamp, wait_for


async def test_a_question_is_worked_out_once_until_newer_ones_push_it_out():
    stamps = Answers(stamp, size=2)
    first, shared = await asyncio.gather(stamps.to("a"), stamps.to("a"))
    await stamps.to("b")
    assert first == shared == await stamps.to("a")
    await asyncio.gather(stamps.to("c"), stamps.to("d"))
    assert await stamps.to("a") != first


async def test_a_failure_is_not_remembered(tmp_path):
    contents = Answers(type(tmp_path).read_text, size=2)
    with pytest.raises(FileNotFoundError):
        await contents.to(tmp_path / "late")
    (tmp_path / "late").write_text("here")
    assert await contents.to(tmp_path / "late") == "here"


async def test_an_asker_who_leaves_does_not_cancel_the_job_for_another(tmp_path):
    waits, gate = Answers(wait_for, size=2), tmp_path / "gate"
    (queued := tmp_path / "queued").touch()
    asks = [asyncio.ensure_future(waits.to(path)) for path in (gate, queued, queued)]
    await asyncio.sleep(0)
    asks[1].cancel()
    await asyncio.wait([asks[1]])
    gate.touch()
    assert await asks[0] == await asks[2]
