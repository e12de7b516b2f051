"""Clients that misbehave beside a crowd at play."""

import resource
from itertools import pairwise
from statistics import median

import psutil
import pytest

from tests.harness.nuisances import FLOODS, idle_sockets, never_read, pour, raw_socket, send_oversized_frame
from tests.harness.processes import wait_until

IDLE_SOCKETS = 2_000


def megabytes(site):
    return psutil.Process(site.process.pid).memory_info().rss / 1e6


def wait_for_idle_sockets_to_close(site):
    wait_until(lambda: psutil.Process(site.process.pid).num_fds() < 100)


@pytest.fixture
def busy_site(start_site, crowd_on):
    """Afterwards, the crowd must have met no error and lost no connection."""
    site = start_site(PYRAMID_SOCKETS_PER_ADDRESS="0")
    crowd = crowd_on(site, size=2)
    yield site
    crowd.plays_on()
    assert (crowd.ledger.reconnects, crowd.ledger.errors) == (0, {})
    crowd.audit()
    assert "Traceback" not in site.output


def test_a_client_that_never_reads_is_dropped_though_it_claims_to(busy_site):
    before = megabytes(busy_site)
    assert never_read(busy_site, seconds=65, is_narrow=True)
    assert megabytes(busy_site) - before < 20


@pytest.mark.parametrize("kind", FLOODS)
def test_a_flood_takes_little_memory(busy_site, kind):
    before = megabytes(busy_site)
    with raw_socket(busy_site) as client:
        pour(client, FLOODS[kind], seconds=4)
        assert megabytes(busy_site) - before < 20


def test_an_oversized_frame_is_dropped_before_it_is_read(busy_site):
    before = megabytes(busy_site)
    assert send_oversized_frame(busy_site, seconds=20)
    assert megabytes(busy_site) - before < 20


def test_thousands_of_idle_sockets_take_under_100_kb_each_and_are_let_go(busy_site):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, IDLE_SOCKETS + 500), hard))
    before = megabytes(busy_site)
    with idle_sockets(busy_site, IDLE_SOCKETS):
        assert megabytes(busy_site) - before < IDLE_SOCKETS * 0.1
    wait_for_idle_sockets_to_close(busy_site)


def test_new_sockets_reuse_the_memory_of_closed_ones(busy_site):
    def has_settled():
        # Memory also takes a step whenever Daphne is late to clear a round away.
        growth = [later - earlier for earlier, later in pairwise(samples[-8:])]
        return len(growth) == 7 and median(growth) < 1

    # A new process grows for a while, but only a leak goes on growing.
    samples = []
    while not has_settled():
        assert len(samples) < 24, samples
        with idle_sockets(busy_site, 250):
            samples.append(megabytes(busy_site))
        wait_for_idle_sockets_to_close(busy_site)
