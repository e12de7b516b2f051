"""The servers and players of one run."""

import datetime as dt
import os
import random
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.db import transaction
from django.utils import timezone

from benchmarks.baseline import Baseline
from game.models import Attempt, BoardEntry, BoardTally, Club, DailyDeal, JournalEntry, Member, Summary
from game.services.attempts import attempts
from game.services.daily import dailies
from game.services.players import summary
from tests.harness.crowd import Ledger, Racer, enrol
from tests.harness.players import record
from tests.harness.processes import ROOT, Service
from tests.harness.site import Site
from tests.harness.stores import Postgres, Redis
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

FINISHERS = 20


class PlainServer(Service):
    def __init__(self, name: str, **environment: str) -> None:
        super().__init__()
        self.name, self.environment, self.url = name, environment, f"http://127.0.0.1:{self.port}"

    def start(self) -> Any:
        application = f"benchmarks.crowd.plain_servers:{self.name}"
        command = [sys.executable, "-m", "daphne", "-v", "0", "-p", str(self.port), application]
        return self.launch(command, cwd=ROOT, env=os.environ | self.environment)


class Stage:
    def __init__(self, players: int, **environment: str) -> None:
        self.environment = {"PYRAMID_SOCKETS_PER_ADDRESS": "0", **environment}
        self.environment["DJANGO_SETTINGS_MODULE"] = "pyramid_site.settings"
        call_command("migrate", verbosity=0)
        DailyDeal.objects.create(date=dailies.today(), deal=WINNABLE_DEAL, win_share=0.2, par=60)
        self.players = enrol(players)

    @contextmanager
    def site(self, baseline: Baseline | None = None, **environment: str) -> Iterator[Any]:
        """Serves this checkout, or the baseline on a copy of the rows as they stand when the block begins."""
        if baseline:
            baseline.copy_rows({session: player.pk for player, session in self.players})
        with (baseline.site if baseline else Site)(**self.environment | environment) as site:
            yield site

    def plain_server(self, name: str) -> PlainServer:
        return PlainServer(name, **self.environment)

    def racers(self, server: Any, ledger: Ledger, count: int, first: int = 0) -> list[Any]:
        players = self.players[first : first + count]
        return [Racer(server, ledger, session, player.username, WINNING_LINE) for player, session in players]

    @contextmanager
    def in_clubs(self, racers: int, clubs: int) -> Iterator[None]:
        now = timezone.now()
        made = Club.objects.bulk_create(
            Club(name=f"Club {number}", created_on=now.date(), active_at=now) for number in range(clubs)
        )
        Member.objects.bulk_create(
            Member(club=made[place % clubs], player=player, joined_at=now)
            for place, (player, _) in enumerate(self.players[:racers])
        )
        yield
        Club.objects.all().delete()

    def clear(self) -> None:
        for model in (JournalEntry, BoardEntry, BoardTally, Attempt, Summary):
            model._default_manager.all()._raw_delete("default")

    @transaction.atomic
    def scatter(self, count: int, with_history: int = 0) -> None:
        """Puts each racer at a random point of a game, so that finishes come steadily from the outset.

        The first `with_history` players have won each of the last six days, and a few have won today.
        """
        self.clear()
        chance = random.Random(1)
        self._win_earlier_days(with_history)
        for player, _ in self.players[: min(with_history, FINISHERS)]:
            record(player, WINNABLE_DEAL, WINNING_LINE, seconds=chance.randrange(60, 300))
        self.begin_games(count)
        for player, _ in self.players[:with_history]:
            summary.record_of(player.pk)  # Their last visit would have stored it.

    @transaction.atomic
    def begin_games(self, count: int) -> None:
        chance = random.Random(1)
        for player, _ in self.players[:count]:
            played = WINNING_LINE[: chance.randrange(len(WINNING_LINE))]
            started_at = timezone.now() - dt.timedelta(seconds=len(played))
            attempt = Attempt.objects.create(
                player=player, deal=WINNABLE_DEAL, daily_id=dailies.today(), started_at=started_at
            )
            attempts.append(
                [attempts.Entry(attempt.pk, 1, seq, move, seq * 1000) for seq, move in enumerate(played, 1)]
            )

    def _win_earlier_days(self, players: int) -> None:
        won = {"status": Attempt.Status.WON, "log": "Kh", "times": [90_000], "time_ms": 90_000, "left": 0}
        for back in range(1, 7):
            at = timezone.now() - dt.timedelta(days=back)
            daily, _ = DailyDeal.objects.get_or_create(date=at.date(), deal=back, win_share=0.2, par=60)
            day = {"deal": back, "daily": daily, "on_the_day": True, "started_at": at, "finished_at": at}
            Attempt.objects.bulk_create(
                Attempt(player=player, **won, **day) for player, _ in self.players[:players]
            )


@contextmanager
def set_stage(players: int, *, with_redis: bool) -> Iterator[Stage]:
    with ExitStack() as servers:
        database = settings.DATABASES["default"]
        if "postgresql" in database["ENGINE"]:
            servers.enter_context(Postgres(database["PORT"])).client("createdb", database["NAME"])
        environment = {"REDIS_URL": servers.enter_context(Redis()).url} if with_redis else {}
        yield Stage(players, **environment)
