"""Limits for each address. They count in Django's cache, so they hold across processes."""

from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address

from django.core.cache import cache

from game.services.rooms.errors import RoomError

WINDOW_SECONDS = 600


@dataclass(frozen=True)
class Throttle:
    """Each use takes one of a fixed set of keys: the cache's `add` is atomic and its `incr` is not."""

    name: str
    uses: int
    complaint: str

    def check(self, address: str) -> None:
        if not self._free_keys(address):
            raise self._refusal()

    def spend(self, address: str) -> None:
        if not any(cache.add(key, True, WINDOW_SECONDS) for key in self._free_keys(address)):
            raise self._refusal()

    def _free_keys(self, address: str) -> list[str]:
        prefix = f"rooms:{self.name}:{_subscriber(address)}"
        keys = [f"{prefix}:{use}" for use in range(self.uses)]
        taken = cache.get_many(keys)
        return [key for key in keys if key not in taken]

    def _refusal(self) -> RoomError:
        return RoomError("rate_limited", f"{self.complaint} Try again in ten minutes.")


def _subscriber(address: str) -> str:
    try:
        parsed = ip_address(address)
    except ValueError:
        return "unknown"
    # The second half of an IPv6 address is the subscriber's to choose.
    return str(parsed.ipv4_mapped or int(parsed) >> 64) if isinstance(parsed, IPv6Address) else address


new_rooms = Throttle("new", 20, "Too many rooms have been made from your network.")
quick_races = Throttle("quick", 200, "Too many quick races have been asked for from your network.")
wrong_codes = Throttle("wrong", 20, "Too many wrong room codes have come from your network.")
