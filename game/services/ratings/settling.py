"""Moves the ratings of one quick race's accounts."""

from collections import defaultdict
from itertools import combinations
from typing import Any

from django.db import transaction
from django.utils import timezone

from game.models import Attempt, Rating, RoundEntry
from game.services.ratings import skill
from game.services.ratings.skill import Duel, Skill


@transaction.atomic
def settle(race: int) -> None:
    """Rates each pair once, as soon as both results stand. Safe to repeat, as when a held win is released."""
    dealt_in = RoundEntry.objects.filter(rated_race=race)
    player_ids: list[Any] = sorted(dealt_in.values_list("attempt__player", flat=True))
    if len(player_ids) < 2:
        return
    ratings = _lock_ratings(player_ids)
    # Read under those locks, so that an ending and a release cannot miss each other.
    standing = dealt_in.filter(
        place__isnull=False, attempt__review=Attempt.Review.CLEAR, attempt__player__is_active=True
    )
    entries: dict[Any, RoundEntry] = {
        entry.attempt.player_id: entry for entry in standing.select_related("attempt").order_by("place")
    }
    pairs = [pair for pair in combinations(entries, 2) if not all(entries[each].rated_at for each in pair)]
    if not pairs:
        return
    races = _other_races(player_ids, race)
    duels = [Duel(a, b, len(races[a] & races[b])) for a, b in pairs if entries[a].place != entries[b].place]
    skills = skill.after({each: Skill(ratings[each].mu, ratings[each].sigma) for each in entries}, duels)
    for player_id, entry in entries.items():
        _record(entry, ratings[player_id], skills[player_id])
    Rating.objects.bulk_update(ratings.values(), ["mu", "sigma", "score", "rounds", "raced_at"])
    RoundEntry.objects.bulk_update(entries.values(), ["rated_at", "rating", "rating_change"])


def _lock_ratings(player_ids: list[int]) -> dict[int, Rating]:
    new = Skill()
    blank = (Rating(player_id=each, mu=new.mu, sigma=new.sigma, score=new.score) for each in player_ids)
    Rating.objects.bulk_create(blank, ignore_conflicts=True)
    locked = Rating.objects.select_for_update().filter(player__in=player_ids).order_by("player")
    return {rating.player_id: rating for rating in locked}


def _other_races(player_ids: list[int], race: int) -> dict[Any, set[Any]]:
    rated = RoundEntry.objects.filter(attempt__player__in=player_ids, rated_at__isnull=False)
    races = defaultdict(set)
    for player_id, other in rated.exclude(rated_race=race).values_list("attempt__player", "rated_race"):
        races[player_id].add(other)
    return races


def _record(entry: RoundEntry, rating: Rating, now: Skill) -> None:
    rating.rounds += not entry.rated_at
    rating.raced_at = max(filter(None, [rating.raced_at, entry.attempt.started_at]))
    entry.rating_change += now.score - rating.score
    entry.rated_at, entry.rating = timezone.now(), now.score
    rating.mu, rating.sigma, rating.score = now.mu, now.sigma, now.score
