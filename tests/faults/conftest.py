"""A crowd that plays on in a thread while a test breaks something, and an audit of what it was told."""

import asyncio
import threading

import pytest

from game.models import Attempt, BoardEntry
from tests.harness.crowd import Ledger, Racer, Watcher, enrol, running
from tests.harness.processes import wait_until
from tests.vectors import WINNING_LINE

RACERS = 4
SECONDS_A_MOVE = 0.04


class Crowd:
    def __init__(self, sites, size):
        """The racers spread over the sites. The watcher is on the last."""
        self.ledger = Ledger()
        self.racers = [
            Racer(
                sites[place % len(sites)], self.ledger, session, player.username, WINNING_LINE, SECONDS_A_MOVE
            )
            for place, (player, session) in enumerate(enrol(size))
        ]
        self.watcher = Watcher(sites[-1], self.ledger)
        self._is_done = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=(self._play(),))
        self._thread.start()

    async def _play(self):
        async with running([*self.racers, self.watcher], arriving_over=len(WINNING_LINE) * SECONDS_A_MOVE):
            await asyncio.to_thread(self._is_done.wait)

    @property
    def racing(self):
        return (self.watcher.frame or {}).get("racing")

    def plays_on(self):
        """Waits until each racer has finished the game in hand, and has an ack in a later one."""
        before = {racer: racer.attempt or 0 for racer in self.racers}
        wait_until(
            lambda: all(
                (each.attempt or 0) > old and each.attempt in self.ledger.acked
                for each, old in before.items()
            ),
            seconds=90,
        )

    def rest(self):
        """The racers stay connected, and stop moving once all they sent is acked."""
        for racer in self.racers:
            racer.is_resting = True
        wait_until(lambda: all(racer.has_cards and not racer.sent_at for racer in self.racers))

    def stop(self):
        self._is_done.set()
        self._thread.join()

    def audit(self):
        """Nothing that was acked is lost or doubled."""
        self.rest()
        self.stop()
        assert self.ledger.forgotten == []
        stored = Attempt.objects.in_bulk()
        for attempt_id, seq in self.ledger.acked.items():
            log = [move for move, _ in stored[attempt_id].timed_log()]
            assert log == WINNING_LINE[: len(log)]
            assert len(log) >= seq
        wins = {pk: attempt.time_ms for pk, attempt in stored.items() if attempt.status == "won"}
        assert wins == self.ledger.wins != {}
        for entry in BoardEntry.objects.filter(board="best"):
            assert wins[entry.attempt_id] == entry.score


@pytest.fixture
def site(server, daily):
    return server


@pytest.fixture
def crowd_on(daily):
    crowds = []

    def crowd_on(*sites, size=RACERS):
        crowds.append(Crowd(sites, size))
        wait_until(lambda: crowds[0].ledger.wins and all(racer.attempt for racer in crowds[0].racers))
        return crowds[0]

    yield crowd_on
    for crowd in crowds:
        crowd.stop()
