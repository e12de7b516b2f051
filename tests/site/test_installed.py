"""The package as an operator gets it: installed outside the checkout, and run behind nginx."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from importlib import metadata
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement

from game.engine import Position
from game.solver import solve
from tests.harness.nginx import Nginx
from tests.harness.processes import ROOT, wait_until
from tests.harness.site import Site, run_command, session_of

pytestmark = pytest.mark.slow

PASSWORD = "a long way from home"
OWN_PACKAGES = sysconfig.get_path("purelib")


def needs_of(distribution, extras=()):
    """The installed distributions that it depends on, directly or not."""
    for need in map(Requirement, distribution.requires or ()):
        if not need.marker or any(need.marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            installed = metadata.distribution(need.name)
            assert need.specifier.contains(installed.version), need
            yield installed
            yield from needs_of(installed, need.extras)


def wheel(folder):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], check=True, cwd=ROOT
    )
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of its own, which holds the work that is not yet committed too."""
    for name in ("accounts", "game", "pyramid_site", "static", "templates"):
        shutil.copytree(ROOT / name, folder / name)
    for name in (".gitignore", "README.md", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    for command in ("init -q", "add .", "-c user.name=test -c user.email=test@localhost commit -qm test"):
        subprocess.run(["git", *command.split()], check=True, cwd=folder)
    return f"git+{folder.as_uri()}"


def install(source, home):
    """The command, with only what the package declares."""
    venv.create(home, symlinks=True)
    options = "install --no-deps --no-index --no-build-isolation --ignore-installed --no-compile"
    pip = [sys.executable, "-m", "pip", "--python", home / "bin/python", *options.split(), source]
    subprocess.run(pip, check=True, env=os.environ | {"PYTHONPATH": OWN_PACKAGES})
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": home}))
    [ours] = metadata.distributions(path=[str(packages)])
    # Links to this environment's copies, since installing them all again takes a minute.
    for name in {file.parts[0] for need in needs_of(ours) for file in need.files} - {"..", "__pycache__"}:
        (packages / name).symlink_to(Path(OWN_PACKAGES, name))
    return [home / "bin/pyramid-race"]


def test_an_install_from_git_has_every_file_that_the_wheel_has(tmp_path):
    install(git_url(tmp_path / "source"), tmp_path / "venv")
    [ours] = (tmp_path / "venv").glob("lib/*/site-packages/pyramid_race-*.dist-info")
    installed = {str(file) for file in metadata.Distribution.at(ours).files}
    assert set(ZipFile(wheel(tmp_path / "wheel")).namelist()) <= installed


def test_it_serves_a_named_site_on_which_an_invited_player_races_and_staff_settle_a_report(tmp_path, connect):
    def post(path, session="", **form):
        return proxy.post(path, form, session, Origin=proxy.url)

    def read(path, session):
        return proxy.get(path, Cookie=f"sessionid={session}").text

    program, proxy = install(wheel(tmp_path / "source"), tmp_path / "venv"), Nginx(tmp_path)
    environment = {
        "PYTHONPATH": "",
        "PYRAMID_DATA_DIR": str(tmp_path / "data"),
        "PYRAMID_URL": proxy.url,
        "PYRAMID_BEHIND_PROXY": "1",
        "PYRAMID_SITE_NAME": "Oak & Ash",
        "PYRAMID_SIGNUP": "invite",
        "DJANGO_SUPERUSER_PASSWORD": PASSWORD,
    }
    site = Site(program=program, **environment)
    site.folder = tmp_path
    with site, proxy.before(site):
        for path in ("/", "/accounts/login/", "/how-to-play/", "/embed/pyramid-solitaire"):
            page = proxy.get(path)
            assert (page.status, "Oak &amp; Ash" in page.text) == (200, True)
            assets = re.findall(r'(?:href|src)="(/static/[^"#]+)', page.text)
            assert {proxy.get(asset).status for asset in [*assets, "/service-worker.js"]} == {200}
        japanese = proxy.get("/", Accept_Language="ja").text
        assert "山札" in japanese
        assert proxy.get(re.search(r"/static/\w+/messages/ja.js", japanese)[0]).status == 200
        assert page.headers["Strict-Transport-Security"] == "max-age=31536000"

        run_command(
            "createsuperuser", "--no-input", "--username=Head", "--email=", program=program, **environment
        )
        staff = session_of(post("/accounts/login/", login="Head", password=PASSWORD))
        post(
            "/admin/accounts/invite/add/", staff, most_uses=1, expires_at_0="2999-01-01", expires_at_1="0:00"
        )
        invite = re.search(rf'{proxy.url}(/accounts/signup/[^"]+)', read("/admin/accounts/invite/", staff))[1]
        form = {"username": "ada", "password1": PASSWORD, "password2": PASSWORD}
        assert post("/accounts/signup/", **form).status == 403

        racer = connect(proxy, session=session_of(post(invite, **form)), ssl=proxy.trust)
        line = solve(Position.from_deal(racer.start(daily="today")["deal"])).line
        assert "ada</bdi> (28 left)" in wait_until(
            lambda: "28 left" in (page := read("/admin/", staff)) and page
        )
        assert racer.play(*line)["unranked"] == "held"

        assert post("/players/ada/report/", reason="cheating").status == 302
        held, report = re.findall(r'action="(/admin/game/report/settle/[^"]+)', read("/admin/", staff))
        post(held, staff, decision="release")
        post(report, staff, decision="dismiss")
        assert "No report or held time is waiting" in read("/admin/", staff)
        wait_until(lambda: '"name":"ada"' in proxy.get("/api/v1/daily/today").text.partition('"best"')[2])
