"""What the admin's first page says of the site's upkeep."""

import datetime as dt

from django import template
from django.db import connection
from django.utils import timezone

from pyramid_site import backups

register = template.Library()

OVERDUE_AFTER = dt.timedelta(hours=26)


@register.simple_tag
def latest_backup() -> dict[str, object] | None:
    """Returns when the site last backed itself up, or None on PostgreSQL, where it does not."""
    if connection.vendor != "sqlite":
        return None
    if not (latest := backups.automatic().latest()):
        return {"made_at": None}
    return {"made_at": latest.made_at, "is_overdue": timezone.now() - latest.made_at > OVERDUE_AFTER}
