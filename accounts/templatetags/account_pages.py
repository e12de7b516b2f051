from typing import Any

import ua_parser
from django import template
from django.conf import settings
from django.forms import BoundField

register = template.Library()


@register.inclusion_tag("account/field.html")
def form_field(
    field: BoundField, label: str, help_text: str = "", **attributes: Any
) -> dict[str, BoundField]:
    """Renders a form field with this label and help text. Further keywords become its input's attributes."""
    field.label, field.help_text = label, help_text
    field.field.widget.attrs |= {"placeholder": False, **attributes}
    return {"field": field}


@register.simple_tag
def can_send_email() -> bool:
    return settings.EMAIL_ENABLED


@register.filter
def device_name(user_agent: str) -> str:
    """Names a browser and its system, such as "Firefox on Windows"."""
    found = ua_parser.parse(user_agent[:300])
    return " on ".join(part.family for part in (found.user_agent, found.os) if part) or "An unknown device"
