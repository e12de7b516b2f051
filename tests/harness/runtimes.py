"""Ends a runtime without ending its process, which only tests need to do."""

from game.services import signing_keys


async def discard(runtime):
    """Stops its tasks and drops its unsaved work. It cannot be started again."""
    runtime.roster.account_changes.disconnect()
    await runtime.tasks.cancel()
    await runtime.hub.stop()
    await runtime.lanes.close()
    await forget_signing_keys()


async def forget_signing_keys(_handler=None):
    signing_keys.load.cache_clear()
