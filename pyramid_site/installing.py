"""What lets a browser install the site, and open it offline."""

import json
from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.views.shared.serving import shared
from pyramid_site import environment


@require_safe
@shared(also_for_players=True)
def manifest(request: HttpRequest) -> JsonResponse:
    icons = [
        {"src": static(f"img/icon-{px}.png"), "sizes": f"{px}x{px}", "type": "image/png", "purpose": use}
        for px, use in ((192, "any"), (512, "any"), (512, "maskable"))
    ]
    described = {
        "id": "/",
        "name": settings.SITE_NAME,
        "description": _("Pyramid Solitaire as a live daily race"),
        "lang": translation.get_language(),
        "dir": "rtl" if translation.get_language_bidi() else "ltr",
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "theme_color": "#0b3324",
        "background_color": "#0b3324",
        "icons": icons,
    }
    return JsonResponse(described, content_type="application/manifest+json")


@require_safe
@shared(also_for_players=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_worker_script(), content_type="text/javascript")


@require_safe
@shared()
def offline(request: HttpRequest) -> HttpResponse:
    return render(request, "offline.html")


@cache
def _worker_script() -> str:
    """Returns the service worker's script.

    It changes with anything that the cached pages show, which is how a browser learns of an upgrade.
    """
    shown = f"{settings.STATIC_URL} {settings.SITE_NAME} {settings.SITE_LINKS} {settings.SIGNUP}"
    words = environment.fingerprint(Path(settings.LOCALE_PATHS[0]), salt=shown)
    version = environment.fingerprint(settings.ASSETS / "templates", salt=words)
    release = json.dumps({"version": version, "files": settings.STATIC_URL})
    script = Path(settings.ASSETS, "static/js/offline/worker.js").read_text(encoding="utf-8")
    return f"self.RELEASE = {release};\n{script}"
