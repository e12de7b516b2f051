from typing import Any

from django.apps import AppConfig
from django.db.models.signals import pre_delete, pre_save

# No player's name can hold a bracket.
FORMER_STAFF = "(former staff)"


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        pre_delete.connect(keep_moderation_history, self.get_model("User"))
        pre_save.connect(forget_address, "usersessions.UserSession")


def forget_address(instance: Any, **_: Any) -> None:
    """allauth would store where each device signed in from, and this site stores no network address."""
    instance.ip = "::"


def keep_moderation_history(sender: Any, instance: Any, **_: Any) -> None:
    """The admin's log would go with its author, so it passes to an account that nobody can use."""
    if instance.logentry_set.exists():
        keeper, _is_new = sender.objects.get_or_create(username=FORMER_STAFF, defaults={"is_active": False})
        instance.logentry_set.update(user=keeper)
