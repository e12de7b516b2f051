from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.http import escape_leading_slashes

from accounts.links import absolute_url
from game.views.embed.snippets import TITLE, snippet_for

register = template.Library()


@register.simple_tag(takes_context=True)
def oembed_link(context: template.Context) -> str:
    """Returns oEmbed's discovery link, on the pages that oEmbed can embed."""
    request = context["request"]
    if not snippet_for(escape_leading_slashes(request.get_full_path())):
        return ""
    endpoint = reverse(
        "oembed", query={"url": absolute_url(request, request.get_full_path()), "format": "json"}
    )
    link = '<link rel="alternate" type="application/json+oembed" href="{}" title="{}">'
    return format_html(link, absolute_url(request, endpoint), TITLE)
