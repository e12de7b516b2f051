import inspect

from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.contrib.sitemaps.views import sitemap
from django.http import Http404
from django.templatetags.static import static
from django.urls import include, path
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST
from django.views.defaults import page_not_found
from django.views.generic import RedirectView
from django.views.i18n import set_language

from pyramid_site import crawlers, installing

# Django's own 404 view checks the CSRF token first, and so answers a form that it cannot read with a 500.
handler404 = inspect.unwrap(page_not_found)

urlpatterns = [
    path("", include("game.urls")),
    path("accounts/", include("accounts.urls")),
    # Staff sign in through the players' form, which is rate-limited. The admin's own is not.
    path("admin/login/", secure_admin_login(admin.site.login)),
    # No model here has a "view on site" link, and Django's view for those fails on a key that is a date.
    path("admin/r/<path:_>", lambda request, _: page_not_found(request, Http404())),
    path("admin/", admin.site.urls),
    # A shared page holds no CSRF token, and a forged choice of language does no harm.
    path("language/", require_POST(csrf_exempt(set_language)), name="set_language"),
    path("manifest.json", installing.manifest, name="manifest"),
    path("service-worker.js", installing.service_worker, name="service_worker"),
    path("offline/", installing.offline),
    path("robots.txt", crawlers.robots),
    path("sitemap.xml", sitemap, {"sitemaps": {"pages": crawlers.Pages}}, name="sitemap"),
    path("favicon.ico", RedirectView.as_view(url=static("img/icon-192.png"))),
]
