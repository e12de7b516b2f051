from collections.abc import Iterable

from django import template
from django.forms.utils import flatatt
from django.http import HttpRequest
from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import pgettext

from accounts import guests
from accounts.models import User
from game.services.players.guests import nickname_of
from game.templatetags.formats import as_name
from game.views.own_part import attributes_of

register = template.Library()
register.filter("nickname", nickname_of)


@register.filter
def name_list(names: Iterable[object]) -> SafeString:
    """Marks up several names as one value, so that a translated sentence can hold them."""
    separator = pgettext("between the names in a list", ", ")
    return format_html_join(separator, "{}", ([as_name(name)] for name in names))


@register.simple_tag
def browsers_guest(request: HttpRequest) -> User | None:
    """Returns the guest whose cookie this browser holds, even while an account is signed in."""
    return guests.find(guests.secret_of(request))


@register.simple_tag
def player_attributes(request: HttpRequest, player: User) -> str:
    return flatatt(attributes_of(request, player))
