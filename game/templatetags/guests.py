from collections.abc import Iterable

from django import template
from django.forms.utils import flatatt
from django.http import HttpRequest
from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import pgettext

from accounts.models import User
from game.models import Attempt, CupEntry
from game.services.players.guests import cost_of_merging
from game.templatetags.formats import as_name
from game.views.play.own_part import attributes_of
from game.views.players.guests import guest_to_offer

register = template.Library()
register.filter(cost_of_merging)
register.simple_tag(guest_to_offer)


@register.filter
def name_list(names: Iterable[object]) -> SafeString:
    """Marks up several names as one value, so that a translated sentence can hold them."""
    separator = pgettext("between the names in a list", ", ")
    return format_html_join(separator, "{}", ([as_name(name)] for name in names))


@register.simple_tag
def replays_among(entries: Iterable[CupEntry], viewer: User | None) -> set[int]:
    """Returns the ids of the games in these cup entries that the viewer may open."""
    played = [each["attempt"] for entry in entries for each in entry.rounds if each]
    return set(Attempt.objects.visible_to(viewer or None).filter(pk__in=played).values_list("pk", flat=True))


@register.simple_tag
def player_attributes(request: HttpRequest, player: User) -> str:
    return flatatt(attributes_of(request, player))
