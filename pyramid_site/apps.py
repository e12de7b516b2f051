from django.apps import AppConfig, apps
from django.core.checks import register
from django.db.models.signals import pre_migrate

from pyramid_site import checks
from pyramid_site.server.migrating import before_migrating


class SiteConfig(AppConfig):
    name = "pyramid_site"

    def ready(self) -> None:
        register(checks.variable_names)
        register(checks.public_address)
        register(checks.production, deploy=True)
        # Django sends this signal once for each app that has models, and once is enough.
        pre_migrate.connect(before_migrating, sender=apps.get_app_config("game"))
