from django.apps import AppConfig
from django.db.models.signals import post_save, pre_delete, pre_save


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        from accounts.models import User, erasing
        from game.models import BoardEntry, Club, CupEntry, CupSchedule, Member
        from game.services.leaderboards import entries
        from game.services.moderation import decisions
        from game.services.players import changes, erasure

        pre_delete.connect(entries.uncount, BoardEntry)
        pre_save.connect(changes.before_save, User)
        post_save.connect(changes.after_save, User)
        erasing.connect(erasure.before_deleting, User)
        for named in (User, Club, Member, CupSchedule, CupEntry):
            pre_delete.connect(decisions.forget_name, named)
