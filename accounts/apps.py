from typing import Any

from allauth.usersessions.apps import UserSessionsConfig
from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import post_save, pre_delete

# No player's name can hold a bracket.
FORMER_STAFF = "(former staff)"


class AccountsConfig(AppConfig):
    default = True
    name = "accounts"

    def ready(self) -> None:
        from allauth.socialaccount.signals import social_account_added

        from accounts import devices, ways_in

        pre_delete.connect(keep_moderation_history, self.get_model("User"))
        post_save.connect(devices.sign_out_after_new_password, self.get_model("User"))
        user_logged_in.connect(devices.add)
        social_account_added.connect(ways_in.drop_earlier_organisations)


class DevicesConfig(UserSessionsConfig):  # type: ignore[misc]
    def ready(self) -> None:
        """Leaves the table to accounts/devices.py. allauth would store cookies and IP addresses in it."""


def keep_moderation_history(sender: Any, instance: Any, **_: Any) -> None:
    """Moves a deleted player's admin log to an account that nobody can use, so that it is not lost."""
    if instance.logentry_set.exists():
        keeper, _is_new = sender.objects.get_or_create(username=FORMER_STAFF, defaults={"is_active": False})
        instance.logentry_set.update(user=keeper)
