import re
import subprocess
import sys

from tests.harness.processes import ROOT
from tests.harness.site import Site


def test_the_wheel_serves_the_whole_site_away_from_the_checkout(tmp_path, connect):
    def run(*command):
        subprocess.run(command, check=True, cwd=tmp_path)

    run(sys.executable, "-m", "venv", "venv")
    run("venv/bin/pip", "wheel", "--quiet", "--no-deps", ROOT)
    [wheel] = tmp_path.glob("*.whl")
    run("venv/bin/pip", "install", "--quiet", "--constraint", ROOT / ".ci/constraints.txt", wheel)

    site = Site(program=[tmp_path / "venv/bin/pyramid-race"], PYRAMID_DATA_DIR=str(tmp_path / "data"))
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
