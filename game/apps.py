from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import post_save, pre_delete


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        from accounts.models import User
        from game.models import BoardEntry
        from game.services.clubs import upkeep as clubs
        from game.services.leaderboards import entries
        from game.services.rooms import upkeep

        pre_delete.connect(entries.uncount, BoardEntry)
        post_save.connect(entries.on_account_change, User)
        post_save.connect(upkeep.on_account_change, User)
        pre_delete.connect(upkeep.on_account_change, User)
        post_save.connect(clubs.on_account_change, User)
        pre_delete.connect(clubs.on_account_deletion, User)
        user_logged_in.connect(clubs.on_sign_in)
