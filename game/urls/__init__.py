"""Each family of pages lists its routes in a module of this package."""

from pkgutil import iter_modules

from django.urls import include, path

urlpatterns = [path("", include(f"{__name__}.{family.name}")) for family in iter_modules(__path__)]
