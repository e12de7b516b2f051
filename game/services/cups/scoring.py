"""Works out a cup's standings from its games."""

import datetime as dt
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q

from game.models import Attempt, Cup, CupEntry, sql
from game.services.ratings import settling
from game.services.rooms.ranking import cup_places, cup_total


def rank_entries(cup: Cup) -> None:
    """Ranks everyone on the rounds that have ended, and saves the cup. The caller must lock its row."""
    entries = list(cup.entries.all())
    rounds: dict[int, list[Any]] = {entry.player_id: [None] * cup.rounds_ended for entry in entries}
    doubted = set(cup.entries.filter(player__is_active=False).values_list("player", flat=True))
    games = Attempt.objects.filter(round_entry__cup=cup, round_entry__cup_round__lte=cup.rounds_ended)
    for game in games.values("player", "round_entry__cup_round", "pk", "left", "time_ms", "review"):
        if game["player"] in rounds:
            result = {"left": game["left"], "time_ms": game["time_ms"], "attempt": game["pk"]}
            rounds[game["player"]][(game["round_entry__cup_round"] or 0) - 1] = result
        if game["review"] != Attempt.Review.CLEAR:
            doubted.add(game["player"])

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
        _mark_days_best(cup.due_at.date())
        if cup.is_rated:
            settling.settle_cup(cup)


@transaction.atomic
def rerank(cup_id: int) -> None:
    """Locks the cup and ranks it again, after staff have changed whose games count."""
    rank_entries(Cup.objects.select_for_update(no_key=True).get(pk=cup_id))


def _points(rank: int, field_size: int) -> int:
    """Returns 1 to 100 points, by the share of the field beaten. Winning a larger cup is worth more."""
    return max(1, round(100 * (field_size + 1 - rank) / (field_size + 1)))


def _public_between(first: dt.date, last: dt.date) -> Any:
    span = [dt.datetime.combine(first, dt.time.min, dt.UTC), dt.datetime.combine(last, dt.time.max, dt.UTC)]
    return CupEntry.objects.filter(cup__in=Cup.objects.filter(schedule=None, due_at__range=span))


def _mark_days_best(date: dt.date) -> None:
    days = _public_between(date, date)
    is_better = Q(points__gt=OuterRef("points")) | Q(points=OuterRef("points"), pk__lt=OuterRef("pk"))
    days.update(is_days_best=Q(points__gt=0) & ~Exists(days.filter(is_better, player=OuterRef("player"))))
