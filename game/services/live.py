"""Loads what `/live/` shows: the public cup of a short while ago, or a recording of one deal's runs."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from django.utils import timezone

from game.models import Attempt, Cup, CupEntry, DailyDeal, Leaderboard
from game.models.attempt import AttemptQuerySet, TimedLog, journals_of
from game.models.cup import ROUNDS
from game.models.daily import GRACE
from game.services.cups.running import BREAK
from game.services.daily.podiums import PLACES
from game.services.rivals import pacers
from game.services.rooms.kinds import WATCH_DELAY
from game.services.rooms.ranking import CupRounds
from game.services.rooms.rounds import Draw

RUNS_RECORDED = 6
# A recording plays to its end, so one very slow run would keep the others off for long.
LONGEST_RECORDED_MS = 600_000
PODIUM_SHOWN = dt.timedelta(seconds=45)
CUP_REPLAYED_FOR = dt.timedelta(days=1)
# Viewers are sent a cup's moves this long before they see them, so that the boards move smoothly.
BUFFER = dt.timedelta(seconds=4)

Kind: TypeAlias = Literal["account", "guest", "computer"]


class Racer(NamedTuple):
    id: int  # That of their entry in a cup, which lasts through its rounds. Otherwise it is negative.
    name: str
    kind: Kind
    earlier_rounds: CupRounds = ()


@dataclass(frozen=True)
class Recording:
    kind: Literal["recording", "computers"]
    deal: int
    runs: list[tuple[Racer, TimedLog]]
    round_number: int | None = None  # if it is a cup's round
    day: dt.date | None = None  # if it is a daily's best runs


@dataclass(frozen=True)
class DelayedCup:
    """The public cup as its viewers see it now."""

    cup: Cup
    round_number: int
    deal: int
    starts_at: dt.datetime  # of that round, for the racers
    podium: list[CupEntry]

    @property
    def zero_at(self) -> dt.datetime:
        """When viewers see the round start."""
        return self.starts_at + WATCH_DELAY + BUFFER


class Moves(NamedTuple):
    """A game's log so far. It is kept as the attempt's row keeps it, which is small enough for a full cup."""

    log: str = ""
    times: Sequence[int] = ()
    is_over: bool = False
    is_held: bool = False


def delayed_cup() -> DelayedCup | None:
    then = timezone.now() - WATCH_DELAY - BUFFER
    begun = Cup.objects.filter(schedule=None, round_number__gt=0).exclude(phase=Cup.Phase.CALLED_OFF)
    cup = begun.filter(due_at__gt=then - dt.timedelta(hours=1)).order_by("due_at").last()
    if not cup:
        return None
    ended_at = cup.round_starts_at - BREAK if cup.is_over else None
    if ended_at and then > ended_at + PODIUM_SHOWN:
        return None
    podium = list(cup.entries.ranked().filter(rank__lte=PLACES)) if ended_at and then > ended_at else []
    for number in range(cup.round_number, 0, -1):
        for deal, starts_at in _games_of(cup, number).values_list("deal", "started_at")[:1]:
            # A round comes on halfway through the break, for its countdown.
            if number == 1 or starts_at <= then + BREAK / 2:
                return DelayedCup(cup, number, deal, starts_at, podium)
    return None


def racers_of(cup: Cup, number: int) -> list[tuple[Racer, int | None]]:
    """Returns each entrant who can be ranked, with the id of their game in this round if they have one."""
    by_player = dict(_games_of(cup, number).values_list("player", "pk"))
    earlier = Attempt.objects.filter(round_entry__cup=cup, round_entry__cup_round__lt=number)
    doubted = earlier.exclude(review=Attempt.Review.CLEAR).values("player")
    entries = cup.entries.filter(player__is_active=True).exclude(player__in=doubted).select_related("player")
    return [
        (_racer(entry, number), _counted_game(entry, number) or by_player.get(entry.player_id))
        for entry in entries.order_by("pk")
    ]


def moves_of(attempt_ids: Sequence[int]) -> dict[int, Moves]:
    found = {
        attempt_id: Moves(" ".join(move for move, _ in log), [at_ms for _, at_ms in log])
        for attempt_id, log in journals_of(attempt_ids).items()
    }
    # These are read second, because a game that ends in between leaves the journal.
    ended = Attempt.objects.filter(pk__in=attempt_ids).exclude(status=Attempt.Status.OPEN)
    for attempt_id, log, times, review in ended.values_list("pk", "log", "times", "review"):
        found[attempt_id] = Moves(log, times, is_over=True, is_held=review != Attempt.Review.CLEAR)
    return found


def recordings() -> list[Recording]:
    """Returns the latest cup's rounds, and the best runs at the latest daily that has closed."""
    return [*_latest_cup(), *_latest_daily()]


def computers(draw: Draw) -> Recording:
    plays = (pacers.play(draw.deal, draw.line, pace) for pace in pacers.PACES.values())
    runs = [(Racer(-number, name, "computer"), log) for number, (name, log) in enumerate(plays, 1)]
    return Recording("computers", draw.deal, runs)


def _latest_cup() -> list[Recording]:
    finished = Cup.objects.filter(schedule=None, phase=Cup.Phase.FINISHED, field_size__gt=0)
    cup = finished.filter(due_at__gt=timezone.now() - CUP_REPLAYED_FOR).order_by("due_at").last()
    if not cup:
        return []
    leaders = list(cup.entries.ranked()[:RUNS_RECORDED])
    found = []
    for number in range(1, ROUNDS + 1):
        by_game = {_counted_game(entry, number): entry for entry in leaders}
        games = list(_games_of(cup, number).public().filter(pk__in=by_game).order_by("pk"))
        if runs := [(_racer(by_game[game.pk], number), game.timed_log()) for game in games]:
            found.append(Recording("recording", games[0].deal, runs, number))
    return found


def _latest_daily() -> list[Recording]:
    closed = DailyDeal.objects.filter(date=(timezone.now() - GRACE).date() - dt.timedelta(days=1)).first()
    if not closed:
        return []
    ranked = Attempt.objects.filter(board_entries__daily=closed, board_entries__board=Leaderboard.BEST)
    believed = ranked.exclude(unproven__gt=0).filter(time_ms__lte=LONGEST_RECORDED_MS)
    # The leaderboard's own order is indexed, so that a busy day costs no more than a quiet one.
    best = believed.select_related("player").order_by("board_entries__score")[:RUNS_RECORDED]
    runs = [
        (Racer(-number, str(game.player), "account"), game.timed_log()) for number, game in enumerate(best, 1)
    ]
    return [Recording("recording", closed.deal, runs, day=closed.date)] if runs else []


def _games_of(cup: Cup, number: int) -> AttemptQuerySet:
    return Attempt.objects.filter(round_entry__cup=cup, round_entry__cup_round=number)


def _counted_game(entry: CupEntry, number: int) -> int | None:
    """Returns the id of the entry's game in a round that has ended. A merge may have changed its player."""
    result = entry.rounds[number - 1] if number <= len(entry.rounds) else None
    return result["attempt"] if result else None


def _racer(entry: CupEntry, number: int) -> Racer:
    # Someone who entered late has no results for the rounds before that.
    rounds = [*entry.rounds, *[None] * ROUNDS]
    return Racer(entry.pk, entry.name, "guest" if entry.player.is_guest else "account", rounds[: number - 1])
