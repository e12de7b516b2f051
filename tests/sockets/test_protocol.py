import asyncio
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.realtime.consumers.play import PlayConsumer
from game.realtime.protocol.limits import IpLimits
from game.realtime.protocol.messages import Message, Start
from game.realtime.protocol.wire import decode
from game.realtime.refereeing import visitors
from game.realtime.runtime import Runtime
from game.refusal import Refusal
from game.services import signing_keys
from game.services.daily import dailies

FIELDS = ["daily", "deal", "random", "passes", "fresh", "resume", "log", "clock", "seq", "move", "seen"]
MOVES = st.sampled_from(["turn", "undo", "redo", "Kh", "5h+8c", "4d+9d"])
TEXT = st.text(st.characters())  # with lone surrogates, which JSON can spell
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT | MOVES,
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=5,
)
MESSAGES = st.builds(
    lambda kind, fields: json.dumps({"type": kind, **fields}),
    st.sampled_from(["start", "move", "hint", "ping", "give_up"]),
    st.dictionaries(st.sampled_from(FIELDS), VALUES, max_size=3),
)


def outcome_of(attempt, *errors):
    try:
        return attempt()
    except errors as error:
        return error


@settings(max_examples=300)
@given(st.text() | VALUES.map(json.dumps) | MESSAGES)
def test_any_text_is_a_message_or_a_short_bad_message(text):
    outcome = outcome_of(lambda: decode(PlayConsumer.decoder, text), Refusal)
    assert isinstance(outcome, Message) or (
        outcome.code == "bad_message" and len(json.dumps(str(outcome))) < 2000
    )


@pytest.mark.django_db
@given(st.lists(MOVES | st.text(max_size=6), max_size=8), st.none() | st.text())
def test_any_log_and_clock_resume_or_are_refused(log, clock):
    signing_keys.load()
    desk, start = Runtime(None).desk, Start(deal=1, log=tuple(log), clock=clock)
    outcome = outcome_of(lambda: asyncio.run(visitors.run_for(desk, start, 1)), Refusal)
    if isinstance(outcome, Refusal):
        assert outcome.code in ("bad_message", "illegal_move")
    else:
        assert len(outcome.game.log) == len(log)


@given(st.text() | st.from_regex(r"\d{4}-\d\d-\d\d", fullmatch=True))
def test_any_text_is_the_date_it_spells_or_no_daily(text):
    outcome = outcome_of(lambda: dailies.read_date(text), Refusal)
    assert isinstance(outcome, Refusal) or text in ("today", str(outcome))


@pytest.mark.parametrize(
    ("first", "second", "shared"),
    [
        ("2001:db8::1", "2001:db8::2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    ],
)
def test_addresses_of_one_subscriber_share_a_limit(settings, first, second, shared):
    settings.SOCKETS_PER_ADDRESS = 1
    addresses = IpLimits()
    assert addresses.admit(first)
    assert addresses.admit(second) is not shared


def test_reconnecting_without_end_is_refused(settings):
    settings.SOCKETS_PER_ADDRESS = 1
    addresses, admitted = IpLimits(), 0
    while admitted < 1000 and addresses.admit("192.0.2.1"):
        addresses.release("192.0.2.1")
        admitted += 1
    assert 30 <= admitted < 1000
