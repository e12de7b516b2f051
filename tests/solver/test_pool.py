import os
import signal
import subprocess
import sys
from contextlib import closing, suppress

import psutil
import pytest

from game.solver.draws import draw_daily, par_of, random_winnable
from game.solver.pool import JOBS_PER_WORKER, SolverBusy, SolverPool
from tests.harness.processes import wait_until
from tests.solver.jobs import describe_worker, wait_for, wait_long_for

PATIENCE = 60


@pytest.fixture
def pool():
    with closing(SolverPool(workers=1)) as pool:
        yield pool


@pytest.fixture
def gate(tmp_path):
    """A job that waits for this file holds its worker until the test makes it."""
    return tmp_path / "gate"


def worker_at(gate):
    started = gate.with_suffix(".started")
    wait_until(lambda: started.exists() and started.read_text())
    return int(started.read_text())


def has_ended(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


def test_no_worker_starts_before_it_is_needed():
    before = psutil.Process().children()
    with closing(SolverPool(workers=4)) as pool:
        assert psutil.Process().children() == before
        pool.submit(os.getpid).result(PATIENCE)
        assert len(psutil.Process().children()) == len(before) + 1


def test_a_worker_is_nice_and_knows_no_django(pool):
    assert pool.submit(describe_worker).result(PATIENCE) == (min(19, os.nice(0) + 10), False)


def test_a_jobs_error_reaches_the_caller_and_the_worker_lives_on(pool):
    pid = pool.submit(os.getpid).result(PATIENCE)
    with pytest.raises(ValueError, match="thirteen"):
        pool.submit(int, "thirteen").result(PATIENCE)
    assert pool.submit(os.getpid).result(PATIENCE) == pid


def test_a_full_queue_refuses_all_but_patient_jobs_until_it_drains(pool, gate):
    queued = [pool.submit(wait_for, gate) for _ in range(JOBS_PER_WORKER)]
    with pytest.raises(SolverBusy):
        pool.submit(os.getpid)
    queued.append(pool.submit(os.getpid, patient=True))
    assert pool.backlog == JOBS_PER_WORKER + 1
    gate.touch()
    assert len({job.result(PATIENCE) for job in queued}) == 1
    assert pool.backlog == 0


def test_a_deal_goes_before_a_full_queue_of_other_jobs(pool, gate):
    pool.submit(wait_for, gate)
    worker_at(gate)
    queued = [pool.submit(wait_for, gate.with_name("never")) for _ in range(JOBS_PER_WORKER - 1)]
    draw = pool.submit(random_winnable, 3)
    gate.touch()
    assert draw.result(PATIENCE) >= 0
    assert not any(job.done() for job in queued)


def test_a_cancelled_job_gives_up_its_place(pool, gate):
    pool.submit(wait_for, gate)
    assert pool.submit(os._exit, 1).cancel()
    gate.touch()
    assert pool.submit(os.getpid).result(PATIENCE) == worker_at(gate)
    assert pool.backlog == 0


def test_par_waits_for_a_long_job_and_a_draw_does_not(pool, gate):
    pool.submit(wait_long_for, gate, patient=True)
    par = pool.submit(par_of, 24, patient=True)
    assert pool.submit(draw_daily, 0, patient=True).result(PATIENCE).win_share > 0.5
    assert not par.done()
    gate.touch()
    assert par.result(PATIENCE) == 49


def test_a_killed_worker_is_replaced_and_its_job_is_not_lost(pool, gate):
    job = pool.submit(wait_for, gate)
    os.kill(killed := worker_at(gate), signal.SIGKILL)
    wait_until(lambda: has_ended(killed))
    gate.touch()
    assert job.result(PATIENCE) != killed


def test_a_job_that_kills_every_worker_fails_alone(pool):
    fatal, innocent = pool.submit(os._exit, 1), pool.submit(abs, -13)
    assert isinstance(fatal.exception(PATIENCE), SolverBusy)
    assert innocent.result(PATIENCE) == 13


def test_closing_ends_the_workers_and_fails_their_jobs(pool, gate):
    jobs = [pool.submit(wait_for, gate) for _ in range(2)]
    pid = worker_at(gate)
    pool.close()
    assert has_ended(pid)
    assert all(isinstance(job.exception(0), SolverBusy) for job in jobs)
    with pytest.raises(SolverBusy):
        pool.submit(os.getpid, patient=True)


def test_a_busy_worker_dies_with_a_killed_parent(gate):
    program = (
        "import pathlib, sys; from tests.solver.jobs import wait_for;"
        "from game.solver.pool import SolverPool;"
        "SolverPool(1).submit(wait_for, pathlib.Path(sys.argv[1])).result()"
    )
    with subprocess.Popen([sys.executable, "-c", program, gate]) as parent:
        try:
            pid = worker_at(gate)
        finally:
            parent.kill()
    wait_until(lambda: has_ended(pid))


def test_each_finished_job_is_reported_by_name():
    finished = []
    with closing(
        SolverPool(1, on_finished=lambda name, seconds: finished.append((name, seconds > 0)))
    ) as pool:
        pool.submit(abs, -1).result(PATIENCE)
    assert finished == [("abs", True)]
