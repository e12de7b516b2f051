"""Updates the ratings of the accounts in one quick race or cup."""

import datetime as dt
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from itertools import chain, combinations
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from accounts.models import User
from game.models import Attempt, Cup, CupEntry, Rating, RoundEntry, sql
from game.models.rating import RatedResult
from game.services.ratings import skill
from game.services.ratings.skill import Duel, Skill

# In a cup with more accounts than this, each meets only some of the others.
MOST_RIVALS = 6
_EFFECT = ["rated_at", "rating", "rating_change", "mu_before", "sigma_before", "mu_change", "sigma_factor"]


@transaction.atomic
def settle(race: int) -> None:
    """Rates a quick race from its current results, replacing its earlier effect. Safe to repeat."""
    dealt_in = RoundEntry.objects.filter(rated_race=race, place__isnull=False)
    player_ids: list[Any] = sorted(dealt_in.values_list("attempt__player", flat=True))
    if len(player_ids) < 2 and not dealt_in.exclude(rated_at=None).exists():
        return
    ratings = _lock_ratings(player_ids)
    # Read under those locks, so that an ending and a release cannot miss each other.
    entries = {
        each.attempt.player_id: each for each in dealt_in.select_related("attempt__player").order_by("place")
    }
    places = {player_id: entry.place for player_id, entry in entries.items() if _stands(entry)}
    earlier = RoundEntry.objects.filter(
        attempt__player__in=player_ids, rated_at__isnull=False, rated_race__lt=race
    )
    meetings = _meetings(earlier.values_list("attempt__player", "rated_race"))
    raced_at = min((entry.attempt.started_at for entry in entries.values()), default=timezone.now())
    _apply(entries, ratings, places, list(combinations(places, 2)), meetings, raced_at)


@transaction.atomic
def settle_cup(cup: Cup) -> None:
    """Rates a finished cup, replacing its earlier effect. The caller must lock the cup's row."""
    # Who is rated is settled at the finish. Signing up or being erased afterwards changes nobody's rating.
    is_account = Exists(User.objects.accounts().filter(pk=OuterRef("player")))
    cup.entries.filter(was_account=None).update(was_account=is_account)
    accounts = cup.entries.filter(was_account=True).exclude(rank=None, rated_at=None)
    entries = {entry.player_id: entry for entry in accounts.order_by("rank", "pk")}
    places = {player_id: entry.rank for player_id, entry in entries.items() if entry.rank}
    if len(places) < 2 and not any(entry.rated_at for entry in entries.values()):
        return
    order = list(places)
    if len(order) <= MOST_RIVALS + 1:
        pairs = list(combinations(order, 2))
        earlier = CupEntry.objects.filter(
            player__in=order, rated_at__isnull=False, cup__due_at__lt=cup.due_at
        )
        meetings = _meetings(earlier.values_list("player", "cup"))
    else:
        # Each racer's rivals are spread evenly round the order, so their share of wins follows their rank.
        steps = [len(order) * step // (MOST_RIVALS + 1) for step in range(1, MOST_RIVALS // 2 + 1)]
        spread = (sorted((at, (at + step) % len(order))) for at in range(len(order)) for step in steps)
        pairs, meetings = [(order[better], order[worse]) for better, worse in spread], _meetings([])
    _apply(entries, _lock_ratings(sorted(entries)), places, pairs, meetings, cup.starts_at)


def _apply(
    entries: Mapping[int, RatedResult],
    ratings: Mapping[int, Rating],
    places: Mapping[int, int | None],
    pairs: list[tuple[int, int]],
    meetings: Callable[[int, int], int],
    raced_at: dt.datetime,
) -> None:
    """Rates the pairs and saves the changes.

    Each pair has the better placed player first, and the mappings are keyed by player id.
    """
    before = {player_id: _skill_before(entry, ratings[player_id]) for player_id, entry in entries.items()}
    duels = [Duel(a, b, meetings(a, b)) for a, b in pairs if places[a] != places[b]]
    after, rated = skill.after(before, duels), set(chain.from_iterable(pairs))
    for player_id, entry in entries.items():
        _change_effect(entry, ratings[player_id], before[player_id], after[player_id])
        _count_round(entry, ratings[player_id], raced_at if player_id in rated else None)
    sql.save_all(list(ratings.values()), ["mu", "sigma", "score", "rounds", "raced_at"])
    sql.save_all(list(entries.values()), _EFFECT)


def _stands(entry: RoundEntry) -> bool:
    """Returns whether the result is rated. A suspension prevents new ratings, but keeps earlier ones."""
    return entry.attempt.review == Attempt.Review.CLEAR and bool(
        entry.rated_at or entry.attempt.player.is_active
    )


def _skill_before(entry: RatedResult, rating: Rating) -> Skill:
    if entry.mu_before is None or entry.sigma_before is None:
        entry.mu_before, entry.sigma_before = rating.mu - entry.mu_change, rating.sigma / entry.sigma_factor
    return Skill(entry.mu_before, entry.sigma_before)


def _lock_ratings(player_ids: list[int]) -> dict[int, Rating]:
    """Returns these players' ratings. An erased account's stand-in gets one that is never stored."""
    new = Skill()
    ratings = {
        each: Rating(player_id=each, mu=new.mu, sigma=new.sigma, score=new.score) for each in player_ids
    }
    accounts = User.objects.accounts().filter(pk__in=player_ids).order_by("pk").values_list("pk", flat=True)
    Rating.objects.bulk_create([ratings[each] for each in accounts], ignore_conflicts=True)
    locked = Rating.objects.select_for_update().filter(player__in=player_ids).order_by("player")
    return ratings | {rating.player_id: rating for rating in locked}


def _meetings(appearances: Iterable[tuple[Any, Any]]) -> Callable[[int, int], int]:
    """Returns a function that counts two players' shared races, given (player, earlier race) pairs."""
    races = defaultdict(set)
    for player_id, race in appearances:
        races[player_id].add(race)
    return lambda a, b: len(races[a] & races[b])


def _change_effect(entry: RatedResult, rating: Rating, before: Skill, after: Skill) -> None:
    """Replaces this round's earlier effect on the rating with its new effect."""
    change, factor = after.mu - before.mu, after.sigma / before.sigma
    now = Skill(rating.mu + (change - entry.mu_change), rating.sigma * (factor / entry.sigma_factor))
    entry.mu_change, entry.sigma_factor = change, factor
    entry.rating_change, entry.rating = after.score - before.score, after.score
    rating.mu, rating.sigma, rating.score = now.mu, now.sigma, now.score


def _count_round(entry: RatedResult, rating: Rating, raced_at: dt.datetime | None) -> None:
    """Counts the round as rated, or as unrated if `raced_at` is None."""
    rating.rounds += int(raced_at is not None) - int(entry.rated_at is not None)
    if raced_at:
        entry.rated_at = entry.rated_at or timezone.now()
        rating.raced_at = max(raced_at, rating.raced_at or raced_at)
    else:
        entry.rated_at = entry.rating = None
