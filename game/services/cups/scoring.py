"""Works out a cup's standings from its games."""

import datetime as dt
from collections.abc import Iterable, Sequence
from typing import Any

from django.db.models import Exists, OuterRef, Q

from game.models import Attempt, Cup, CupEntry, sql
from game.services.ratings import settling
from game.services.rooms.ranking import cup_places, cup_total


def rank_entries(cup: Cup) -> None:
    """Ranks everyone on the rounds that have ended, and saves the cup. The caller must lock its row."""
    entries = list(cup.entries.all())
    rounds, doubted = _results_of(cup, entries)

    def ranks_after(count: int) -> dict[int, int]:
        return cup_places({racer: each[:count] for racer, each in rounds.items() if racer not in doubted})

    ranks, earlier = ranks_after(cup.rounds_ended), ranks_after(max(0, cup.rounds_ended - 1))
    is_scored = cup.is_public and cup.phase == Cup.Phase.FINISHED
    for entry in entries:
        entry.rounds, entry.rank = rounds[entry.player_id], ranks.get(entry.player_id)
        entry.left, entry.time_ms = cup_total(entry.rounds)
        entry.earlier_rank = earlier.get(entry.player_id)
        entry.points = _points(entry.rank, len(ranks)) if is_scored and entry.rank else 0
    sql.save_all(entries, ["rounds", "rank", "earlier_rank", "left", "time_ms", "points"])
    cup.field_size = len(ranks)
    cup.save()
    Cup.objects.filter(pk=cup.pk).revise()
    if is_scored:
        mark_days_best(cup.due_at.date(), cup.entries.values("player"))
        if cup.is_rated:
            settling.settle_cup(cup)


def _results_of(cup: Cup, entries: Sequence[CupEntry]) -> tuple[dict[int, list[Any]], set[int]]:
    """Returns each entrant's ended rounds, and the entrants who are suspended or have a time in doubt."""
    rounds: dict[int, list[Any]] = {entry.player_id: [None] * cup.rounds_ended for entry in entries}
    doubted = set(cup.entries.filter(player__is_active=False).values_list("player", flat=True))
    # A game stays with the entry that it was first counted for, even if a merge has changed its player.
    counted_for = {each["attempt"]: entry.player_id for entry in entries for each in entry.rounds if each}
    games = Attempt.objects.filter(round_entry__cup=cup, round_entry__cup_round__lte=cup.rounds_ended)
    fields = ("pk", "player", "round_entry__cup_round", "left", "time_ms", "review", "player__is_active")
    for attempt_id, player_id, number, left, time_ms, review, is_active in games.values_list(*fields):
        entrant = counted_for.get(attempt_id, player_id)
        if entrant in rounds:
            rounds[entrant][number - 1] = {"left": left, "time_ms": time_ms, "attempt": attempt_id}
        if review != Attempt.Review.CLEAR or not is_active:
            doubted.add(entrant)
    return rounds, doubted


def _points(rank: int, field_size: int) -> int:
    """Returns 1 to 100 points, by the share of the field beaten. Winning a larger cup is worth more."""
    return max(1, round(100 * (field_size + 1 - rank) / (field_size + 1)))


def mark_days_best(date: dt.date, players: Iterable[Any]) -> None:
    """Marks each of these players' best public cup of the day, which is the one that the month counts."""
    span = [dt.datetime.combine(date, time, dt.UTC) for time in (dt.time.min, dt.time.max)]
    days = CupEntry.objects.filter(cup__in=Cup.objects.filter(schedule=None, due_at__range=span))
    is_better = Q(points__gt=OuterRef("points")) | Q(points=OuterRef("points"), pk__lt=OuterRef("pk"))
    has_a_better = Exists(days.filter(is_better, player=OuterRef("player")))
    days.filter(player__in=players).update(is_days_best=Q(points__gt=0) & ~has_a_better)
