"""Limits for each address. They count in Django's cache, so they hold across processes."""

from dataclasses import dataclass

from django.core.cache import cache

from game.services.networks import network_of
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
        prefix = f"rooms:{self.name}:{network_of(address)}"
        keys = [f"{prefix}:{use}" for use in range(self.uses)]
        taken = cache.get_many(keys)
        return [key for key in keys if key not in taken]

    def _refusal(self) -> RoomError:
        return RoomError("rate_limited", f"{self.complaint} Try again in ten minutes.")


new_rooms = Throttle("new", 20, "Too many rooms have been made from your network.")
quick_races = Throttle("quick", 200, "Too many quick races have been asked for from your network.")
wrong_codes = Throttle("wrong", 20, "Too many wrong room codes have come from your network.")
