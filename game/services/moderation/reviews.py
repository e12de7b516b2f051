"""Hides and releases results."""

from django.db import transaction

from game.models import Attempt, Room, RoundEntry
from game.services.attempts import attempts, results
from game.services.cups import scoring
from game.services.daily import proof
from game.services.ratings import settling


@transaction.atomic
def set_review(attempt_id: int, review: Attempt.Review) -> None:
    """Hides a result from the leaderboards, or releases it. A release counts as proof of that win."""
    attempt = attempts.lock(attempt_id)
    attempt.review = review
    if review == Attempt.Review.CLEAR:
        attempt.unproven = None
    attempt.save(update_fields=["review", "unproven"])
    results.update_leaderboards([attempt])
    if entry := RoundEntry.objects.filter(attempt=attempt).first():
        if entry.is_proof:
            proof.update_proven_paces([attempt.player_id])
        if entry.rated_race:
            settling.settle(entry.rated_race)
        if entry.cup_id:
            scoring.rerank(entry.cup_id)
        Room.objects.filter(rounds__entries=entry).revise()
