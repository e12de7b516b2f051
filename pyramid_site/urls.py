from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("", include("game.urls")),
    path("accounts/", include("accounts.urls")),
    path("admin/", admin.site.urls),
]
