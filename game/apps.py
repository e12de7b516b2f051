from django.apps import AppConfig
from django.db.models.signals import post_save, pre_delete


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        from accounts.models import User
        from game.models import BoardEntry, CupEntry, Member
        from game.services.leaderboards import entries
        from game.services.moderation import decisions
        from game.services.players import changes

        pre_delete.connect(entries.uncount, BoardEntry)
        post_save.connect(changes.on_save, User)
        pre_delete.connect(changes.revise_places, User)
        for named in (User, Member, CupEntry):
            pre_delete.connect(decisions.forget_name, named)
