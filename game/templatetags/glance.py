"""The admin's first page."""

import json
from contextlib import suppress
from typing import Any

from asgiref.sync import async_to_sync
from django import template
from django.contrib.admin.models import CHANGE, LogEntry

from game.refusal import Refusal
from game.services.daily import dailies, proof
from game.services.moderation import activity, decisions, queue
from game.views.monitoring import store_states
from game.views.shared.serving import live_site

register = template.Library()

CASES_SHOWN = 30
DECISIONS_SHOWN = 10


@register.inclusion_tag("admin/glance.html", takes_context=True)
def site_at_a_glance(context: template.Context) -> dict[str, Any]:
    request = context["request"]
    offered = [(case, decisions.open_to(request.user, case.subject)) for case in queue.cases()]
    waiting = [(case, choices) for case, choices in offered if choices]
    decided = LogEntry.objects.filter(action_flag=CHANGE).select_related("user")
    return {
        "csrf_token": context["csrf_token"],
        "standings": _standings(request),
        "stores": store_states(),
        "unproven": len(proof.waiting_days()),
        "days": activity.latest_days(),
        "cases": waiting[:CASES_SHOWN],
        "has_more": len(waiting) > CASES_SHOWN,
        "decided": decided[:DECISIONS_SHOWN] if request.user.has_perm("game.change_report") else [],
    }


def _standings(request: Any) -> Any:
    """Returns today's standings, or None outside a serving process, which alone knows who is racing."""
    if scope := getattr(request, "scope", None):
        with suppress(Refusal):
            return json.loads(async_to_sync(live_site(scope).day_standings)(dailies.today()))
    return None
