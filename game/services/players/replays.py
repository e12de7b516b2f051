"""Who may watch which attempt."""

from enum import StrEnum

from django.contrib.auth.models import AnonymousUser
from django.db.models import Q

from accounts.models import User
from game.models import Attempt
from game.services import attempts, dailies


class Wait(StrEnum):
    """What a replay is waiting for."""

    ROUND = "round"
    DAILY = "daily"


def find(attempt_id: int, viewer: User | AnonymousUser) -> Attempt | None:
    """A finished attempt. Held and hidden ones, and a suspended player's, are not for the public."""
    finished = Attempt.objects.exclude(status=Attempt.Status.OPEN).select_related(
        "player", "round_entry__seat"
    )
    if not _moderates(viewer):
        public = Q(review=Attempt.Review.CLEAR) & (Q(player=None) | Q(player__is_active=True))
        finished = finished.filter(public | Q(player=viewer.pk) if viewer.pk else public)
    return finished.filter(pk=attempt_id).first()


def wait_for(attempt: Attempt, viewer: User | AnonymousUser) -> Wait | None:
    """Why this viewer cannot see the attempt's cards and moves yet, or None if they can."""
    if attempts.is_secret(attempt):
        return Wait.ROUND
    if (viewer.pk is not None and viewer.pk == attempt.player_id) or _moderates(viewer):
        return None
    return Wait.DAILY if dailies.is_closed_to(viewer.pk, attempt.deal) else None


def _moderates(viewer: User | AnonymousUser) -> bool:
    """The admin shows these people every move anyway."""
    return viewer.is_staff and viewer.has_perm("game.view_attempt")
