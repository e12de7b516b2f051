"""Tags for the frame that every page shares."""

from django import template
from django.conf import settings
from django.template.base import NodeList, Parser, Token
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString

from accounts.links import absolute_url
from game.times import epoch_ms

register = template.Library()


@register.simple_tag(takes_context=True)
def absolute(context: template.Context, path: str) -> str:
    """Returns the full URL of a path on this site."""
    return absolute_url(context["request"], path)


@register.simple_tag(takes_context=True)
def nav_link(context: template.Context, route: str, label: str, *sections: str) -> SafeString:
    """Returns a link that is marked on its own page, on the pages below it, and in those other sections."""
    href, path = reverse(route), getattr(context.get("request"), "path", "")
    if path == href or (href != "/" and path.startswith((href, *sections))):
        return format_html(
            '<a href="{}" aria-current="{}">{}</a>', href, "page" if path == href else "true", label
        )
    return format_html('<a href="{}">{}</a>', href, label)


@register.simple_tag
def operators_choices() -> dict[str, object]:
    """Returns the operator's settings. It is a tag, since error pages run no context processors."""
    return {
        "name": settings.SITE_NAME,
        "links": settings.SITE_LINKS,
        "signup": settings.SIGNUP,
        "organisation": settings.ORGANISATION,
    }


@register.simple_tag
def worker_attribute() -> str:
    """Returns the attribute that names the service worker, or nothing in development.

    There, files have no version in their URL, so a cached copy would hide each edit.
    """
    return "" if settings.DEBUG else format_html(' data-worker="{}"', reverse("service_worker"))


class Capture(template.Node):
    def __init__(self, name: str, body: NodeList) -> None:
        self.name = name
        self.nodelist = body

    def render(self, context: template.Context) -> str:
        # The body was escaped as it rendered, except for quotes typed in the template itself.
        words = self.nodelist.render(context).replace('"', "&quot;").split()
        context[self.name] = SafeString(" ".join(words))
        return ""


@register.tag
def capture(parser: Parser, token: Token) -> Capture:
    """Stores its body under a name, escaped for an attribute. A template block can be used only once."""
    _, name = token.split_contents()
    body = parser.parse(("endcapture",))
    parser.delete_first_token()
    return Capture(name, body)


@register.simple_tag
def server_time() -> int:
    return epoch_ms(timezone.now())
