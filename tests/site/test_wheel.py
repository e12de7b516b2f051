import re
import subprocess
import sys
import sysconfig
import venv
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.harness.processes import ROOT
from tests.harness.site import Site

pytestmark = pytest.mark.slow


def needs_of(distribution, extras=()):
    """The installed distributions that it depends on, directly or not."""
    for need in map(Requirement, distribution.requires or ()):
        if not need.marker or any(need.marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            installed = metadata.distribution(need.name)
            assert need.specifier.contains(installed.version), need
            yield installed
            yield from needs_of(installed, need.extras)


def test_the_wheel_serves_the_whole_site_with_only_what_it_declares(tmp_path, connect):
    def run(*command):
        subprocess.run([sys.executable, "-m", *command], check=True, cwd=ROOT)

    home = tmp_path / "venv"
    venv.create(home, symlinks=True)
    run("hatchling", "build", "--target", "wheel", "--directory", tmp_path)
    run("pip", "--python", home / "bin/python", "install", "--no-deps", "--no-index", *tmp_path.glob("*.whl"))
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": home}))
    [ours] = metadata.distributions(path=[str(packages)])
    # Links to this environment's copies, since installing them all again takes a minute.
    for name in {file.parts[0] for need in needs_of(ours) for file in need.files} - {"..", "__pycache__"}:
        (packages / name).symlink_to(Path(sysconfig.get_path("purelib"), name))

    site = Site(program=[home / "bin/pyramid-race"], PYRAMID_DATA_DIR=str(tmp_path / "data"))
    site.folder, site.environment["PYTHONPATH"] = tmp_path, ""
    with site:
        for path in ("/", "/accounts/signup/", "/how-to-play/", "/embed/pyramid-solitaire"):
            page = site.get(path)
            assets = re.findall(r'(?:href|src)="(/static/[^"#]+)', page.text)
            assert page.status == 200
            assert {site.get(asset).status for asset in assets} == {200}
        socket = connect(site)
        socket.start(daily="today")
        assert socket.play("turn")["seq"] == 1
