"""Finds a replay, and keeps it closed while it would give a deal away."""

from enum import StrEnum

from accounts.models import User
from game.models import Attempt
from game.models.attempt import moderates
from game.services.attempts import attempts
from game.services.daily import dailies


class Wait(StrEnum):
    """What a replay is waiting for."""

    ROUND = "round"
    DAILY = "daily"


def find(attempt_id: int, viewer: User | None) -> Attempt | None:
    """Returns a finished attempt that the viewer may see, or None."""
    finished = Attempt.objects.visible_to(viewer).exclude(status=Attempt.Status.OPEN)
    return finished.select_related("player", "round_entry__seat").filter(pk=attempt_id).first()


def reason_hidden(attempt: Attempt, viewer: User | None) -> Wait | None:
    """Returns why this viewer cannot see the attempt's cards and moves yet, or None if they can."""
    if attempts.is_secret(attempt):
        return Wait.ROUND
    if viewer == attempt.player or moderates(viewer):
        return None
    return Wait.DAILY if dailies.hides_moves_from(viewer.pk if viewer else None, attempt.deal) else None
