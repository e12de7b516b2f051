"""What search engines may read."""

from django.contrib.sitemaps import Sitemap
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from accounts.links import absolute_url

# Links that players share stay open, since some apps read robots.txt before they draw a preview.
CLOSED = ("/accounts/", "/admin/", "/api/", "/clubs/place/", "/guest/")
LISTED = """
    / /daily/ /race/ /cup/ /clubs/ /deal/ /live/ /leaderboards/ /ladder/
    /learn/ /learn/habits/ /how-to-play/ /embed/ /fair-play/
"""


class Pages(Sitemap):  # type: ignore[type-arg]
    def items(self) -> list[str]:
        return LISTED.split()

    def location(self, item: str) -> str:
        return item


def robots(request: HttpRequest) -> HttpResponse:
    lines = [
        "User-agent: *",
        *(f"Disallow: {path}" for path in CLOSED),
        f"Sitemap: {absolute_url(request, reverse('sitemap'))}",
    ]
    return HttpResponse("\n".join(lines) + "\n", content_type="text/plain")
