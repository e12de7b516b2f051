"""Keeps a very fast daily win off the leaderboards until its player shows a similar pace on a new deal.

A win's *pace* is its time divided by its moves. Public cups and quick races are where a pace is proven.
Staff can also release a win, and that counts as proof.
"""

import datetime as dt
from collections.abc import Collection, Sequence
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, Min, QuerySet

from game.models import Attempt, Leaderboard, ProvenPace, Reach, Unproven, sql
from game.models.daily import Phase, phase_of
from game.services.daily import dailies
from game.services.leaderboards import club_entries, entries, scores


class Rule(NamedTuple):
    needed_below_ms: float  # a move
    proven_within: float  # times the win's pace


FIRST_TRY = Rule(1000, 1.5)
BEST_TIME = Rule(1000 / 3, 4)


def unproven(win: Attempt, proven_ms: float | None) -> Unproven | None:
    """Returns the leaderboards the win stays off, or None if it cannot rank or is too slow to need proof."""
    if not (win.on_the_day and win.time_ms is not None) or win.assisted:
        return None
    pace = win.time_ms / win.moves

    def lacks_proof(rule: Rule) -> bool:
        return pace < rule.needed_below_ms and (proven_ms is None or proven_ms > rule.proven_within * pace)

    if pace >= FIRST_TRY.needed_below_ms:
        return None
    return (
        Unproven.BOTH
        if lacks_proof(BEST_TIME)
        else Unproven.FIRST
        if lacks_proof(FIRST_TRY)
        else Unproven.NONE
    )


def pace_needed(win: Attempt, board: Leaderboard) -> int | None:
    """Returns the slowest pace that would confirm a waiting win, or None if only staff can confirm it."""
    if not (win.daily_id and win.time_ms) or phase_of(win.daily_id) == Phase.CLOSED:
        return None
    is_strict = board == Leaderboard.FIRST or win.review == Attempt.Review.HELD
    rule = FIRST_TRY if is_strict else BEST_TIME
    return int(rule.proven_within * win.time_ms / win.moves)


def mark(ended: Sequence[Attempt]) -> None:
    """Sets `unproven` on judged attempts, and saves nothing."""
    if fast := [attempt for attempt in ended if unproven(attempt, None) is not None]:
        player_ids = {attempt.player_id for attempt in fast}
        stored = (
            f"SELECT player_id, ms_a_move FROM game_provenpace WHERE player_id IN {sql.marks(player_ids)}"
        )
        paces = dict(sql.select(stored, *player_ids))
        for attempt in fast:
            attempt.unproven = unproven(attempt, paces.get(attempt.player_id))


@transaction.atomic(savepoint=False)
def update_proven_paces(player_ids: Collection[int]) -> None:
    """Recomputes these players' proven paces, and then rechecks their fast wins at the open dailies."""
    paces = _paces_in(Attempt.objects.filter(player__in=player_ids))
    ProvenPace.objects.filter(player__in=set(player_ids) - paces.keys()).delete()
    ProvenPace.objects.bulk_create(
        [ProvenPace(player_id=player_id, ms_a_move=pace) for player_id, pace in sorted(paces.items())],
        update_conflicts=True,
        unique_fields=["player"],
        update_fields=["ms_a_move"],
    )
    for daily in dailies.still_open():
        fast = Attempt.objects.filter(daily=daily, player__in=player_ids, unproven__isnull=False)
        changed = []
        for win in fast:
            before = win.unproven, win.review
            win.unproven = unproven(win, paces.get(win.player_id))
            if win.review == Attempt.Review.HELD and _has_been_matched(win):
                win.review = Attempt.Review.CLEAR
            if (win.unproven, win.review) != before:
                changed.append(win)
        _save_and_rank(changed, daily.date)


def _paces_in(games: QuerySet[Attempt]) -> dict[int, float]:
    """Returns each player's best pace in those of these games that are proof."""
    proofs = (games & Attempt.objects.fair_wins()).filter(round_entry__is_proof=True)
    return dict(proofs.values_list("player").annotate(pace=Min(1.0 * F("time_ms") / F("moves"))))


def _has_been_matched(held: Attempt) -> bool:
    """Returns whether the player has come near a held win's pace since. Older proof is not enough for it."""
    later = Attempt.objects.filter(player=held.player_id, started_at__gt=held.started_at)
    pace, needed = _paces_in(later).get(held.player_id), pace_needed(held, Leaderboard.FIRST)
    return pace is not None and needed is not None and pace <= needed


def _save_and_rank(wins: Sequence[Attempt], date: dt.date) -> None:
    if not wins:
        return
    Attempt.objects.bulk_update(wins, ["unproven", "review"])
    if on_the_site := {win.player_id for win in wins if win.reach == Reach.SITE}:
        entries.refresh(on_the_site, date)
    club_entries.refresh(date, {win.player_id for win in wins})


def waiting_days(player_id: int | None = None) -> list[dt.date]:
    """Returns an open day's date for each player, or for this one, who has a win waiting on that day."""
    dates = []
    for daily in dailies.still_open():
        fast = Attempt.objects.filter(daily=daily, unproven__isnull=False)
        fast = fast.filter(player=player_id) if player_id else fast.filter(reach=Reach.SITE)
        if player_ids := set(fast.values_list("player", flat=True)):
            for games in scores.attempts_at(daily.deal, player_ids, Reach.CLUBS).values():
                if scores.waiting_wins(games, daily.date):
                    dates.append(daily.date)
    return dates
