"""Works out an ended attempt's result, and updates the leaderboards that depend on it."""

import datetime as dt
from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from accounts.models import User
from game.engine import TURN, Game
from game.models import Attempt, BoardEntry, ClubDay, DailyDeal, Leaderboard, Reach, sql
from game.models.attempt import TimedLog
from game.models.daily import GRACE, Phase, phase_of
from game.services.daily import proof
from game.services.leaderboards import club_entries, entries
from game.times import MILLISECOND

QUICKEST_REMOVAL_MS = 250
QUICKEST_TURN_MS = 50

_RESULT = (
    "status",
    "review",
    "finished_at",
    "log",
    "times",
    "moves",
    "left",
    "time_ms",
    "on_the_day",
    "unproven",
)


def judge(attempt: Attempt, timed_log: TimedLog, ended_at: dt.datetime) -> None:
    """Replays the log, and sets it and its result on the attempt. Saves nothing."""
    game = Game.from_deal(attempt.deal, attempt.passes).replay(move for move, _ in timed_log)
    attempt.log, attempt.times = " ".join(game.log), [at_ms for _, at_ms in timed_log]
    attempt.moves, attempt.left = len(game.line), game.position.left
    last_move_ms = timed_log[-1][1] if timed_log else 0
    if attempt.left:
        attempt.status = Attempt.Status.LOST
        attempt.finished_at = min(ended_at, attempt.expiry(last_move_ms))
    else:
        judge_win(attempt, game, attempt.started_at + last_move_ms * MILLISECOND)


def judge_win(attempt: Attempt, game: Game, won_at: dt.datetime) -> None:
    attempt.status, attempt.finished_at = Attempt.Status.WON, won_at
    attempt.time_ms = (won_at - attempt.started_at) // MILLISECOND
    turns = game.line.count(TURN)
    if attempt.time_ms < turns * QUICKEST_TURN_MS + (len(game.line) - turns) * QUICKEST_REMOVAL_MS:
        attempt.review = Attempt.Review.HELD
    day = attempt.started_at.date()
    attempt.on_the_day = attempt.daily_id == day and phase_of(day, won_at) != Phase.CLOSED


def record(ended: Sequence[Attempt]) -> None:
    """Saves judged attempts, and updates their leaderboards. A room hears of a finish from its referee."""
    proof.mark(ended)
    sql.save_all(ended, _RESULT)
    sql.change("DELETE FROM game_journalentry WHERE attempt_id = %s", *([attempt.pk] for attempt in ended))
    if won := {each.pk: each for each in ended if each.mode == Attempt.Mode.ROOM and not each.left}:
        # A cup's wins come by the hundred, so their proof waits for the end of their round.
        proofs = "SELECT attempt_id FROM game_roundentry WHERE is_proof AND cup_id IS NULL AND attempt_id IN"
        if player_ids := {won[pk].player_id for (pk,) in sql.select(f"{proofs} {sql.marks(won)}", *won)}:
            proof.update_proven_paces(player_ids)
    _update_leaderboards([attempt for attempt in ended if attempt.mode != Attempt.Mode.ROOM])


def _update_leaderboards(changed: Sequence[Attempt]) -> None:
    by_day: dict[dt.date, list[Attempt]] = defaultdict(list)
    for attempt in changed:
        if attempt.reach != Reach.NONE and _is_at_the_days_deal(attempt):
            by_day[attempt.started_at.date()].append(attempt)
    # Every process locks days in this order, so none can deadlock at midnight.
    for day in sorted(by_day):
        if on_the_site := {attempt.player_id for attempt in by_day[day] if attempt.reach == Reach.SITE}:
            entries.refresh(on_the_site, day)
        club_entries.refresh(day, {attempt.player_id for attempt in by_day[day]})


def reach_of(player_id: int) -> Reach:
    """Returns the widest leaderboards that the player may rank on. Guests rank only in clubs."""
    is_guest = User.objects.guests().filter(pk=player_id).exists()
    return Reach.CLUBS if is_guest else Reach.SITE


def enter_unfinished_first_tries() -> None:
    """Ranks unfinished first tries as they stood when their day closed. They can still be played on."""
    # Only conditions that the index of open attempts can serve, or the database would read the history.
    midnight = dt.datetime.combine((timezone.now() - GRACE).date(), dt.time(), dt.UTC)
    unfinished = Attempt.objects.filter(status=Attempt.Status.OPEN, started_at__lt=midnight)
    player, day = OuterRef("player"), OuterRef("daily")
    earlier = Attempt.objects.filter(
        player=player,
        deal=OuterRef("deal"),
        started_at__lt=OuterRef("started_at"),
        reach__gte=OuterRef("reach"),
    )
    entered = BoardEntry.objects.filter(player=player, daily=day, board=Leaderboard.FIRST)
    in_clubs = ClubDay.objects.filter(member__player=player, date=day, first_score__gte=0)
    waiting = unfinished.filter(
        ~Exists(earlier), ~Exists(entered), Q(reach=Reach.SITE) | ~Exists(in_clubs), assisted=False
    )
    for attempt in waiting.defer("log", "times"):
        day_begun = attempt.started_at.date()
        if attempt.daily_id == day_begun and phase_of(day_begun) == Phase.CLOSED:
            _update_leaderboards([attempt])


def _is_at_the_days_deal(attempt: Attempt) -> bool:
    day = attempt.started_at.date()
    # A single-pass game is no daily, yet it uses up the first try at the daily's cards.
    return attempt.daily_id == day or DailyDeal.objects.filter(date=day, deal=attempt.deal).exists()
