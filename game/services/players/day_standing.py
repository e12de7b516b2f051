"""Works out where one person stands on a day. Every page and frame that tells them so reads it from here."""

import datetime as dt
from collections.abc import Iterable, Sequence

from msgspec import Struct

from game.models import Attempt, DailyDeal, Leaderboard, Reach
from game.models.daily import Phase, phase_of
from game.services.attempts import results
from game.services.daily import proof
from game.services.leaderboards import counting, scores, standings
from game.services.leaderboards.standings import Place

FIRST, BEST = Leaderboard.FIRST, Leaderboard.BEST


class Waiting(Struct):
    """The places that a very fast win will take once it is confirmed."""

    first: Place | None
    best: Place | None
    pace_ms: int | None  # what a quick race needs, or None if only staff can confirm it

    @property
    def attempts(self) -> set[int | None]:
        return {place.attempt for place in (self.first, self.best) if place}


class DayStanding(Struct):
    """docs/protocol.md describes the fields."""

    guest: bool  # If so, the places are those that signing up would give.
    first: Place | None = None
    best: Place | None = None
    first_unranked: counting.Reason | None = None
    waiting: Waiting | None = None


def of_player(player_id: int, daily: DailyDeal) -> DayStanding:
    games = scores.outcomes_at(daily.deal, player_id)
    has_account = results.reach_of(player_id) == Reach.SITE
    return of_games(games, daily.date, player_id if has_account else None)


def of_games(games: Sequence[Attempt], date: dt.date, account_id: int | None) -> DayStanding:
    """Returns the standing of whoever played these games at the day's deal, given the earliest first.

    A visitor's games are unsaved attempts.
    """
    standing = DayStanding(guest=account_id is None)
    counted = [game for game in games if game.reach >= (Reach.CLUBS if standing.guest else Reach.SITE)]
    if not counted or (standing.guest and phase_of(date) == Phase.CLOSED):
        return standing
    if account_id:
        places = standings.places_by_day(account_id, date, date)
        standing.first, standing.best = places.get((date, FIRST)), places.get((date, BEST))
    else:
        if first := scores.first_try(counted, date, asks_proof=True):
            standing.first = standings.would_stand(date, FIRST, first)
        if best := scores.best_time(counted, asks_proof=True):
            standing.best = standings.would_stand(date, BEST, best)
    standing.first_unranked = counting.why_unranked(counted[0], FIRST, date)
    standing.waiting = _waiting(counted, date, has_best_time=bool(account_id and standing.best))
    return standing


def waits_among(player_id: int, games: Iterable[Attempt]) -> dict[int | None, DayStanding]:
    """Returns the day's standing, by attempt id, for each of these games of the player's that is waiting."""
    doubted = [game for game in games if game.unproven or game.review == Attempt.Review.HELD]
    found: dict[int | None, DayStanding] = {}
    for daily in DailyDeal.objects.filter(date__in={game.daily_id for game in doubted}).order_by("-date"):
        standing = of_player(player_id, daily)
        if standing.waiting:
            found |= dict.fromkeys(standing.waiting.attempts, standing)
    return found


def _waiting(games: Sequence[Attempt], date: dt.date, *, has_best_time: bool) -> Waiting | None:
    if not (wins := scores.waiting_wins(games, date)):
        return None
    places = {
        board: standings.would_stand(date, board, scores.of(win), is_listed=board == BEST and has_best_time)
        for board, win in wins.items()
    }
    paces = [pace for board, win in wins.items() if (pace := proof.pace_needed(win, board))]
    return Waiting(places.get(FIRST), places.get(BEST), min(paces, default=None))
