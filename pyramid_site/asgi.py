"""The ASGI application: static files and Django for HTTP, Channels consumers for sockets.

As it stands it makes its own pages, which `runserver` needs in order to reload templates.
`serve` gives them to a page process.
"""

import os

import django
from channels.layers import channel_layers

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pyramid_site.settings")
django.setup(set_prefix=False)

# These import models, which need the set-up above.
from game.realtime.routing import Application  # noqa: E402
from game.realtime.runtime import Runtime  # noqa: E402
from pyramid_site.pages.admission import Admission  # noqa: E402
from pyramid_site.pages.handler import Handler  # noqa: E402
from pyramid_site.pages.live_site import in_this_process  # noqa: E402
from pyramid_site.pages.page_cache import PageCache  # noqa: E402
from pyramid_site.pages.static_files import with_static_files  # noqa: E402

runtime = Runtime(channel_layers["default"])
admission = Admission(runtime, Handler(in_this_process(runtime)))
pages = PageCache(runtime, with_static_files(admission))
application = Application(runtime, pages)
