"""Decides who may watch which attempt."""

from enum import StrEnum

from django.db.models import Q

from accounts.models import User
from game.models import Attempt
from game.services import attempts, dailies


class Wait(StrEnum):
    """What a replay is waiting for."""

    ROUND = "round"
    DAILY = "daily"


def find(attempt_id: int, viewer: User | None) -> Attempt | None:
    """Returns a finished attempt, or None.

    A held or hidden one, or a suspended player's, is returned only to its player and to moderators.
    """
    finished = Attempt.objects.exclude(status=Attempt.Status.OPEN).select_related(
        "player", "round_entry__seat"
    )
    if not _moderates(viewer):
        public = Q(review=Attempt.Review.CLEAR, player__is_active=True)
        finished = finished.filter(public | Q(player=viewer) if viewer else public)
    return finished.filter(pk=attempt_id).first()


def reason_hidden(attempt: Attempt, viewer: User | None) -> Wait | None:
    """Returns why this viewer cannot see the attempt's cards and moves yet, or None if they can."""
    if attempts.is_secret(attempt):
        return Wait.ROUND
    if viewer == attempt.player or _moderates(viewer):
        return None
    return Wait.DAILY if dailies.hides_moves_from(viewer.pk if viewer else None, attempt.deal) else None


def _moderates(viewer: User | None) -> bool:
    """Returns whether the viewer is staff who can already see every move in the admin."""
    permissions = ("game.view_attempt", "game.change_attempt")
    return bool(viewer and viewer.is_staff and any(map(viewer.has_perm, permissions)))
