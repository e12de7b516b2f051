"""What a serving process does by itself, so that the site needs no cron job."""

import asyncio
from functools import cache

from django.contrib.sessions.backends.db import SessionStore

from game.realtime import database, races, roster, tasks, watch
from game.realtime.hub import hub
from game.realtime.limits import addresses
from game.realtime.rooms import following
from game.services import attempts, dailies, solving
from game.services.rooms import upkeep
from game.solver.draws import par_of

_beyond_the_solver: set[int] = set()


@cache
def start() -> None:
    """Call on the event loop. Only the first call does anything."""
    hub.start()
    for seconds, chore in (
        (0.1, races.tick),
        (0.2, races.follow_boards),
        (0.5, watch.roll_over),
        (3, _work_out_pars),
        (10, roster.sweep),
        (60, addresses.forget_quiet),
        (60, lambda: database.background.run(attempts.expire_idle)),
        (0.1, following.tick),
        (0.1, following.follow_revisions),
        (0.2, following.follow_boards),
        (0.5, following.follow_journals),
        (2, following.take_attendance),
        (5, lambda: database.background.run(upkeep.end_overdue_rounds)),
        (60, lambda: database.background.run(upkeep.prune)),
        (3600, lambda: database.background.run(SessionStore.clear_expired)),
    ):
        tasks.spawn(tasks.every(seconds, chore))


async def _work_out_pars() -> None:
    for daily in await database.background.run(dailies.without_par):
        if daily.deal not in _beyond_the_solver:
            if par := await asyncio.wrap_future(solving.pool.submit(par_of, daily.deal, patient=True)):
                await database.background.run(dailies.set_par, daily.date, par)
            else:
                _beyond_the_solver.add(daily.deal)
            return  # A newer day may be waiting by now.
