"""Loads what `/live/` shows. A *reel* is one deal with its runs: a live cup round or a recording."""

import datetime as dt
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

from django.db.models import Max
from django.utils import timezone

from game.engine import Move
from game.models import Attempt, Cup, CupEntry, DailyDeal, JournalEntry, Leaderboard
from game.models.attempt import TimedLog
from game.models.cup import ROUNDS
from game.models.daily import GRACE
from game.services.cups.running import BREAK
from game.services.rivals import pacers
from game.services.rooms.kinds import WATCH_DELAY
from game.services.rooms.ranking import CAP_MS, Total, cup_total
from game.services.rooms.rounds import Draw

RUNS_RECORDED = 6
# A recording plays to its end, so one very slow run would keep the others off for long.
LONGEST_RECORDED_MS = 600_000
PODIUM_SHOWN = dt.timedelta(seconds=45)
CUP_REPLAYED_FOR = dt.timedelta(days=1)
END = (0, "", 0)  # Follows the last entry of a game that is over.


@dataclass
class Run:
    id: int
    name: str
    kind: Literal["account", "guest", "computer"]
    before: Total = (0, 0)  # in the cup's earlier rounds
    timed_log: TimedLog = field(default_factory=list)


@dataclass
class Reel:
    kind: Literal["live", "recording", "computers"]
    deal: int
    runs: list[Run]
    round_number: int | None = None  # if it is a cup's round
    day: dt.date | None = None  # if it is a daily's best runs

    @property
    def length_ms(self) -> int:
        """How long it runs. A live round may last until its cap."""
        ends = (run.timed_log[-1][1] for run in self.runs if run.timed_log)
        return CAP_MS if self.kind == "live" else max(ends, default=0)


@dataclass(frozen=True)
class OnAir:
    """The public cup as it was a short while ago."""

    cup: Cup
    round_number: int
    starts_at: dt.datetime  # of that round, in real time
    podium: list[CupEntry]


def on_air() -> OnAir | None:
    then = timezone.now() - WATCH_DELAY
    begun = Cup.objects.filter(schedule=None, round_number__gt=0).exclude(phase=Cup.Phase.CALLED_OFF)
    if not (cup := begun.filter(due_at__gt=then - dt.timedelta(hours=1)).order_by("due_at").last()):
        return None
    ended_at = cup.round_starts_at - BREAK if cup.is_over else None
    if ended_at and then > ended_at + PODIUM_SHOWN:
        return None
    starts = dict(cup.round_entries.values_list("cup_round").annotate(Max("attempt__started_at")))
    if not starts:
        return None
    # A round comes on a few seconds early, for its countdown.
    number = max((each for each, at in starts.items() if at <= then + BREAK / 4), default=min(starts))
    podium = list(cup.entries.ranked()[:3]) if ended_at and then > ended_at else []
    return OnAir(cup, number or 1, starts[number], podium)


def round_of(cup: Cup, number: int, among: Collection[int] | None = None) -> Reel | None:
    """Returns a cup round's reel.

    With `among`, it is a recording of those players. Without, it is the live reel, whose logs come from
    `moves_since`.
    """
    games = Attempt.objects.filter(
        round_entry__cup=cup, round_entry__cup_round=number, player__is_active=True
    )
    entries = cup.entries.select_related("player")
    if among is not None:
        games, entries = games.public().filter(player__in=among), entries.filter(player__in=among)
    by_player, runs, deal = {entry.player_id: entry for entry in entries}, [], None
    for game in games.order_by("pk") if among is not None else games.only("player", "deal").order_by("pk"):
        if entry := by_player.get(game.player_id):
            before, deal = cup_total([*entry.rounds, *[None] * ROUNDS][: number - 1]), game.deal
            kind: Literal["account", "guest"] = "guest" if entry.player.is_guest else "account"
            runs.append(Run(game.pk, entry.name, kind, before, [] if among is None else game.timed_log()))
    return None if deal is None else Reel("live" if among is None else "recording", deal, runs, number)


def moves_since(
    cup: Cup, number: int, since_ms: int, ended: Collection[int]
) -> dict[int, list[tuple[int, Move, int]]]:
    """Returns each attempt's numbered entries after `since_ms`, or its whole log if it has just ended."""
    found: dict[int, list[tuple[int, Move, int]]] = defaultdict(list)
    games = Attempt.objects.filter(round_entry__cup=cup, round_entry__cup_round=number)
    rows = JournalEntry.objects.filter(attempt__in=games, at_ms__gt=since_ms).order_by("attempt", "seq")
    for attempt_id, *entry in rows.values_list("attempt", "seq", "move", "at_ms"):
        found[attempt_id].append(tuple(entry))  # type: ignore[arg-type]
    closed = set(games.exclude(status=Attempt.Status.OPEN).values_list("pk", flat=True)) - set(ended)
    for game in Attempt.objects.filter(pk__in=closed).only("status", "log", "times"):
        found[game.pk] = [(seq, *entry) for seq, entry in enumerate(game.timed_log(), 1)] + [END]
    return found


def recordings() -> list[Reel]:
    """Returns the latest cup's rounds, and the best runs at the latest daily that has closed."""
    found: list[Reel | None] = []
    finished = Cup.objects.filter(schedule=None, phase=Cup.Phase.FINISHED, field_size__gt=0)
    if cup := finished.filter(due_at__gt=timezone.now() - CUP_REPLAYED_FOR).order_by("due_at").last():
        leaders = list(cup.entries.ranked().values_list("player", flat=True)[:RUNS_RECORDED])
        found += [round_of(cup, number, leaders) for number in range(1, ROUNDS + 1)]

    closed = DailyDeal.objects.filter(date=(timezone.now() - GRACE).date() - dt.timedelta(days=1)).first()
    ranked = Attempt.objects.filter(board_entries__daily=closed, board_entries__board=Leaderboard.BEST)
    believed = ranked.exclude(unproven__gt=0).filter(time_ms__lte=LONGEST_RECORDED_MS)
    best = believed.select_related("player").order_by("time_ms")[:RUNS_RECORDED]
    if closed and (
        runs := [Run(each.pk, str(each.player), "account", timed_log=each.timed_log()) for each in best]
    ):
        found.append(Reel("recording", closed.deal, runs, day=closed.date))
    return [reel for reel in found if reel]


def computers(draw: Draw) -> Reel:
    plays = (pacers.play(draw.deal, draw.line, pace) for pace in pacers.PACES.values())
    runs = [Run(number, name, "computer", timed_log=log) for number, (name, log) in enumerate(plays, 1)]
    return Reel("computers", draw.deal, runs)
