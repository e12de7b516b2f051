"""Broadcasts the game shown at `/live/`. It runs only while someone watches, and viewers share its frames."""

import asyncio
import datetime as dt
from time import monotonic

from django.utils import timezone
from msgspec.structs import replace

from game.engine import deal_cards
from game.realtime.cups.cups import draw_cup_deal
from game.realtime.live.delayed_round import Screening
from game.realtime.process.audience import Audience
from game.realtime.process.lanes import Lanes
from game.realtime.process.peer import Peer
from game.realtime.process.tasks import Tasks
from game.realtime.protocol.live_frames import Followed, Racers, Show
from game.realtime.protocol.wire import encode
from game.services import live
from game.services.cups import timetable
from game.services.rooms.kinds import WATCH_DELAY
from game.times import MILLISECOND, epoch_ms

SECONDS_APART = 2
RUNS_SHOWN = 8
BOARDS_SHOWN = 3
# Viewers play back this far behind the frames, as static/js/live/show.js sets.
BUFFER_MS = 4_000
# Viewers are shown yesterday's winners in the pause after a recording.
PAUSE_MS = 14_000
# A move can be committed this long after it was played.
OVERLAP_MS = 3_000
# A recording starts a little way in, so that a first viewer has no wait.
HEAD_START = dt.timedelta(seconds=4)


class Broadcast:
    def __init__(self, tasks: Tasks, lanes: Lanes) -> None:
        self._lane, self._lock = lanes.background, asyncio.Lock()
        self._viewers = Audience(
            tasks, lambda _: self._edition or None, self._frame_for, SECONDS_APART * 0.75
        )
        self._followers = Audience(tasks, self._followed_by, self._followed_frame, SECONDS_APART * 0.75)
        self._last_sent: dict[Peer, int] = {}
        self._followed: dict[Peer, int] = {}
        self._edition = 0
        self._screening: Screening | None = None
        self._round: tuple[int, int] | None = None  # the cup's id and the round's number
        self._queue: list[live.Reel] = []
        self._sent_lengths: dict[int, int] = {}
        self._whole = self._changes = self._racers = ""
        self._followed_frames: dict[int, str] = {}
        self._made_at = 0.0

    async def admit(self, peer: Peer) -> None:
        async with self._lock:
            if not self._viewers and monotonic() - self._made_at > SECONDS_APART:
                await self._make_frames()
        await self._viewers.add(peer)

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
        runs = self._screening.reel.runs if self._screening else []
        self._racers = self._racers or encode(Racers([(run.id, run.name) for run in runs]))
        return self._racers

    async def tick(self) -> None:
        if self._viewers:
            async with self._lock:
                await self._make_frames()

    async def _make_frames(self) -> None:
        on_air = await self._lane.run(live.on_air)
        next_cup = await self._lane.run(timetable.upcoming)
        screening = (await self._follow_cup(on_air) if on_air else None) or await self._play_recordings()
        if screening is not self._screening:
            self._screening, self._sent_lengths, self._racers = screening, {}, ""
        order, reel, seen_ms = screening.advance(), screening.reel, screening.shown_ms - BUFFER_MS
        # The leaders finish first, so the best of those who are still playing are sent too.
        playing = [run_id for run_id in order if screening.has_moves_after(run_id, seen_ms)][:BOARDS_SHOWN]
        sent = list(dict.fromkeys(order[:RUNS_SHOWN] + playing))
        podium = on_air.podium if on_air else []
        show = Show(
            reel=screening.number,
            kind=reel.kind,
            round=reel.round_number,
            day=reel.day,
            zero_at=epoch_ms(screening.zero_at),
            cards=deal_cards(reel.deal) if screening.shown_ms >= 0 else None,
            length_ms=reel.length_ms,
            racing=screening.count_racing(seen_ms),
            runs=[screening.shown(run_id) for run_id in sent],
            leaders=RUNS_SHOWN,
            playing=playing,
            podium=[(entry.rank, entry.name, entry.left, entry.time_ms) for entry in podium],
            next_cup_at=epoch_ms(next_cup.starts_at) if next_cup else None,
        )
        changes = [screening.shown(run_id, self._sent_lengths.get(run_id, 0)) for run_id in sent]
        self._whole, self._changes = encode(show), encode(replace(show, runs=changes))
        self._sent_lengths = {run.id: len(run.entries) for run in show.runs}
        self._edition, self._followed_frames, self._made_at = self._edition + 1, {}, monotonic()

    async def _follow_cup(self, on_air: live.OnAir) -> Screening | None:
        cup, number, screening = on_air.cup, on_air.round_number, self._screening
        if not screening or self._round != (cup.pk, number):
            if not (reel := await self._lane.run(live.round_of, cup, number)):
                return None
            screening, self._queue = Screening(reel, on_air.starts_at + WATCH_DELAY), []
        since_ms, screening.read_to_ms = (
            screening.read_to_ms,
            (timezone.now() - on_air.starts_at) // MILLISECOND,
        )
        news = await self._lane.run(
            live.moves_since, cup, number, since_ms - OVERLAP_MS, set(screening.ended)
        )
        await screening.learn(news)
        self._round = (cup.pk, number)
        return screening

    async def _play_recordings(self) -> Screening:
        screening = self._screening
        if screening and not self._round and screening.shown_ms < screening.reel.length_ms + PAUSE_MS:
            return screening
        self._queue = (
            self._queue or await self._lane.run(live.recordings) or [live.computers(await draw_cup_deal())]
        )
        screening, self._round = Screening(self._queue.pop(0), timezone.now() - HEAD_START), None
        await screening.learn({})
        return screening

    def _frame_for(self, peer: Peer, edition: int) -> str:
        has_the_last, self._last_sent[peer] = self._last_sent.get(peer) == edition - 1, edition
        return self._changes if has_the_last else self._whole

    def _followed_by(self, peer: Peer) -> tuple[int, int] | None:
        run_id = self._followed[peer]
        return (self._edition, run_id) if self._screening and run_id in self._screening.runs else None

    def _followed_frame(self, _peer: Peer, news: tuple[int, int]) -> str:
        assert self._screening
        if (run_id := news[1]) not in self._followed_frames:
            self._followed_frames[run_id] = encode(
                Followed(self._screening.number, self._screening.shown(run_id))
            )
        return self._followed_frames[run_id]
