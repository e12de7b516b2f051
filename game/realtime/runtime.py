"""Holds what one process's sockets share, and runs the periodic tasks, so the site needs no cron job."""

import asyncio
from functools import partial

from channels.layers import BaseChannelLayer
from django.db import connection

from accounts import limits
from accounts.session_store import SessionStore
from game.realtime.clubs.fields import ClubFields
from game.realtime.clubs.watch import ClubWatch
from game.realtime.cups.cups import LiveCups
from game.realtime.daily.days import LiveDays
from game.realtime.live.broadcast import SECONDS_APART, Broadcast
from game.realtime.process.checkpoints import checkpoint_if_due
from game.realtime.process.hub import Hub
from game.realtime.process.lanes import Lanes
from game.realtime.process.notices import Notices
from game.realtime.process.roster import Roster
from game.realtime.process.tasks import Tasks
from game.realtime.refereeing.desk import Desk
from game.realtime.rooms.rooms import LiveRooms
from game.services import throttle, uptime
from game.services.attempts import attempts, results
from game.services.clubs import upkeep as club_upkeep
from game.services.players import pruning
from game.services.rooms import upkeep


class Runtime:
    """One process's shared state, idle until `start`. `time_scale` shortens every interval, for tests."""

    def __init__(self, layer: BaseChannelLayer, time_scale: float = 1) -> None:
        self.tasks = Tasks(time_scale)
        self.lanes = Lanes()
        self.hub = Hub(layer)
        self.roster = Roster(self.tasks, self.lanes, self.hub)
        self.desk = Desk(self.tasks, self.lanes, self.hub)
        self.days = LiveDays(self.tasks, self.lanes, self.hub)
        self.clubs = ClubFields(self.lanes, self.hub)
        self.club_watch = ClubWatch(self.tasks, self.lanes, self.clubs)
        self.rooms = LiveRooms(self.tasks, self.lanes, self.hub)
        self.cups = LiveCups(self.tasks, self.lanes, self.rooms)
        self.broadcast = Broadcast(self.tasks, self.lanes)
        self.notices = Notices(self.lanes.background)
        self._is_running = False

    def start(self) -> None:
        """Starts the hub and the periodic tasks, unless they are running. Call it on the event loop."""
        if self._is_running:
            return
        self._is_running = True
        self.hub.start(self.tasks)
        self.roster.account_changes.connect()
        background = self.lanes.background.run
        for seconds, chore in (
            (0.1, self.days.tick),
            (0.2, self.days.read_leaderboards),
            (0.5, self.days.roll_over),
            (3, self.days.work_out_par),
            (30, self.days.prepare_tomorrow),
            (0.5, self.clubs.tick),
            (1, self.clubs.read_memberships),
            (0.5, self.club_watch.read_revisions),
            (0.1, self.rooms.tick),
            (0.1, self.rooms.read_revisions),
            (0.2, self.rooms.read_watched_games),
            (1, self.rooms.read_quiet_games),
            (2, self.rooms.take_attendance),
            (0.5, self.cups.run_due),
            (0.5, self.cups.read_revisions),
            (2, self.cups.place_racers),
            (SECONDS_APART, self.broadcast.tick),
            (3, self.notices.read),
            (10, self.roster.sweep),
            (30, self.desk.counts.store),
            (5, self.rooms.end_overdue_rounds),
            (60, partial(background, upkeep.prune)),
            (60, partial(background, attempts.expire_idle)),
            (60, partial(background, results.enter_unfinished_first_tries)),
            (60, partial(background, limits.prune)),
            (60, partial(background, throttle.prune)),
            (600, partial(background, uptime.note_today)),
            (600, partial(background, club_upkeep.prune)),
            (600, self._prune_guests),
            (3600, partial(background, SessionStore.clear_expired)),
        ):
            self.tasks.repeat(seconds, chore)
        if connection.vendor == "sqlite":
            # This uses the commits' lane, or commits would sleep and retry while it holds the lock.
            self.tasks.repeat(0.25, partial(self.lanes.commits.run, checkpoint_if_due))

    async def _prune_guests(self) -> None:
        """Goes on until none are left, so that it keeps up with a flood, and rests between batches."""
        while await self.lanes.background.run(pruning.prune):  # noqa: ASYNC110
            await asyncio.sleep(self.tasks.time_scale)
