"""The part of a cup's page that is the reader's own. `/cup/` is shared, so there it is fetched later."""

from typing import Any

from django.utils import timezone

from game.models import CupSchedule
from game.services.cups import timetable


def own_part_of_cups(player_id: int | None, schedule: CupSchedule | None = None) -> dict[str, Any]:
    """Returns the cup that the player has entered, and for the public cup's page those that they own."""
    context: dict[str, Any] = {
        "entered_cup": timetable.entered_by(player_id, schedule),
        "now": timezone.now(),
    }
    if player_id and not schedule:
        context["own_cups"] = timetable.current_among(CupSchedule.objects.filter(owner=player_id))
    return context
