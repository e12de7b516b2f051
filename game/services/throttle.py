"""Rate limits for each network. `NETWORK_LIMITS` sets them, and each use is counted in one statement."""

import time
from typing import Literal, TypeAlias

from django.conf import settings
from django.core.cache import cache
from django.utils.translation import gettext_lazy

from game.models import RequestCount, sql
from game.refusal import Refusal
from game.services.networks import network_of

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
_COUNT = """
    INSERT INTO game_requestcount AS old (key, count, ends_at) VALUES (%s, 1, %s) ON CONFLICT (key) DO UPDATE
    SET count = CASE WHEN old.ends_at > %s THEN old.count + 1 ELSE 1 END,
        ends_at = CASE WHEN old.ends_at > %s THEN old.ends_at ELSE excluded.ends_at END
    RETURNING count
"""


def spend(action: Action, address: str, *, dry_run: bool = False) -> None:
    if not (limit := settings.NETWORK_LIMITS.get(action)):
        return
    key, now = (
        cache.make_key(f"{action} {network_of(address)}"),
        int(time.time()),
    )  # The key hides the IP address.
    if dry_run:
        counted = RequestCount.objects.filter(key=key, ends_at__gt=now).values_list("count", flat=True)
        count = 1 + sum(counted)
    else:
        [(count,)] = sql.select(_COUNT, key, now + WINDOW_SECONDS, now, now)
    if count > limit:
        message = gettext_lazy("%(reason)s Try again in ten minutes.")
        raise Refusal("rate_limited", message, reason=_COMPLAINTS[action])


def prune() -> None:
    RequestCount.objects.filter(ends_at__lte=time.time()).delete()
