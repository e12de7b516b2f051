"""Hides and releases results."""

from django.db import transaction

from game.models import Attempt
from game.services import derived
from game.services.attempts import attempts


@transaction.atomic
def set_review(attempt_id: int, review: Attempt.Review) -> None:
    """Hides a result from the leaderboards, or releases it. A release counts as proof of that win."""
    attempt = attempts.lock(attempt_id)
    attempt.review = review
    if review == Attempt.Review.CLEAR:
        attempt.unproven = None
    attempt.save(update_fields=["review", "unproven"])
    derived.refresh(Attempt.objects.filter(pk=attempt_id), is_ruling=True)
