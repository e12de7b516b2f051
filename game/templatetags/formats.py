"""The filters of `game.formats`. The settings make them built-in, since nearly every template uses one."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from game import formats

register = template.Library()
register.filter(formats.ago)
register.filter(formats.clock)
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
