"""The `pyramid-race` command as tests run it: their clock and deals, and a runtime that SIGUSR1 renews."""

import asyncio
import gc
import os
import signal
from pathlib import Path
from threading import Thread

from django.db import transaction
from django.utils import timezone

from tests.harness.movable_clock import moved_now
from tests.harness.seeded_deals import SeededDeals

RENEWED = "The runtime is new"
FREEZE_IN_A_TRANSACTION = signal.SIGUSR2


async def renew_runtime():
    """Leaves the process as if it had served nobody. The next request starts the new runtime."""
    from channels.layers import channel_layers

    from pyramid_site import asgi
    from tests.harness.runtimes import discard, forget_signing_keys

    runtime = asgi.application.runtime
    asgi.pages.forget()
    while runtime.roster:
        await runtime.roster.ask_to_reconnect()
        await asyncio.sleep(0.01)
    # A consumer whose socket has closed may still be at work, and needs the runtime and its signing keys.
    serving = type(asgi.application).__call__.__qualname__
    if at_work := [task for task in asyncio.all_tasks() if task.get_coro().__qualname__ == serving]:
        await asyncio.wait(at_work, timeout=2)
    await discard(runtime)
    await asgi.admission.handler.link.call(forget_signing_keys)
    # Daphne and the routes hold this very object, so it is made again in place.
    runtime.__init__(channel_layers["default"], float(os.environ.get("TEST_TIME_SCALE", 1)))
    print(RENEWED, flush=True)


def freeze():
    with transaction.atomic():
        signal.raise_signal(signal.SIGSTOP)


# A supervisor's workers import this module too.
if offset_file := os.environ.get("TEST_CLOCK_FILE"):
    timezone.now = lambda: moved_now(Path(offset_file))
    SeededDeals(Path(offset_file)).install()
    # Importing leaves little garbage, and looking for it slows every start. Serving sets its own threshold.
    gc.set_threshold(0)

if __name__ == "__main__":
    from pyramid_site.cli import main

    signal.signal(
        signal.SIGUSR1,
        lambda *_: asyncio.run_coroutine_threadsafe(renew_runtime(), asyncio.get_running_loop()),
    )
    signal.signal(FREEZE_IN_A_TRANSACTION, lambda *_: Thread(target=freeze).start())
    main()
