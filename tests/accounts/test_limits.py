"""A request that a rate limit refuses takes no turn at SQLite's write lock."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from allauth.core import ratelimit
from django.db import connection, connections
from django.test.utils import CaptureQueriesContext

from game.refusal import Refusal
from game.services import throttle

NEW_PASSWORD = {"password1": "a long enough one", "password2": "a long enough one"}


def writes_in(queries):
    return [query["sql"] for query in queries if not query["sql"].startswith("SELECT")]


@pytest.mark.parametrize(
    ("path", "refusal"),
    [("/accounts/recover/", "too many tries"), ("/accounts/passkeys/signup/", "Too many people")],
)
def test_a_refused_form_writes_nothing(db, client, settings, path, refusal):
    limits = settings.ACCOUNT_RATE_LIMITS
    settings.ACCOUNT_RATE_LIMITS = limits | {
        "signup": "1/m/ip",
        "recover": limits["recover"].replace("100", "1"),
    }
    form = {"code": "B" * 20, **NEW_PASSWORD}
    assert refusal not in client.post(path, form | {"username": "first"}).text
    with CaptureQueriesContext(connection) as queries:
        assert refusal in client.post(path, form | {"username": "second"}).text
    assert writes_in(queries) == []


def test_a_network_that_is_over_a_limit_writes_nothing(db, settings):
    settings.NETWORK_LIMITS = {"new_room": 1}
    throttle.spend("new_room", "192.0.2.1")
    with CaptureQueriesContext(connection) as queries, pytest.raises(Refusal):
        throttle.spend("new_room", "192.0.2.1")
    assert writes_in(queries) == []


def test_tries_that_come_at_once_are_all_counted(transactional_db, rf, settings):
    def is_allowed(_):
        try:
            return bool(ratelimit.consume(rf.post("/"), action="signup"))
        finally:
            connections.close_all()

    settings.ACCOUNT_RATE_LIMITS = {"signup": "20/m/ip"}
    with ThreadPoolExecutor(8) as threads:
        assert sum(threads.map(is_allowed, range(40))) == 20
