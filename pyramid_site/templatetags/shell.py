"""Tags for the frame that every page shares."""

from django import template
from django.conf import settings
from django.db import connection
from django.template.base import NodeList, Parser, Token
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from accounts.links import absolute_url
from game.times import epoch_ms
from game.views.shared.serving import live_site

register = template.Library()

_LINK_LABELS = {"Terms": _("Terms"), "Privacy": _("Privacy"), "Contact": _("Contact")}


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
        "labelled_links": [(_LINK_LABELS[name], link) for name, link in settings.SITE_LINKS.items()],
        "signup": settings.SIGNUP,
        "organisation": settings.ORGANISATION,
        "backs_up": connection.vendor == "sqlite",
    }


@register.simple_tag(takes_context=True)
def staff_notice(context: template.Context) -> str:
    """Returns the notice that staff have posted. A serving process has it in memory, so it costs no query."""
    scope = getattr(context.get("request"), "scope", None)
    return live_site(scope).notice if scope else ""


@register.simple_tag
def worker_attribute() -> str:
    """Returns the attribute that names the service worker, or nothing in development.

    There, files have no version in their URL, so a cached copy would hide each edit.
    """
    worker = reverse("service_worker", query={"lang": translation.get_language()})
    return "" if settings.DEBUG else format_html(' data-worker="{}"', worker)


@register.simple_tag
def language_attributes() -> SafeString:
    direction = "rtl" if translation.get_language_bidi() else "ltr"
    return format_html('lang="{}" dir="{}"', translation.get_language(), direction)


@register.simple_tag
def messages_script() -> str:
    """Returns the tag that loads the scripts' messages in this language. It must come before their own."""
    if (language := translation.get_language()) == settings.LANGUAGE_CODE:
        return ""
    return format_html('<script defer src="{}"></script>', static(f"messages/{language}.js"))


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
