"""Fills a cup. Most entrants are stored in bulk, and the last fifth come through the pages to be measured."""

import asyncio
import datetime as dt
import re
import secrets
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import aiohttp
from django.db import transaction
from django.utils import timezone

from accounts import guests
from accounts.codes import digest
from accounts.models import User
from benchmarks.crowd.stage import Stage
from benchmarks.cup.clients import Racer
from benchmarks.cup.meter import Meter
from game.models import Cup, CupEntry, Room, Round, RoundEntry, Seat
from game.services.cups.timetable import START_IN_SLUG
from tests.harness.crowd import Ledger

SAMPLE_SHARE = 0.2
NO_SHOW_SHARE = 0.1
WARMING_UP = 4
THROUGH_THE_PAGES_AT_ONCE = 24
CONNECTING_AT_ONCE = 100
CSRF_TOKEN = "t" * 32
OWN_PART = re.compile(r'href="([^"]+)"[^>]* data-own-part')


@dataclass(frozen=True)
class Field:
    """A cup, and the cookies of those who mean to race in it. Every other one is an account's."""

    cup: Cup
    no_shows: list[str]
    entered: list[str]
    sample: list[str]  # They have yet to enter. A visitor's cookie is empty.


@transaction.atomic
def store_field(stage: Stage, racers: int, *, with_sample: bool) -> Field:
    """Stores a cup that is taking entries."""
    stage.clear()
    due_at = timezone.now().replace(second=0, microsecond=0) + dt.timedelta(minutes=14)
    times = {"due_at": due_at, "starts_at": due_at, "round_starts_at": due_at}
    cup = Cup.objects.create(slug=f"{due_at:{START_IN_SLUG}}", **times)
    accounts, no_shows = iter(stage.players), int(racers * NO_SHOW_SHARE)
    sampled = int(racers * SAMPLE_SHARE) if with_sample else 0
    entries, cookies = [], []
    for number in range(no_shows + racers - sampled):
        if number % 2:
            player, session = next(accounts)
            entries.append(CupEntry(cup=cup, player=player))
            cookies.append(f"sessionid={session}")
        else:
            secret = guests.new_secret()
            guest = User.objects.create(guest_key=digest(secret), last_login=timezone.now())
            entries.append(CupEntry(cup=cup, player=guest, nickname=f"Guest {guest.pk}"))
            cookies.append(f"{guests.COOKIE}={secret}")
    CupEntry.objects.bulk_create(entries)
    sample = [f"sessionid={next(accounts)[1]}" if number % 2 else "" for number in range(sampled)]
    return Field(cup, cookies[:no_shows], cookies[no_shows:], sample)


@transaction.atomic
def forget_cups() -> None:
    """Deletes the cups and their heats, which the next site would otherwise carry on with."""
    for model in (RoundEntry, Round, Seat, Room, CupEntry, Cup):
        model._default_manager.all()._raw_delete("default")


class Lobby:
    """The racers who have connected to a cup."""

    def __init__(self, site: Any, cup: Cup) -> None:
        self.site, self.cup, self.ledger = site, cup, Ledger()
        self.racers: list[Racer] = []
        self._tasks: list[asyncio.Task[None]] = []

    async def connect(self, cookie: str) -> None:
        racer = Racer(self.site, self.ledger, cookie, self.cup.room_key)
        self.racers.append(racer)
        self._tasks.append(asyncio.create_task(racer.run()))
        await racer.is_seated.wait()

    async def connect_all(self, cookies: Iterable[str]) -> None:
        async def in_turn() -> None:
            for cookie in waiting:
                await self.connect(cookie)

        waiting = iter(cookies)
        await asyncio.gather(*(in_turn() for _ in range(CONNECTING_AT_ONCE)))

    async def enter_all(self, cookies: Iterable[str]) -> None:
        async def in_turn() -> None:
            for cookie in waiting:
                await self.connect(await _enter(self.site, cookie))

        waiting = iter(cookies)
        await asyncio.gather(*(in_turn() for _ in range(THROUGH_THE_PAGES_AT_ONCE)))

    async def empty(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.racers, self._tasks = [], []


async def _enter(site: Any, cookie: str) -> str:
    """Makes the requests of a browser that has the site's files, and returns the entrant's cookie."""

    async def ask(method: str, path: str, form: dict[str, str] | None = None) -> aiohttp.ClientResponse:
        headers = {"Accept": "text/html", "Cookie": f"csrftoken={CSRF_TOKEN}; {cookie}" if cookie else ""}
        response = await browser.request(method, path, headers=headers, data=form, allow_redirects=False)
        await response.read()
        return response

    async def open_page(path: str) -> None:
        page = await ask("GET", path)
        if own_part := OWN_PART.search(await page.text()):
            await ask("GET", own_part[1])

    jar = aiohttp.DummyCookieJar()
    async with aiohttp.ClientSession(site.url, cookie_jar=jar, raise_for_status=True) as browser:
        await open_page("/cup/")
        press = secrets.token_hex(16)
        entered = await ask("POST", "/cup/", {"nickname": "" if cookie else _nickname(), "press": press})
        cookie = cookie or f"{guests.COOKIE}={entered.cookies[guests.COOKIE].value}"
        await open_page(entered.headers["Location"])
    return cookie


def _nickname() -> str:
    """Returns a name that is no word, and that looks like no other."""
    return "Racer " + "".join(secrets.choice("dhjpxz") for _ in range(12))


@asynccontextmanager
async def filled(field: Field, meter: Meter) -> AsyncIterator[tuple[Lobby, dict[str, float]]]:
    """Yields the full lobby, and the CPU for one entrant. The no-shows have come and gone."""
    lobby, figures = Lobby(meter.site, field.cup), {}
    try:
        await lobby.connect_all(field.no_shows)
        await lobby.empty()
        await lobby.connect_all(field.entered)
        if measured := field.sample[WARMING_UP:]:
            await lobby.enter_all(field.sample[:WARMING_UP])
            await asyncio.sleep(1)
            with meter.profile("entering"), meter.reading() as spent:
                await lobby.enter_all(measured)
                await asyncio.sleep(0.5)  # The others hear of the last ones.
            figures["entrant"] = 1000 * spent.cpu_seconds / len(measured)
        else:
            await lobby.enter_all(field.sample)
        yield lobby, figures
    finally:
        await lobby.empty()
