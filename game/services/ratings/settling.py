"""Moves the ratings of one quick race's accounts."""

from collections import defaultdict
from itertools import chain, combinations
from typing import Any

from django.db import transaction
from django.utils import timezone

from game.models import Attempt, Rating, RoundEntry
from game.services.ratings import skill
from game.services.ratings.skill import Duel, Skill

_EFFECT = ["rated_at", "rating", "rating_change", "mu_before", "sigma_before", "mu_change", "sigma_factor"]


@transaction.atomic
def settle(race: int) -> None:
    """Makes the race's effect on each rating follow from the results that stand now. Safe to repeat."""
    dealt_in = RoundEntry.objects.filter(rated_race=race, place__isnull=False)
    player_ids: list[Any] = sorted(dealt_in.values_list("attempt__player", flat=True))
    if len(player_ids) < 2 and not dealt_in.exclude(rated_at=None).exists():
        return
    ratings = _lock_ratings(player_ids)
    # Read under those locks, so that an ending and a release cannot miss each other.
    entries: dict[Any, RoundEntry] = {
        entry.attempt.player_id: entry
        for entry in dealt_in.select_related("attempt__player").order_by("place")
    }
    before = {player_id: _skill_before(entry, ratings[player_id]) for player_id, entry in entries.items()}
    pairs = list(combinations((each for each, entry in entries.items() if _stands(entry)), 2))
    races = _earlier_races(player_ids, race)
    duels = [Duel(a, b, len(races[a] & races[b])) for a, b in pairs if entries[a].place != entries[b].place]
    after, rated = skill.after(before, duels), set(chain.from_iterable(pairs))
    for player_id, entry in entries.items():
        _change_effect(entry, ratings[player_id], before[player_id], after[player_id])
        _count_round(entry, ratings[player_id], is_rated=player_id in rated)
    Rating.objects.bulk_update(ratings.values(), ["mu", "sigma", "score", "rounds", "raced_at"])
    RoundEntry.objects.bulk_update(entries.values(), _EFFECT)


def _stands(entry: RoundEntry) -> bool:
    """A suspension keeps a player from being rated, and leaves the rounds that have been."""
    return entry.attempt.review == Attempt.Review.CLEAR and bool(
        entry.rated_at or entry.attempt.player.is_active
    )


def _skill_before(entry: RoundEntry, rating: Rating) -> Skill:
    if entry.mu_before is None or entry.sigma_before is None:
        entry.mu_before, entry.sigma_before = rating.mu - entry.mu_change, rating.sigma / entry.sigma_factor
    return Skill(entry.mu_before, entry.sigma_before)


def _lock_ratings(player_ids: list[int]) -> dict[int, Rating]:
    new = Skill()
    blank = (Rating(player_id=each, mu=new.mu, sigma=new.sigma, score=new.score) for each in player_ids)
    Rating.objects.bulk_create(blank, ignore_conflicts=True)
    locked = Rating.objects.select_for_update().filter(player__in=player_ids).order_by("player")
    return {rating.player_id: rating for rating in locked}


def _earlier_races(player_ids: list[int], race: int) -> dict[Any, set[Any]]:
    rated = RoundEntry.objects.filter(attempt__player__in=player_ids, rated_at__isnull=False)
    races = defaultdict(set)
    for player_id, other in rated.filter(rated_race__lt=race).values_list("attempt__player", "rated_race"):
        races[player_id].add(other)
    return races


def _change_effect(entry: RoundEntry, rating: Rating, before: Skill, after: Skill) -> None:
    """Takes out of the rating what this round did to it, and puts in what it does now."""
    change, factor = after.mu - before.mu, after.sigma / before.sigma
    now = Skill(rating.mu + (change - entry.mu_change), rating.sigma * (factor / entry.sigma_factor))
    entry.mu_change, entry.sigma_factor = change, factor
    entry.rating_change, entry.rating = after.score - before.score, after.score
    rating.mu, rating.sigma, rating.score = now.mu, now.sigma, now.score


def _count_round(entry: RoundEntry, rating: Rating, *, is_rated: bool) -> None:
    rating.rounds += int(is_rated) - int(entry.rated_at is not None)
    if is_rated:
        entry.rated_at = entry.rated_at or timezone.now()
        rating.raced_at = max(filter(None, [rating.raced_at, entry.attempt.started_at]))
    else:
        entry.rated_at = entry.rating = None
