"""Calls between a worker and its page process, in either direction, over a pair of sockets."""

import asyncio
import pickle
import struct
import traceback
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from enum import IntEnum
from itertools import count
from typing import Any, TypeVar, cast

Result = TypeVar("Result")

_HEADER = struct.Struct("!BQI")  # The kind of message, the call's number, and the length of its pickle.


class _Kind(IntEnum):
    CALL = 0
    RESULT = 1
    ERROR = 2


class LinkClosed(Exception):
    """The process at the other end is gone. It may have carried the call out first."""


class Link(asyncio.Protocol):
    """One end of the link. Each function that the other end calls gets `subject` as its first argument."""

    def __init__(self, subject: object = None) -> None:
        self.subject = subject
        self.closed = asyncio.Event()
        self._transport: asyncio.Transport | None = None
        self._unsent, self._unread = bytearray(), bytearray()
        self._numbers = count()
        self._awaited: dict[int, asyncio.Future[Any]] = {}
        self._at_work: set[asyncio.Task[None]] = set()

    async def call(self, function: Callable[..., Awaitable[Result]], *args: Any) -> Result:
        """Runs the function in the other process, which finds it by name. Raises what it raises."""
        if self.closed.is_set():
            raise LinkClosed
        number = next(self._numbers)
        self._send(_Kind.CALL, number, (function, args))
        outcome: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._awaited[number] = outcome
        try:
            return await outcome
        finally:
            del self._awaited[number]

    def call_from_thread(self, function: Callable[..., Awaitable[Result]], *args: Any) -> Future[Result]:
        """Starts a call from any thread, once the link is connected."""
        return asyncio.run_coroutine_threadsafe(self.call(function, *args), self._loop)

    def close(self) -> None:
        """Fails this end's calls, and cancels the other end's."""
        self.closed.set()
        if self._transport:
            self._transport.abort()
        for outcome in self._awaited.values():
            if not outcome.done():
                outcome.set_exception(LinkClosed())
        for task in self._at_work:
            task.cancel()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._loop = asyncio.get_running_loop()
        self._transport = cast(asyncio.Transport, transport)
        self._transport.write(bytes(self._unsent))
        self._unsent.clear()

    def connection_lost(self, _error: Exception | None) -> None:
        self._transport = None
        self.close()

    def data_received(self, data: bytes) -> None:
        self._unread += data
        while len(self._unread) >= _HEADER.size:
            kind, number, length = _HEADER.unpack_from(self._unread)
            end = _HEADER.size + length
            if len(self._unread) < end:
                return
            pickled = self._unread[_HEADER.size : end]
            del self._unread[:end]
            if kind == _Kind.CALL:
                task = asyncio.create_task(self._carry_out(number, pickled))
                self._at_work.add(task)
                task.add_done_callback(self._at_work.discard)
            else:
                self._settle(number, kind, pickled)

    async def _carry_out(self, number: int, pickled: bytearray) -> None:
        try:
            function, args = pickle.loads(pickled)
            self._send(_Kind.RESULT, number, await function(self.subject, *args))
        except Exception as error:
            trace = traceback.format_exc()
            error.add_note(f"In the other process:\n{trace}")  # A pickle holds no traceback.
            try:
                self._send(_Kind.ERROR, number, error)
            except Exception:  # The error cannot be pickled, and the caller must not wait for ever.
                self._send(_Kind.ERROR, number, RuntimeError(trace))

    def _settle(self, number: int, kind: int, pickled: bytearray) -> None:
        outcome = self._awaited.get(number)
        if not outcome or outcome.done():
            return
        try:
            value = pickle.loads(pickled)
        except Exception as error:
            kind, value = _Kind.ERROR, error
        if kind == _Kind.RESULT:
            outcome.set_result(value)
        else:
            outcome.set_exception(value)

    def _send(self, kind: _Kind, number: int, value: object) -> None:
        pickled = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
        message = _HEADER.pack(kind, number, len(pickled)) + pickled
        if self._transport:
            self._transport.write(message)
        else:
            self._unsent += message
