"""What a view declares about how it is served. `pyramid_site/pages` reads these declarations."""

import datetime as dt
import re
from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from django.views.decorators.cache import never_cache

from game.models import Club

View = TypeVar("View", bound=Callable[..., Any])
QueueName: TypeAlias = Literal["pages", "solver", "probes"]

USUAL_BODY_BYTES = 16 * 1024


class Shared(NamedTuple):
    times_a_second: int  # A whole number, so that no cached answer outlasts midnight.
    also_for_players: bool
    follows_leaderboards: bool
    own_part_later: bool
    reads: tuple[str, ...]

    def part_read(self, query: str) -> str:
        """Returns the query string without the parameters that the view does not read."""
        if not (query and self.reads):
            return ""
        # This runs beside the sockets, where `parse_qsl` would take milliseconds over a long query.
        names = "|".join(map(re.escape, self.reads))
        return "&".join(re.findall(rf"(?:^|&)((?:{names})(?:=[^&]*)?)(?=&|\Z)", query))


def shared(
    times_a_second: int = 1,
    *,
    reads: Iterable[str] = (),
    also_for_players: bool = False,
    follows_leaderboards: bool = False,
    own_part_later: bool = False,
) -> Callable[[View], View]:
    """Marks a view whose answer is made this often and sent to every visitor. Browsers keep no copy.

    `reads` names its query parameters. It is shown no others, so no other can make it run again.
    With `own_part_later` it makes a second answer, for all players. `game.views.play.own_part` explains that.
    """
    rule = Shared(times_a_second, also_for_players, follows_leaderboards, own_part_later, tuple(reads))
    return lambda view: _declare(never_cache(view), shared=rule)


def queued(name: QueueName) -> Callable[[View], View]:
    """Makes a view's requests wait in the named queue, and not in their usual one."""
    return lambda view: _declare(view, queue=name)


def takes_body(kilobytes: int) -> Callable[[View], View]:
    """Lets a view accept a request body of this size, which is more than a form needs."""
    return lambda view: _declare(view, body_bytes=kilobytes * 1024)


def _declare(view: View, **declared: object) -> View:
    vars(view).update(declared)
    return view


class LiveSite(Protocol):
    """The live data that only a worker has. It is put in each request's ASGI scope."""

    @property
    def notice(self) -> str: ...
    async def day_standings(self, date: dt.date) -> str: ...
    async def club_standings(self, club: Club, date: dt.date) -> str: ...
    async def metrics(self) -> bytes: ...


def live_site(scope: Any) -> LiveSite:
    site: LiveSite = scope["state"]["live_site"]
    return site
