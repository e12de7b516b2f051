"""`make image`: builds the Dockerfile with Docker or buildah, and wins a game on the result."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack

from game.engine import Position
from game.solver import solve
from tests.harness.processes import ROOT, find_program
from tests.harness.site import Site
from tests.harness.sockets import Socket

TAG = "pyramid-race"
# With these, buildah needs neither an engine nor any right that a container lacks.
BUILDAH = ["--storage-driver", "vfs"]


def with_docker(site, cleanup):
    subprocess.run(["docker", "build", "--tag", TAG, *sys.argv[1:], ROOT], check=True)
    return ["docker", "run", "--rm", "--init", "--publish", f"127.0.0.1:{site.port}:8000", TAG]


def with_buildah(site, cleanup):
    buildah = [find_program("buildah", package="Docker or buildah"), *BUILDAH]
    subprocess.run(
        [*buildah, "build", "--isolation", "chroot", "--tag", TAG, *sys.argv[1:], ROOT], check=True
    )
    container = subprocess.check_output([*buildah, "from", "--pull-never", TAG], text=True).strip()
    cleanup.callback(subprocess.run, [*buildah, "rm", container], check=True)
    serve = ["pyramid-race", "serve", "--port", str(site.port)]
    return [*buildah, "run", "--isolation", "chroot", container, "--", *serve]


def main():
    has_engine = (
        shutil.which("docker") and not subprocess.run(["docker", "info"], capture_output=True).returncode
    )
    with ExitStack() as cleanup:
        site = Site()
        site.launch((with_docker if has_engine else with_buildah)(site, cleanup), start_new_session=True)
        cleanup.callback(site.process.wait)
        cleanup.callback(os.killpg, site.process.pid, signal.SIGTERM)
        page = site.get("/")
        assert page.status == 200, site.output
        assert {site.get(file).status for file in re.findall(r'"(/static/[^"#]+)', page.text)} == {200}
        socket = Socket(site)
        cleanup.callback(socket.close)
        won = socket.play(*solve(Position.from_deal(socket.start(daily="today")["deal"])).line)
        assert won["status"] == "won", won
    print(f"The image {TAG} served the home page and its files, and today's deal was won on it.")


if __name__ == "__main__":
    main()
