"""Chooses what `/live/` shows. It runs only while someone watches, and viewers share its frames.

A finished recording is sent once, whole. A cup's round is a recording that grows with each frame.
"""

import asyncio
from contextlib import suppress
from time import monotonic

from django.utils import timezone
from msgspec.structs import replace

from game.engine import deal_cards
from game.realtime.cups.cups import draw_cup_deal
from game.realtime.live.delayed_round import DelayedRound, sent_run
from game.realtime.process.audience import Audience
from game.realtime.process.lanes import Lanes, Unavailable
from game.realtime.process.peer import Peer
from game.realtime.process.tasks import Tasks
from game.realtime.protocol.live_frames import Followed, Racers, RecordingNews, SentRun
from game.realtime.protocol.wire import encode
from game.services import live
from game.services.cups import timetable
from game.times import epoch_ms

SECONDS_APART = 2
# A frame waits this long for the database, and is then made from what was read before.
READING_WAIT_SECONDS = 0.25
# Viewers are shown yesterday's winners in the pause after a recording.
PAUSE_MS = 10_000


class Broadcast:
    def __init__(self, tasks: Tasks, lanes: Lanes) -> None:
        self._tasks, self._lane = tasks, lanes.background
        self._viewers = Audience(
            tasks, lambda _: self._edition if self._whole else None, self._frame_for, SECONDS_APART * 0.75
        )
        self._followers = Audience(tasks, self._followed_by, self._followed_frame, SECONDS_APART * 0.75)
        self._last_sent: dict[Peer, int] = {}
        self._followed: dict[Peer, int] = {}
        self._reading: asyncio.Task[None] | None = None
        self._showing: DelayedRound | RecordingNews | None = None
        self._recordings_shown = 0
        self._next_cup_at: int | None = None
        self._edition, self._made_at = 0, 0.0
        self._news: RecordingNews | None = None
        self._whole = self._changes = self._racers = ""
        self._followed_frames: dict[int, str] = {}

    async def admit(self, peer: Peer) -> None:
        """Adds a viewer. However often viewers come and go, they cost no more reading than one who stays."""
        if self._is_stale():
            await asyncio.wait([self._start_reading()])
        if self._is_stale():
            self._make_frames()
        await self._viewers.add(peer)

    def _is_stale(self) -> bool:
        return not self._viewers and monotonic() - self._made_at > SECONDS_APART * self._tasks.time_scale

    def dismiss(self, peer: Peer) -> None:
        for audience, notes in ((self._viewers, self._last_sent), (self._followers, self._followed)):
            audience.discard(peer)
            notes.pop(peer, None)

    async def follow(self, peer: Peer, run_id: int | None) -> None:
        self._followers.discard(peer)
        if run_id is not None and peer.is_open:
            self._followed[peer] = run_id
            await self._followers.add(peer)

    def racers_frame(self) -> str:
        """Lists everyone in the cup's round, since its frames have only the leaders."""
        if not self._racers:
            runs = self._showing.runs.values() if isinstance(self._showing, DelayedRound) else []
            self._racers = encode(Racers([(run.racer.id, run.racer.name) for run in runs]))
        return self._racers

    async def tick(self) -> None:
        if self._viewers:
            await asyncio.wait([self._start_reading()], timeout=READING_WAIT_SECONDS)
            self._make_frames()

    def _start_reading(self) -> asyncio.Task[None]:
        if not self._reading or self._reading.done():
            self._reading = self._tasks.spawn(self._read())
        return self._reading

    async def _read(self) -> None:
        with suppress(Unavailable):
            cup = await self._lane.run(live.delayed_cup)
            showing = await self._round_of(cup) if cup else await self._recording()
            if showing is not self._showing:
                self._showing, self._racers = showing, ""
            if not cup:
                next_cup = await self._lane.run(timetable.upcoming)
                self._next_cup_at = epoch_ms(next_cup.starts_at) if next_cup else None

    async def _round_of(self, cup: live.DelayedCup) -> DelayedRound:
        showing = self._showing
        if not isinstance(showing, DelayedRound) or showing.cup.starts_at != cup.starts_at:
            showing = DelayedRound(cup, await self._lane.run(live.racers_of, cup.cup, cup.round_number))
        showing.cup, self._recordings_shown = cup, 0
        await showing.read_ahead(self._lane)
        return showing

    async def _recording(self) -> RecordingNews:
        """Returns the recording that is on, or the next if that one is over."""
        showing = self._showing
        now = epoch_ms(timezone.now())
        if isinstance(showing, RecordingNews) and now < showing.zero_at + showing.length_ms + PAUSE_MS:
            return showing
        # They are read afresh each time, so that a name or a game that has been erased does not come back.
        recordings = await self._lane.run(live.recordings) or [live.computers(await draw_cup_deal())]
        recording = recordings[self._recordings_shown % len(recordings)]
        self._recordings_shown += 1
        return RecordingNews(
            kind=recording.kind,
            round=recording.round_number,
            day=recording.day,
            zero_at=epoch_ms(timezone.now()),
            cards=deal_cards(recording.deal),
            length_ms=max((log[-1][1] for _, log in recording.runs if log), default=0),
            runs=[sent_run(racer, log) for racer, log in recording.runs],
        )

    def _make_frames(self) -> None:
        if not self._showing:
            return
        self._made_at, before = monotonic(), self._news
        if isinstance(self._showing, DelayedRound):
            news = self._showing.advance()
        else:
            news = replace(self._showing, next_cup_at=self._next_cup_at)
            if news == before:
                return
        known = {run.id: run for run in before.runs} if before and before.zero_at == news.zero_at else {}
        changes = [_added_since(known.get(run.id), run) for run in news.runs]
        self._news, self._whole, self._changes = news, encode(news), encode(replace(news, runs=changes))
        self._edition, self._followed_frames = self._edition + 1, {}

    def _frame_for(self, peer: Peer, edition: int) -> str:
        has_the_last, self._last_sent[peer] = self._last_sent.get(peer) == edition - 1, edition
        return self._changes if has_the_last else self._whole

    def _followed_by(self, peer: Peer) -> tuple[int, DelayedRound] | None:
        if isinstance(self._showing, DelayedRound) and self._followed[peer] in self._showing.runs:
            return self._edition, self._showing
        return None

    def _followed_frame(self, peer: Peer, news: tuple[int, DelayedRound]) -> str:
        run_id, showing = self._followed[peer], news[1]
        if run_id not in self._followed_frames:
            frame = Followed(epoch_ms(showing.cup.zero_at), showing.sent_run(run_id))
            self._followed_frames[run_id] = encode(frame)
        return self._followed_frames[run_id]


def _added_since(known: SentRun | None, run: SentRun) -> SentRun:
    skipped = len(known.entries) if known else 0
    return replace(run, skipped=skipped, entries=run.entries[skipped:])
