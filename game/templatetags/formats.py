"""The filters of `game.formats`. The settings make them built-in, since nearly every template uses one."""

import datetime as dt

from django import template
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from game import formats
from game.models.daily import day_closes_at, day_ends_at

register = template.Library()
register.filter(formats.ago)
register.filter(formats.clock)
register.filter(formats.machine_time)
register.filter(formats.number)
register.filter(formats.ordinal)
register.filter(formats.percent)
register.filter(formats.result_time)
register.filter(formats.shown_name)
register.filter(formats.when)


@register.filter
def as_name(name: object) -> SafeString:
    """Marks up a typed name, so that it keeps its own direction and no browser translates it."""
    return format_html('<bdi translate="no">{}</bdi>', formats.shown_name(str(name)))


def _local_time(moment: dt.datetime) -> SafeString:
    """Marks up a time of day, which static/js/local-times.js rewrites in the reader's own zone."""
    without_script = gettext("%(time)s UTC") % {"time": formats.when(moment, "time")}
    return format_html(
        '<time datetime="{}" data-local="time">{}</time>', formats.machine_time(moment), without_script
    )


@register.simple_tag
def next_deal_time() -> SafeString:
    return _local_time(day_ends_at(timezone.now().date()))


@register.simple_tag
def closing_time(date: dt.date | None = None) -> SafeString:
    """Returns the time at which that day's leaderboards close, or today's."""
    return _local_time(day_closes_at(date or timezone.now().date()))
