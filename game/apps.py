from django.apps import AppConfig
from django.db.models.signals import post_save, pre_delete


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        from accounts.models import User
        from game.models import BoardEntry, Club, CupEntry, CupSchedule, Member
        from game.services.leaderboards import entries
        from game.services.moderation import decisions
        from game.services.players import changes

        pre_delete.connect(entries.uncount, BoardEntry)
        post_save.connect(changes.on_save, User)
        pre_delete.connect(changes.revise_places, User)
        pre_delete.connect(decisions.forget_cups_of, User)
        for named in (User, Club, Member, CupSchedule, CupEntry):
            pre_delete.connect(decisions.forget_name, named)
