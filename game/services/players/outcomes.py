"""Works out what a player is told about a solo game, both when it ends and when they reopen it."""

from collections.abc import Sequence
from typing import Any

from game.models import Attempt, Leaderboard
from game.services.leaderboards import clubs, counting, scores, standings
from game.services.players import day_standing
from game.services.players.day_standing import DayStanding
from game.services.rivals import friends

# Fields of a result, as docs/protocol.md describes them. One that does not apply is left out.
Fields = dict[str, Any]


def of_attempt(player_id: int, deal: int, attempt_id: int, *, is_guest: bool) -> Fields:
    """Returns the fields for one of a player's stored games."""
    games = scores.outcomes_at(deal, player_id)
    game = next((each for each in games if each.pk == attempt_id), None)
    if not game:  # The player has just been erased.
        return {}
    fields = of_game(game, games, None if is_guest else player_id)
    if game.time_ms is not None:
        fields["earlier_best_ms"] = _best_before(game, games)
    if not game.daily_id:
        return fields
    places = clubs.places_of(player_id, game.daily_id)
    if first_tries := [(each.club, each.first, each.tried) for each in places if each.first]:
        fields["club_places"] = first_tries
    if game.on_the_day and (best_times := [(each.club, each.best) for each in places if each.best]):
        fields["clubs"] = best_times
    if known := friends.on_day(player_id, game.daily_id, has_clubs=bool(places)):
        fields["friends"] = known
    return fields


def of_game(game: Attempt, games: Sequence[Attempt], account_id: int | None) -> Fields:
    """Returns the fields that a visitor gets too. `games` are all the person's at the deal, in order."""
    fields = without_places(game, is_guest=account_id is None)
    if not game.daily_id:
        return fields
    fields["day"] = day = day_standing.of_games(games, game.daily_id, account_id)
    if game.on_the_day:
        fields |= _accounts_ranks(game, day) if account_id else _would_rank(game, day)
    return fields


def without_places(game: Attempt, *, is_guest: bool) -> Fields:
    """Returns the fields that need no query."""
    if game.time_ms is None:
        return {}
    why = counting.why_unranked(game, Leaderboard.BEST, game.daily_id)
    fields: Fields = {"time_ms": game.time_ms, "moves": game.moves, "rank": None, "best_ms": None}
    if is_guest:
        return fields | {"ranked": False, "unranked": "guest", "would_rank": None, "would_be_unranked": why}
    return fields | {"ranked": why is None, "unranked": why}


def _best_before(win: Attempt, games: Sequence[Attempt]) -> int | None:
    """Returns the player's best unaided time at the deal before this win, as their statistics count it."""
    earlier = games[: games.index(win)]
    times = [game.time_ms for game in earlier if game.passes == win.passes and not game.assisted]
    return min((time_ms for time_ms in times if time_ms is not None), default=None)


def _accounts_ranks(win: Attempt, day: DayStanding) -> Fields:
    fields: Fields = {}
    if day.best:
        fields |= {"rank": day.best.rank, "best_ms": day.best.time_ms}
    if day.first:
        fields["first_try"] = (day.first.rank, day.first.of)
    if day.waiting and day.waiting.pace_ms and win.pk in day.waiting.attempts:
        fields["needs_proof"] = True
    return fields


def _would_rank(win: Attempt, day: DayStanding) -> Fields:
    if not (day.best and win.daily_id) or counting.why_unranked(win, Leaderboard.BEST, win.daily_id):
        return {}
    if day.best.time_ms == win.time_ms:
        return {"would_rank": day.best.rank}
    return {"would_rank": standings.would_stand(win.daily_id, Leaderboard.BEST, scores.of(win)).rank}
