"""The ASGI application: static files and Django for HTTP, Channels consumers for sockets."""

import os

from channels.layers import channel_layers
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pyramid_site.settings")
pages = get_asgi_application()

# These import models, which need the set-up above.
from game.realtime.routing import Application  # noqa: E402
from game.realtime.runtime import Runtime  # noqa: E402
from pyramid_site.admission import Admission  # noqa: E402
from pyramid_site.static_files import with_static_files  # noqa: E402

application = Application(Runtime(channel_layers["default"]), with_static_files(Admission(pages)))
