"""The site's settings with a throwaway data folder. TEST_DATABASE=postgres picks PostgreSQL."""

import atexit
import os
import shutil
import tempfile

from tests.harness.processes import free_port

for name in [name for name in os.environ if name.startswith("PYRAMID_")]:
    del os.environ[name]
for name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL"):
    os.environ.pop(name, None)

os.environ["PYRAMID_DATA_DIR"] = tempfile.mkdtemp(prefix="pyramid-race-")
atexit.register(shutil.rmtree, os.environ["PYRAMID_DATA_DIR"], ignore_errors=True)
ON_POSTGRES = os.environ.get("TEST_DATABASE") == "postgres"
if ON_POSTGRES:
    os.environ["DATABASE_URL"] = f"postgres://postgres@127.0.0.1:{free_port()}/pyramid"

from tests.harness.quick_settings import *  # noqa: E402, F403
from tests.harness.quick_settings import DATABASES  # noqa: E402

# The servers that tests start read the same environment, and so share the test database.
DATABASES["default"]["TEST"] = {"NAME": str(DATABASES["default"]["NAME"])}
