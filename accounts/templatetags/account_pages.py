from typing import Any

import ua_parser
from django import template
from django.conf import settings
from django.forms import BoundField
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts import invitations

register = template.Library()

UNKNOWN_DEVICE = gettext_noop("An unknown device")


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
def may_sign_up(request: HttpRequest) -> bool:
    return invitations.may_sign_up(request)


@register.simple_tag
def organisation_name() -> str:
    """Returns the operator's name for the organisation. Where it is empty, pages say "your organisation"."""
    return settings.ORGANISATION_NAME


@register.filter
def device_name(user_agent: str) -> str:
    """Names a browser and its system, such as "Firefox on Windows". Passkeys store it, so it is English."""
    found = ua_parser.parse(user_agent[:300])
    return " on ".join(part.family for part in (found.user_agent, found.os) if part) or UNKNOWN_DEVICE


@register.filter
def shown_device(name: str) -> str:
    """Translates a name that `device_name` made."""
    browser, on, system = name.partition(" on ")
    if on:
        # Translators: A device, such as "Firefox on Windows".
        return _("%(browser)s on %(system)s") % {"browser": browser, "system": system}
    return _(UNKNOWN_DEVICE) if name == UNKNOWN_DEVICE else name
