"""How much one socket, and one IP address, may ask of the server."""

from collections import Counter
from math import inf
from time import monotonic

from django.conf import settings

from game.services.networks import network_of

MAX_FRAME_BYTES = 16 * 1024
UNREAD_TO_WITHHOLD = 200
UNREAD_TO_CLOSE = 5_000
SILENT_SECONDS_TO_CLOSE = 300
# Messages a second for each socket, on average, when an IP address has its full number of sockets.
MESSAGES_A_SOCKET = 3
# An IP address's requests a second, for each socket that it may have. A new socket costs as much as several.
REQUESTS_A_SOCKET, FEWEST_REQUESTS, REQUESTS_AT_ONCE = 1.5, 300, 30
REQUESTS_IN_A_NEW_SOCKET = 3
LONGEST_DELAY_SECONDS = 4  # Daphne drops a socket whose handshake takes five.


class TokenBucket:
    """A token bucket."""

    __slots__ = ("_burst", "_per_second", "_tokens", "_updated")

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second, self._burst = per_second, burst
        self._tokens, self._updated = burst, monotonic()

    def take(self, tokens: float = 1) -> bool:
        now = monotonic()
        self._tokens = min(self._burst, self._tokens + (now - self._updated) * self._per_second)
        self._updated = now
        if self._tokens < tokens:
            return False
        self._tokens -= tokens
        return True

    def borrow(self, tokens: float = 1, longest_seconds: float = inf) -> float:
        """Takes the tokens even if there are none, and returns the seconds until that debt is paid."""
        if self.take(tokens):
            return 0
        self._tokens = max(self._tokens - tokens, -longest_seconds * self._per_second)
        return -self._tokens / self._per_second

    @property
    def is_full(self) -> bool:
        return self._tokens + (monotonic() - self._updated) * self._per_second >= self._burst


class IpLimits:
    """Limits each IP address's open sockets, and its rate of new ones, since each gets fresh allowances."""

    def __init__(self, times_the_limit: int = 1) -> None:
        self._times_the_limit = times_the_limit
        self._open: Counter[str] = Counter()
        self._arrivals: dict[str, TokenBucket] = {}
        self._messages: dict[str, TokenBucket] = {}
        self._requests: dict[str, TokenBucket] = {}

    def admit(self, address: str) -> bool:
        """Counts a new socket if the limits allow it. After True, the caller must call `release`."""
        network = network_of(address)
        if limit := settings.SOCKETS_PER_ADDRESS * self._times_the_limit:
            arrivals = self._arrivals.setdefault(network, TokenBucket(max(1, limit / 10), max(30, 3 * limit)))
            if self._open[network] >= limit or not arrivals.take():
                return False
        self._open[network] += 1
        return True

    def messages_of(self, address: str) -> TokenBucket | None:
        """Returns the message allowance that all of this IP address's sockets share."""
        if not (limit := settings.SOCKETS_PER_ADDRESS * self._times_the_limit):
            return None
        per_second = max(60, MESSAGES_A_SOCKET * limit)
        return self._messages.setdefault(network_of(address), TokenBucket(per_second, 10 * per_second))

    def delay_for(self, address: str, *, is_socket: bool) -> float:
        """Counts a request or a new socket, and returns the seconds that it must wait.

        Even an answer from memory takes the sockets' time, and so would a refusal.
        """
        if not settings.SOCKETS_PER_ADDRESS:
            return 0
        per_second = max(FEWEST_REQUESTS, REQUESTS_A_SOCKET * settings.SOCKETS_PER_ADDRESS)
        requests = self._requests.setdefault(network_of(address), TokenBucket(per_second, REQUESTS_AT_ONCE))
        return requests.borrow(REQUESTS_IN_A_NEW_SOCKET if is_socket else 1, LONGEST_DELAY_SECONDS)

    def release(self, address: str) -> None:
        network = network_of(address)
        self._open[network] -= 1
        if not self._open[network]:
            del self._open[network]

    def forget_quiet(self) -> None:
        self._arrivals = {network: each for network, each in self._arrivals.items() if not each.is_full}
        self._requests = {network: each for network, each in self._requests.items() if not each.is_full}
        self._messages = {network: each for network, each in self._messages.items() if network in self._open}
