"""Keeps a very fast daily win off the leaderboards until its player shows a similar pace on a new deal.

A win's *pace* is its time divided by its moves. Public cups and quick races are where a pace is proven.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from django.db import transaction
from django.db.models import Exists, F, Min, OuterRef, Q, QuerySet

from game.models import Attempt, ProvenPace, Reach, Unproven, sql
from game.services import dailies
from game.services.leaderboards import entries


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
    proofs = Attempt.objects.fair_wins().filter(player__in=player_ids, round_entry__is_proof=True)
    paces = dict(proofs.values_list("player").annotate(pace=Min(1.0 * F("time_ms") / F("moves"))))
    ProvenPace.objects.filter(player__in=set(player_ids) - paces.keys()).delete()
    ProvenPace.objects.bulk_create(
        [ProvenPace(player_id, pace) for player_id, pace in sorted(paces.items())],
        update_conflicts=True,
        unique_fields=["player"],
        update_fields=["ms_a_move"],
    )
    for daily in dailies.still_open():
        fast = Attempt.objects.filter(daily=daily, player__in=player_ids, unproven__isnull=False)
        changed = [win for win in fast if win.unproven != unproven(win, paces.get(win.player_id))]
        for win in changed:
            win.unproven = unproven(win, paces.get(win.player_id))
        sql.save_all(changed, ["unproven"])
        if on_the_site := {win.player_id for win in changed if win.reach == Reach.SITE}:
            entries.refresh(on_the_site, daily.date)


def waiting() -> QuerySet[Attempt]:
    """Returns the wins at the open days that proof would put on a leaderboard."""
    earlier = Attempt.objects.filter(
        player=OuterRef("player"),
        deal=OuterRef("deal"),
        reach=Reach.SITE,
        started_at__lt=OuterRef("started_at"),
    )
    fast = Attempt.objects.fair_wins().filter(daily__in=dailies.still_open(), unproven__isnull=False)
    return fast.filter(Q(unproven=Unproven.BOTH) | Q(~Exists(earlier), unproven=Unproven.FIRST))
