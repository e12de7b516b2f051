"""The ASGI application: static files and Django for HTTP, Channels consumers for sockets."""

import os

import django
from channels.layers import channel_layers

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pyramid_site.settings")
django.setup(set_prefix=False)

# These import models, which need the set-up above.
from game.realtime.routing import Application  # noqa: E402
from game.realtime.runtime import Runtime  # noqa: E402
from game.views.shared.serving import LiveSite  # noqa: E402
from pyramid_site.pages.admission import Admission  # noqa: E402
from pyramid_site.pages.handler import Handler  # noqa: E402
from pyramid_site.pages.sharing import Sharing  # noqa: E402
from pyramid_site.pages.static_files import with_static_files  # noqa: E402

pages = Sharing(with_static_files(Admission(Handler())))
application = Application(Runtime(channel_layers["default"]), pages)
_lent_to_pages: LiveSite = application  # This makes the type checker verify that it fits `LiveSite`.
