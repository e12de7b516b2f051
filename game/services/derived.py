"""Keeps everything that is derived from games in step with them.

Whatever changes an ended game, or whose it is, or whether its player counts, calls `refresh`. A game that has
just ended takes the shorter way of `results.record`, since a crowd may be finishing at once.
"""

import datetime as dt
from collections import defaultdict
from collections.abc import Collection

from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.models import account_at, stand_in_at
from game.models import Attempt, Cup, DailyDeal, Reach, Room, RoundEntry, Summary
from game.services.cups import scoring
from game.services.daily import dailies, proof
from game.services.leaderboards import club_entries, entries
from game.services.ratings import settling


@transaction.atomic
def refresh(games: QuerySet[Attempt], *, is_ruling: bool = False) -> None:
    """Works out again all that these games count for. Safe to repeat.

    A race's result is history, so its places and ratings change only for a ruling: when staff have hidden or
    released the games, or suspended or restored their player.
    """
    if not (player_ids := set(games.values_list("player", flat=True))):
        return
    # The steps take their locks in the order that `models.revised` gives.
    _promote_guest_games(games)
    _refresh_paces(player_ids)
    for date, players in sorted(_players_by_day(games).items()):
        entries.refresh(players, date)
        club_entries.refresh(date, players)
    _refresh_races(RoundEntry.objects.filter(attempt__in=games), player_ids, is_ruling)
    Summary.objects.filter(player__in=player_ids).delete()


def _promote_guest_games(games: QuerySet[Attempt]) -> None:
    """Lets the games that an account played as a guest rank on the site, for the days that are still open."""
    open_deals = [daily.deal for daily in dailies.still_open()]
    games.filter(account_at("player"), deal__in=open_deals, reach=Reach.CLUBS).update(reach=Reach.SITE)


def _refresh_paces(player_ids: Collection[int]) -> None:
    proofs = Attempt.objects.filter(player__in=player_ids, round_entry__is_proof=True)
    proofs = proofs.exclude(stand_in_at("player"))
    if racers := set(proofs.values_list("player", flat=True)):
        proof.update_proven_paces(racers)


def _players_by_day(games: QuerySet[Attempt]) -> dict[dt.date, set[int]]:
    """Returns the days whose cards these games showed in time to matter, each with the games' players."""
    dates = dict(DailyDeal.objects.filter(deal__in=games.values("deal")).values_list("deal", "date"))
    at_dailies = games.filter(deal__in=dates, reach__gt=Reach.NONE)
    found = defaultdict(set)
    for player_id, deal, started_at in at_dailies.values_list("player", "deal", "started_at"):
        if started_at.date() <= dates[deal]:
            found[dates[deal]].add(player_id)
    return found


def _refresh_races(raced: QuerySet[RoundEntry], player_ids: Collection[int], is_ruling: bool) -> None:
    cups = Cup.objects.filter(pk__in=raced.values("cup"))
    cups.revise()
    Room.objects.filter(rounds__entries__in=raced).revise()
    if not is_ruling:
        for date in {cup.due_at.date() for cup in cups if cup.is_public}:
            scoring.mark_days_best(date, player_ids)
        return
    for cup in cups.order_by("pk"):
        scoring.rank_entries(cup)
    counts, is_rated = Q(attempt__review=Attempt.Review.CLEAR), Q(rated_at__isnull=False)
    unsettled = raced.filter(counts ^ is_rated, rated_race__isnull=False)
    for race in sorted(filter(None, unsettled.values_list("rated_race", flat=True))):
        settling.settle(race)
