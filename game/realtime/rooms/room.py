"""One room in this process: its latest state, its racers' progress, and the sockets that follow it."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from dataclasses import dataclass

from django.utils import timezone
from django.utils.translation import gettext_lazy

from game.engine import Move, deal_cards
from game.models import Attempt
from game.realtime.process.audience import Audience
from game.realtime.process.hub import Hub
from game.realtime.process.lanes import Lanes
from game.realtime.process.peer import Peer
from game.realtime.process.tasks import Tasks
from game.realtime.protocol.room_frames import RoundProgress, WatchedBoard
from game.realtime.protocol.wire import encode, with_you
from game.realtime.rooms import news
from game.realtime.rooms.changes import Changes
from game.realtime.rooms.track import Finish, Mark, Track, recording_result
from game.refusal import Refusal
from game.services.rooms import upkeep
from game.services.rooms.state import RoomState
from game.times import MILLISECOND


@dataclass(slots=True)
class Viewer:
    player_id: int | None
    may_sit: bool  # False through the watch link
    on_change: Callable[[], Awaitable[None]] | None = None
    watching: int | None = None  # a seat
    wants_changes: bool = False
    edition: int = 0  # of the last `room` frame that they were sent


class LiveRoom:
    """`read` reads rooms again by id, and hands each its new state through `update`."""

    def __init__(
        self,
        state: RoomState,
        tasks: Tasks,
        lanes: Lanes,
        hub: Hub,
        read: Callable[[list[int]], Awaitable[None]],
    ) -> None:
        self._tasks, self._lanes, self._hub, self._read = tasks, lanes, hub, read
        self.id = state.room.pk
        self.state = state
        self.track = Track()
        self.viewers: dict[Peer, Viewer] = {}
        self.kept_until = 0.0  # Until then, this process keeps the room even if it has no viewer.
        self._unsent: dict[int, Mark] = {}
        # Frames are made when the first viewer needs them, and kept with the news that they tell.
        self._changes, self._progress_frame = Changes(), ""
        self._room_told: Hashable = None
        self._progress_told: Hashable = None
        self._room = Audience(tasks, self._room_news_for, self._room_frame_for)
        self._progress = Audience(tasks, self._progress_news_for, lambda _, frame: frame)
        self._boards = Audience(tasks, self._board_news_for, self._board_frame_for)

    async def admit(self, peer: Peer) -> None:
        await self._room.add(peer)
        await self._progress.add(peer)

    def dismiss(self, peer: Peer) -> None:
        viewer, state = self.viewers.pop(peer, None), self.state
        seat = viewer and state.seat_of(viewer.player_id)
        is_last_tab = seat and all(other.player_id != seat.player_id for other in self.viewers.values())
        # Otherwise a quick race would deal in someone who has just pressed Back.
        if seat and is_last_tab and seat.ready_at and state.kind.needs_ready:
            self._tasks.spawn(self._lanes.background.run_when_available(upkeep.mark_gone, seat.pk))
        for audience in (self._room, self._progress, self._boards):
            audience.discard(peer)

    async def show(self, peer: Peer) -> None:
        """Sends the `room` frame at once, to a socket that has just changed the room."""
        await self._room.show(peer)

    async def refresh(self) -> None:
        await self._read([self.id])

    def update(self, state: RoomState) -> None:
        if state.round != self.state.round:
            self.track = Track()
            for viewer in self.viewers.values():
                viewer.watching = None
        # A game may have finished while the room was being read.
        self.state = self.track.with_finishes(state)

    async def tell_racers(self) -> None:
        """Lets each racer know if their game has been ended from outside."""
        for viewer in list(self.viewers.values()):
            if viewer.on_change:
                await viewer.on_change()

    def announce_change(self) -> None:
        self._hub.publish("room", self.id)

    async def catch_up(self, viewer: Viewer) -> None:
        """Reads the room again, with this viewer's seat marked as present."""
        await self.refresh()
        seat = self.state.seat_of(viewer.player_id)
        if seat and not seat.is_present and viewer.may_sit:
            await self._lanes.requests.run(upkeep.mark_present, [seat.pk])
            self.announce_change()
            await self.refresh()

    def report(self, attempt_id: int, log: tuple[Move, ...], times: Sequence[int], left: int) -> None:
        """Records the progress of a racer on this process whose move has been stored."""
        self.track.learn(attempt_id, log, times, left)
        self._unsent[attempt_id] = (attempt_id, len(log), left)

    def report_finish(self, ended: Attempt) -> None:
        """Tells every process, this one included, of a result that has just been stored."""
        self._hub.publish("room-finish", (self.id, tuple(Finish.of(ended))))

    def note_finish(self, finish: Finish) -> None:
        self.track.note_finish(finish)
        self.state = self.track.with_finishes(self.state)

    def share_progress(self) -> None:
        if self._unsent:
            self._hub.publish("room-progress", (self.id, list(self._unsent.values())))
            self._unsent.clear()

    @property
    def _edition(self) -> Hashable:
        return self.state.room.revision, self.state.phase, self.track.finish_count

    def _room_news_for(self, peer: Peer) -> Hashable:
        # A cup has moved this viewer's seat to another heat, and their socket is about to follow.
        has_moved = self.state.kind.cup and not self.state.seat_of(self.viewers[peer].player_id)
        return None if has_moved and self.state.phase != "expired" else self._edition

    def _room_frame_for(self, peer: Peer, edition: Hashable) -> str:
        if edition != self._room_told:
            self._room_told = edition
            self._changes.add(news.shared_part(self.state))
        viewer = self.viewers[peer]
        you = news.own_part(self.state, viewer.player_id, peer.language) if viewer.may_sit else None
        known, viewer.edition = viewer.edition if viewer.wants_changes else 0, self._changes.edition
        return with_you(self._changes.since(known), you)

    def _progress_news_for(self, _peer: Peer) -> str | None:
        state = self.state
        if not state.round:
            return None
        progress = (state.room.revision, self.track.edition, recording_result(state))
        if progress != self._progress_told:
            self._progress_told = progress
            self._progress_frame = encode(RoundProgress(state.round.pk, self.track.standings(state)))
        return self._progress_frame

    async def watch(self, peer: Peer, seat_id: int | None) -> None:
        if seat_id is not None and not self.may_watch(self.viewers[peer].player_id):
            raise Refusal(
                "not_allowed",
                gettext_lazy("You can watch once the round has started, if you are not racing in it."),
            )
        if seat_id is not None and seat_id not in self.state.entries:
            raise Refusal("not_allowed", gettext_lazy("That player has no board in this round."))
        self.viewers[peer].watching = seat_id
        self._boards.discard(peer)
        await self._boards.add(peer)

    def may_watch(self, player_id: int | None) -> bool:
        own = self.state.entry_of(player_id)
        return self.state.phase in ("racing", "results", "finished") and not (own and own.attempt.is_open)

    def stale_boards(self) -> dict[int, int]:
        """Returns the watched games that have moves which this process has not read, with how many it has."""
        watched = filter(None, map(self._watched_by, self._boards))
        read = {game.pk: len(self.track.log_of(game)) for game in watched if game.is_open}
        return {pk: length for pk, length in read.items() if length < self.track.length_of(pk)}

    def _watched_by(self, peer: Peer) -> Attempt | None:
        viewer = self.viewers[peer]
        entry = self.state.entries.get(viewer.watching) if viewer.watching else None
        return entry.attempt if entry and self.may_watch(viewer.player_id) else None

    def _shown_until_ms(self) -> int | None:
        """Returns how many milliseconds of the round a watcher may see, or None for all of it."""
        state = self.state
        if not (state.round and state.is_running and state.kind.watch_delay):
            return None
        return (timezone.now() - state.kind.watch_delay - state.round.starts_at) // MILLISECOND

    def _board_news_for(self, peer: Peer) -> Hashable:
        attempt, until_ms = self._watched_by(peer), self._shown_until_ms()
        if not attempt:
            return ()
        return attempt.pk, -1 if (until_ms or 0) < 0 else len(self.track.log_of(attempt, until_ms))

    def _board_frame_for(self, peer: Peer, _news: object) -> str:
        if not (attempt := self._watched_by(peer)):
            return encode(WatchedBoard(None))
        seat_id, until_ms = self.viewers[peer].watching, self._shown_until_ms()
        if (until_ms or 0) < 0:
            return encode(WatchedBoard(seat_id))
        log = self.track.log_of(attempt, until_ms)
        return encode(WatchedBoard(seat_id, attempt.passes, deal_cards(attempt.deal), log))
