from django import template
from django.forms.utils import flatatt
from django.http import HttpRequest

from accounts import guests
from accounts.models import User
from game.services.players.guests import nickname_of
from game.times import epoch_ms

register = template.Library()
register.filter("nickname", nickname_of)


@register.simple_tag
def browsers_guest(request: HttpRequest) -> User | None:
    """Returns the guest whose cookie this browser holds, even while an account is signed in."""
    return guests.find(guests.secret_of(request))


@register.simple_tag
def player_attributes(request: HttpRequest, player: User) -> str:
    """Tells static/js/who.js who is here, for how long, and when they came if that was in this browser."""
    session = request.session
    if player.is_guest:
        lasts, came_here = int(guests.COOKIE_AGE.total_seconds()), "came_by_link" not in session
    else:
        lasts = 0 if session.get_expire_at_browser_close() else session.get_expiry_age()
        came_here = "signed_up_here" in session
    came_at = came_here and epoch_ms(player.date_joined)
    attributes = {"player": player.username, "player-id": player.pk, "lasts": lasts, "came-at": came_at}
    return flatatt({f"data-{name}": value for name, value in attributes.items() if value})
