"""Every open socket of this process, so that those which should no longer be open can be closed."""

from collections.abc import Iterable
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING, Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from accounts import sessions
from accounts.models import User
from game.realtime import database, tasks
from game.realtime.hub import hub
from game.realtime.limits import SILENT_SECONDS_TO_CLOSE
from game.realtime.protocol import CloseCode

if TYPE_CHECKING:
    from game.realtime.consumer import Consumer

sockets: set["Consumer"] = set()


async def sweep() -> None:
    """Also catches the account changes that the hub did not carry."""
    silent_since = monotonic() - SILENT_SECONDS_TO_CLOSE
    for socket in [socket for socket in sockets if socket.heard_at < silent_since]:
        await socket.close(CloseCode.UNRESPONSIVE)
    await _close_lapsed(sockets)


async def _close_lapsed(candidates: Iterable["Consumer"]) -> None:
    if identities := {socket: socket.identity for socket in candidates if socket.identity}:
        lapsed = await database.background.run(sessions.lapsed, list(identities.values()))
        for socket, identity in identities.items():
            if identity in lapsed:
                await socket.sign_out()


def _recheck(player_id: int, _sender: str) -> None:
    if own := [socket for socket in sockets if socket.identity and socket.identity.player_id == player_id]:
        tasks.spawn(_close_lapsed(own))


hub.listen("account", _recheck)


@receiver([post_save, post_delete], sender=User)
@receiver(post_delete, sender=Session)
def _announce(instance: User | Session, **_: Any) -> None:
    player_id = instance.pk if isinstance(instance, User) else instance.get_decoded().get(SESSION_KEY)
    if player_id:
        transaction.on_commit(partial(hub.publish_from_thread, "account", int(player_id)))
