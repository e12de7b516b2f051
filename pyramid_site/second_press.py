"""A form that a browser sends twice is carried out once, and both presses get the same answer.

Each copy of a page has a CSRF token of its own, so two equal requests come from one copy of one form.
static/js/presses.js stops most second presses before they leave the page.
"""

import hashlib
import time
from http.cookies import SimpleCookie

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from game.views.serving import USUAL_BODY_BYTES
from pyramid_site.middleware import OUTAGES, Responder, outage_page

REMEMBERED_SECONDS = 20
POLL_SECONDS = 0.05
UNDER_WAY = "under way"


def answer_second_presses(get_response: Responder) -> Responder:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not _is_browsers_form(request):
            return get_response(request)
        try:
            return _answer_once(request, get_response)
        except OUTAGES as error:
            return outage_page(error)

    return middleware


def _is_browsers_form(request: HttpRequest) -> bool:
    """Returns whether this is a browser's form. A program's repeated requests are all carried out."""
    return (
        request.method == "POST"
        and "text/html" in request.headers.get("Accept", "")
        and settings.CSRF_COOKIE_NAME in request.COOKIES
        and len(request.body) <= USUAL_BODY_BYTES
        and b"csrfmiddlewaretoken" in request.body
    )


def _key(request: HttpRequest, csrf_cookie: str) -> str:
    """Returns a press's cache key. It includes the cookie, so no other browser can be handed the session."""
    press = repr((csrf_cookie, request.get_full_path(), request.body)).encode()
    return f"press:{hashlib.sha256(press).hexdigest()}"


def _answer_once(request: HttpRequest, get_response: Responder) -> HttpResponse:
    key = _key(request, request.COOKIES[settings.CSRF_COOKIE_NAME])
    while not cache.add(key, UNDER_WAY, REMEMBERED_SECONDS):
        if isinstance(answer := cache.get(key), tuple):
            return _redirect_again(*answer)
        time.sleep(POLL_SECONDS)

    response = get_response(request)
    # A form that succeeds redirects. Any other answer has changed nothing, and can be worked out again.
    if not isinstance(response, HttpResponseRedirect):
        cache.delete(key)
        return response
    # Signing in changes the cookie, and a second press may come with either one.
    new_cookie = response.cookies.get(settings.CSRF_COOKIE_NAME)
    keys = {key, _key(request, new_cookie.value)} if new_cookie else {key}
    cache.set_many(dict.fromkeys(keys, (response.url, response.cookies)), REMEMBERED_SECONDS)
    return response


def _redirect_again(url: str, cookies: SimpleCookie) -> HttpResponse:
    response = HttpResponseRedirect(url)
    response.cookies = cookies
    return response
