from django import template
from django.forms.utils import flatatt
from django.http import HttpRequest

from accounts import guests
from accounts.models import User
from game.services.players.guests import nickname_of
from game.views.own_part import attributes_of

register = template.Library()
register.filter("nickname", nickname_of)


@register.simple_tag
def browsers_guest(request: HttpRequest) -> User | None:
    """Returns the guest whose cookie this browser holds, even while an account is signed in."""
    return guests.find(guests.secret_of(request))


@register.simple_tag
def player_attributes(request: HttpRequest, player: User) -> str:
    return flatatt(attributes_of(request, player))
