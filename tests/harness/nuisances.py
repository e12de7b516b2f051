"""Clients that misbehave. Each is bounded in count and in time."""

import json
import random
import socket
import time
from contextlib import ExitStack, contextmanager

from websockets.frames import Frame, Opcode

from tests.harness.sockets import Socket


def raw_socket(site, is_narrow=False):
    """An open websocket with no library behind it to read or to behave.

    On loopback the kernel holds megabytes for a socket, unless it `is_narrow`.
    """
    client = socket.socket()
    client.settimeout(30)
    if is_narrow:
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
    client.connect(("127.0.0.1", site.port))
    client.sendall(
        f"GET /ws/v1/play HTTP/1.1\r\nHost: 127.0.0.1:{site.port}\r\nOrigin: {site.url}\r\n"
        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
    )
    assert b" 101 " in client.recv(4096)
    return client


def frame(opcode=Opcode.TEXT, **message):
    return Frame(opcode, json.dumps(message, separators=",:").encode()).serialize(mask=True)


FLOODS = {
    "messages": frame(type="ping", seen=10**9) * 1000,
    "control frames": frame(Opcode.PING) * 1000,
    "large frames": frame(type="x", x="x" * 16_000),
}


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


def never_read(site, seconds, is_narrow=False):
    """Asks for long answers, and claims to have read them. True if the server dropped the connection."""
    # Each refused move is answered with the whole game, and this game is long.
    start = frame(type="start", deal=1, log=["turn", "undo"] * 990)
    asking = frame(type="ping", seen=10**9) + frame(type="move", seq=1, move="Kc")
    deadline = time.monotonic() + seconds
    with raw_socket(site, is_narrow) as client:
        try:
            client.sendall(start)
            while time.monotonic() < deadline:
                client.sendall(asking)
                time.sleep(0.07)
        except OSError:
            return True
    return False


def send_oversized_frame(site, seconds):
    """Begins a frame of a gigabyte. True if the server dropped the connection."""
    with raw_socket(site) as client:
        client.sendall(b"\x81\xff" + (2**30).to_bytes(8) + bytes(4))
        return pour(client, bytes(65_536), seconds)


@contextmanager
def idle_sockets(site, count, seconds_apart=0):
    with ExitStack() as sockets:
        for _ in range(count):
            sockets.enter_context(raw_socket(site))
            time.sleep(seconds_apart)
        yield


LONG_LOG = ["turn", "undo"] * 999 + ["turn"]


def resume_long_games(site, seconds, repeats=0):
    """Once a second, resumes a game with the longest log, and repeats its last move."""
    client, deadline = Socket(site), time.monotonic() + seconds
    while (began := time.monotonic()) < deadline:
        client.connection.send(json.dumps({"type": "start", "deal": 1, "log": LONG_LOG}, separators=",:"))
        for _ in range(repeats):
            client.send("move", seq=len(LONG_LOG), move=LONG_LOG[-1])
        for _ in range(1 + repeats):
            client.receive(where=lambda message: message["type"] != "pong")
        client.send("ping", seen=client.seen)
        time.sleep(max(0, began + 1 + repeats / 30 - time.monotonic()))
    client.close()


def ask_for_long_reviews(site, seconds):
    """Once a second, and each time for another deal, so that no answer is cached."""
    for _ in range(int(seconds)):
        began = time.monotonic()
        site.post("/review/verdicts", {"deal": random.randrange(10**6), "log": " ".join(LONG_LOG)})
        time.sleep(max(0, began + 1 - time.monotonic()))
