"""The `pyramid-race` command as tests run it: on their clock, and with a runtime that SIGUSR1 stops."""

import asyncio
import os
import signal
import sys
from pathlib import Path

from django.apps import apps
from django.utils import timezone

from tests.harness.movable_clock import moved_now

STOPPED = "The runtime has stopped"


async def stop_runtime():
    """The next request starts it afresh."""
    asgi = sys.modules["pyramid_site.asgi"]
    runtime = asgi.application.runtime
    asgi.pages.forget()
    await runtime.roster.ask_to_reconnect()
    await runtime.stop()
    apps.get_model("contenttypes.ContentType").objects.clear_cache()  # Emptying the database renumbers them.
    print(STOPPED, flush=True)


# A supervisor's workers import this module too.
if offset_file := os.environ.get("TEST_CLOCK_FILE"):
    timezone.now = lambda: moved_now(Path(offset_file))

if __name__ == "__main__":
    from pyramid_site.cli import main

    signal.signal(
        signal.SIGUSR1,
        lambda *_: asyncio.run_coroutine_threadsafe(stop_runtime(), asyncio.get_running_loop()),
    )
    main()
