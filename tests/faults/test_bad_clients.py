"""Clients that misbehave beside a crowd at play. Each is bounded in count and in time."""

import json
import resource
import socket
import time
from contextlib import ExitStack, suppress

import psutil
import pytest
from websockets.frames import Frame, Opcode

from tests.harness.processes import wait_until

IDLE_SOCKETS = 2_000


def raw_socket(site):
    """An open websocket with no library behind it to read or to behave."""
    client = socket.create_connection(("127.0.0.1", site.port), timeout=30)
    client.sendall(
        f"GET /ws/v1/play HTTP/1.1\r\nHost: 127.0.0.1:{site.port}\r\nOrigin: {site.url}\r\n"
        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
    )
    assert b" 101 " in client.recv(4096)
    return client


def frame(opcode=Opcode.TEXT, **message):
    return Frame(opcode, json.dumps(message, separators=",:").encode()).serialize(mask=True)


def pour(client, data, seconds):
    """Sends as fast as the server will read. True if the server dropped the connection."""
    client.settimeout(seconds)
    deadline = time.monotonic() + seconds
    try:
        while time.monotonic() < deadline:
            client.sendall(data)
    except TimeoutError:
        return False
    except OSError:
        return True
    return False


def megabytes(site):
    return psutil.Process(site.process.pid).memory_info().rss / 1e6


@pytest.fixture
def busy_site(start_site, crowd_on):
    """Afterwards, the crowd must have met no error and lost no connection."""
    site = start_site(PYRAMID_SOCKETS_PER_ADDRESS="0")
    crowd = crowd_on(site)
    yield site
    crowd.plays_on()
    assert (crowd.ledger.reconnects, crowd.ledger.errors) == (0, {})
    crowd.audit()
    assert "Traceback" not in site.output


def test_a_client_that_never_reads_is_dropped_though_it_claims_to(busy_site):
    before = megabytes(busy_site)
    with raw_socket(busy_site) as client:
        # Each refused move is answered with the whole game, and this game is long.
        client.sendall(frame(type="start", deal=1, log=["turn", "undo"] * 990))
        asking = frame(type="ping", seen=10**9) + frame(type="move", seq=1, move="Kc")
        with suppress(OSError):
            for _ in range(900):
                client.sendall(asking)
                time.sleep(0.07)
            pytest.fail("The client was never dropped")
    assert megabytes(busy_site) - before < 20


@pytest.mark.parametrize(
    "noise",
    [frame(type="ping", seen=10**9) * 1000, frame(Opcode.PING) * 1000, frame(type="x", x="x" * 16_000)],
    ids=["messages", "control frames", "large frames"],
)
def test_a_flood_takes_little_memory(busy_site, noise):
    before = megabytes(busy_site)
    with raw_socket(busy_site) as client:
        pour(client, noise, seconds=4)
        assert megabytes(busy_site) - before < 20


def test_an_oversized_frame_is_dropped_before_it_is_read(busy_site):
    before = megabytes(busy_site)
    with raw_socket(busy_site) as client:
        client.sendall(b"\x81\xff" + (2**30).to_bytes(8) + bytes(4))
        assert pour(client, bytes(65_536), seconds=20)
    assert megabytes(busy_site) - before < 20


def test_thousands_of_idle_sockets_take_under_100_kb_each_and_are_let_go(busy_site):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, IDLE_SOCKETS + 500), hard))
    before = megabytes(busy_site)
    with ExitStack() as idle:
        for _ in range(IDLE_SOCKETS):
            idle.enter_context(raw_socket(busy_site))
        assert megabytes(busy_site) - before < IDLE_SOCKETS * 0.1
    wait_until(lambda: psutil.Process(busy_site.process.pid).num_fds() < 100)
