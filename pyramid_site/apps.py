from django.apps import AppConfig
from django.core.checks import register

from pyramid_site import checks


class SiteConfig(AppConfig):
    name = "pyramid_site"

    def ready(self) -> None:
        register(checks.variable_names)
        register(checks.public_address)
        register(checks.production, deploy=True)
