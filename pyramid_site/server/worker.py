"""A worker: the process that holds the port, the sockets and the page cache."""

import gc
import os
import resource
import socket
import sys
from contextlib import closing, suppress
from multiprocessing import parent_process
from multiprocessing.connection import Connection

import django
from django.conf import settings
from django.core.management import CommandError
from django.urls import reverse

from pyramid_site.server.balance import Balance
from pyramid_site.server.migrating import require_this_releases_tables


def serve(
    listener: socket.socket,
    overrides: dict[str, object],
    ready: Connection | None = None,
    balance: Balance | None = None,
) -> None:
    """Serves until SIGTERM or SIGINT, or until the supervisor is gone, and then drains."""
    if supervisor := parent_process():
        os.setpgrp()  # Signals from the terminal go to the supervisor, which passes them on.
        django.setup()
        try:
            require_this_releases_tables()
        except CommandError as refusal:
            sys.exit(str(refusal))
    for name, value in overrides.items():
        setattr(settings, name, value)
    _allow_many_sockets()

    # These import models, so in a supervisor's worker they wait for the set-up above.
    from pyramid_site import asgi
    from pyramid_site.page_process.parent import PageProcess

    # Both processes need the views, and what is loaded and frozen before the fork stays shared.
    reverse("home")
    gc.freeze()
    with closing(PageProcess(asgi.runtime, overrides, listener)) as page_process:
        asgi.admission.handler = page_process
        # Twisted makes its event loop as it is imported, which the page process should not inherit.
        from pyramid_site.server.daphne import Server

        def started() -> None:
            page_process.keep_running()
            if supervisor:
                server.drain_when_readable(supervisor.sentinel)
            if balance:
                server.balance_with(balance)
            if ready:
                ready.send(True)

        server = Server(asgi.application, listener, started)
        # Otherwise each full collection walks all of Django, and stalls every ack while it does.
        gc.freeze()
        gc.set_threshold(20_000, 20, 20)
        # The commit thread should not wait the default 5 ms for its turn.
        sys.setswitchinterval(0.001)
        server.run()


def _allow_many_sockets() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65_536)), hard))
