"""Visitors who each ask the pages for as much work as they can, for as long as a measurement lasts."""

import datetime as dt
import json
import secrets
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from django.utils import timezone

from accounts.models import User
from game.models import Club, ClubDay, ClubTotal, Member, Span
from game.services.attempts import receipts
from game.services.clubs.members import CAPACITY
from game.services.leaderboards.club_entries import days_in
from game.times import epoch_ms
from tests.harness.crowd import enrol
from tests.harness.nuisances import LONG_LOG
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

CLUB_DAYS = 30


class Pest(NamedTuple):
    ask: Callable[[Any], object]
    connections: int = 1

    def pester(self, site: Any, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            self.ask(site)


def prepare() -> dict[str, Pest]:
    """Makes an account that owns a full club, and returns the visitors by name."""
    [(owner, session)] = enrol(1, "pest")
    club, cookie = f"/clubs/{_full_club(owner).invite_key}/", f"sessionid={session}"
    began_at = epoch_ms(timezone.now()) - 10**6
    receipt = receipts.sign(
        receipts.Receipt("long", 1, 3, began_at, 10**5, " ".join(LONG_LOG), [50] * len(LONG_LOG), False)
    )
    game = {"deal": WINNABLE_DEAL, "passes": 3, "startedAt": began_at, "log": WINNING_LINE}
    game["times"] = list(range(len(WINNING_LINE)))

    def claim(site: Any, **games: object) -> object:
        return site.post("/play/claim", json.dumps({"player": owner.pk, **games}), session)

    return {
        "nickname": Pest(lambda site: site.post("/race/", "nickname=a" + "%CC%81%CC%96" * 21_000)),
        "receipts": Pest(lambda site: claim(site, receipts=[receipt] * 200)),
        "everyone": Pest(lambda site: site.get(f"{club}?all=1")),
        "csv": Pest(lambda site: site.get(f"{club}results.csv", Cookie=cookie)),
        "offline": Pest(
            lambda site: claim(site, games=[game | {"token": secrets.token_hex(8)} for _ in range(200)])
        ),
        "queries": Pest(lambda site: site.get(f"/?{secrets.token_hex(4)}"), connections=50),
        "cached": Pest(lambda site: site.get("/"), connections=50),
    }


def _full_club(owner: User) -> Club:
    now = timezone.now()
    club = Club.objects.create(name="Everyone", owner=owner, created_on=now.date(), active_at=now)
    players = [owner, *User.objects.bulk_create(User(username=f"member{n}") for n in range(CAPACITY - 1))]
    members = Member.objects.bulk_create(
        Member(club=club, player=player, joined_at=now) for player in players
    )
    scores = {"first_score": 90_000, "first_moves": 60, "best_score": 90_000, "best_moves": 60}
    ClubDay.objects.bulk_create(
        ClubDay(member=member, date=now.date() - dt.timedelta(back), points=3, **scores)
        for member in members
        for back in range(CLUB_DAYS)
    )
    ClubTotal.objects.bulk_create(
        ClubTotal(
            member=member, span=span, first_day=days_in(span, now.date())[0], points=3, days=1, total_ms=1
        )
        for member in members
        for span in Span
    )
    return club
