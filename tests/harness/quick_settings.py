"""The site's settings, less two costs that protect nothing in a test: slow hashes, and syncing to disk."""

from pyramid_site.settings import *  # noqa: F403
from pyramid_site.settings import DATABASES

PASSWORD_HASHERS = ["tests.harness.hashers.QuickArgon2"]

# A killed process loses nothing by this. Only a power cut would.
if "init_command" in (_options := DATABASES["default"]["OPTIONS"]):
    _options["init_command"] += "; PRAGMA synchronous=OFF"
