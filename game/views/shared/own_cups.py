"""The part of a cup's page that is the reader's own. `/cup/` is shared, so there it is fetched later."""

import re
from typing import Any

from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from game.models import CupSchedule
from game.services.cups import entries, timetable


def own_part_of_cups(player_id: int | None, schedule: CupSchedule | None = None) -> dict[str, Any]:
    """Returns the cup that the player has entered, and for the public cup's page those that they own."""
    context: dict[str, Any] = {
        "entered_cup": timetable.entered_by(player_id, schedule),
        "now": timezone.now(),
    }
    if player_id and not schedule:
        context["own_cups"] = timetable.current_among(CupSchedule.objects.filter(owner=player_id))
    return context


def page_in_place_of_heat(slug: str, player: User | None) -> str | None:
    """Returns the URL of the cup's page, for a reader of its heat's page who has not entered it."""
    if not re.fullmatch(timetable.SLUG, slug) or (player and entries.has_entered(player.pk, slug)):
        return None
    return reverse("cup", args=[slug])
