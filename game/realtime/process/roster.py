"""Every open socket of this process, so that those which should no longer be open can be closed."""

import asyncio
from collections.abc import Iterable
from time import monotonic

from accounts import session_store, sessions
from game import metrics
from game.realtime.process.account_changes import AccountChanges
from game.realtime.process.hub import Hub
from game.realtime.process.lanes import Lanes
from game.realtime.process.peer import Peer
from game.realtime.process.tasks import Tasks
from game.realtime.protocol.limits import SILENT_SECONDS_TO_CLOSE, IpLimits
from game.realtime.protocol.wire import CloseCode


class Roster:
    def __init__(self, tasks: Tasks, lanes: Lanes, hub: Hub) -> None:
        self._tasks, self._lanes, self._hub = tasks, lanes, hub
        self.addresses = IpLimits()
        self.cup_addresses = IpLimits(times_the_limit=6)  # A whole school may enter a cup.
        self._peers: dict[Peer, tuple[IpLimits, str]] = {}
        self.account_changes = AccountChanges(self.announce_change)
        hub.listen("account", self._recheck)

    def __len__(self) -> int:
        return len(self._peers)

    def admit(self, peer: Peer, address: str, counted_in: IpLimits) -> bool:
        """Registers a socket. Returns False if its IP address has too many."""
        if is_admitted := counted_in.admit(address):
            self._peers[peer] = (counted_in, address)
            metrics.SOCKETS.inc()
        return is_admitted

    def discard(self, peer: Peer) -> None:
        if peer in self._peers:
            counted_in, address = self._peers.pop(peer)
            counted_in.release(address)
            metrics.SOCKETS.dec()

    async def ask_to_reconnect(self, count: int | None = None) -> None:
        """Asks every socket to reconnect, or only the `count` that have been quiet for longest."""
        if count != 0:
            quietest = sorted(self._peers, key=lambda peer: peer.heard_at)[:count]
            await asyncio.gather(*(peer.ask_to_reconnect() for peer in quietest))

    async def sweep(self) -> None:
        """Closes silent sockets, and those whose identity has lapsed, in case the hub lost that news."""
        self.addresses.forget_quiet()
        self.cup_addresses.forget_quiet()
        silent_since = monotonic() - SILENT_SECONDS_TO_CLOSE
        for peer in [peer for peer in self._peers if peer.heard_at < silent_since]:
            await peer.close(CloseCode.UNRESPONSIVE)
        await self._renew_sessions_in_use()
        await self._close_lapsed(self._peers)

    def announce_change(self, player_id: int) -> None:
        """Has every process recheck this account's sockets. Any thread may call it."""
        self._hub.publish_from_thread("account", player_id)

    def _recheck(self, player_id: int, _sender: str) -> None:
        if own := [peer for peer in self._peers if peer.identity and peer.identity.player_id == player_id]:
            self._tasks.spawn(self._close_lapsed(own))

    async def _renew_sessions_in_use(self) -> None:
        """Keeps signed in those who are playing, since they may load no page for hours."""
        cookies = set()
        for peer in self._peers:
            if peer.has_acted and peer.identity and peer.identity.session_key:
                cookies.add(peer.identity.session_key)
            peer.has_acted = False
        if cookies:
            await self._lanes.background.run(session_store.renew, cookies)

    async def _close_lapsed(self, peers: Iterable[Peer]) -> None:
        if identities := {peer: peer.identity for peer in peers if peer.identity}:
            lapsed = await self._lanes.background.run(sessions.lapsed, list(identities.values()))
            for peer, identity in identities.items():
                if identity in lapsed:
                    await peer.sign_out()
