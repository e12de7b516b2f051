"""Notices when this process changes an account or ends a session, which may close that player's sockets."""

from collections.abc import Callable
from functools import partial
from typing import Any

from allauth.usersessions.models import UserSession
from django.db import transaction
from django.db.models.signals import post_delete, post_save

from accounts.models import User

_SIGNALS = ((post_save, User), (post_delete, User), (post_delete, UserSession))


class AccountChanges:
    """Calls `tell` with the player's id once a change is committed, on the thread that made it."""

    def __init__(self, tell: Callable[[int], object]) -> None:
        self._tell = tell

    def connect(self) -> None:
        for signal, model in _SIGNALS:
            signal.connect(self._hear, model, weak=False)

    def disconnect(self) -> None:
        for signal, model in _SIGNALS:
            signal.disconnect(self._hear, model)

    def _hear(self, instance: User | UserSession, **_: Any) -> None:
        player_id = instance.pk if isinstance(instance, User) else instance.user_id
        transaction.on_commit(partial(self._tell, player_id))
