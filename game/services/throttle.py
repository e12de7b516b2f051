"""Limits for each address, counted as the accounts' are. `ACCOUNT_RATE_LIMITS` sets them."""

from threading import Lock
from typing import Literal, TypeAlias

from allauth.core import ratelimit
from django.http import HttpRequest

from game.refusal import Refusal
from game.services.networks import network_of

Action: TypeAlias = Literal[
    "new_guest",
    "new_room",
    "quick_race",
    "wrong_room_code",
    "new_club",
    "join_club",
    "join_embed",
    "enter_cup",
    "schedule_cup",
    "report",
]

_COMPLAINTS: dict[Action, str] = {
    "new_guest": "Too many people have joined from your network.",
    "new_room": "Too many rooms have been made from your network.",
    "quick_race": "Too many quick races have been asked for from your network.",
    "wrong_room_code": "Too many wrong room codes have come from your network.",
    "new_club": "Too many clubs have been made from your network.",
    "join_club": "Too many people have joined clubs from your network.",
    "join_embed": "Too many people have joined tables from your network.",
    "enter_cup": "Too many people have entered cups from your network.",
    "schedule_cup": "Too many cups have been scheduled from your network.",
    "report": "Too many reports have come from your network.",
}


# allauth refuses whoever waits a second for its lock, as a class that types a code together would.
_counting = Lock()


def spend(action: Action, address: str, *, dry_run: bool = False) -> None:
    # A blank request, since a socket has none and allauth counts nothing for a GET.
    with _counting:
        is_allowed = ratelimit.consume(HttpRequest(), action=action, key=network_of(address), dry_run=dry_run)
    if not is_allowed:
        raise Refusal("rate_limited", f"{_COMPLAINTS[action]} Try again in ten minutes.")
