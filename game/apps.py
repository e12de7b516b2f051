from importlib import import_module

from django.apps import AppConfig


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        # These modules connect signal receivers.
        import_module("game.services.boards")
        import_module("game.services.rooms.upkeep")
        import_module("game.realtime.roster")
