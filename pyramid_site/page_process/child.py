"""The page process, which answers its worker's requests until the worker is gone."""

import asyncio
import gc
import os
import signal
import socket

import django
from django.apps import apps
from django.conf import settings

from pyramid_site.page_process.link import Link

NICENESS = 10
EXIT_SECONDS = 2


def main(own_end: socket.socket, overrides: dict[str, object], inherited: list[socket.socket]) -> None:
    # These may be sent to the whole process group, and a stopping worker still needs its last pages.
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, signal.SIG_IGN)
    for each in inherited:
        each.close()
    if not apps.ready:
        django.setup(set_prefix=False)
    for name, value in overrides.items():
        setattr(settings, name, value)
    asyncio.run(_serve(own_end))


async def _serve(own_end: socket.socket) -> None:
    # These import models, so they wait for Django's set-up.
    from pyramid_site.page_process.write_turns import take_turns
    from pyramid_site.pages.handler import Handler
    from pyramid_site.pages.live_site import rely_on_worker

    link = Link()
    link.subject = Handler(link.call)
    rely_on_worker(link.call_from_thread)
    take_turns(link.call_from_thread)
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
    os.nice(NICENESS)
    await asyncio.get_running_loop().create_unix_connection(lambda: link, sock=own_end)
    await link.closed.wait()
    # Python waits for its threads as it exits. That lets error mail leave, but a page may be stuck.
    signal.alarm(EXIT_SECONDS)


async def pong(_handler: object) -> None:
    """Shows, by returning, that the process is alive."""
