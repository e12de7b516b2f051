"""Rate limits for each network. `NETWORK_LIMITS` sets them."""

import time
from collections.abc import Callable
from typing import Literal, TypeAlias, TypeVar

from django.conf import settings
from django.core.cache import cache
from django.utils.translation import gettext_lazy

from game.models import RequestCount, sql
from game.refusal import Refusal
from game.services.networks import network_of

Found = TypeVar("Found")
Action: TypeAlias = Literal[
    "new_guest",
    "new_room",
    "quick_race",
    "wrong_code",
    "new_club",
    "join_club",
    "join_embed",
    "enter_cup",
    "schedule_cup",
    "report",
]

_COMPLAINTS: dict[Action, object] = {
    "new_guest": gettext_lazy("Too many people have joined from your network."),
    "new_room": gettext_lazy("Too many rooms have been made from your network."),
    "quick_race": gettext_lazy("Too many quick races have been asked for from your network."),
    "wrong_code": gettext_lazy("Too many wrong codes have come from your network."),
    "new_club": gettext_lazy("Too many clubs have been made from your network."),
    "join_club": gettext_lazy("Too many people have joined clubs from your network."),
    "join_embed": gettext_lazy("Too many people have joined this way from your network."),
    "enter_cup": gettext_lazy("Too many people have entered cups from your network."),
    "schedule_cup": gettext_lazy("Too many cups have been scheduled from your network."),
    "report": gettext_lazy("Too many reports have come from your network."),
}


WINDOW_SECONDS = 600
_COUNTED = "SELECT count FROM game_requestcount WHERE key = %s AND ends_at > %s"
_COUNT = """
    INSERT INTO game_requestcount AS old (key, count, ends_at) VALUES (%s, 1, %s) ON CONFLICT (key) DO UPDATE
    SET count = CASE WHEN old.ends_at > %s THEN old.count + 1 ELSE 1 END,
        ends_at = CASE WHEN old.ends_at > %s THEN old.ends_at ELSE excluded.ends_at END
    RETURNING count
"""


def spend(action: Action, address: str) -> None:
    if settings.NETWORK_LIMITS.get(action):
        key = _key(action, address)
        _check(action, _counted(key) + 1)  # A network that is over its limit costs no write.
        _check(action, _count(key))


def guess(code: str, address: str, look_up: Callable[[], Found | None]) -> Found | None:
    """Looks a code up, unless too many wrong ones have come from the network.

    Only a real guess counts. Text with no code in it (`code` is empty) does not, and nor does the same wrong
    code again, as when a whole class has misheard it.
    """
    if not code:
        return None
    key = _key("wrong_code", address)
    _check("wrong_code", _counted(key) + 1)
    found = look_up()
    if found is None and _count(_key(f"wrong_code {code}", address)) == 1:
        _count(key)
    return found


def _key(what: str, address: str) -> str:
    """Returns a count's key, which hides the IP address."""
    return cache.make_key(f"{what} {network_of(address)}")


def _counted(key: str) -> int:
    rows = sql.select(_COUNTED, key, int(time.time()))
    return sum(count for (count,) in rows)


def _count(key: str) -> int:
    now = int(time.time())
    [(count,)] = sql.select(_COUNT, key, now + WINDOW_SECONDS, now, now)
    return int(count)


def _check(action: Action, count: int) -> None:
    if (limit := settings.NETWORK_LIMITS.get(action)) and count > limit:
        message = gettext_lazy("%(reason)s Try again in ten minutes.")
        raise Refusal("rate_limited", message, reason=_COMPLAINTS[action])


def prune() -> None:
    RequestCount.objects.filter(ends_at__lte=time.time()).delete()
