"""The ASGI application: static files and Django for HTTP, Channels consumers for sockets."""

import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pyramid_site.settings")
pages = get_asgi_application()

from pyramid_site.static_files import with_static_files  # noqa: E402

application = ProtocolTypeRouter({"http": with_static_files(pages)})
