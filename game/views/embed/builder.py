"""The snippet builder, and the same snippet served by oEmbed."""

from pathlib import Path
from urllib.parse import SplitResult, urlsplit

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts.links import absolute_url
from game.models import Club
from game.refusal import Code, Refusal
from game.views.embed.snippets import HEIGHT, SMALLEST, TITLE, WIDEST, BuilderForm, Snippet, snippet_for
from game.views.play.api import ANY_ORIGIN
from game.views.shared.refusals import refused


@require_safe
def builder(request: HttpRequest) -> HttpResponse:
    form = BuilderForm(request.GET, Club.objects.filter(owner=request.user.pk) if request.user.pk else ())
    snippet = form.snippet()
    context = {"form": form, "snippet": snippet, "code": snippet.html(request)}
    if form.is_for_email:
        email = _email(request, snippet)
        context |= {
            "email": email,
            "code": render_to_string("game/embed_email.html", {"email": email}).strip(),
        }
    return render(request, "game/embed_builder.html", context)


def _email(request: HttpRequest, snippet: Snippet) -> dict[str, str]:
    """Returns the parts of the picture and link that stand in for the board in an email."""
    with translation.override(snippet.lang or translation.get_language()):
        words = {"alt": gettext("A pyramid of playing cards on green felt")}
        words["call"] = gettext("Play today’s Pyramid Solitaire")  # noqa: RUF001
    link = snippet.share or absolute_url(request, reverse("home"))
    return words | {"link": link, "picture": absolute_url(request, reverse("embed_picture"))}


@require_safe
@cache_control(public=True, max_age=24 * 3600)
def picture(request: HttpRequest) -> HttpResponse:
    """Serves the email snippet's picture. Sent emails keep its URL, so that cannot carry a version."""
    image = Path(settings.STATICFILES_DIRS[0], "img/social.jpg").read_bytes()
    return HttpResponse(image, content_type="image/jpeg")


class OEmbedForm(forms.Form):
    url = forms.CharField()
    maxwidth = forms.IntegerField(required=False, min_value=1)
    maxheight = forms.IntegerField(required=False, min_value=1)

    def clean_url(self) -> SplitResult:
        try:
            return urlsplit(str(self.cleaned_data["url"]))
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None


@require_safe
def oembed(request: HttpRequest) -> JsonResponse:
    if request.GET.get("format", "json") != "json":
        return _refused("unsupported", "Only format=json is served.")
    form = OEmbedForm(request.GET)
    if not form.is_valid():
        reason = "Give a url. Any maxwidth or maxheight must be a whole number above 0."
        return _refused("bad_message", reason)
    page = form.cleaned_data["url"]
    width = min(form.cleaned_data["maxwidth"] or WIDEST, WIDEST)
    height = min(form.cleaned_data["maxheight"] or HEIGHT, HEIGHT)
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


def _refused(code: Code, reason: str) -> JsonResponse:
    return refused(Refusal(code, reason), ANY_ORIGIN)
