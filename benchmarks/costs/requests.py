"""Lists the requests to try. They come from the URL table, so that a new route is measured unasked."""

import json
import re
from collections.abc import Iterator
from itertools import cycle, product
from typing import Any, TypeAlias
from urllib.parse import urlencode

from django.utils import timezone

from accounts.models import User
from benchmarks.costs.client import ANY_WORD, Request
from benchmarks.crowd.stage import Stage
from game.services.attempts import receipts
from game.times import epoch_ms
from tests.harness.nuisances import LONG_LOG
from tests.harness.players import sign_in
from tests.harness.routes import page_routes, socket_routes
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

Values: TypeAlias = dict[str, list[object]]

GAMES_AN_UPLOAD = 200
SEARCH = "find=player1&q=player1"
# One form goes to every route, and each view reads the fields that it knows.
FORM = urlencode(
    {
        **dict.fromkeys(("username", "login", "nickname", "name", "title"), f"a{ANY_WORD}"),
        **dict.fromkeys(("password", "password1", "password2", "oldpassword"), f"pass {ANY_WORD}"),
        **dict.fromkeys(("press", "code", "note"), ANY_WORD),
        "reason": "other",
        "deal": WINNABLE_DEAL + 1,
        "log": " ".join(LONG_LOG),
    }
)


def of_every_route(stage: Stage, history: Any, pattern: str) -> list[Request]:
    """Returns the reads, the sockets and then the posts. Whoever makes them joins the stage's players."""

    def join(player: User) -> str:
        session: str = sign_in(player)
        stage.players.append((player, session))
        return session

    values, regular = history.values, join(history.regular)
    queries = history.queries | {"search": SEARCH}
    # A post may sign its sender out, or take them out of the club, so each route has its own.
    members = cycle(User.objects.filter(pk__in=history.old_hands))
    reads, sockets, posts = [], [], []
    for route in page_routes():
        if re.search(pattern, str(route)):
            reads += list(_reads(route, values, queries, regular))
            if not route.is_for_staff:
                posts += list(_posts(route, values, member := next(members), join(member)))
    for route in socket_routes():
        if re.search(pattern, str(route)):
            sockets += [Request(name, "SOCKET", path, regular) for name, path in _paths(route, values)]
    return list(dict.fromkeys([*reads, *sockets, *posts]))  # A route may be in the table twice.


def _reads(route: Any, values: Values, queries: dict[str, str], regular: str) -> Iterator[Request]:
    readers = {} if route.is_for_staff else {"a visitor": ""}
    readers["the regular"] = regular
    for name, path in _paths(route, values):
        for (who, session), (kind, query) in product(readers.items(), queries.items()):
            asked = f"{name}?{kind}" if kind else name
            yield Request(f"{asked} by {who}", "GET", f"{path}?{_varying_query(route, query)}", session)


def _posts(route: Any, values: Values, member: User, session: str) -> Iterator[Request]:
    for name, path in _paths(route, values):
        yield Request(f"POST {name} by a visitor", "POST", path, "", FORM)
        yield Request(f"POST {name} by a member", "POST", path, session, FORM)
        if hasattr(route.view, "body_bytes"):
            for kind, body in _uploads(member).items():
                yield Request(f"POST {name} with {kind}", "POST", path, session, body)


def _paths(route: Any, values: Values) -> Iterator[tuple[str, str]]:
    """Yields each of the route's paths, after a name for it that is the same in every run."""
    for number, path in enumerate(route.paths(values), 1):
        yield str(route) if number == 1 else f"{route} #{number}", path


def _varying_query(route: Any, query: str) -> str:
    """Adds a field that no view reads, which must not get a request past the page cache."""
    if not hasattr(route.view, "shared"):
        return query
    return f"{query}&unread={ANY_WORD}".removeprefix("&")


def _uploads(player: User) -> dict[str, str]:
    """Returns the costliest bodies for a route that takes more than a form."""
    began_at = epoch_ms(timezone.now()) - 10**6
    receipt = receipts.Receipt("long", 1, 3, began_at, 10**5, " ".join(LONG_LOG), [50] * len(LONG_LOG), False)
    game = {"deal": WINNABLE_DEAL, "passes": 3, "startedAt": began_at, "log": WINNING_LINE}
    game["times"] = list(range(len(WINNING_LINE)))
    batches = {
        "receipts": [receipts.sign(receipt)] * GAMES_AN_UPLOAD,
        "games": [game | {"token": f"{ANY_WORD}{number}"} for number in range(GAMES_AN_UPLOAD)],
    }
    return {kind: json.dumps({"player": player.pk, kind: batch}) for kind, batch in batches.items()}
