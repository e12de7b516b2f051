"""The ASGI application: static files and Django for HTTP, Channels consumers for sockets."""

import os
from typing import Any

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pyramid_site.settings")
pages = get_asgi_application()

# These import models, which need the set-up above.
from game.realtime import chores, routing  # noqa: E402
from pyramid_site.static_files import with_static_files  # noqa: E402

router = ProtocolTypeRouter({"http": with_static_files(pages), "websocket": routing.sockets})


async def application(scope: Any, receive: Any, send: Any) -> None:
    chores.start()  # Daphne sends no lifespan events.
    await router(scope, receive, send)
