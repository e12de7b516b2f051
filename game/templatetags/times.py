"""Times as a player reads them, written as static/js/format.js writes them."""

from django import template

register = template.Library()


@register.filter
def clock(ms: int) -> str:
    """Formats a time as `1:07`, or as `2:01:07` past an hour."""
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


@register.filter
def result_time(ms: int | None) -> str:
    """Formats a time as `1:07.4`, or as a dash where there is none."""
    return "\N{EN DASH}" if ms is None else f"{clock(ms)}.{ms % 1000 // 100}"
