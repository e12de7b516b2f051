"""The snippet builder, and the same snippet served by oEmbed."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.links import absolute_url
from game.models import Club
from game.refusal import Code, Refusal
from game.views.api import ANY_ORIGIN
from game.views.refusals import refused
from game.views.snippets import HEIGHT, SMALLEST, TITLE, WIDEST, BuilderForm, snippet_for


@require_safe
def builder(request: HttpRequest) -> HttpResponse:
    form = BuilderForm(request.GET, Club.objects.filter(owner=request.user.pk) if request.user.pk else ())
    snippet = form.snippet()
    return render(
        request, "game/embed_builder.html", {"form": form, "snippet": snippet, "code": snippet.html(request)}
    )


@require_safe
def oembed(request: HttpRequest) -> JsonResponse:
    if request.GET.get("format", "json") != "json":
        return _refused("unsupported", "Only format=json is served.")
    try:
        page = urlsplit(request.GET["url"])
        width, height = _at_most(request, "maxwidth", WIDEST), _at_most(request, "maxheight", HEIGHT)
    except (KeyError, ValueError):
        reason = "Give a url. Any maxwidth or maxheight must be a whole number above 0."
        return _refused("bad_message", reason)
    home = absolute_url(request, "/")
    snippet = snippet_for(page.geturl())
    if not snippet or page.netloc.lower() not in (urlsplit(home).netloc, request.get_host()):
        return _refused("no_such_deal", "That address is not a board on this site.")
    if min(width, height) < SMALLEST:
        return _refused("unsupported", f"A board needs at least {SMALLEST} pixels each way.")
    provider = {"provider_name": settings.SITE_NAME, "provider_url": home}
    answer = {"version": "1.0", "type": "rich", "title": str(TITLE), **provider}
    size = {"width": width, "height": height}
    return JsonResponse(answer | size | {"html": snippet.html(request, **size)}, headers=ANY_ORIGIN)


def _at_most(request: HttpRequest, limit: str, pixels: int) -> int:
    most = int(request.GET.get(limit) or pixels)
    if most < 1:
        raise ValueError(limit)
    return min(most, pixels)


def _refused(code: Code, reason: str) -> JsonResponse:
    return refused(Refusal(code, reason), ANY_ORIGIN)
