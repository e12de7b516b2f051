"""Ends a runtime without ending its process, which only tests need to do."""

from game.realtime.runtime import ACCOUNT_CHANGES
from game.services import signing_keys
from game.spare_time import spare_time


async def discard(runtime):
    """Stops its tasks and drops its unsaved work. It cannot be started again."""
    for signal, model in ACCOUNT_CHANGES:
        signal.disconnect(runtime.roster.announce_change, model)
    await runtime.tasks.cancel()
    await runtime.hub.stop()
    await runtime.lanes.close()
    spare_time.reset()
    signing_keys.load.cache_clear()
