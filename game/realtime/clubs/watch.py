"""Sends each watched club's live field and leaderboards for today, in one frame."""

import datetime as dt
from typing import NamedTuple

from asgiref.sync import sync_to_async
from django.utils import timezone

from game.models import Club, Leaderboard
from game.models.daily import day_ends_at
from game.realtime.clubs.fields import ClubFields
from game.realtime.process import revisions
from game.realtime.process.audience import Audience
from game.realtime.process.lanes import Lanes
from game.realtime.process.peer import Peer
from game.realtime.process.tasks import Tasks
from game.realtime.protocol.frames import ClubStandings, LiveRow, ResultRow
from game.realtime.protocol.wire import encode
from game.refusal import Refusal
from game.services.clubs import club_links
from game.services.daily import dailies
from game.services.leaderboards import clubs
from game.services.leaderboards.standings import LEADERS
from game.times import epoch_ms


class Racers(NamedTuple):
    """Those of a club who are playing at the moment `now`."""

    now: int
    racing: int
    live: list[LiveRow]


class _Tables(NamedTuple):
    club: Club
    date: dt.date
    members: int
    first: list[ResultRow]
    best: list[ResultRow]


class _Watcher(NamedTuple):
    club_id: int
    key: str
    player_id: int | None


class ClubWatch:
    def __init__(self, tasks: Tasks, lanes: Lanes, fields: ClubFields) -> None:
        self._lane, self._fields = lanes.background, fields
        self._audience = Audience(tasks, self._news_for, self._frame_for)
        self._watchers: dict[Peer, _Watcher] = {}
        self._tables: dict[int, _Tables] = {}

    def racers(self, club_id: int, date: dt.date) -> Racers:
        field, now = self._fields.of(club_id, date), epoch_ms(timezone.now())
        return Racers(now, field.racing, field.live_rows(now))

    async def watch(self, peer: Peer, key: str, player_id: int | None) -> None:
        club = (await self._lane.run(club_links.find, key, player_id)).club
        if self._is_stale(club.pk, club.revision):
            self._tables[club.pk] = await self._lane.run(_read_tables, club, dailies.today(), LEADERS)
        if peer.is_open:
            self._watchers[peer] = _Watcher(club.pk, key, player_id if key.startswith("member-") else None)
            await self._audience.add(peer)

    def stop_watching(self, peer: Peer) -> None:
        self._audience.discard(peer)
        self._watchers.pop(peer, None)

    async def read_revisions(self) -> None:
        watched = {watcher.club_id for watcher in self._watchers.values()}
        self._tables = {club_id: self._tables[club_id] for club_id in watched}
        latest = await revisions.poll(self._lane, Club, watched)
        for club_id in watched:
            await self._catch_up(club_id, latest.get(club_id))

    def _is_stale(self, club_id: int, revision: int | None) -> bool:
        tables = self._tables.get(club_id)
        return not tables or (tables.club.revision, tables.date) != (revision, dailies.today())

    async def _catch_up(self, club_id: int, revision: int | None) -> None:
        """Reloads a changed club, and disconnects watchers whose link or membership is no longer valid."""
        if not self._is_stale(club_id, revision):
            return
        club = None
        for way_in in {watcher for watcher in self._watchers.values() if watcher.club_id == club_id}:
            try:
                club = (await self._lane.run(club_links.find, way_in.key, way_in.player_id)).club
            except Refusal as refusal:
                if refusal.code != "no_such_club":
                    raise
                for peer in [peer for peer, watcher in self._watchers.items() if watcher == way_in]:
                    await peer.refuse(refusal)
                    await peer.close()
        if club:
            self._tables[club_id] = await self._lane.run(_read_tables, club, dailies.today(), LEADERS)

    def _news_for(self, peer: Peer) -> object:
        tables = self._tables[self._watchers[peer].club_id]
        field = self._fields.of(tables.club.pk, tables.date)
        return tables.club.revision, tables.date, field.racing, field.leaders

    def _frame_for(self, peer: Peer, _news: object) -> str:
        tables = self._tables[self._watchers[peer].club_id]
        return encode(_standings(tables, self.racers(tables.club.pk, tables.date)))


async def standings_text(club: Club, date: dt.date, racers: Racers) -> str:
    """Returns a club's full standings as JSON. They are read on the page's thread, to hold up no lane."""
    return encode(_standings(await sync_to_async(_read_tables)(club, date, None), racers))


def _standings(tables: _Tables, racers: Racers) -> ClubStandings:
    return ClubStandings(
        name=tables.club.name,
        date=tables.date,
        now=racers.now,
        ends_at=epoch_ms(day_ends_at(tables.date)),
        revision=tables.club.revision,
        members=tables.members,
        racing=racers.racing,
        live=racers.live,
        first=tables.first,
        best=tables.best,
    )


def _read_tables(club: Club, date: dt.date, most: int | None) -> _Tables:
    def rows(board: Leaderboard) -> list[ResultRow]:
        return [
            ResultRow(row.rank, row.name, row.time_ms, row.moves, row.attempt_id, row.left, row.is_guest)
            for row in clubs.times(club.pk, date, board)[:most]
        ]

    members = club.members.listed().count()
    return _Tables(club, date, members, rows(Leaderboard.FIRST), rows(Leaderboard.BEST))
