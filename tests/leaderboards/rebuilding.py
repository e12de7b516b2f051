"""Reads every table that derives from games, as it is stored and as it would be if rebuilt from nothing."""

from collections import defaultdict
from math import prod

from django.db import transaction

from accounts.models import User
from game.models import (
    Attempt,
    BoardEntry,
    BoardTally,
    ClubDay,
    ClubTotal,
    Cup,
    CupEntry,
    DailyDeal,
    MonthTotal,
    ProvenPace,
    Rating,
    Room,
    RoundEntry,
    Summary,
)
from game.services.cups import scoring
from game.services.daily import proof
from game.services.leaderboards import club_entries, entries
from game.services.players import summary
from game.services.ratings.skill import Skill
from game.services.rooms import state

CUP_RESULT = ("pk", "rank", "earlier_rank", "left", "time_ms", "points")


def rows_of(rows):
    fields = [field.attname for field in rows.model._meta.concrete_fields if field.name != "id"]
    return set(rows.values_list(*fields))


def player_ids():
    return sorted(User.objects.exclude(pk__in=User.objects.stand_ins()).values_list("pk", flat=True))


def tables():
    players = player_ids()
    return {
        "leaderboards": rows_of(BoardEntry.objects.all()),
        "tallies": rows_of(BoardTally.objects.exclude(count=0)),
        "month totals": rows_of(MonthTotal.objects.exclude(days=0, total_ms=0)),
        "club days": rows_of(ClubDay.objects.all()),
        "club totals": rows_of(ClubTotal.objects.all()),
        "cup ranks": set(CupEntry.objects.values_list(*CUP_RESULT, "is_days_best", "cup__field_size")),
        "proven paces": rows_of(ProvenPace.objects.all()),
        "summaries": [summary.record_of(each, public=public) for each in players for public in (False, True)],
    }


def stored_tables():
    ratings = {each.pk: figures(each.mu, each.sigma, each.rounds) for each in Rating.objects.all()}
    rated = {(type(each), each.pk) for race in rated_races() for _, each in race if each.rated_at}
    return tables() | {"ratings": without_newcomers(ratings), "rated results": rated}


def rebuilt_tables():
    with transaction.atomic():
        ratings = {"ratings": ratings_from_effects(), "rated results": results_due_a_rating()}
        for model in (BoardEntry, BoardTally, MonthTotal, ClubDay, ClubTotal, ProvenPace, Summary):
            model.objects.all().delete()
        CupEntry.objects.update(rank=None, earlier_rank=None, left=0, time_ms=0, points=0, is_days_best=False)
        players = player_ids()
        proof.update_proven_paces(players)
        for date in DailyDeal.objects.values_list("date", flat=True):
            entries.refresh(players, date)
            club_entries.refresh(date, players)
        for cup in Cup.objects.all():
            scoring.rank_entries(cup)
        rebuilt = tables() | ratings
        transaction.set_rollback(True)
    return rebuilt


def rated_races():
    """Each quick race's and public cup's accounts, as pairs of a player and their result."""
    races = defaultdict(list)
    for entry in RoundEntry.objects.exclude(rated_race=None).select_related("attempt__player"):
        races["quick", entry.rated_race].append((entry.attempt.player, entry))
    for entry in CupEntry.objects.filter(was_account=True).select_related("player"):
        races["cup", entry.cup_id].append((entry.player, entry))
    return races.values()


def results_due_a_rating():
    def stands(player, result):
        if isinstance(result, CupEntry):
            return result.rank is not None
        return result.attempt.review == Attempt.Review.CLEAR and (player.is_active or result.rated_at)

    standing = [[result for player, result in race if stands(player, result)] for race in rated_races()]
    return {(type(each), each.pk) for race in standing if len(race) > 1 for each in race}


def ratings_from_effects():
    """A race's effect depends on the skills that people had then, so it is a record, and a rating its sum."""
    results = defaultdict(list)
    for race in rated_races():
        for player, result in race:
            if result.rated_at and not player.is_guest:
                results[player.pk].append(result)
    start = Skill()
    return {
        player: figures(
            start.mu + sum(each.mu_change for each in own),
            start.sigma * prod(each.sigma_factor for each in own),
            len(own),
        )
        for player, own in results.items()
    }


def figures(mu, sigma, rounds):
    return round(mu, 6), round(sigma, 6), rounds


def without_newcomers(ratings):
    return {player: rating for player, rating in ratings.items() if rating != figures(*Skill(), 0)}


def race_results():
    """Every place, score and change of rating, by something that does not say whose it is."""
    raced = RoundEntry.objects.values_list("pk", "place", "points", "field_size", "rating_change")
    results = {("round", pk): rest for pk, *rest in raced}
    for pk, *rest in CupEntry.objects.exclude(rank=None).values_list(*CUP_RESULT, "rating_change"):
        results["cup", pk] = rest
    for room in Room.objects.filter(cup=None, rounds__isnull=False).distinct():
        results["series", room.pk] = state.load(room.pk).scores
    return results
