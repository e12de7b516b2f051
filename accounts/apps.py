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
    """Blanks a session's IP address. allauth would store it, and this site stores none."""
    instance.ip = "::"


def keep_moderation_history(sender: Any, instance: Any, **_: Any) -> None:
    """Moves a deleted player's admin log to an account that nobody can use, so that it is not lost."""
    if instance.logentry_set.exists():
        keeper, _is_new = sender.objects.get_or_create(username=FORMER_STAFF, defaults={"is_active": False})
        instance.logentry_set.update(user=keeper)
